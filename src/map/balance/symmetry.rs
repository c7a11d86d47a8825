//! Which places a symmetry maps on to each other.

use std::collections::BTreeMap;

use super::land::Land;
use crate::base::hex::{Direction, Hex};
use crate::base::order::Order;
use crate::map::board::{Slot, Symmetry, Template};

/// For each land tile and each port's site, those that must be like it, itself included, in order.
#[derive(Clone, Debug)]
pub(crate) struct Mates {
    pub tiles: Vec<Vec<usize>>,
    pub sites: Vec<Vec<usize>>,
}

impl Mates {
    /// The outline's ways to have the symmetry, of which a mirror has several. Those in which fewer
    /// mates touch come first, since they must break rules, and then those that pair more ports.
    pub fn all(board: &Template, symmetry: Symmetry) -> Result<Vec<Self>, String> {
        let land = Land::of(board);
        let motions = match symmetry {
            Symmetry::Mirror => Vec::from_iter([3, 0, 1, 2, 4, 5].map(|sixths| (true, sixths))),
            _ => vec![(false, 6 / symmetry.order())],
        };
        let mates = |motion| Self::under(board, &land, motion, symmetry.order());
        let (mut all, mut strays) = (Vec::new(), Vec::new());
        for found in motions.into_iter().map(mates) {
            found.map_or_else(|stray| strays.push(stray), |mates| all.push(mates));
        }
        let touches =
            |it: &Self, tile: usize| land.touching(tile).any(|at| it.tiles[tile].contains(&at));
        let lone_ports = |it: &Self| it.sites.iter().filter(|mates| mates.len() == 1).count();
        all.order_by_key(|mates| {
            ((0..land.len()).filter(|&tile| touches(mates, tile)).count(), lone_ports(mates))
        });
        match strays.into_iter().min() {
            Some((_, stray)) if all.is_empty() => Err(format!(
                "the outline lacks the symmetry `{symmetry}`: the tile at {} has no mate",
                board.place(stray)
            )),
            _ => Ok(all),
        }
    }

    /// Or else how many tiles have no mate, and the first.
    fn under(
        board: &Template,
        land: &Land,
        motion: (bool, usize),
        order: usize,
    ) -> Result<Self, (usize, Hex)> {
        let (mirrors, sixths) = motion;
        let turned = |hex: Hex| if mirrors { hex.mirrored() } else { hex }.turned(sixths);
        let facing = |side: Direction| if mirrors { side.mirrored() } else { side }.turned(sixths);
        // The middle of the land stays where it is.
        let mean = |part: fn(Hex) -> i32| {
            let sum: i64 = land.hexes.iter().map(|&it| i64::from(part(it.minus(turned(it))))).sum();
            (sum as f64 / land.len().max(1) as f64).round() as i32
        };
        let shift = Hex::new(mean(|hex| hex.q), mean(|hex| hex.r));
        let moved = |hex| turned(hex).plus(shift);
        let kind =
            |hex| board.get(hex).filter(|&it| it.is_land() || it == Slot::FOG).map(Slot::is_land);
        let is_stray = |&hex: &Hex| kind(hex).is_some() && kind(hex) != kind(moved(hex));
        let strays = Vec::from_iter(board.slots().map(|(hex, _)| hex).filter(is_stray));
        if let Some(&first) = strays.first() {
            return Err((strays.len(), first));
        }
        let side = |at: usize| {
            land.sites[at].port(board.slot_list()).port_side().map_or(0, |it| it as usize)
        };
        let sites = Vec::from_iter((0..land.sites.len()).map(|at| (land.sites[at].hex, side(at))));
        Ok(Self {
            tiles: orbits(&land.hexes, order, moved),
            sites: orbits(&sites, order, |(hex, side)| {
                (moved(hex), facing(Direction::ALL[side]) as usize)
            }),
        })
    }

    /// The tiles and the ports that are not like their first mate, each with that mate.
    pub fn unlike(&self, board: &Template, land: &Land) -> Vec<[Hex; 2]> {
        let slots = board.slot_list();
        let differ = |a: Slot, b: Slot| {
            let trades = a.trade().zip(b.trade()).is_some_and(|(a, b)| a != b);
            let numbers = a.number().zip(b.number()).is_some_and(|(a, b)| a != b);
            trades || numbers || a.terrain().zip(b.terrain()).is_some_and(|(a, b)| a != b)
        };
        let tile = |at: usize| (land.hexes[at], slots[land.slots[at]]);
        let site = |at: usize| (land.sites[at].hex, land.sites[at].port(slots));
        let tiles = self.tiles.iter().enumerate().map(|(at, mates)| [tile(mates[0]), tile(at)]);
        let sites = self.sites.iter().enumerate().map(|(at, mates)| [site(mates[0]), site(at)]);
        tiles.chain(sites).filter(|[a, b]| differ(a.1, b.1)).map(|[a, b]| [a.0, b.0]).collect()
    }

    /// The way that `board` comes nearest to having.
    pub fn nearest(board: &Template, symmetry: Symmetry) -> Result<Self, String> {
        let land = Land::of(board);
        let all = Self::all(board, symmetry)?.into_iter();
        all.min_by_key(|mates| mates.unlike(board, &land).len()).ok_or_else(String::new)
    }
}

/// For each place, those of `places` that repeating `moved` takes it to.
fn orbits<T: Copy + Ord>(places: &[T], order: usize, moved: impl Fn(T) -> T) -> Vec<Vec<usize>> {
    let indices = BTreeMap::from_iter(places.iter().copied().zip(0..));
    let orbit = |&place: &T| {
        let images = std::iter::successors(Some(place), |&it| Some(moved(it))).take(order);
        let mut orbit = Vec::from_iter(images.filter_map(|image| indices.get(&image).copied()));
        orbit.order();
        orbit.dedup();
        orbit
    };
    places.iter().map(orbit).collect()
}
