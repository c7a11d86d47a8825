//! The loose pieces of one zone.

use super::leftovers::{Leftovers, deserts_among};
use crate::map::board::{Number, Slot, Template, Terrain, Trade, Zone};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Pile {
    pub zone: Zone,
    pub deserts: usize,
    /// Only the fog has any.
    pub seas: usize,
    /// The tiles that take a token.
    pub terrain: Vec<u8>,
    /// The reds first.
    pub numbers: Vec<u8>,
    pub trades: Vec<Trade>,
}

impl Pile {
    /// What the holes of each zone take, with home first and any fog last.
    pub fn for_holes(template: &Template) -> Result<Vec<Self>, String> {
        let mut leftovers = Leftovers::new(template)?;
        let pile = |zone| {
            let tiles = Vec::from_iter(tiles_in(template, zone));
            let deserts = deserts_among(tiles.iter().filter(|tile| tile.is_land()).count());
            let (terrain, numbers) = leftovers.for_tiles(zone, &tiles, deserts)?;
            let trades = leftovers.for_ports(zone, &Vec::from_iter(ports_in(template, zone)))?;
            Ok(Self::new(zone, terrain, numbers, trades))
        };
        template.zones().into_iter().map(pile).collect()
    }

    /// The same for a `whole` board, from which the pieces of `template` are missing.
    pub fn lifted(whole: &Template, template: &Template) -> Vec<Self> {
        let pile = |zone| {
            let tiles = || tiles_in(whole, zone).zip(tiles_in(template, zone));
            let ports = ports_in(whole, zone).zip(ports_in(template, zone));
            let terrain = missing(tiles(), Slot::terrain);
            Self::new(zone, terrain, missing(tiles(), Slot::number), missing(ports, Slot::trade))
        };
        template.zones().into_iter().map(pile).collect()
    }

    /// Moves all of another's pieces into this one.
    pub fn pool(&mut self, other: &mut Self) {
        self.deserts += std::mem::take(&mut other.deserts);
        self.terrain.append(&mut other.terrain);
        self.numbers.append(&mut other.numbers);
        self.trades.append(&mut other.trades);
        self.sort();
    }

    /// Sorted, so that a seed gives one board for one outline and one box of pieces.
    pub fn new(zone: Zone, tiles: Vec<Terrain>, numbers: Vec<Number>, trades: Vec<Trade>) -> Self {
        let count = |terrain| tiles.iter().filter(|&&tile| tile == terrain).count();
        let productive = tiles.iter().filter(|tile| tile.is_productive());
        let mut pile = Self {
            zone,
            deserts: count(Terrain::Desert),
            seas: count(Terrain::Sea),
            terrain: productive.map(|&tile| tile as u8).collect(),
            numbers: numbers.into_iter().map(Number::get).collect(),
            trades,
        };
        pile.sort();
        pile
    }

    fn sort(&mut self) {
        self.terrain.sort();
        self.numbers.sort_by_key(|&number| (!is_red(number), number));
        self.trades.sort();
    }
}

pub(super) fn is_red(number: u8) -> bool {
    Number::new(number).is_some_and(Number::is_red)
}

/// A zone's land, or all that the fog hides.
pub(super) fn tiles_in(board: &Template, zone: Zone) -> impl Iterator<Item = Slot> + '_ {
    slots_in(board, zone).filter(move |slot| slot.is_land() || zone == Zone::FOG)
}

fn ports_in(board: &Template, zone: Zone) -> impl Iterator<Item = Slot> + '_ {
    slots_in(board, zone).flat_map(Slot::ports)
}

fn slots_in(board: &Template, zone: Zone) -> impl Iterator<Item = Slot> + '_ {
    let cells = (0..board.slot_list().len()).map(|index| board.cell_at(index));
    cells.filter(move |cell| cell.zone() == zone).map(|cell| cell.slot())
}

/// Each `part` that the first of a pair has and the second lacks.
fn missing<T>(pairs: impl Iterator<Item = (Slot, Slot)>, part: fn(Slot) -> Option<T>) -> Vec<T> {
    pairs.filter(|&(_, left)| part(left).is_none()).filter_map(|(whole, _)| part(whole)).collect()
}
