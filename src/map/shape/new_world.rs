//! The islands of New World. A seed must keep giving the same ones, so every step is frozen.

use std::collections::BTreeMap;

use super::outline::Outline;
use super::ports;
use crate::base::hex::Hex;
use crate::base::rng::Rng;
use crate::map::board::{Slot, Template};

/// The land tiles, the ports and the fewest islands: for up to four players, and for more.
const SIZES: [[usize; 3]; 2] = [[23, 10, 4], [42, 11, 3]];
/// Most tries find room for all the land.
const TRIES: usize = 200;

/// `frame`, with islands and their ports where it has holes of land.
pub(super) fn drawn(frame: &Template, is_large: bool, rng: &mut Rng) -> Option<Template> {
    let [tiles, ports, fewest] = SIZES[usize::from(is_large)];
    let room: Vec<Hex> = frame.land().map(|(hex, _)| hex).collect();
    let land = (0..TRIES).find_map(|_| islands(&room, tiles, fewest + rng.below(2), rng));
    let land = land.unwrap_or_else(|| room.iter().copied().take(tiles).collect());
    let mut slots: BTreeMap<Hex, Slot> = frame.slots().map(|(hex, _)| (hex, Slot::SEA)).collect();
    slots.extend(land.iter().map(|&hex| (hex, Slot::AnyLand)));
    slots.extend(ports::sites(&land, ports));
    let cells = slots.into_iter().map(|(hex, slot)| (hex, slot.into()));
    Template::from_cells(cells, frame.settings().clone()).ok()
}

/// So many, grown a tile at a time without touching. The rulebook mixes land and sea at
/// random, but that mostly makes one continent, with nowhere to sail to.
fn islands(room: &[Hex], tiles: usize, count: usize, rng: &mut Rng) -> Option<Outline> {
    let mut island_of: BTreeMap<Hex, usize> = BTreeMap::new();
    let mut sizes = vec![0_usize; count];
    for placed in 0..tiles {
        // The island that a tile would belong to, and how likely it is to be next.
        let claim = |&hex: &Hex| {
            let beside: Vec<usize> =
                hex.neighbours().iter().filter_map(|next| island_of.get(next).copied()).collect();
            let (island, weight) = match *beside {
                _ if island_of.contains_key(&hex) => return None,
                [] if placed < count => (placed, 1),
                [island, ..] if placed >= count && beside.iter().all(|&next| next == island) => {
                    // Round islands have inland corners, and small ones catch up.
                    (island, beside.len().pow(2) * 100 / sizes[island].pow(2))
                }
                _ => return None,
            };
            Some(((hex, island), weight))
        };
        let (claims, weights): (Vec<_>, Vec<_>) = room.iter().filter_map(claim).unzip();
        let &(hex, island) = claims.get(rng.weighted(&weights)?)?;
        island_of.insert(hex, island);
        sizes[island] += 1;
    }
    Some(island_of.into_keys().collect())
}
