//! Good openers, the reasons in a report, and the searches for a fair board.

use mapkey::balance::{Bounds, broken_rules};
use mapkey::bots::Kind;
use mapkey::game::Rules;
use mapkey::playtest::{FairSearch, Improver, Playtest, PlaytestError, Report, SeatShare, Verdict};
use mapkey::shuffle::{Options, Shuffler};
use mapkey::{Board, Hex, Resource, Slot};

use crate::support::*;

const ONE_RICH_CORNER: &str = "M8.F6.G2.J12+C5.J11.D.F12-G3.M2.C11.J3";
/// The base board's pieces, with too few good corners for the last seat.
const UNEVEN: &str = "S(br_*3).S.S(bl_W2).S-S.J2.G10.C11.S(bl_O2)-S(r_L2).C4.M6.F8.G3.S\
    -S.J11.G12.G5.D.J4.S(l_*3)+S(r_B2).F3.J10.C9.M9.S+S.M5.F6.F8.S(tl_S2)+S(tr_*3).S.S(tl_*3).S";
const ONE_PIP_OF_WHEAT: &str = "M10.G2.J9-C12.C6.G4.C10-M9.J11.D.J3.M8+J8.M3.G4.G5+C5.J6.F12";

fn thorough(board: &Board, rules: Rules, games: usize, seed: u64) -> Report {
    Playtest::new(board, rules).games(games).good_openings(true).run(seed.into()).unwrap()
}

fn short_duel() -> Rules {
    let mut rules = Rules::for_players(2);
    rules.points = 5;
    rules
}

fn good_seats(report: &Report) -> &[SeatShare] {
    &report.good_openings.as_ref().unwrap().seats
}

fn bias(seats: &[SeatShare]) -> f64 {
    seats.iter().map(|seat| (seat.share - 1.0 / seats.len() as f64).abs()).fold(0.0, f64::max)
}

#[test]
fn good_openers_take_the_rich_corner_and_the_report_says_so() {
    let report = thorough(&board(ONE_RICH_CORNER), short_duel(), 300, 1);
    let first = good_seats(&report)[0];
    assert!(first.low > 0.7 && report.joint_verdict() == Verdict::Uneven, "{first:?}");
    let reason = &report.reasons[0];
    assert_eq!(reason.seat, Some(0));
    assert!(reason.text.starts_with("Among good openers, Red wins"), "{}", reason.text);
    assert!(
        reason.text.contains("(ore 8, wheat 6, brick 5)")
            && reason.text.contains("pips (the others"),
        "{}",
        reason.text
    );
    assert!(
        report.summary().contains("Among good openers, the game favours Red") && !report.drags()
    );
}

#[test]
fn good_openings_leave_the_casual_games_alone_whatever_the_threads() {
    let base = Board::base();
    let report = on_threads(1, || thorough(&base, Rules::default(), 60, 1));
    assert_eq!(report, on_threads(3, || thorough(&base, Rules::default(), 60, 1)));
    let casual = Playtest::new(&base, Rules::default()).games(60).run(1.into()).unwrap();
    assert_eq!(
        (&casual.seats, casual.turns, &casual.good_openings),
        (&report.seats, report.turns, &None)
    );
    assert!(casual.turns.p10 < casual.turns.median && casual.turns.median < casual.turns.p90);
    let random = Playtest::new(&base, Rules::default()).all(Kind::Random).good_openings(true);
    assert_eq!(random.games(5).run(1.into()).unwrap().good_openings, None);
}

#[test]
fn any_outline_and_any_number_of_players_can_open_well() {
    let wide = board(&read("fixtures/valid/wide-world.mapkey"));
    for (board, players) in [(Board::base(), 2), (wide, 10), (board("M8.F5.G6.C9.J4.D.F3.G10"), 3)]
    {
        let good = thorough(&board, Rules::for_players(players), 4, 1).good_openings.unwrap();
        assert_eq!((good.games, good.seats.len(), good.profiles[0].corners.len()), (4, players, 2));
    }
    let cramped = thorough(&board("M8.F5"), Rules::default(), 4, 1);
    assert_eq!(cramped.good_openings.unwrap().verdict, Verdict::Unplayable);
    let shuffler = Shuffler::new(&Board::base(), &Options::default()).unwrap();
    let fresh = Playtest::of_shuffles(&shuffler, Rules::default())
        .games(8)
        .good_openings(true)
        .run(1.into())
        .unwrap();
    assert_eq!((fresh.profiles[0].corners.len(), fresh.good_openings.unwrap().finished), (0, 8));
}

