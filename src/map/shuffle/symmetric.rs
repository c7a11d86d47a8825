//! Dealing by orbit: the places that a symmetry maps on to each other take one piece.

use super::priced::PricedDeal;
use crate::base::order::Order;
use crate::base::rng::Rng;
use crate::map::balance::land::PackedTile;

/// Deals every loose piece, and says whether they came out even.
pub(super) fn deal(priced: &mut PricedDeal<'_>, rng: &mut Rng) -> bool {
    let problem = priced.problem;
    let Some(mates) = &problem.mates else { return false };
    priced.put_pieces(&problem.written);
    problem.piles.iter().enumerate().all(|(index, pile)| {
        let tiles = |priced: &PricedDeal<'_>, is_hole: &dyn Fn(usize, PackedTile) -> bool| {
            let is_hole = |at: usize| is_hole(at, priced.cells[at].piece);
            largest_first(&mates.tiles, |at| problem.tile_piles[at] == index && is_hole(at))
        };
        let mut places =
            tiles(priced, &|at, _| mates.tiles[at].iter().all(|&it| priced.cells[it].takes_desert));
        places.chunk_by_mut(|a, b| a.len() == b.len()).for_each(|alike| rng.shuffle(alike));
        let mut deserts = pile.deserts;
        for orbit in places {
            if let Some(left) = deserts.checked_sub(orbit.len()) {
                orbit.iter().for_each(|&tile| priced.cells[tile].piece = PackedTile::DESERT);
                deserts = left;
            }
        }
        let numbers = tiles(priced, &|_, piece| piece.number == PackedTile::NONE.number);
        let terrain = tiles(priced, &|_, piece| piece.terrain == PackedTile::NONE.terrain);
        let is_open = |site: usize| {
            problem.site_piles[site] == index && problem.written_trades[site].is_none()
        };
        let sites = largest_first(&mates.sites, is_open);
        deserts == 0
            && spread(&pile.numbers, &numbers, rng, |at, it| priced.cells[at].piece.number = it)
            && spread(&pile.terrain, &terrain, rng, |at, it| priced.cells[at].piece.terrain = it)
            && spread(&pile.trades, &sites, rng, |at, it| priced.trades[at] = it)
    })
}

/// Each orbit whose first place `is_kept`.
pub(super) fn largest_first(
    mates: &[Vec<usize>],
    is_kept: impl Fn(usize) -> bool,
) -> Vec<&[usize]> {
    let firsts = mates.iter().enumerate().filter(|&(at, orbit)| orbit[0] == at && is_kept(at));
    let mut orbits = Vec::from_iter(firsts.map(|(_, orbit)| &orbit[..]));
    orbits.order_by_key(|orbit| std::cmp::Reverse(orbit.len()));
    orbits
}

/// Gives each orbit one kind of the `pieces`, in which like ones stand together.
fn spread<T: Copy + PartialEq>(
    pieces: &[T],
    orbits: &[&[usize]],
    rng: &mut Rng,
    mut put: impl FnMut(usize, T),
) -> bool {
    let mut kinds = Vec::from_iter(pieces.chunk_by(T::eq).map(|like| (like[0], like.len())));
    orbits.iter().all(|orbit| {
        let mut pick = rng.below(kinds.iter().map(|(_, left)| left / orbit.len()).sum());
        let picked =
            kinds.iter_mut().find(|(_, left)| match pick.checked_sub(left / orbit.len()) {
                Some(rest) => {
                    pick = rest;
                    false
                }
                None => true,
            });
        let Some((piece, left)) = picked else { return false };
        *left -= orbit.len();
        orbit.iter().for_each(|&place| put(place, *piece));
        true
    })
}
