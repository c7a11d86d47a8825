//! Shuffling with wants.

use std::collections::{BTreeMap, HashSet};

use mapkey::balance::{Bounds, Rule, broken_rules};
use mapkey::game::Rules;
use mapkey::playtest::Improver;
use mapkey::shape::Scenario;
use mapkey::shuffle::{Mode, Options, Part, Ports, ShuffleErrorKind, Shuffler};
use mapkey::want::{Want, judge_all};
use mapkey::{Board, Hex, Template};
use proptest::prelude::*;

use crate::shuffle::options;
use crate::support::*;

fn wants(texts: &[&str]) -> Vec<Want> {
    texts.iter().map(|text| text.parse().unwrap()).collect()
}

fn meets(board: &Board, wants: &[Want]) -> bool {
    judge_all(board, wants).iter().all(|judged| judged.is_met)
}

fn on_base(texts: &[&str]) -> Result<Shuffler, mapkey::shuffle::ShuffleError> {
    Shuffler::new(&Board::base(), &options(|o| o.wants = wants(texts)))
}

#[test]
fn each_everyday_want_is_met_and_costs_only_the_rule_that_it_contradicts() {
    for (text, dropped) in [
        ("no lumber next to brick", None),
        ("no 6 or 8 on ore", None),
        ("desert on the coast", None),
        ("at most 1 red on the coast", None),
        ("no port next to its own resource", None),
        ("no numbers shared by lumber and brick", None),
        ("at least 8 corners with at least 10 pips", None),
        ("at most 6 pips of ore", Some(Rule::ResourcePips)),
        ("at least 10 land next to same terrain", Some(Rule::AdjacentSameTerrain)),
        ("some corner with at least 13 pips", Some(Rule::CornerPips)),
    ] {
        let shuffler = on_base(&["no rare on wheat", text]).unwrap();
        let told = Vec::from_iter(shuffler.dropped().iter().map(ToString::to_string));
        assert_eq!(
            told,
            Vec::from_iter(dropped.map(|rule| format!("{rule} gives way to `{text}`")))
        );
        for drawn in shuffler.boards(1.into(), 20).map(Result::unwrap) {
            assert!(meets(&drawn.board, shuffler.wants()) && !drawn.is_fallback, "{text}");
            assert_eq!(broken_rules(&drawn.board, &Bounds::default()), Vec::from_iter(dropped));
        }
    }
}

#[test]
fn they_hold_with_every_other_option() {
    let asked = wants(&[
        "no red on ore",
        "no port next to its own resource",
        "at most 2 lumber next to wheat",
    ]);
    let sea = Scenario::NewShores.template(4, 0.into()).unwrap();
    let base: Template = Board::base().into();
    for (board, set) in [
        (&base, (|o| o.mode = Mode::Official) as fn(&mut Options)),
        (&base, |o| o.mode = Mode::Random),
        (&base, |o| o.ports = Ports::Frame),
        (&base, |o| o.ports = Ports::Fixed),
        (&base, |o| o.only = vec![Part::Tiles, Part::Ports]),
        (&base, |o| o.locked = vec![Hex::new(0, 1), Hex::new(0, 3)]),
        (&base, |o| o.optimize = true),
        (&base, |o| (o.optimize, o.ports) = (true, Ports::Frame)),
        (&sea, |_| {}),
    ] {
        let options = options(|o| {
            o.wants.clone_from(&asked);
            set(o);
        });
        let shuffler = Shuffler::new(board, &options).unwrap();
        for drawn in shuffler.boards(1.into(), if options.optimize { 1 } else { 10 }) {
            let board = drawn.unwrap().board;
            let broken = broken_rules(&board, &Bounds::default());
            assert!(meets(&board, &asked), "{options:?}");
            assert!(shuffler.rules().iter().all(|rule| !broken.contains(rule)), "{options:?}");
        }
    }
}