#[test]
fn a_scarce_resource_is_blamed_for_games_that_drag() {
    let report = thorough(&board(ONE_PIP_OF_WHEAT), Rules::default(), 30, 1);
    assert!(report.drags() && report.summary().contains("games drag"), "{}", report.summary());
    assert!(
        report.reasons[0].text.contains("Wheat has 1 of the board's 57 pips"),
        "{:?}",
        report.reasons
    );
    assert_eq!(report.profiles[0].missing[0].resource, Resource::Wheat);
}

#[test]
fn the_fair_search_finds_a_balanced_board_that_holds_up_in_fresh_games() {
    let shuffler = Shuffler::new(&Board::base(), &Options::default()).unwrap();
    let bias_of =
        |board: &Board, games| bias(good_seats(&thorough(board, Rules::default(), games, 2)));
    // Some boards are fair by luck, so the search is given a seed whose first board is far from it.
    let starts = (0..6).map(|seed| (seed, bias_of(&shuffler.shuffle(seed.into()), 100)));
    let (seed, _) = starts.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();

    let fair = FairSearch::new(&shuffler, Rules::default()).effort(0.15).run(seed.into()).unwrap();
    assert_eq!(broken_rules(&fair.board, &Bounds::default()), []);
    let hasty = FairSearch::new(&shuffler, Rules::default()).effort(0.001).run(1.into()).unwrap();
    assert!(!hasty.is_fair() && hasty.to_string().contains("not shown"), "few games show nothing");
    let [found, first] =
        [fair.board, shuffler.shuffle(seed.into())].map(|board| bias_of(&board, 2_000));
    assert!(found < 0.6 * first, "{found} against {first}");
}

#[test]
fn swaps_mend_a_board_and_keep_its_pieces_its_rules_and_its_locks() {
    let (before, locked) = (board(UNEVEN), [Hex::new(0, 2)]);
    let improver = Improver::new(&before, Rules::default()).swaps(2).locked(&locked).effort(0.15);
    // So short a search now and then misses the best swaps.
    let all = [1, 2, 3].map(|seed| improver.run(seed.into()).unwrap());
    let ratios = all.iter().map(|it| bias(good_seats(&it.after)) / bias(good_seats(&it.before)));
    let ratios = Vec::from_iter(ratios);
    assert!(ratios.iter().sum::<f64>() < 3.0 * 0.6, "{ratios:?}");

    let [found, ..] = all;
    let changed: Vec<Hex> = before
        .slots()
        .filter(|&(hex, slot)| found.board.get(hex) != Some(slot))
        .map(|(hex, _)| hex)
        .collect();
    assert!(found.swaps.len() <= 2 && !changed.is_empty() && !changed.contains(&locked[0]));
    assert!(changed.iter().all(|hex| found.swaps.iter().any(|swap| swap.hexes.contains(hex))));
    let pieces = |board: &Board| {
        let parts = |(_, slot): (Hex, Slot)| {
            [
                format!("{:?}", slot.terrain()),
                format!("{:?}", slot.number()),
                format!("{:?}", slot.trade()),
            ]
        };
        let mut pieces: Vec<String> = board.slots().flat_map(parts).collect();
        pieces.sort();
        pieces
    };
    assert_eq!(pieces(&found.board), pieces(&before));
    let [was_broken, is_broken] =
        [&before, &found.board].map(|board| broken_rules(board, &Bounds::default()));
    assert!(is_broken.iter().all(|rule| was_broken.contains(rule)), "{is_broken:?}");
}

#[test]
fn a_board_that_no_swap_can_mend_is_told_so() {
    let improve = |key: &str| {
        let mut rules = Rules::for_players(2);
        rules.points = 3;
        Improver::new(&board(key), rules).effort(0.002).run(1.into())
    };
    let all_alike = improve("G6.G6.G6+G6.G6.G6").unwrap();
    assert!(
        all_alike.swaps.is_empty() && all_alike.to_string().starts_with("No swap"),
        "{all_alike}"
    );
    assert!(
        matches!(improve("M8"), Err(PlaytestError::Unplayable(why)) if why.contains("too small"))
    );
}
