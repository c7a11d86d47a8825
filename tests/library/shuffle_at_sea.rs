//! Shuffling with zones, gold, fog, `@box` and `@never`.

use std::collections::{BTreeSet, HashSet};

use mapkey::balance::{Bounds, Rule, Score, broken_rules};
use mapkey::shape::{Scenario, Shape};
use mapkey::shuffle::{
    Desert, Mode, Options, Part, Ports, ShuffleError, ShuffleErrorKind, Shuffler, filled,
};
use mapkey::{Board, Hex, Preset, Template, Zone};
use proptest::prelude::*;

use crate::shuffle::options;
use crate::support::*;

fn lax() -> Options {
    options(|o| o.allow = Rule::ALL.to_vec())
}

fn shuffler(key: &str, options: &Options) -> Result<Shuffler, ShuffleError> {
    Shuffler::new(&key.parse().unwrap(), options)
}

/// The tiles of every board that a key can give.
fn supply(key: &str, options: &Options) -> Vec<String> {
    let shuffler = shuffler(key, options).unwrap();
    let mut all: Vec<_> = shuffler.boards(1.into(), 10_000).collect();
    assert_eq!(
        all.pop().unwrap().unwrap_err().kind,
        ShuffleErrorKind::Exhausted(all.len()),
        "{key}"
    );
    let tiles = |board: Board| format!("{board:#}").rsplit(' ').next().unwrap().to_owned();
    let mut all = Vec::from_iter(all.into_iter().map(|drawn| tiles(drawn.unwrap().board)));
    all.sort();
    all
}

/// Each tile, token and port with its zone, in no order of the board's.
fn pieces(board: &Template) -> Vec<(Zone, String)> {
    let parts = board.cells().flat_map(|(_, cell)| {
        let slot = cell.slot();
        let ports = slot.ports().map(|port| format!("port {:?}", port.trade()));
        let parts = [format!("tile {:?}", slot.terrain()), format!("token {:?}", slot.number())];
        ports.chain(parts).map(move |part| (cell.zone(), part))
    });
    let mut parts = Vec::from_iter(parts);
    parts.sort();
    parts
}

fn outline(board: &Template) -> Vec<impl PartialEq + std::fmt::Debug + use<>> {
    let shape = |(hex, slot): (Hex, mapkey::Slot)| {
        (hex, board.zone(hex), slot.is_land(), slot.is_sea(), slot.port_side())
    };
    board.slots().map(shape).collect()
}

#[test]
fn the_supply_is_every_deal_within_the_zones_and_the_bans() {
    assert_eq!(
        supply("M3.G3.F4:b.F5:b", &lax()),
        ["G3.M3.F4:b.F5:b", "G3.M3.F5:b.F4:b", "M3.G3.F4:b.F5:b", "M3.G3.F5:b.F4:b"]
    );
    assert_eq!(supply("@never(A8) A8.M4", &lax()), ["A4.M8", "M8.A4"]);
    assert_eq!(supply("@never(A8) @box(AM,4,5) A8.S.?", &lax()), ["A8.S.M4"]);
    assert_eq!(supply("S(r_O2).D.S(l_*3):b", &lax()), ["S(r_O2).D.S(l_*3):b"]);
    // Two stacks that differ only in their order are one, since a game deals it anew.
    for (key, count) in [
        ("D.~M3.~F4.~S", 2),
        ("D.~M3.~M4.~M5", 1),
        ("M3.G4.~J5.~F6.~A8", 4 * 6),
        ("@never(A8,A6) M3.G4.~J5.~F6.~A8", 4 * 2),
        ("@box(fog:JFS,5,6) D.~?5.~?.~?", 2),
        ("M3.G4.D._.A5:b.F9:b.D:c", 12 * 4),
    ] {
        assert_eq!(supply(key, &lax()).len(), count, "{key}");
    }
}

#[test]
fn a_hole_becomes_gold_only_out_of_the_box() {
    let has_gold = |key: &str, seed: u64| {
        filled(&key.parse().unwrap(), seed.into()).unwrap().to_string().contains('A')
    };
    assert!((0..50).all(|seed| !has_gold("@rules(seafarers) ?.?.?.?.?.?.?.?.S.?:b.~?.~?", seed)));
    assert!((0..50).all(|seed| has_gold("@box(b:A) ?.?.?.S.?:b", seed)));
}

#[test]
fn holes_take_what_the_written_tiles_leave_of_the_box_in_its_order() {
    assert_eq!(
        supply("@box(MAG,4,9,5,O2,*3) S(r_O2).M4.?.S(l_?)", &lax()),
        ["S(r_O2).M4.A9.S(l_*3)"]
    );
    assert_eq!(supply("@box(DA) ?5", &lax()), ["A5"]);
    // What it doesn't list comes from the recipe.
    assert_eq!(supply("@box(12) ?.S(l_?)", &lax()), ["J12.S(l_*3)"]);
    let board = filled(&"@points(8) @box(A,4) @never(A6) ?".parse().unwrap(), 1.into()).unwrap();
    assert_eq!(format!("{board:#}"), "@points(8) @never(A6) A4");
}

