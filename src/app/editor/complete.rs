//! What could be typed next.

use serde::Serialize;

use super::part::Part;
use crate::base::diagnostic::Span;
use crate::base::hex::{Direction, Hex};
use crate::base::text::{counted, is_line_end};
use crate::map::board::{Number, Resource, Slot, Template, Terrain, Tile, Trade};
use crate::map::notation::{LeafKind, Sketch, is_allow, parse};
use crate::map::rules::SettingName;
use crate::map::tabletop::spare_pieces;
use crate::map::{lint, want};

/// What could stand in place of the word at the caret.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Completions {
    /// The text that each would replace.
    pub span: Span,
    /// The likeliest first.
    pub items: Vec<Completion>,
    /// Whether they are whole tiles.
    pub are_tiles: bool,
}

/// One of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Completion {
    /// What to write.
    pub text: String,
    /// What it means, if that needs saying.
    pub detail: String,
}

fn item(text: impl ToString, detail: impl ToString) -> Completion {
    Completion { text: text.to_string(), detail: detail.to_string() }
}

impl Part<'_> {
    /// For a caret before this byte of its text.
    pub fn completions(&self, offset: usize) -> Completions {
        // The end of a fence's text is the start of its closing line.
        let is_past_a_fence = self.line.is_some() && offset == self.text.len();
        let Some(before) = self.text.get(..offset).filter(|_| !is_past_a_fence) else {
            return Completions::default();
        };
        let line = before.rsplit(is_line_end).next().unwrap_or(before);
        let comment = line.find('#').into_iter().chain(line.find("//")).min();
        let setting = line.rsplit_once('@').map(|(_, setting)| setting).filter(|setting| {
            !setting.contains(')') && (setting.contains('(') || !setting.contains(' '))
        });
        let (typed, mut items) = match (comment, setting) {
            (Some(start), _) => in_comment(&line[start..]),
            (_, Some(setting)) => in_setting(setting, self.text[offset..].starts_with(['(', ')'])),
            _ => self.in_row(line, offset),
        };
        let lower = typed.to_lowercase();
        items.retain(|item| item.text.to_lowercase().starts_with(&lower));
        let are_tiles =
            comment.is_none() && setting.is_none() && items.iter().any(|it| it.text == "S");
        // The rest of the word that the caret is in goes too.
        let is_in_a_row = comment.is_none() && setting.is_none();
        let goes_on = |it: char| it.is_alphanumeric() || it == '?' || it == '-' && !is_in_a_row;
        let end = self.text.len() - self.text[offset..].trim_start_matches(goes_on).len();
        Completions { span: Span::new(offset - typed.len(), end), items, are_tiles }
    }

    fn in_row<'b>(&self, line: &'b str, offset: usize) -> (&'b str, Vec<Completion>) {
        let word = line.rsplit(['.', '+', '-', ' ', '\t', '~']).next().unwrap_or(line);
        // With a hole in place of the word, there is a tile there to look round.
        let (start, rest) = (offset - word.len(), &self.text[offset..]);
        let rest =
            rest.trim_start_matches(|it: char| it.is_alphanumeric() || "?(_*,|)".contains(it));
        let trial = format!("{}?{rest}", &self.text[..start]);
        let sketch = self.read(&trial).sketch().or_else(|| parse(&trial).sketch());
        let place = |sketch: &Sketch| match sketch.leaf_at(start)?.kind {
            LeafKind::Tile(hex) | LeafKind::Unread(hex) => Some(hex),
            _ => None,
        };
        let Some((hex, Sketch { board, .. })) = sketch.and_then(|it| Some((place(&it)?, it)))
        else {
            return (word, Vec::new());
        };
        let Some((_, port)) = word.rsplit_once(['(', ',']).filter(|_| word.starts_with(['S', 's']))
        else {
            return (word, tiles(&board, hex));
        };
        match port.split_once('_') {
            Some((_, trade)) => {
                (trade, trades(if self.text[offset..].starts_with(')') { "" } else { ")" }))
            }
            None => {
                (port, Vec::from_iter(sides(&board, hex).map(|(side, it)| item(side + "_", it))))
            }
        }
    }
}

