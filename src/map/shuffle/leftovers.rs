//! What the holes of a template take: the pieces of its `@box`, or else those of one recipe for any
//! number of land tiles. For 19 and 30 that gives the official box.

use std::array::IntoIter;
use std::iter::{Chain, Cycle, Take};

use crate::base::order::Order;
use crate::base::text::counted;
use crate::map::board::{Number, Pieces, Resource, Slot, Template, Terrain, Trade, Zone};

type Preference<T, const N: usize> = Cycle<IntoIter<T, N>>;

/// Each zone goes on in the recipe where the last one stopped, so that small ones differ.
pub(super) struct Leftovers {
    boxed: Pieces,
    terrain: Preference<Terrain, 5>,
    tokens: Chain<Take<IntoIter<u8, 10>>, Preference<u8, 10>>,
    trades: Preference<Trade, 9>,
}

impl Leftovers {
    pub fn new(template: &Template) -> Result<Self, String> {
        use Resource::{Brick, Lumber, Ore, Sheep, Wheat};
        let boxed = template.settings().pieces();
        if let Some(zone) = boxed.zones().find(|zone| !template.zones().contains(zone)) {
            return Err(format!("@box has pieces for {}, and the map has none", zone.in_words()));
        }
        let tokens = [5, 9, 4, 10, 6, 8, 3, 11, 2, 12];
        let (any, own) = (Trade::ANY, Trade::two_for_one);
        let trades =
            [any, own(Sheep), any, own(Lumber), any, own(Brick), any, own(Ore), own(Wheat)];
        Ok(Self {
            boxed,
            terrain: [Lumber, Sheep, Wheat, Brick, Ore].map(Resource::terrain).into_iter().cycle(),
            tokens: tokens.into_iter().take(8).chain(tokens.into_iter().cycle()),
            trades: trades.into_iter().cycle(),
        })
    }

    /// With few orbits, the usual first tokens would all be rich. Any start of these is near the mean.
    pub fn for_orbits(self) -> Self {
        let tokens = [5, 10, 3, 8, 9, 2, 4, 11, 6, 12];
        Self { tokens: tokens.into_iter().take(10).chain(tokens.into_iter().cycle()), ..self }
    }

    /// The recipe has so many `deserts`, written ones included.
    pub fn for_tiles(
        &mut self,
        zone: Zone,
        written: &[Slot],
        deserts: usize,
    ) -> Result<(Vec<Terrain>, Vec<Number>), String> {
        let boxed = self.boxed.of(zone);
        let count =
            |is_counted: fn(Slot) -> bool| written.iter().filter(|&&s| is_counted(s)).count();
        let (holes, free) = (count(|slot| slot.terrain().is_none()), count(Slot::takes_desert));
        let placed = written.iter().filter_map(|slot| slot.terrain());
        let tiles: Vec<Terrain> = if boxed.tiles.is_empty() {
            let deserts = std::iter::repeat_n(Terrain::Desert, deserts);
            let tiles = fitting(unplaced(deserts.chain(&mut self.terrain), placed), free);
            suited(tiles.take(holes).collect(), written)
        } else {
            fitting(unplaced(boxed.tiles.iter().copied(), placed), free).take(holes).collect()
        };
        let tiles = enough(tiles, holes, "tile", zone)?;

        let barren = tiles.iter().filter(|tile| !tile.is_productive()).count();
        let holes = count(|slot| slot.tile().is_none() && slot.number().is_none()) - barren;
        let placed = written.iter().filter_map(|slot| slot.number());
        let recipe = self.tokens.by_ref().filter_map(Number::new);
        let numbers = left_over(&boxed.numbers, recipe, placed, holes);
        Ok((tiles, enough(numbers, holes, "token", zone)?))
    }

    pub fn for_ports(&mut self, zone: Zone, written: &[Slot]) -> Result<Vec<Trade>, String> {
        let placed = written.iter().filter_map(|port| port.trade());
        let holes = written.len() - placed.clone().count();
        let trades = left_over(&self.boxed.of(zone).trades, &mut self.trades, placed, holes);
        enough(trades, holes, "port", zone)
    }
}

/// In the recipe for so many land tiles.
pub(super) fn deserts_among(land: usize) -> usize {
    (2 * land.saturating_sub(8) + 11) / 22
}

/// The recipe's tiles, changed where a hole with choices would find none of its own.
fn suited(mut tiles: Vec<Terrain>, written: &[Slot]) -> Vec<Terrain> {
    let mut holes = Vec::from_iter(written.iter().filter_map(|slot| slot.choices()));
    holes.order_by_key(|choices| choices.terrains().count());
    let mut claimed = Vec::new();
    for (turn, choices) in holes.into_iter().enumerate() {
        let own = tiles.iter().position(|&tile| choices.allow(tile)).map(|at| tiles.remove(at));
        let others = Vec::from_iter(choices.terrains().filter(|tile| tile.is_productive()));
        claimed.extend(
            own.or_else(|| tiles.pop().and(others.get(turn % others.len().max(1)).copied())),
        );
    }
    [tiles, claimed].concat()
}

fn left_over<T: Copy + PartialEq>(
    boxed: &[T],
    recipe: impl Iterator<Item = T>,
    placed: impl Iterator<Item = T>,
    holes: usize,
) -> Vec<T> {
    match boxed {
        [] => unplaced(recipe, placed).take(holes).collect(),
        _ => unplaced(boxed.iter().copied(), placed).take(holes).collect(),
    }
}

/// The pieces that the author has not placed already.
fn unplaced<T: PartialEq>(
    pieces: impl Iterator<Item = T>,
    placed: impl Iterator<Item = T>,
) -> impl Iterator<Item = T> {
    let mut placed: Vec<T> = placed.collect();
    pieces.filter(move |piece| {
        let at = placed.iter().position(|other| other == piece);
        at.map(|at| placed.swap_remove(at)).is_none()
    })
}

/// A tile that takes no token needs one of the `free` holes, which have none written.
fn fitting(tiles: impl Iterator<Item = Terrain>, free: usize) -> impl Iterator<Item = Terrain> {
    let mut room = 0..free;
    tiles.filter(move |tile| tile.is_productive() || room.next().is_some())
}

fn enough<T>(pieces: Vec<T>, holes: usize, noun: &str, zone: Zone) -> Result<Vec<T>, String> {
    if pieces.len() == holes {
        return Ok(pieces);
    }
    let (left, holes) = (counted(pieces.len(), noun), counted(holes, "hole"));
    Err(format!("@box leaves {left} for {holes} in {}", zone.in_words()))
}