#[test]
fn what_cannot_be_done_at_sea_is_refused_with_the_cause() {
    let base = Preset::Base.key();
    let refusal = |key: &str, set: fn(&mut Options)| {
        format!("{}\n", shuffler(key, &options(set)).unwrap_err())
    };
    insta::assert_snapshot!(
        [
            refusal("@box(MG) ?.?.?", |_| {}),
            refusal("@box(b:4) ?.?:b.?:b", |_| {}),
            refusal("@box(O2) S(r_?).?.S(l_?)", |_| {}),
            refusal("@box(c:A) ?.?:b", |_| {}),
            refusal("@box(fog:A) ?", |_| {}),
            refusal("@never(A6,A8) A6.S.M8", |_| {}),
            refusal("@never(A6) @box(fog:A,6) D.~?", |_| {}),
            refusal("M3.G4.S.F6:b.J8:b", |_| {}),
            refusal("M6:a.F8:b", |_| {}),
            refusal("~?.~?", |_| {}),
            refusal(&base.replace("M10", "M10:b"), |o| o.mode = Mode::Official),
            refusal(&base.replace("S(l_*3)", "S(l_*3):b"), |o| o.ports = Ports::Frame),
            refusal(&format!("{base}.~S"), |o| o.ports = Ports::Fixed),
            refusal(&("~?.".repeat(1_000) + "?"), |_| {}),
        ]
        .concat()
    );
}

#[test]
fn gold_is_land_to_every_rule_and_a_resource_to_none() {
    let broken = |key: &str| broken_rules(&board(key), &Bounds::default());
    assert_eq!(broken("A6.M8"), [Rule::AdjacentReds]);
    assert_eq!(broken("A4.A10"), [Rule::AdjacentSameTerrain]);
    assert_eq!(broken("A6.S.A6.S.A8.S(l_O2)"), []);
    // A wall of deserts is meant to touch, and nothing touches under the fog.
    assert_eq!(broken("D.D"), [Rule::AdjacentSameTerrain]);
    assert_eq!(broken("D:d.D:d.M6.~M6.~M8"), []);
    let score = |key: &str| Score::of(&board(key));
    assert_eq!(score("M6.G4.~A8.~S"), score("M6.G4.~J2.~F3"));
}

#[test]
fn options_keep_to_the_zones() {
    let map = filled(&Scenario::NewShores.template(4, 0.into()).unwrap(), 1.into()).unwrap();
    let shuffled = |set: &dyn Fn(&mut Options)| {
        let board = Shuffler::new(&map, &options(set)).unwrap().shuffle(2.into());
        assert!(board != map && pieces(&board) == pieces(&map), "{board}");
        board
    };
    let terrain = |board: &Board| Vec::from_iter(board.land().map(|(_, slot)| slot.terrain()));
    assert_eq!(terrain(&shuffled(&|o| o.only = vec![Part::Numbers])), terrain(&map));
    let island = map.hex_at(2, 2).unwrap();
    assert_eq!(shuffled(&|o| o.locked = vec![island]).cell(island), map.cell(island));
    assert_eq!(shuffled(&|o| o.desert = Desert::Center).robber(), map.hex_at(6, 4));
}

#[test]
fn optimizing_keeps_the_zones_the_bans_and_the_rules() {
    for scenario in [Scenario::FogIslands, Scenario::ThroughTheDesert] {
        let map = scenario.template(3, 0.into()).unwrap();
        let plain = filled(&map, 1.into()).unwrap();
        let best = Shuffler::new(&map, &options(|o| o.optimize = true)).unwrap().shuffle(1.into());
        let (before, after) = (Score::of(&plain), Score::of(&best));
        assert_eq!((pieces(&best), after.broken_rules), (pieces(&plain), vec![]));
        assert!(after.skew.index < before.skew.index / 2.0, "{best}");
        assert!(!best.land().any(|(_, slot)| ["A6", "A8"].contains(&&*slot.to_string())), "{best}");
    }
}

#[test]
fn bans_hold_under_the_spiral_and_in_a_frame() {
    let key = format!("@never(M6,M8,J2) {}", Preset::Base.key());
    let framed = options(|o| (o.mode, o.ports) = (Mode::Official, Ports::Frame));
    for drawn in shuffler(&key, &framed).unwrap().boards(1.into(), 100) {
        let board = drawn.unwrap().board;
        let tiles: HashSet<String> = board.land().map(|(_, slot)| slot.to_string()).collect();
        assert!(["M6", "M8", "J2"].iter().all(|&tile| !tiles.contains(tile)), "{board}");
    }
}

