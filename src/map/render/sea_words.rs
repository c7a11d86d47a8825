//! What a table needs to know of a map of Seafarers, and can't see on its picture.

use crate::base::order::Order;
use crate::base::text::{counted, listed};
use crate::map::board::{Bonus, Number, Settings, Slot, Template, Terrain};
use crate::map::rules::{Rules, Start};

const FOG: &str = "Lay the fog's tiles face down, and keep their tokens in a pile. \
    A road or a ship that reaches a corner of one turns it over: land takes a token, and pays a card.";

pub(crate) struct SeaWords {
    /// The tiles that the fog hides, in an order that says nothing of their places.
    pub stack: Option<String>,
    land: Option<String>,
    rules: Option<String>,
}

impl SeaWords {
    pub fn of(board: &Template) -> Self {
        let land = (board.is_of_seafarers() && !board.has_holes()).then(|| land(board));
        Self { stack: board.has_fog().then(|| stack(board)), land, rules: rules(board) }
    }

    /// Each heading with its paragraph. A map of the base game has none.
    pub fn parts(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let parts = [
            ("Land to lay face up", &self.land),
            ("Under the fog, shuffled", &self.stack),
            ("Rules of this map", &self.rules),
        ];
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
    stack.order_by_key(|slot| {
        let terrain = slot.terrain().map_or(usize::MAX, |terrain| terrain as usize);
        (slot.is_sea(), terrain, slot.number())
    });
    stack
}

fn land(board: &Template) -> String {
    let of_a_kind = |&terrain: &Terrain| {
        let count = board.land().filter(|(_, slot)| slot.terrain() == Some(terrain)).count();
        (count > 0).then(|| format!("{count} {}", terrain.common_name()))
    };
    let kinds = Vec::from_iter(Terrain::ALL.iter().filter_map(of_a_kind));
    format!("{}: {}.", counted(board.land_count(), "tile"), kinds.join(", "))
}

/// Tiles and tokens apart, as they are drawn.
fn stack(board: &Template) -> String {
    let in_words = |alike: &[&str]| format!("{} {}", alike.len(), alike[0]);
    let name = |slot: Slot| slot.terrain().map_or("land", Terrain::common_name);
    let names: Vec<&str> = sorted_stack(board).into_iter().map(name).collect();
    let tiles: Vec<String> = names.chunk_by(|a, b| a == b).map(in_words).collect();
    let mut tokens: Vec<Number> = board.stack().filter_map(Slot::number).collect();
    tokens.order();
    let tokens = (!tokens.is_empty()).then(|| format!(" Tokens: {}.", listed(tokens)));
    format!("{}: {}.{}", counted(names.len(), "tile"), tiles.join(", "), tokens.unwrap_or_default())
}

fn rules(board: &Template) -> Option<String> {
    let rules = Rules::of_map(board.settings());
    let goal = format!("Play to {} points.", rules.points);
    Some(format!("{goal} {}", in_words(board, &rules, FOG)?))
}

/// For a game in which nobody has to lay the fog.
pub(crate) fn at_sea_in_brief(board: &Template, rules: &Rules) -> Option<String> {
    let is_stranded = board.is_of_seafarers() && !rules.has_ships();
    let fog = "A road or a ship that reaches the fog lifts it, and new land pays a card.";
    in_words(board, rules, fog).or_else(|| is_stranded.then(|| "There are no ships.".into()))
}

fn in_words(board: &Template, rules: &Rules, fog: &str) -> Option<String> {
    if rules.ships == 0 && rules.start == Start::Anywhere && rules.bonus == Bonus::NONE {
        return None;
    }
    let ships = match rules.ships as usize {
        0 => "There are no ships.".into(),
        ships if rules.pirate => {
            format!("Each player has {}. The pirate starts off the board.", counted(ships, "ship"))
        }
        ships => format!("Each player has {}. There is no pirate.", counted(ships, "ship")),
    };
    let has_letters = board.cells().any(|(_, cell)| cell.zone().letter().is_some());
    let start = match rules.start {
        Start::Home if has_letters => "Start on the land that has no letter.",
        _ if board.has_fog() => "Start on any land that lies face up.",
        _ => "Start on any land.",
    };
    let has_gold = board.cells().any(|(_, cell)| cell.slot().terrain() == Some(Terrain::Gold));
    let reminders = [
        (
            rules.robber && rules.robber_on_twelve && !board.has_desert(),
            "The robber starts on a 12.",
        ),
        (
            rules.has_ships() && board.settings().is_on(Settings::FRAME),
            "Ships keep to the edges of the outlined sea; the rest is the frame.",
        ),
        (has_gold, "Gold pays cards of your choice."),
        (board.has_fog(), fog),
    ];
    let reminders = reminders.into_iter().filter(|(holds, _)| *holds).map(|(_, text)| text.into());
    let sentences = [ships, start.into()].into_iter().chain(bonus(rules.bonus, has_letters));
    Some(sentences.chain(reminders).collect::<Vec<_>>().join(" "))
}

fn bonus(bonus: Bonus, has_letters: bool) -> Option<String> {
    let figures: Vec<u32> = bonus.figures().collect();
    let (&last, first) = figures.split_last().filter(|_| bonus != Bonus::NONE)?;
    let points = match first {
        [] => format!("{} more", counted(last as usize, "point")),
        _ => format!("more points: {} at first, and then {last} each time", listed(first)),
    };
    let region = if has_letters { "island or marked region" } else { "island" };
    Some(format!("Your first settlement on each {region} where you didn't start earns {points}."))
}
