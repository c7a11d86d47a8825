//! Two pieces of a board that trade places.

use std::fmt;

use serde::Serialize;

use crate::base::hex::Hex;
use crate::base::order::Order;
use crate::base::rng::Rng;
use crate::map::balance::land::Land;
use crate::map::balance::symmetry::Mates;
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

/// A swap by its places: land tiles in reading order, or ports' sites.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Exchange(Part, [usize; 2]);

/// The exchanges that a board's outline has.
pub(super) struct Exchanges {
    land: Land,
    /// Under the map's symmetry, an exchange is made on them all.
    mates: Option<Mates>,
    parts: Vec<Part>,
    free_tiles: Vec<usize>,
    free_sites: Vec<usize>,
}

impl Exchanges {
    /// Of the parts in `only`, or with none of all.
    pub fn on(board: &Board, locked: &[Hex], only: &[Part]) -> Self {
        let land = Land::of(board);
        let mates = board.settings().symmetry().and_then(|it| Mates::nearest(board, it).ok());
        // Ports that a box's frame builds stay so.
        let is_framed =
            Outline::of(board).is_some_and(|outline| Frame::on(board, &outline).is_some());
        let mut parts = vec![Part::Numbers, Part::Numbers, Part::Tiles, Part::Tiles, Part::Ports];
        parts.retain(|part| only.is_empty() || only.contains(part));
        let (free_tiles, free_sites) = Default::default();
        let mut all = Self { land, mates, parts, free_tiles, free_sites };
        let free = |part, count| {
            let is_free = |at: &usize| !locked.contains(&all.hex(part, *at));
            Vec::from_iter((0..count).filter(|&place| all.orbit(part, place).iter().all(is_free)))
        };
        let sites = if is_framed { 0 } else { all.land.sites.len() };
        (all.free_tiles, all.free_sites) =
            (free(Part::Tiles, all.land.len()), free(Part::Ports, sites));
        all
    }

    fn hex(&self, part: Part, place: usize) -> Hex {
        if part == Part::Ports { self.land.sites[place].hex } else { self.land.hexes[place] }
    }

    fn orbit(&self, part: Part, place: usize) -> Vec<usize> {
        let of = |mates: &Mates| {
            let all = if part == Part::Ports { &mates.sites } else { &mates.tiles };
            all[place].clone()
        };
        self.mates.as_ref().map_or(vec![place], of)
    }

    fn piece(&self, part: Part, place: usize, slots: &[Slot]) -> Slot {
        match part {
            Part::Ports => self.land.sites[place].port(slots),
            _ => slots[self.land.slots[place]],
        }
    }

    /// The pairs of places that trade pieces, each within one zone.
    fn pairs(&self, Exchange(part, places): Exchange, board: &Template) -> Option<Vec<[usize; 2]>> {
        let [mut first, mut second] = places.map(|place| self.orbit(part, place));
        let zone = |place: &usize| board.zone(self.hex(part, *place));
        first.order_by_key(zone);
        second.order_by_key(zone);
        let fits = first != second && first.iter().map(zone).eq(second.iter().map(zone));
        fits.then(|| first.into_iter().zip(second).map(<[usize; 2]>::from).collect())
    }

    pub fn draw(&self, rng: &mut Rng) -> Option<Exchange> {
        let &part = self.parts.get(rng.below(self.parts.len()))?;
        let places = if part == Part::Ports { &self.free_sites } else { &self.free_tiles };
        let [a, b] = [(); 2].map(|()| places.get(rng.below(places.len())).copied());
        (a != b).then_some(Exchange(part, [a.min(b)?, a.max(b)?]))
    }

    /// `None` if it would change nothing, would take a piece out of its zone, or can't be done.
    pub fn applied(&self, exchange: Exchange, board: &Board) -> Option<Board> {
        let (part, mut slots) = (exchange.0, board.slot_list().to_vec());
        for places in self.pairs(exchange, board)? {
            let [a, b] = places.map(|place| self.piece(part, place, &slots));
            let are_numbered = a.number().is_some() && b.number().is_some();
            for (place, [own, other]) in places.into_iter().zip([[a, b], [b, a]]) {
                if part == Part::Ports {
                    self.land.sites[place].put(&mut slots, other.trade());
                    continue;
                }
                slots[self.land.slots[place]] = match part {
                    Part::Numbers if are_numbered => Slot::numbered(own.terrain()?, other.number()),
                    Part::Tiles if are_numbered => Slot::numbered(other.terrain()?, own.number()),
                    Part::Tiles if self.parts.contains(&Part::Numbers) => other,
                    _ => return None,
                };
            }
        }
        (slots != board.slot_list()).then(|| Board::whole(board.refilled(slots)))
    }

    /// As it is made on `board`.
    pub fn described(&self, exchange: Exchange, board: &Template) -> Vec<Swap> {
        let part = exchange.0;
        let describe = |places: [usize; 2]| {
            let ends =
                places.map(|at| (self.hex(part, at), self.piece(part, at, board.slot_list())));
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
            Swap { part, hexes: ends.map(|(hex, _)| hex), text }
        };
        self.pairs(exchange, board).into_iter().flatten().map(describe).collect()
    }
}
