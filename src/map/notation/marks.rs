//! The marks on a tile: `~` before it for fog, and `:b` after it for a zone.

use super::lexer::{self, is_space};
use super::spelling;
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::text::quoted;
use crate::map::board::{Cell, Slot, Zone};

const ZONES: &str = "a zone is one small letter, as in F5:b; a tile with none is in the home zone";

/// A tile's text, in its parts.
struct Marked<'a> {
    text: &'a str,
    is_fogged: bool,
    tile: &'a str,
    zone: Option<&'a str>,
    /// What is wrong with the place of a mark.
    slip: Option<&'static str>,
}

/// Reads `text`, which stands at `span` where a tile belongs, and reports what is odd about it.
pub(super) fn read(text: &str, span: Span, findings: &mut Vec<Diagnostic>) -> Option<Cell> {
    let marked = Marked::new(text);
    if marked.is_fogged && marked.tile.is_empty() {
        let error = Diagnostic::error("bad-zone", span, "this fog hides no tile");
        findings.push(error.with_help("write ~F5 or ~S, say, or ~? to let `shuffle` choose"));
        return None;
    }
    let tile = Span::of(marked.tile, text);
    let tile = Span::new(span.start() + tile.start(), span.start() + tile.end());
    let earlier = findings.len();
    let slot = spelling::read(marked.tile, tile, findings)?;
    let cell = marked.cell(slot, span).map_err(|error| findings.push(*error)).ok()?;
    if let Some(slip) = marked.slip {
        let error = Diagnostic::error("bad-zone", span, format!("{} {slip}", quoted(text)));
        findings.truncate(earlier);
        findings.push(error.with_help(format!("write {cell}")).with_replacement(cell.to_string()));
        return None;
    }
    if findings.len() == earlier && text != cell.to_string() {
        let (rule, problem) = match text.contains('\\') {
            true => ("markdown-escape", "has a backslash that is left from Markdown"),
            false => ("space-in-tile", "has a space inside it"),
        };
        let warning = Diagnostic::warning(rule, span, format!("{} {problem}", quoted(text)));
        findings
            .push(warning.with_help(format!("write {cell}")).with_replacement(cell.to_string()));
    }
    Some(cell)
}

/// `text` without its marks.
pub(super) fn unmarked(text: &str) -> &str {
    Marked::new(text).tile
}

impl<'a> Marked<'a> {
    fn new(text: &'a str) -> Self {
        let after_fog = lexer::fog_mark(text).ok().map(|(rest, _)| rest);
        let rest = after_fog.unwrap_or(text);
        if let Some(tile) =
            text.strip_suffix('~').filter(|tile| after_fog.is_none() && !tile.is_empty())
        {
            let (tile, slip) = (tile.trim_end_matches('\\'), Some("has the fog's mark behind it"));
            return Self { text, is_fogged: true, tile, zone: None, slip };
        }
        if let [_, .., b'0'..=b'9', b'a'..=b'z'] = rest.as_bytes()
            && !rest.contains(['(', ':'])
        {
            let (tile, zone) = rest.split_at(rest.len() - 1);
            let slip = Some("has no colon before its zone");
            return Self { text, is_fogged: after_fog.is_some(), tile, zone: Some(zone), slip };
        }
        // A colon inside a port's brackets is the port's mistake.
        let parts =
            rest.rsplit_once(':').filter(|(tile, _)| tile.contains('(') == tile.contains(')'));
        Self {
            text,
            is_fogged: after_fog.is_some(),
            tile: parts.map_or(rest, |(tile, _)| tile).trim_matches(is_space),
            zone: parts.map(|(_, zone)| zone.trim_matches(is_space)),
            slip: None,
        }
    }

    fn cell(&self, slot: Slot, span: Span) -> Result<Cell, Box<Diagnostic>> {
        let error = |problem: &str, help: &str, meant: Option<Cell>| {
            let message = format!("{} {problem}", quoted(self.text));
            let error = Diagnostic::error("bad-zone", span, message).with_help(help);
            Box::new(match meant {
                Some(meant) => error.with_replacement(meant.to_string()),
                None => error,
            })
        };
        let lettered = |name: &str| name.parse().ok().and_then(Zone::named);
        let zone = match (self.is_fogged, self.zone) {
            (false, None) => Zone::HOME,
            (true, None) => Zone::FOG,
            (true, Some(_)) => {
                let help = "the fog is a zone of its own, so take the other out";
                return Err(error(
                    "is under fog, and has a zone",
                    help,
                    Cell::new(slot, Zone::FOG),
                ));
            }
            (false, Some(name)) => lettered(name).ok_or_else(|| {
                let meant = match name.to_ascii_lowercase().as_str() {
                    "home" => Some(Zone::HOME),
                    "fog" => Some(Zone::FOG),
                    lower => lettered(lower),
                };
                let problem = match name {
                    "" => "has no zone's letter after its colon",
                    _ => "has a zone that is not one small letter",
                };
                error(problem, ZONES, meant.and_then(|zone| Cell::new(slot, zone)))
            })?,
        };
        Cell::new(slot, zone).ok_or_else(|| match slot {
            Slot::GAP => error("is no tile, so it takes no mark", "write _", Some(slot.into())),
            Slot::OneOf(_) => {
                error("is a choice under fog", "write ~?, and list the fog's tiles in @box", None)
            }
            _ => {
                let help =
                    "hidden tiles are dealt to any of the fog's places, so a port stays face up";
                error("is a port under fog", help, Some(slot.into()))
            }
        })
    }
}
