//! Where each shape's land lies. All in whole numbers, so that it is the same everywhere.

use std::collections::BTreeSet;

use crate::base::hex::Hex;
use crate::base::order::Order;
use crate::base::rng::Rng;

pub(super) type Outline = BTreeSet<Hex>;

/// The `tiles` hexes of lowest `rank`, which is given offsets from the centre in half widths and
/// in rows. The centre is a hex, or with a `shift` of 1 the edge on its right.
fn lowest(tiles: usize, shift: i64, rank: impl Fn(i64, i64) -> i64) -> Outline {
    let reach = 3 * tiles.isqrt() as i32 + 3;
    let mut hexes: Vec<Hex> =
        (-reach..=reach).flat_map(|r| (-reach..=reach).map(move |q| Hex::new(q, r))).collect();
    hexes.order_by_key(|hex| {
        let (x, y) = (hex.point().x - shift, i64::from(hex.r));
        // Ties go to the nearest, and then to opposite hexes together, to keep the shape even.
        (rank(x, y), x * x + 3 * y * y, (y, x).max((-y, -x)))
    });
    hexes.into_iter().take(tiles).collect()
}

/// Twice the number of steps from the centre.
fn hex_distance(x: i64, y: i64) -> i64 {
    (2 * y.abs()).max(x.abs() + y.abs())
}

pub(super) fn hexagon(tiles: usize) -> Outline {
    let coast = |land: &Outline| {
        land.iter().flat_map(|hex| hex.neighbours()).filter(|hex| !land.contains(hex)).count()
    };
    let [on_hex, on_edge] = [0, 1].map(|shift| lowest(tiles, shift, hex_distance));
    if coast(&on_edge) < coast(&on_hex) { on_edge } else { on_hex }
}

pub(super) fn oblong(tiles: usize) -> Outline {
    let half_height = ((tiles * 4 / 7).isqrt() as i64 / 2).max(1);
    lowest(tiles, 0, |x, y| if y.abs() > half_height { i64::MAX } else { x.abs() })
}

pub(super) fn ring(tiles: usize) -> Outline {
    let width = (tiles.isqrt() / 4).max(2);
    let lake =
        if tiles < 12 { 1 } else { (tiles / (6 * width)).saturating_sub((width - 1) / 2).max(2) };
    lowest(tiles, 0, |x, y| {
        Some(hex_distance(x, y)).filter(|&far| far >= 2 * lake as i64).unwrap_or(i64::MAX)
    })
}

pub(super) fn islands(tiles: usize) -> Outline {
    let count = (tiles / 2).isqrt().max(2);
    let islands: Vec<Outline> = (0..count).map(|index| hexagon((tiles + index) / count)).collect();
    let spacing = 2 * islands.iter().flatten().map(|hex| hex.ring()).max().unwrap_or(0) + 2;
    let mut centres: Vec<Hex> = lowest(count.max(4), 1, hex_distance).into_iter().collect();
    centres.truncate(count);
    let place = |(island, centre): (Outline, Hex)| {
        island
            .into_iter()
            .map(move |hex| hex.plus(Hex::new(centre.q * spacing, centre.r * spacing)))
    };
    islands.into_iter().zip(centres).flat_map(place).collect()
}

/// Grows a tile at a time, mostly into bays, so that the coast is ragged but not thin.
pub(super) fn coast(tiles: usize, rng: &mut Rng) -> Outline {
    const WEIGHT_BY_LAND_BESIDE: [usize; 7] = [0, 2, 9, 12, 20, 200, 2000];
    let (mut land, mut shore) = (Outline::new(), vec![Hex::default()]);
    while land.len() < tiles {
        let beside = |hex: &Hex| hex.neighbours().iter().filter(|next| land.contains(next)).count();
        let weights: Vec<usize> =
            shore.iter().map(|hex| WEIGHT_BY_LAND_BESIDE[beside(hex)]).collect();
        let hex = shore.swap_remove(rng.weighted(&weights).unwrap_or(0));
        land.insert(hex);
        for next in hex.neighbours() {
            if !land.contains(&next) && !shore.contains(&next) {
                shore.push(next);
            }
        }
    }
    land
}
