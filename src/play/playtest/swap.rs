//! Two pieces of a board that trade places.

use std::fmt;

use serde::Serialize;

use crate::base::hex::Hex;
use crate::base::rng::Rng;
use crate::map::board::{Board, Slot, Template};
use crate::map::shuffle::Part;
use crate::map::tabletop::{Frame, Outline};

/// Two pieces that trade places. It displays as an instruction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Swap {
    /// What moves. Tokens stay when tiles move, unless one of the tiles is a desert.
    pub part: Part,
    /// Where the two are.
    pub hexes: [Hex; 2],
    /// As it displays.
    text: String,
}

impl fmt::Display for Swap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// A swap by the places of its slots in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Exchange(Part, [usize; 2]);

/// Draws the exchanges that an outline has.
pub(super) struct Exchanges {
    land: Vec<usize>,
    ports: Vec<usize>,
}

impl Exchanges {
    pub fn on(board: &Board, locked: &[Hex]) -> Self {
        let places = |is_wanted: fn(Slot) -> bool| {
            let free = board
                .slots()
                .enumerate()
                .filter(|&(_, (hex, slot))| is_wanted(slot) && !locked.contains(&hex));
            free.map(|(place, _)| place).collect()
        };
        // Ports that a box's frame builds stay so.
        let is_framed =
            Outline::of(board).is_some_and(|outline| Frame::on(board, &outline).is_some());
        let ports = if is_framed { Vec::new() } else { places(|slot| slot.port_side().is_some()) };
        Self { land: places(Slot::is_land), ports }
    }

    pub fn draw(&self, rng: &mut Rng) -> Option<Exchange> {
        let part =
            [Part::Numbers, Part::Numbers, Part::Tiles, Part::Tiles, Part::Ports][rng.below(5)];
        let places = if part == Part::Ports { &self.ports } else { &self.land };
        let [a, b] = [(); 2].map(|()| places.get(rng.below(places.len())).copied());
        (a != b).then_some(Exchange(part, [a.min(b)?, a.max(b)?]))
    }
}

impl Exchange {
    /// `None` if it would change nothing, would take a piece out of its zone, or can't be done.
    pub fn applied(self, board: &Board) -> Option<Board> {
        let (Self(part, places), mut slots) = (self, board.slot_list().to_vec());
        if board.zone_at(places[0]) != board.zone_at(places[1]) {
            return None;
        }
        let [a, b] = places.map(|place| slots[place]);
        let are_numbered = a.number().is_some() && b.number().is_some();

        let new = match part {
            Part::Numbers if are_numbered => {
                [Slot::numbered(a.terrain()?, b.number()), Slot::numbered(b.terrain()?, a.number())]
            }
            Part::Numbers => return None,
            Part::Tiles if are_numbered => {
                [Slot::numbered(b.terrain()?, a.number()), Slot::numbered(a.terrain()?, b.number())]
            }
            Part::Tiles => [b, a],
            Part::Ports => {
                [Slot::port(a.port_side()?, b.trade()), Slot::port(b.port_side()?, a.trade())]
            }
        };
        [slots[places[0]], slots[places[1]]] = new;
        (new != [a, b]).then(|| Board::whole(board.refilled(slots)))
    }

    /// As it is made on `board`.
    pub fn described(self, board: &Template) -> Option<Swap> {
        let Self(part, places) = self;
        let [a, b] = places.map(|place| board.slots().nth(place));
        let ends = [a?, b?];
        let [first, second] =
            ends.map(|(hex, slot)| format!("{} ({})", slot.in_words(), board.place(hex)));
        let text = match part {
            Part::Numbers => format!("Swap the tokens of {first} and {second}"),
            Part::Tiles if ends.iter().all(|(_, slot)| slot.number().is_some()) => {
                format!("Swap the tiles under {first} and {second}, leaving the tokens")
            }
            Part::Tiles => format!("Swap {first} and {second}, token and all"),
            Part::Ports => format!("Swap the {first} and the {second}"),
        };
        Some(Swap { part, hexes: ends.map(|(hex, _)| hex), text })
    }
}
