//! Reviews, hints, and records that hold their chance.

use mapkey::bots::Kind;
use mapkey::game::{Action, Development, Draw, Record, RecordError, Rules};
use mapkey::review::{ReviewError, Reviewer};
use mapkey::table::{Occupant, Table};
use mapkey::{Board, CornerId};

/// Red opens on a corner of the coast, and bots play on.
fn blundered(last_turn: u32) -> Table {
    let mut table = Table::start(Board::base(), Rules::default(), 3.into()).unwrap();
    table.act(0, &[Action::Settlement(CornerId(0))]).unwrap();
    (0..4).for_each(|seat| table.seat(seat, Occupant::Bot(Kind::Standard)).unwrap());
    table.play_bots(last_turn);
    table
}

#[test]
fn a_review_finds_the_blunder_and_follows_the_game_to_its_winner() {
    let table = blundered(1_000);
    let review = Reviewer::new(table.record()).seat(0).run(0.into()).unwrap();
    let worst = &review.mistakes[0];
    assert_eq!((worst.step, worst.played), (0, Action::Settlement(CornerId(0))));
    assert!(worst.loss > 0.05 && worst.why.contains("pips"), "{worst:?}");
    assert!(review.mistakes.iter().all(|it| it.seat == 0 && it.loss > 3.0 * it.error));

    let turns = Vec::from_iter(review.chances.iter().map(|moment| moment.turn));
    assert_eq!(turns, Vec::from_iter(0..=table.game().turn()));
    assert!(review.chances.iter().all(|it| (it.shares.iter().sum::<f64>() - 1.0).abs() < 0.01));
    assert!(review.chances[0].shares[0] < 0.15);
    assert_eq!(review.chances.last().unwrap().shares[review.winner.unwrap()], 1.0);

    // What one seat gains by luck, the others lose.
    assert!(review.luck.iter().map(|it| it.dice + it.thefts + it.deck).sum::<f64>().abs() < 0.01);
    assert!(review.luck.iter().all(|it| (it.cards / it.expected_cards - 1.0).abs() < 0.5));
}

#[test]
fn a_chance_that_one_turn_passes_over_again_and_again_is_one_mistake() {
    let mut table = Table::start(Board::base(), Rules::default(), 1.into()).unwrap();
    (0..4).for_each(|seat| table.seat(seat, Occupant::Bot(Kind::Standard)).unwrap());
    table.play_bots(1_000);
    let review = Reviewer::new(table.record()).seat(2).run(0.into()).unwrap();
    let of_that_turn = Vec::from_iter(review.mistakes.iter().filter(|it| it.turn == 59));
    assert!(of_that_turn.len() == 1 && of_that_turn[0].why.contains("a road of"), "{review:?}");
}

#[test]
fn a_page_keeps_names_as_text_and_says_that_a_game_is_unfinished() {
    let mut record = blundered(1).record().clone();
    let player =
        |seat| mapkey::game::Player { name: "<b>".into(), colour: mapkey::Colour::of_seat(seat) };
    record.players = (0..4).map(player).collect();
    let review = Reviewer::new(&record).seat(0).run(0.into()).unwrap();
    let page = review.html(&record);
    assert!(page.contains("unfinished") && page.contains("&lt;b&gt;"));
    assert!(
        !page.contains("<b>'")
            && !page.contains("<b><")
            && roxmltree::Document::parse(&review.graph()).is_ok()
    );
}

#[test]
fn what_can_not_be_reviewed_is_refused() {
    let mut record = Record::new(Board::base(), Rules::default(), 1.into());
    let run = |reviewer: Reviewer| reviewer.run(0.into()).unwrap_err();
    assert_eq!(run(Reviewer::new(&record)), ReviewError::Empty);
    record.actions.push((0, Action::Roll));
    assert_eq!(run(Reviewer::new(&record).seat(4)), ReviewError::NoSuchSeat(4));
    assert!(matches!(run(Reviewer::new(&record)), ReviewError::Record(RecordError::Step(1, _))));
    record.actions = vec![(0, Action::Roll); 10_001];
    assert_eq!(run(Reviewer::new(&record)), ReviewError::TooLong(10_001));
}

#[test]
fn a_record_holds_chance_as_it_fell() {
    let mut record = blundered(0).record().clone();
    let step = record.actions.len();
    record.actions.push((0, Action::Roll));
    for faces in [[1, 1], [6, 6], [3, 4]] {
        record.draws.insert(step, Draw::Dice(faces));
        let read = Record::from_json(&record.to_json()).unwrap();
        assert_eq!(read, record);
        assert_eq!(
            read.replay().unwrap().public_view().rolls()[usize::from(faces[0] + faces[1] - 2)],
            1
        );
    }
    assert!(record.until_turn(0).unwrap().draws.is_empty());
    for wrong in [Draw::Dice([0, 7]), Draw::Card(Development::Knight)] {
        record.draws.insert(step, wrong);
        assert!(matches!(record.replay(), Err(RecordError::Step(number, _)) if number == step + 1));
    }
}

#[test]
fn a_hint_prices_a_named_move_and_leads_with_no_offer() {
    let table = Table::start(Board::base(), Rules::default(), 3.into()).unwrap();
    let coast = [Action::Settlement(CornerId(0))];
    let (best, named) = (table.hint(0).unwrap().lines[0].chance, table.price(0, &coast).unwrap());
    assert!(named.chance + 0.05 < best && named.actions == coast);
    assert!(
        table.reason(0, &coast).starts_with("gains") && table.price(0, &[Action::Roll]).is_err()
    );

    let (record, mut trades) = (blundered(40).record().clone(), 0);
    for (step, &(seat, _)) in record.actions.iter().enumerate().skip(16).step_by(3) {
        let hint = Table::new(record.until_step(step)).unwrap().hint(seat).unwrap();
        assert!(!matches!(hint.action, Action::Offer { .. }));
        let is_repeated = |at: usize| hint.lines[..at].contains(&hint.lines[at]);
        assert!(!(0..hint.lines.len()).any(is_repeated), "{hint:?}");
        trades += usize::from(hint.trade.is_some());
    }
    assert!(trades > 0);
}
