use std::ops::ControlFlow;

use mapkey::Board;
use mapkey::bots::{Bot, Kind};
use mapkey::game::{Action, Rules, View};
use mapkey::playtest::{Playtest, PlaytestError, Verdict};

use crate::support::*;

#[test]
fn standard_bots_finish_quickly_and_alike_whatever_the_threads() {
    let base = Board::base();
    let run = |threads| {
        on_threads(threads, || {
            Playtest::new(&base, Rules::default()).games(300).run(1.into()).unwrap()
        })
    };
    let report = run(1);
    assert_eq!(report, run(3));
    assert!(report.finished == 300 && report.mean_turns < 80.0, "{}", report.mean_turns);
    assert!(report.seats.iter().all(|seat| seat.low < seat.share && seat.share < seat.high));
}

#[test]
fn a_standard_bot_beats_three_random_ones() {
    let bots = |seat, seed| if seat == 3 { Kind::Standard } else { Kind::Random }.bot(seed);
    let report = Playtest::new(&Board::base(), Rules::default())
        .games(500)
        .bots(bots)
        .run(1.into())
        .unwrap();
    assert!(report.seats[3].wins >= 495, "{}", report.seats[3].wins);
}

#[test]
fn bots_finish_with_ten_players_and_in_the_variants() {
    let mut variant = Rules::default();
    (variant.decimal, variant.dynamic_rates) = (true, true);
    for (board, rules) in [
        (board(&read("fixtures/valid/wide-world.mapkey")), Rules::for_players(10)),
        (Board::base(), variant),
    ] {
        assert_eq!(Playtest::new(&board, rules).games(30).run(1.into()).unwrap().finished, 30);
    }
}

#[test]
fn a_hopeless_board_gets_a_verdict_with_the_cause() {
    for (key, unfinished, cause) in [
        ("M8.F5", (20, 0), "the board was too small for 4 players to set up"),
        ("D.D.D.D-D.D.D.D.D+D.D.D.D", (0, 20), "nobody could reach the points any more"),
    ] {
        let report = Playtest::new(&board(key), Rules::default()).games(20).run(1.into()).unwrap();
        assert_eq!((report.unfinished.no_room, report.unfinished.stalemate), unfinished);
        assert_eq!(report.verdict, Verdict::Unplayable);
        assert_eq!(
            report.summary(),
            format!("Unplayable: 20 of 20 games had no winner, as {cause}.")
        );
    }
}

#[test]
fn a_bot_that_breaks_the_rules_is_named() {
    struct Impatient;
    impl Bot for Impatient {
        fn act(&mut self, _: View<'_>) -> Action {
            Action::Roll
        }
    }
    let error = Playtest::new(&Board::base(), Rules::default())
        .bots(|_, _| Box::new(Impatient))
        .run(1.into())
        .unwrap_err();
    assert_eq!(error.to_string(), "the bot that plays Red is at fault: first place a settlement");
}

#[test]
fn a_watcher_can_cancel() {
    let base = Board::base();
    let endless = Playtest::new(&base, Rules::default()).games(usize::MAX);
    assert_eq!(
        endless.job(1.into()).watch(|_| ControlFlow::Break(())),
        Err(PlaytestError::Cancelled)
    );
}

#[test]
fn workers_with_their_own_copies_of_a_job_find_what_threads_do() {
    use mapkey::playtest::{Improver, Job};
    let base = Board::base();
    let search = Improver::new(&base, Rules::default()).swaps(1).effort(0.002);
    let mut jobs = [search.job(1.into()), search.job(1.into())];
    while let [Job::Busy(one), Job::Busy(other)] = jobs {
        let work = |batch: usize| [&one, &other][batch % 2].work(batch);
        let mut results: Vec<_> = (0..one.count()).rev().map(|it| work(it).unwrap()).collect();
        results.reverse();
        jobs = [one, other].map(|batches| batches.absorb(Ok(results.clone())));
    }
    let found = search.run(1.into()).unwrap();
    assert_eq!(jobs.map(|job| job.run().unwrap()), [found.clone(), found]);
}