#[test]
fn a_stream_is_the_same_on_any_threads_and_its_seeds_give_their_boards() {
    let map = Scenario::FogIslands.template(4, 0.into()).unwrap();
    let shuffler = Shuffler::new(&map, &Options::default()).unwrap();
    let draw = || Vec::from_iter(shuffler.boards(1.into(), 200).map(Result::unwrap));
    let drawn = on_threads(1, draw);
    assert_eq!(drawn, on_threads(3, draw));
    assert!(drawn.iter().all(|drawn| shuffler.shuffle(drawn.seed.unwrap()) == drawn.board));
    let hidden = drawn.iter().flat_map(|drawn| drawn.board.stack().map(|slot| slot.to_string()));
    assert_eq!(BTreeSet::from_iter(hidden).len(), 6 * 9 + 1, "each tile meets each token");
}

#[test]
fn the_largest_map_is_shuffled_in_all_its_zones() {
    let map = Shape::Islands.template(1_000, 0.into()).unwrap();
    let zoned = map.slots().map(|(hex, slot)| {
        let zone = Zone::named(char::from(b'a' + hex.r as u8 / 2 % 27)).unwrap_or(Zone::FOG);
        (hex, mapkey::Cell::new(slot, zone).filter(|_| slot.is_land()).unwrap_or(slot.into()))
    });
    let settings = "@never(J2,M8,G6) D".parse::<Template>().unwrap().settings().clone();
    let map = Template::from_cells(zoned, settings).unwrap();
    let shuffler = Shuffler::new(&map, &options(|o| o.mode = Mode::Random)).unwrap();
    let board = shuffler.shuffle(1.into());
    assert_eq!(outline(&board), outline(&map));
    assert!(!broken_rules(&board, &Bounds::default()).contains(&Rule::AdjacentReds));
    assert!(
        board.cells().all(|(_, cell)| !["J2", "M8", "G6"].contains(&&*cell.slot().to_string()))
    );
}

/// The search for a proof or a last solution is slow on hopeless boards, so these are small.
fn small_board() -> impl Strategy<Value = Board> {
    any_board_at_sea().prop_filter("small", |board| (1..=8).contains(&board.land_count()))
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn pieces_stay_in_their_zones_and_meet_the_rules(board in small_board(), seed: u64) {
        let shuffler = Shuffler::new(&board, &options(|o| o.allow = vec![Rule::AdjacentReds]))?;
        let shuffled = shuffler.shuffle(seed.into());
        prop_assert_eq!((pieces(&shuffled), outline(&shuffled)), (pieces(&board), outline(&board)));
        prop_assert_eq!(shuffled.settings(), board.settings());
        let broken = broken_rules(&shuffled, &Bounds::default());
        prop_assert!(shuffler.rules().iter().all(|rule| !broken.contains(rule)));
    }

    /// A board is a witness for the rules that it meets, and for bans on any tiles that it lacks.
    #[test]
    fn the_solver_can_meet_whatever_the_board_met(
        map in small_board(),
        bans in prop::collection::vec("[JCGFMA][2-689]", 1..25),
    ) {
        let tiles = |board: &Board| HashSet::<String>::from_iter(board.cells().map(|(_, cell)| cell.slot().to_string()));
        let bans = Vec::from_iter(bans.into_iter().filter(|ban| !tiles(&map).contains(ban)));
        let key = if bans.is_empty() { map.to_string() } else { format!("@never({}) {map}", bans.join(",")) };
        let broken = broken_rules(&map, &Bounds::default());
        let met = Rule::ALL.iter().copied().filter(|rule| !broken.contains(rule)).collect();
        let shuffler = shuffler(&key, &options(|o| (o.require, o.allow) = (met, broken)));
        prop_assert!(shuffler.is_ok(), "{}: {:?}", key, shuffler.err());
        for drawn in shuffler?.boards(1.into(), 5).flatten() {
            prop_assert!(bans.iter().all(|ban| !tiles(&drawn.board).contains(ban)), "{}", drawn.board);
        }
    }

    #[test]
    fn a_template_is_refused_or_keeps_what_is_written(key in any_key_at_sea(), seed: u64) {
        let template: Template = key.parse()?;
        prop_assume!(template.has_holes() && template.land_count() > 0 && !key.contains("|S)"));
        let Ok(shuffler) = Shuffler::new(&template, &lax()) else {
            prop_assert!(key.contains("@box") || key.contains("@never"), "{}", key);
            return Ok(());
        };
        let filled = shuffler.shuffle(seed.into());
        prop_assert_eq!(outline(&filled), outline(&template));
        for ((_, written), (_, cell)) in template.cells().zip(filled.cells()) {
            let (written, slot) = (written.slot(), cell.slot());
            prop_assert!(written.terrain().is_none_or(|terrain| slot.terrain() == Some(terrain)));
            prop_assert!(written.number().is_none_or(|number| slot.number() == Some(number)));
            prop_assert!(slot.tile().is_some() && written.tile().is_none_or(|_| slot == written));
        }
    }
}
