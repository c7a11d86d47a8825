//! The scenarios of Seafarers, and the `islands` shape.

use std::collections::{BTreeSet, HashSet};

use mapkey::balance::{Rule, Score};
use mapkey::game::RuleSet;
use mapkey::limits::MAX_SEA;
use mapkey::shape::{Scenario, Shape};
use mapkey::shuffle::{Mode, Options, Shuffler, filled};
use mapkey::{Board, Hex, Slot, Template, Terrain, Zone};

use crate::shuffle::options;

fn all() -> impl Iterator<Item = (String, Template)> {
    let named = |scenario: Scenario, players| {
        (format!("{scenario} for {players}"), scenario.template(players, 1.into()).unwrap())
    };
    Scenario::ALL.iter().flat_map(move |&scenario| [3, 4].map(|players| named(scenario, players)))
}

fn boards(scenario: Scenario, options: &Options) -> Vec<Board> {
    let draw = |players| {
        let shuffler = Shuffler::new(&scenario.template(players, 1.into()).unwrap(), options);
        Vec::from_iter(shuffler.unwrap().boards(1.into(), 100).map(|drawn| drawn.unwrap().board))
    };
    [3, 4].map(draw).concat()
}

/// The connected runs of `hexes`.
fn runs(hexes: impl Iterator<Item = Hex>) -> Vec<Vec<Hex>> {
    let (mut left, mut runs) = (BTreeSet::from_iter(hexes), Vec::new());
    while let Some(first) = left.pop_first() {
        let (mut run, mut next) = (vec![first], 0);
        while let Some(hex) = run.get(next) {
            run.extend(hex.neighbours().into_iter().filter(|hex| left.remove(hex)));
            next += 1;
        }
        runs.push(run);
    }
    runs
}

fn sea(map: &Template) -> impl Iterator<Item = Hex> + '_ {
    map.slots().filter(|(_, slot)| slot.is_sea()).map(|(hex, _)| hex)
}

/// A seed gives the same board in every release. Never accept a change to this snapshot.
#[test]
fn seeds_keep_their_scenarios() {
    let golden = all().map(|(name, map)| format!("{name}\n{}\n", filled(&map, 1.into()).unwrap()));
    insta::assert_snapshot!(Vec::from_iter(golden).join("\n"));
}

#[test]
fn each_has_the_pieces_and_the_rules_of_the_rulebook() {
    use Terrain::*;
    let expected = [
        ([2, 4, 3, 5, 4, 4, 0], 8, 14),
        ([2, 5, 5, 5, 5, 5, 1], 9, 14),
        ([0, 4, 4, 4, 4, 4, 0], 9, 13),
        ([0, 4, 5, 5, 5, 4, 0], 9, 13),
        ([2, 4, 5, 5, 4, 4, 0], 8, 12),
        ([2, 5, 5, 5, 5, 5, 0], 9, 12),
        ([2, 3, 5, 4, 4, 4, 3], 8, 14),
        ([2, 5, 5, 5, 5, 5, 3], 9, 14),
        ([0, 4, 5, 5, 5, 4, 0], 10, 12),
        ([0, 4, 5, 5, 5, 4, 0], 10, 12),
    ];
    for ((name, map), expected) in all().zip(expected) {
        let board = filled(&map, 2.into()).unwrap();
        let slots = || board.cells().map(|(_, cell)| cell.slot());
        let tiles = [Gold, Clay, Jungle, Grassland, Fields, Mountain, Desert]
            .map(|terrain| slots().filter(|slot| slot.terrain() == Some(terrain)).count());
        let rules = RuleSet::from(board.settings()).rules().unwrap();
        let ports = slots().filter_map(Slot::trade).count();
        assert_eq!((tiles, ports, rules.points), expected, "{name}");
        assert!(rules.ships == 15 && name.ends_with(&rules.players.to_string()), "{name}");
        let robber = board.get(board.robber().unwrap()).unwrap();
        let number = robber.number().map(|number| number.get());
        assert_eq!(number, (tiles[6] == 0).then_some(12), "{name}");
    }
}

/// The counts of the 2025 rulebook.
#[test]
fn each_has_the_sea_and_the_tokens_of_the_rulebook() {
    let expected = [
        (13, [1, 2, 3, 3, 2, 3, 2, 3, 2, 1]),
        (14, [2, 3, 3, 3, 3, 3, 3, 3, 3, 1]),
        (15, [1, 2, 2, 3, 2, 2, 3, 2, 2, 1]),
        (12, [1, 2, 3, 3, 2, 2, 3, 3, 3, 1]),
        (16, [0, 3, 2, 3, 3, 3, 3, 2, 3, 2]),
        (13, [1, 3, 3, 3, 3, 3, 3, 3, 3, 2]),
        (10, [1, 2, 3, 3, 3, 3, 3, 2, 1, 1]),
        (12, [1, 3, 3, 3, 3, 3, 3, 3, 3, 2]),
        (19, [1, 3, 3, 3, 2, 2, 3, 3, 2, 1]),
        (19, [1, 3, 3, 3, 2, 2, 3, 3, 2, 1]),
    ];
    for ((name, map), expected) in all().zip(expected) {
        let board = filled(&map, 2.into()).unwrap();
        let numbers = Vec::from_iter(board.cells().filter_map(|(_, cell)| cell.slot().number()));
        let tokens = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12]
            .map(|token| numbers.iter().filter(|number| number.get() == token).count());
        let seas = sea(&board).filter(|&hex| !board.is_frame(hex)).count();
        assert_eq!((seas, tokens), expected, "{name}");
    }
}