fn in_comment(comment: &str) -> (&str, Vec<Completion>) {
    if !is_allow(comment) || comment.ends_with("allow") {
        let typed = comment.trim_start_matches(['#', '/', ' ']);
        let allow =
            item("mapkey: allow ", "Leaves a rule out, for the row before it or else for the file");
        return (typed, Vec::from_iter(Some(allow).filter(|_| !typed.is_empty())));
    }
    let rules = lint::rules().filter(|rule| rule.can_be_allowed() && !comment.contains("--"));
    let typed = comment.rsplit([' ', ',']).next().unwrap_or_default();
    (typed, rules.map(|rule| item(rule.name, rule.what)).collect())
}

/// `has_bracket` tells whether the editor has put one after the caret already.
fn in_setting(setting: &str, has_bracket: bool) -> (&str, Vec<Completion>) {
    let bracket = |bracket| if has_bracket { "" } else { bracket };
    let Some((name, value)) = setting.split_once('(') else {
        let named = |name: SettingName| {
            let opening = if name.read(None).is_ok() { "" } else { bracket("(") };
            item(format!("{}{opening}", name.name()), name.about())
        };
        return (setting, SettingName::all().map(named).collect());
    };
    match SettingName::find(name) {
        Ok(SettingName::Want) => {
            let (from, words) = want::completions(value);
            (&value[from..], words.into_iter().map(|word| item(word, "")).collect())
        }
        Ok(name) => {
            (value, name.values().into_iter().map(|it| item(it + bracket(")"), "")).collect())
        }
        Err(_) => (value, Vec::new()),
    }
}

/// Those that the box still has come first.
fn tiles(board: &Template, hex: Hex) -> Vec<Completion> {
    let (terrain, numbers) = spare_pieces(board, board.zone(hex));
    let tokens = || (2..=12).filter_map(Number::new);
    let kinds = Terrain::ALL.iter().copied().filter(|it| it.is_productive());
    let land = kinds.flat_map(|kind| tokens().map(move |it| Slot::numbered(kind, Some(it))));
    let is_spare = |slot: &Slot| {
        slot.terrain().is_some_and(|it| terrain.contains(&it))
            && slot.number().is_none_or(|it| numbers.contains(&it))
    };
    let (spare, other): (Vec<_>, Vec<_>) = land.chain([Tile::Desert.into()]).partition(is_spare);
    let tile = |slot: Slot, more: &str| {
        let pips = slot.number().map(|it| format!(", {}", counted(it.pips().into(), "pip")));
        item(slot, format!("{}{}{more}", slot.in_words(), pips.unwrap_or_default()))
    };
    let mut items = Vec::from_iter(spare.into_iter().map(|slot| tile(slot, "; still in the box")));
    items
        .extend([item(Slot::SEA, "sea"), item(Slot::AnyLand, "any land, for `shuffle` to choose")]);
    items.extend(
        sides(board, hex).map(|(side, it)| item(format!("S({side}_"), format!("a port that {it}"))),
    );
    items.extend(other.into_iter().map(|slot| tile(slot, "")));
    items
}

/// Those that face land, or a row that is not typed yet.
fn sides(board: &Template, hex: Hex) -> impl Iterator<Item = (String, String)> {
    Direction::ALL.into_iter().filter_map(move |side| {
        let faced = match board.get(hex.step(side)) {
            Some(slot) => slot.is_land().then(|| slot.in_words())?,
            None => {
                (hex.step(side).r as usize == board.rows().len()).then(|| "the next row".into())?
            }
        };
        Some((side.code().into(), format!("faces {faced}")))
    })
}

fn trades(end: &str) -> Vec<Completion> {
    let own =
        |&resource: &Resource| (format!("{}2", resource.letter()), Trade::two_for_one(resource));
    let all = [("*3".into(), Trade::ANY)].into_iter().chain(Resource::ALL.iter().map(own));
    let any = item(format!("?{end}"), "any port, for `shuffle` to choose");
    all.map(|(text, trade)| item(text + end, trade)).chain([any]).collect()
}
