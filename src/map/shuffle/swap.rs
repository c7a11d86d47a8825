//! Two pieces that trade places, and with them their mates under a symmetry.

use super::priced::PricedDeal;
use super::problem::Problem;
use super::tallies::Tallies;
use crate::map::balance::land::PackedTile;
use crate::map::want::{code_of_port, code_of_tile};

/// Making one twice undoes it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Swap {
    Tiles { pair: [usize; 2], terrain: bool, numbers: bool },
    Ports([usize; 2]),
}

impl Swap {
    /// Of these parts of two tiles in one zone, as far as they can move. A desert moves whole.
    #[inline]
    pub fn of_tiles(priced: &PricedDeal<'_>, pair: [usize; 2], parts: [bool; 2]) -> Option<Self> {
        let [here, there] = pair.map(|tile| &priced.cells[tile]);
        let (a, b) = (here.piece, there.piece);
        let [mut terrain, mut numbers] = match [a, b].contains(&PackedTile::DESERT) {
            true => [here.takes_desert && there.takes_desert; 2],
            false => parts,
        };
        terrain &= here.moves_terrain && there.moves_terrain && a.terrain != b.terrain;
        numbers &= here.moves_number && there.moves_number && a.number != b.number;
        Self::Tiles { pair, terrain, numbers }
            .if_even(priced.problem)
            .filter(|_| terrain || numbers)
    }

    /// Of two loose ports in one zone.
    pub fn of_ports(priced: &PricedDeal<'_>, pair: [usize; 2]) -> Option<Self> {
        Self::Ports(pair)
            .if_even(priced.problem)
            .filter(|_| priced.trades[pair[0]] != priced.trades[pair[1]])
    }

    fn if_even(self, problem: &Problem) -> Option<Self> {
        let [first, second] = self.sides(problem);
        (first.len() == second.len()).then_some(self)
    }

    /// The tiles or the sites that it changes.
    #[inline]
    pub fn sides<'a>(&'a self, problem: &'a Problem) -> [&'a [usize]; 2] {
        match (self, &problem.mates) {
            (Self::Tiles { pair, .. } | Self::Ports(pair), None) => [&pair[..1], &pair[1..]],
            (Self::Tiles { pair, .. }, Some(mates)) => pair.map(|tile| &mates.tiles[tile][..]),
            (Self::Ports(pair), Some(mates)) => pair.map(|site| &mates.sites[site][..]),
        }
    }

    /// Gives the change in the cost of the rules and the wants.
    #[inline]
    pub fn make(self, priced: &mut PricedDeal<'_>, wants: &mut Tallies<'_>) -> i32 {
        let (sides, mut change) = (self.sides(priced.problem), -wants.cost());
        match self {
            Self::Tiles { pair, terrain, numbers } => {
                let [a, b] = pair.map(|tile| priced.cells[tile].piece);
                for (tiles, (own, other)) in sides.into_iter().zip([(a, b), (b, a)]) {
                    let new = PackedTile {
                        terrain: if terrain { other.terrain } else { own.terrain },
                        number: if numbers { other.number } else { own.number },
                    };
                    for &tile in tiles {
                        change += priced.put_cost(tile, new);
                        priced.put(tile, new);
                        wants.lay(tile, code_of_tile(new));
                    }
                }
            }
            Self::Ports([a, b]) => {
                for (sites, trade) in sides.into_iter().zip([priced.trades[b], priced.trades[a]]) {
                    for &site in sites {
                        change += priced.put_port(site, trade);
                        wants.lay(priced.cells.len() + site, code_of_port(Some(trade)));
                    }
                }
            }
        }
        change + wants.cost()
    }
}
