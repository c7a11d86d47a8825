//! What a tile, a setting or a rule is.

use super::part::Part;
use crate::base::diagnostic::Span;
use crate::base::hex::{Corner, Hex};
use crate::base::text::{counted, listed};
use crate::map::board::{Setting, Slot, Template};
use crate::map::lint;
use crate::map::notation::{LeafKind, allowed_rules};
use crate::map::rules::SettingName;

/// What to show of the text at a span.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hover {
    /// What it is about.
    pub span: Span,
    /// Paragraphs of Markdown, in our words alone.
    pub text: String,
}

impl Part<'_> {
    /// Explains what is at a byte of its text.
    pub fn hover(&self, offset: usize) -> Option<Hover> {
        let document = self.document();
        let sketch = document.sketch()?;
        let leaf = sketch.leaf_at(offset)?;
        let written = &self.text[leaf.span.range()];
        let (span, paragraphs) = match leaf.kind {
            LeafKind::Tile(hex) => (leaf.span, of_tile(&sketch.board, hex)?),
            LeafKind::Setting => (leaf.span, of_setting(written, document.template().ok())?),
            LeafKind::Comment => {
                let names = allowed_rules(written).map(|name| (Span::of(name, self.text), name));
                let (span, name) = names.take_while(|(span, _)| span.start() <= offset).last()?;
                let rule = lint::rule(name).ok().filter(|_| offset <= span.end())?;
                let heading = format!("**{}** ({})", rule.name, rule.level());
                (span, vec![heading, rule.what.into(), rule.why.into()])
            }
            LeafKind::Unread(_) => return None,
        };
        Some(Hover { span, text: paragraphs.join("\n\n") })
    }

    /// Where the tile at a byte is written, and then its neighbours.
    pub fn neighbours(&self, offset: usize) -> Vec<Span> {
        let Some(sketch) = self.document().sketch() else { return Vec::new() };
        let Some(own) = sketch.leaf_at(offset).and_then(|leaf| Some((leaf.hex()?, leaf.span)))
        else {
            return Vec::new();
        };
        let near = sketch.tiles().filter(|(hex, _)| own.0.neighbours().contains(hex));
        [own].into_iter().chain(near).map(|(_, span)| span).collect()
    }
}

fn of_tile(board: &Template, hex: Hex) -> Option<Vec<String>> {
    let cell = board.cell(hex)?;
    let (slot, zone) = (cell.slot(), cell.zone());
    let pips = slot.number().map(|number| format!(", {}", counted(number.pips().into(), "pip")));
    let zone = (zone != Default::default()).then(|| format!(", in {}", zone.in_words()));
    let details = String::from_iter(pips.into_iter().chain(zone));
    let mut paragraphs = vec![format!("**{}**{details} ({})", slot.in_words(), board.place(hex))];
    let land = |hexes: &[Hex]| {
        let land = hexes.iter().filter_map(|&hex| board.get(hex)).filter(|it| it.is_land());
        Some(listed(land.map(Slot::in_words))).filter(|names| !names.is_empty())
    };
    for port in slot.ports() {
        let side = port.port_side()?;
        let trades = port.trade().map_or("Any port".into(), |trade| {
            let goods = trade.resource().map_or("of one resource".into(), |own| own.to_string());
            format!("Trades {} {goods} for any 1", trade.ratio())
        });
        let touches = land(&[0, 1, 5].map(|sixths| hex.step(side.turned(sixths))));
        paragraphs.push(format!("{trades}, and touches {}.", touches.unwrap_or("no land".into())));
    }
    if slot.is_land() {
        paragraphs.extend(land(&hex.neighbours()).map(|names| format!("Next to {names}.")));
        let corner = |corner: Corner| {
            let pips: u8 =
                corner.hexes().iter().filter_map(|&at| board.get(at)).map(Slot::pips).sum();
            Some(format!(
                "{} ({})",
                board.topology().corner_id(corner)?,
                counted(pips.into(), "pip")
            ))
        };
        paragraphs
            .push(format!("Corners {}.", listed(hex.corners().into_iter().filter_map(corner))));
    }
    Some(paragraphs)
}

fn of_setting(written: &str, board: Option<&Template>) -> Option<Vec<String>> {
    let mut parts = written.trim_start_matches('@').split(['(', ')', '=', ':']);
    let name = SettingName::find(parts.next()?.trim()).ok()?;
    let mut paragraphs = vec![format!("**@{}**", name.name()), name.about()];
    let value = written.split_once('(').map(|(_, value)| value.trim_end_matches([')', ',', ';']));
    if let (Ok(Setting::Want(want)), Some(board)) =
        (name.read(value), board.and_then(Template::to_board))
    {
        paragraphs.insert(1, format!("{}.", want.judge(&board)));
    }
    Some(paragraphs)
}
