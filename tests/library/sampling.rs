//! Nothing is favoured by the order of the search. The seeds are fixed, so these can't flake.

use std::collections::HashMap;

use mapkey::shuffle::{Mode, Options, Shuffler};
use mapkey::{Board, Hex, Resource, Rng, Tile};

use crate::shuffle::options;

const BOARDS: usize = 20_000;

fn sample(options: &Options) -> Vec<Board> {
    let shuffler = Shuffler::new(&Board::base(), options).unwrap();
    (0..BOARDS as u64).map(|seed| shuffler.shuffle(seed.into())).collect()
}

/// Fails when two counts differ by more than chance allows: 4.5 standard deviations.
#[track_caller]
fn assert_alike(a: usize, b: usize, what: impl std::fmt::Debug) {
    assert!(a.abs_diff(b) as f64 <= 4.5 * ((a + b) as f64).sqrt(), "{what:?}: {a} against {b}");
}

fn count(boards: &[Board], hex: Hex, is_it: impl Fn(Tile) -> bool) -> usize {
    boards.iter().filter(|board| is_it(board.tile(hex).unwrap())).count()
}

fn value(tile: Tile) -> u8 {
    tile.number().map_or(7, |number| number.get())
}

#[test]
fn symmetric_places_numbers_and_resources_are_equally_likely() {
    let boards = sample(&Options::default());
    for (hex, _) in Board::base().land() {
        // A third of a turn about (0, 3) takes the base board and its port sites onto themselves.
        let turned = Hex::new(3 - hex.q - hex.r, hex.q + 3);
        for number in 2..=12 {
            let here = count(&boards, hex, |tile| value(tile) == number);
            assert_alike(here, count(&boards, turned, |tile| value(tile) == number), (hex, number));
            assert_alike(
                here,
                count(&boards, hex, |tile| value(tile) == 14 - number),
                (hex, number),
            );
        }
        let yields = |hex, resource| count(&boards, hex, |tile| tile.resource() == Some(resource));
        for (resource, twin) in [
            (Resource::Lumber, Resource::Sheep),
            (Resource::Sheep, Resource::Wheat),
            (Resource::Brick, Resource::Ore),
        ] {
            assert_alike(yields(hex, resource), yields(turned, resource), (hex, resource));
            assert_alike(yields(hex, resource), yields(hex, twin), (hex, resource));
        }
    }
}

/// Plain rejection is uniform by construction.
#[test]
fn the_random_mode_draws_as_plain_rejection_does() {
    let (hexes, mut numbers): (Vec<Hex>, Vec<u8>) = Board::base()
        .tiles()
        .filter(|(_, tile)| tile.is_land())
        .map(|(hex, tile)| (hex, value(tile)))
        .unzip();
    let (mut rng, mut drawn, mut expected) =
        (Rng::new(1.into()), 0, HashMap::<(Hex, u8), usize>::new());
    while drawn < BOARDS {
        rng.shuffle(&mut numbers);
        let laid = || hexes.iter().copied().zip(numbers.iter().copied());
        let reds: Vec<Hex> =
            laid().filter(|(_, number)| number.abs_diff(7) == 1).map(|(hex, _)| hex).collect();
        if reds.iter().all(|red| red.neighbours().iter().all(|next| !reds.contains(next))) {
            drawn += 1;
            laid().for_each(|place| *expected.entry(place).or_default() += 1);
        }
    }
    let boards = sample(&options(|o| o.mode = Mode::Random));
    for ((hex, number), times) in expected {
        assert_alike(times, count(&boards, hex, |tile| value(tile) == number), (hex, number));
    }
    for (hex, resource) in
        hexes.iter().flat_map(|&hex| Resource::ALL.iter().map(move |&resource| (hex, resource)))
    {
        let numbered = count(&boards, hex, |tile| tile.number().is_some());
        let tiles = if resource == Resource::Brick || resource == Resource::Ore { 3 } else { 4 };
        assert_alike(
            numbered * tiles / 18,
            count(&boards, hex, |tile| tile.resource() == Some(resource)),
            (hex, resource),
        );
    }
}