#[test]
fn a_conflict_names_only_what_has_a_part_in_it() {
    let told = |guilty: &[&str]| {
        let error = on_base(&[&["no rare on wheat"], guilty].concat()).unwrap_err();
        assert!(
            matches!(&error.kind, ShuffleErrorKind::Wants(named, _) if *named == wants(guilty))
        );
        error.to_string()
    };
    let conflicts: [&[&str]; 4] = [
        &["no red on the coast"],
        &["at least 20 pips of ore"],
        &["at least 4 numbers shared by ore and brick"],
        &["all ore on inland", "some ore on the coast"],
    ];
    insta::assert_snapshot!(conflicts.map(told).join("\n"));
    assert!(on_base(&["desert in row 1"]).unwrap_err().cause.contains("has no land"));
}

#[test]
fn few_layouts_are_told_of_with_the_rule_to_allow() {
    let few = |text| on_base(&[text]).unwrap().few_layouts().map(|few| few.rule);
    assert_eq!(few("no lumber next to brick"), Some(Rule::AdjacentSameTerrain));
    assert_eq!([few("desert on the coast"), few("no desert next to ore")], [None; 2]);
}

#[test]
fn places_that_are_alike_stay_equally_likely() {
    let (shuffler, mut places) = (
        on_base(&["exactly 1 desert next to ore", "desert on the coast"]).unwrap(),
        BTreeMap::new(),
    );
    for drawn in shuffler.boards(1.into(), 6_000) {
        *places.entry(drawn.unwrap().board.robber().unwrap()).or_insert(0) += 1;
    }
    for neighbours in [3, 4] {
        let is_alike = |hex: &Hex| {
            hex.neighbours().iter().filter(|&&it| Board::base().is_land(it)).count() == neighbours
        };
        let counts =
            Vec::from_iter(places.iter().filter(|it| is_alike(it.0)).map(|it| f64::from(*it.1)));
        let mean = counts.iter().sum::<f64>() / 6.0;
        assert!(
            counts.len() == 6 && counts.iter().all(|it| (it - mean).abs() < 4.0 * mean.sqrt()),
            "{counts:?}"
        );
    }
}

#[test]
fn improve_meets_them_and_leaves_what_must_stay() {
    let (base, asked) = (Board::base(), wants(&["no red on ore"]));
    let (locked, rules) = (Vec::from_iter(base.land().take(7).map(|it| it.0)), Rules::default());
    let improver = || Improver::new(&base, rules).wants(&asked).effort(0.01);
    let better = improver().only(&[Part::Numbers]).locked(&locked).run(1.into()).unwrap().board;
    assert!(meets(&better, &asked));
    for ((hex, old), (_, new)) in base.slots().zip(better.slots()) {
        assert!(
            old.terrain() == new.terrain()
                && (old == new || old.is_land() && !locked.contains(&hex))
        );
    }
    assert!(
        improver()
            .swaps(0)
            .run(1.into())
            .unwrap_err()
            .to_string()
            .contains("`no red on ore` in 0 swaps")
    );
}

/// Every board of a small outline.
static ALL: std::sync::LazyLock<Vec<Board>> = std::sync::LazyLock::new(|| {
    let shuffler = Shuffler::new(&small(), &options(|o| o.allow = Rule::ALL.into())).unwrap();
    Vec::from_iter(shuffler.boards(1.into(), 100_000).flatten().map(|drawn| drawn.board))
});

fn small() -> Board {
    board("S(r_O2).M8.J6.S(l_*3)-S.M5.D.C4")
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn the_solver_and_its_proofs_agree_with_trying_every_board(texts in [any_want(), any_want()]) {
        prop_assert_eq!(ALL.len(), 5 * 12 * 24 * 2);
        let asked = wants(&[&texts[0], &texts[1]]);
        let firm = [&asked[..], &wants(&["no red next to red"])].concat();
        let expected = HashSet::<String>::from_iter(ALL.iter().filter(|board| meets(board, &firm)).map(Board::to_string));
        match Shuffler::new(&small(), &options(|o| (o.mode, o.wants) = (Mode::Random, asked))) {
            Ok(shuffler) => {
                let found = Vec::from_iter(shuffler.boards(1.into(), 100_000).flatten().map(|it| it.board));
                prop_assert_eq!(HashSet::from_iter(found.iter().map(Board::to_string)), expected);
            }
            Err(error) => prop_assert!(expected.is_empty() && error.cause.contains("impossible"), "{error}"),
        }
    }
}
