//! What a table needs to know of a map of Seafarers, and can't see on its picture.

use crate::board::{Bonus, Slot, Template};
use crate::rules::{Rules, Start};
use crate::text::{counted, listed};

pub(crate) struct SeaWords {
    /// The tiles that the fog hides, in an order that says nothing of their places.
    pub stack: Option<String>,
    rules: Option<String>,
}

impl SeaWords {
    pub fn of(board: &Template) -> Self {
        Self { stack: board.has_fog().then(|| stack(board)), rules: rules(board) }
    }

    /// Each heading with its paragraph. A map of the base game has none.
    pub fn parts(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let parts = [("Under the fog, shuffled", &self.stack), ("Rules of this map", &self.rules)];
        parts.into_iter().filter_map(|(heading, text)| Some((heading, text.as_deref()?)))
    }
}

/// The same map, whose key says nothing of where its author put the tiles under the fog.
pub(crate) fn with_sorted_stack(board: &Template) -> Template {
    board.clone().restacked(sorted_stack(board))
}

/// By terrain and then by number, with the sea last.
fn sorted_stack(board: &Template) -> Vec<Slot> {
    let mut stack: Vec<Slot> = board.stack().collect();
    stack.sort_by_key(|slot| {
        let terrain = slot.terrain().map_or(usize::MAX, |terrain| terrain as usize);
        (slot.is_sea(), terrain, slot.number())
    });
    stack
}

fn stack(board: &Template) -> String {
    let in_words = |alike: &[Slot]| match alike.len() {
        1 => alike[0].in_words(),
        copies => format!("{} (×{copies})", alike[0].in_words()),
    };
    let stack = sorted_stack(board);
    let tiles: Vec<String> = stack.chunk_by(Slot::eq).map(in_words).collect();
    format!("{}: {}.", counted(stack.len(), "tile"), tiles.join(", "))
}

fn rules(board: &Template) -> Option<String> {
    let rules = Rules::of_map(board.settings());
    if rules.ships == 0 && rules.start == Start::Anywhere && rules.bonus == Bonus::NONE {
        return None;
    }
    let ships = match rules.ships as usize {
        0 => "There are no ships.".into(),
        ships if rules.pirate => {
            format!("Each player has {}. The pirate is in play.", counted(ships, "ship"))
        }
        ships => format!("Each player has {}. There is no pirate.", counted(ships, "ship")),
    };
    let has_letters = board.cells().any(|(_, cell)| cell.zone().letter().is_some());
    let start = match rules.start {
        Start::Home if has_letters => "Start on the land that has no letter.",
        _ if board.has_fog() => "Start on any land that lies face up.",
        _ => "Start on any land.",
    };
    let goal = format!("Play to {} points.", rules.points);
    let sentences = [goal, ships, start.into()].into_iter().chain(bonus(rules.bonus, has_letters));
    Some(sentences.collect::<Vec<_>>().join(" "))
}

fn bonus(bonus: Bonus, has_letters: bool) -> Option<String> {
    let figures: Vec<u32> = bonus.figures().collect();
    let (&last, first) = figures.split_last().filter(|_| bonus != Bonus::NONE)?;
    let points = match first {
        [] => format!("{} more", counted(last as usize, "point")),
        _ => format!("more points: {} at first, and then {last} each time", listed(first)),
    };
    let region = if has_letters { "island, or zone of one," } else { "island" };
    Some(format!("Your first settlement on each {region} where you didn't start earns {points}."))
}