#[test]
fn each_meets_the_rules_and_shuffles_again_as_its_template_does() {
    for (name, map) in all() {
        let shuffler = Shuffler::new(&map, &Options::default()).unwrap();
        // With its bans, and no number twice, its lumber or its sheep has too many pips.
        let unmet = Vec::from_iter((name == "four-islands for 4").then_some(Rule::ResourcePips));
        assert_eq!(shuffler.rules().len(), Rule::ALL.len() - unmet.len(), "{name}");
        for dropped in shuffler.dropped() {
            assert!(dropped.to_string().contains("leaves for lumber have 19 to"), "{dropped}");
        }
        for drawn in shuffler.boards(1.into(), 50).map(Result::unwrap) {
            assert_eq!(
                (Score::of(&drawn.board).broken_rules, drawn.is_fallback),
                (unmet.clone(), false)
            );
        }
        let again = Shuffler::new(&shuffler.shuffle(1.into()), &Options::default()).unwrap();
        assert_eq!(again.shuffle(2.into()), shuffler.shuffle(2.into()), "{name}");
    }
}

#[test]
fn their_own_limits_hold_whatever_is_allowed() {
    let lax = options(|o| o.allow = Rule::ALL.to_vec());
    for options in [Options::default(), options(|o| o.mode = Mode::Random), lax] {
        let pips = |board: &Board, terrain: &[Terrain]| -> Vec<u8> {
            let is_asked = |slot: &Slot| terrain.contains(&slot.terrain().unwrap());
            board
                .land()
                .map(|(_, slot)| slot)
                .filter(is_asked)
                .map(|slot| slot.number().unwrap().pips())
                .collect()
        };
        for board in boards(Scenario::FourIslands, &options) {
            let pips = pips(&board, &[Terrain::Jungle, Terrain::Grassland]);
            assert!(pips.iter().all(|&pips| pips > 2), "{board}");
        }
        for board in boards(Scenario::ThroughTheDesert, &options) {
            assert!(pips(&board, &[Terrain::Gold]).iter().all(|&pips| pips < 5), "{board}");
            let deserts = board.land().filter(|(_, slot)| slot.terrain() == Some(Terrain::Desert));
            let places = deserts.map(|(hex, _)| board.place(hex));
            assert!(places.eq([2, 3, 4].map(|row| format!("row {row}, tile 3"))), "{board}");
        }
        for board in boards(Scenario::NewShores, &options) {
            let mut gold = board.land().filter(|(_, slot)| slot.terrain() == Some(Terrain::Gold));
            assert!(gold.all(|(hex, _)| board.zone(hex) != Zone::HOME), "{board}");
        }
    }
}

#[test]
fn the_seed_draws_the_islands_of_new_world() {
    let mut seen = HashSet::new();
    for seed in 0..200 {
        let map = Scenario::NewWorld.template(4, seed.into()).unwrap();
        let islands = runs(map.land().map(|(hex, _)| hex));
        let ports = map.slots().filter_map(|(hex, slot)| Some(hex.step(slot.port_side()?)));
        assert_eq!((map.land_count(), ports.filter(|&hex| map.is_land(hex)).count()), (23, 10));
        assert!((4..=5).contains(&islands.len()) && runs(sea(&map)).len() == 1, "{map}");
        assert_eq!(Shuffler::new(&map, &Options::default()).unwrap().dropped(), [], "{map}");
        assert!(seen.insert(map.to_string()));
    }
}

#[test]
fn other_numbers_of_players_are_refused() {
    for players in [0, 2, 7, usize::MAX] {
        let error = Scenario::NewShores.template(players, 1.into()).unwrap_err().to_string();
        assert_eq!(
            error,
            format!("new-shores has maps for 3 to 6 players, and none for {players}")
        );
    }
}

#[test]
fn one_sea_within_the_limit_washes_every_island_of_the_shape() {
    for tiles in (7..=130).chain((137..1_000).step_by(29)).chain([1_000]) {
        let map = Shape::Islands.template(tiles, 0.into()).unwrap();
        let islands = runs(map.land().map(|(hex, _)| hex));
        let washes_all = |sea: &Vec<Hex>| {
            let shores: HashSet<Hex> = sea.iter().flat_map(|hex| hex.neighbours()).collect();
            islands.iter().all(|island| island.iter().any(|hex| shores.contains(hex)))
        };
        assert!(islands.len() > 1 && runs(sea(&map)).iter().any(washes_all), "{tiles}");
        assert!(sea(&map).count() <= MAX_SEA, "{tiles}");
    }
}

#[test]
fn those_for_five_and_six_have_their_pieces_meet_the_rules_and_can_be_played() {
    // Land that lies face up, fog, ports, and gold in all.
    let counts = [[40, 0, 11, 3], [32, 0, 11, 0], [24, 25, 9, 1], [43, 0, 11, 3], [42, 0, 11, 4]];
    for (&scenario, counts) in Scenario::ALL.iter().zip(counts) {
        for players in [5, 6] {
            let map = scenario.template(players, 1.into()).unwrap();
            let shuffler = Shuffler::new(&map, &Options::default()).unwrap();
            let board = shuffler.shuffle(1.into());
            let gold = board.cells().filter(|(_, it)| it.slot().terrain() == Some(Terrain::Gold));
            assert_eq!(
                [board.land_count(), board.stack().len(), board.ports().count(), gold.count()],
                counts
            );
            assert_eq!(shuffler.dropped(), [], "{scenario}");
            let rules = RuleSet::from(board.settings()).rules().unwrap();
            let report =
                mapkey::playtest::Playtest::new(&board, rules).games(8).run(1.into()).unwrap();
            assert_eq!((rules.players, report.finished), (players, 8), "{scenario}");
        }
    }
    for seed in 0..20 {
        let map = Scenario::NewWorld.template(6, seed.into()).unwrap();
        assert!((3..=4).contains(&runs(map.land().map(|(hex, _)| hex)).len()), "{map}");
    }
}
