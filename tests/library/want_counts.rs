//! Wants beside a naive count, which shares no code with them.

use std::collections::BTreeSet;

use mapkey::balance::{Bounds, Rule, violations};
use mapkey::want::Want;
use mapkey::{Board, Hex, Resource, Tile};
use proptest::prelude::*;

use crate::support::*;

fn is(word: &str, board: &Board, hex: Hex) -> bool {
    let tile = board.tile(hex).unwrap();
    let number = tile.number().map_or(0, |number| number.get());
    match word {
        "land" => true,
        "red" => [6, 8].contains(&number),
        "rare" => [2, 12].contains(&number),
        "coast" => hex.neighbours().iter().any(|&next| !board.is_land(next)),
        "inland" => !is("coast", board, hex),
        "row 1" => hex.r == 0,
        _ => [tile.resource().map_or(tile.terrain().name(), Resource::name), &number.to_string()]
            .contains(&word),
    }
}

fn tiles(text: &str, board: &Board) -> BTreeSet<Hex> {
    let fits =
        |&hex: &Hex| text.split(" on ").all(|kind| kind.split(" or ").any(|it| is(it, board, hex)));
    board.land().map(|(hex, _)| hex).filter(fits).collect()
}

/// The counts that `text` starts by allowing, and its rest.
fn amount(text: &str) -> (std::ops::RangeInclusive<usize>, String) {
    let words = Vec::from_iter(text.split(' '));
    let figure = |at: usize| words[at].parse().unwrap();
    let (range, length) = match words[..2] {
        ["no", _] => (0..=0, 1),
        ["some", _] => (1..=usize::MAX, 1),
        ["exactly", _] => (figure(1)..=figure(1), 2),
        ["at", "least"] => (figure(2)..=usize::MAX, 3),
        ["at", "most"] => (0..=figure(2), 3),
        _ => (figure(0)..=figure(2), 3),
    };
    (range, words[length..].join(" "))
}

fn measure(text: &str, board: &Board, is_near: impl Fn(&Hex) -> bool) -> usize {
    let pips = |hex| board.tile(hex).and_then(Tile::number).map_or(0, |it| usize::from(it.pips()));
    match text.strip_prefix("pips") {
        Some(of) => tiles(of.strip_prefix(" of ").unwrap_or("land"), board)
            .into_iter()
            .filter(is_near)
            .map(pips)
            .sum(),
        None => tiles(text, board).into_iter().filter(is_near).count(),
    }
}

fn count(things: &str, board: &Board) -> usize {
    let tile = |hex| board.tile(hex).unwrap();
    if let Some(with) = things.strip_prefix("corners with ") {
        let (range, what) = amount(with);
        let corners = board.topology().corners().map(|(_, corner)| corner.hexes());
        let corners = corners.filter(|hexes| hexes.iter().any(|&hex| board.is_land(hex)));
        corners
            .filter(|hexes| range.contains(&measure(&what, board, |it| hexes.contains(it))))
            .count()
    } else if let Some((kind, near)) = things.split_once("ports next to ") {
        let ports = board.tiles().flat_map(|(hex, tile)| tile.ports().map(move |port| (hex, port)));
        let is_counted = |(hex, port): &(Hex, mapkey::Port)| {
            let name = port.trade.resource().map_or("3:1", Resource::name);
            let near = tiles(if near == "own resource" { name } else { near }, board);
            let mut beside = hex.edge(port.side).ends().into_iter().flat_map(|end| end.hexes());
            ["", name].contains(&kind.trim()) && beside.any(|hex| near.contains(&hex))
        };
        ports.filter(is_counted).count()
    } else if let Some(sets) = things.strip_prefix("numbers shared by ") {
        let numbers = |set| {
            BTreeSet::from_iter(tiles(set, board).into_iter().filter_map(|it| tile(it).number()))
        };
        let (first, second) = sets.split_once(" and ").unwrap();
        numbers(first).intersection(&numbers(second)).count()
    } else if let Some((first, second)) = things.split_once(" next to ") {
        let (land, first) = (tiles("land", board), tiles(first, board));
        let suits = |a: Hex, b: Hex| match second {
            _ if !first.contains(&a) => false,
            "same terrain" => tile(a).terrain() == tile(b).terrain(),
            "same number" => tile(a).number().is_some() && tile(a).number() == tile(b).number(),
            _ => tiles(second, board).contains(&b),
        };
        let pairs = land.iter().flat_map(|&a| a.neighbours().map(|b| (a, b)));
        pairs.filter(|&(a, b)| a < b && land.contains(&b) && (suits(a, b) || suits(b, a))).count()
    } else {
        measure(things, board, |_| true)
    }
}

proptest! {
    #![proptest_config(config(2_000))]

    #[test]
    fn each_counts_as_a_naive_reading_does(text in any_want(), board in any_board_at_sea()) {
        let text = text.replace("center", "inland");
        let (range, expected) = match text.strip_prefix("all ").and_then(|it| it.split_once(" on ")) {
            Some((kind, place)) => (0..=0, tiles(kind, &board).difference(&tiles(place, &board)).count()),
            None => (amount(&text).0, count(&amount(&text).1, &board)),
        };
        let judged = text.parse::<Want>().unwrap().judge(&board);
        prop_assert_eq!((judged.count, judged.is_met), (expected, range.contains(&expected)));
    }

    #[test]
    fn four_of_the_rules_are_wants(board in any_board()) {
        for (rule, text) in [
            (Rule::AdjacentReds, "no red next to red"),
            (Rule::AdjacentSameNumber, "no land next to same number"),
            (Rule::AdjacentRares, "no rare next to rare"),
            (Rule::AdjacentSameTerrain, "no land next to same terrain"),
        ] {
            let judged = text.parse::<Want>().unwrap().judge(&board);
            prop_assert_eq!(judged.count, violations(&board, rule, &Bounds::default()).len());
        }
    }
}

#[test]
fn the_center_is_where_a_central_desert_goes() {
    let count = |text: &str, board: &Board| text.parse::<Want>().unwrap().judge(board).count;
    assert_eq!(count("some desert in the centre", &Board::base()), 1);
    assert_eq!(count("some center", &Board::base()), 1);
    assert_eq!(count("some zone b", &board("M8.F5:b.G4:b.~J3")), 2);
}

#[test]
fn the_tiles_that_were_counted_are_marked() {
    let board = board("S(r_O2).M8.J5.C4.G4");
    let marked = |text: &str| {
        Vec::from_iter(text.parse::<Want>().unwrap().judge(&board).tiles.iter().map(|it| it.q))
    };
    assert_eq!(marked("no lumber next to brick"), [2, 3]);
    assert_eq!(marked("no port next to its own resource"), [0, 1]);
    assert_eq!(marked("no numbers shared by brick and sheep"), [3, 4]);
    assert_eq!(marked("no corner with at least 9 pips"), [1, 2]);
    assert_eq!(marked("4 on brick"), [4]);
}
