use mapkey::Board;
use mapkey::bots::Kind;
use mapkey::game::{Action, EventKind, Phase, RefusalKind, Rules, Seat};
use mapkey::table::{Occupant, Table};

/// With people in the first seats, and bots in the rest.
fn table(people: usize, seed: u64) -> Table {
    let mut table = Table::start(Board::base(), Rules::default(), seed.into()).unwrap();
    (people..4).for_each(|seat| table.seat(seat, Occupant::Bot(Kind::Standard)).unwrap());
    table
}

/// Plays the people as a bot would, until one is asked for a move and `stops` says so.
fn play_until(
    table: &mut Table,
    mut stops: impl FnMut(&Table, Seat, Action) -> bool,
) -> (Seat, Action) {
    loop {
        let seat = table.game().next_to_act().expect("the game ended first");
        if !table.play_automatic(seat) {
            let action = Kind::Standard.bot(1.into()).act(table.game().view(seat));
            let action = match action {
                _ if table.game().check(seat, Action::Buy).is_ok() => Action::Buy,
                Action::Offer { .. } => Action::End,
                action => action,
            };
            if stops(table, seat, action) {
                return (seat, action);
            }
            table.act(seat, &[action]).unwrap();
        }
    }
}

#[test]
fn undo_after_declining_all_takes_back_that_and_no_later_refusal() {
    let mut later_refusals = 0;
    for seed in 0..12 {
        let mut table = table(1, seed);
        play_until(&mut table, |table, _, _| table.game().phase() == Phase::Offer);
        let (before, events) = (table.game().clone(), table.event_count());
        table.decline_offers(0).unwrap();
        play_until(&mut table, |table, _, _| {
            assert_ne!(table.game().phase(), Phase::Offer);
            true
        });
        let refusals = table
            .events(None, events)
            .filter(|(_, event)| event.seat == 0 && event.kind == EventKind::Answered(false));
        later_refusals += refusals.count() - 1;
        assert_eq!(table.undo(), Ok(0));
        assert_eq!((table.game(), table.event_count()), (&before, events));
        assert!(!table.play_automatic(0));
    }
    assert!(later_refusals > 0);
}

#[test]
fn a_card_that_was_seen_is_not_undone_while_others_play() {
    let reveals: [fn(Action) -> bool; 2] =
        [|action| action == Action::Buy, |action| matches!(action, Action::Steal(_))];
    for reveals in reveals {
        for (people, expected) in [(1, Ok(())), (2, Err(RefusalKind::Revealing))] {
            let mut table = table(people, 3);
            let (seat, action) = play_until(&mut table, |_, _, action| reveals(action));
            table.act(seat, &[action]).unwrap();
            let after = table.game().clone();
            assert_eq!(table.undo().map(drop).map_err(|refusal| refusal.kind()), expected);
            assert_eq!(table.game() == &after, expected.is_err());
        }
    }
}

#[test]
fn several_moves_are_made_together_or_not_at_all() {
    let mut table = table(4, 1);
    let settle = table.fallback(0).unwrap();
    assert!(table.act(0, &[settle, Action::End]).is_err());
    assert_eq!((table.record().actions.len(), table.event_count()), (0, 0));
}

#[test]
fn a_table_of_players_who_are_always_out_of_time_goes_on_and_spends_nothing() {
    let mut table = table(4, 2);
    while table.game().turn() < 80 {
        let seat = table.game().next_to_act().unwrap();
        table.act(seat, &[table.fallback(seat).unwrap()]).unwrap();
    }
    assert!(table.game().public_view().standings().all(|own| (own.points, own.roads) == (2, 2)));
    assert!(table.record().actions.iter().any(|(_, action)| matches!(action, Action::Discard(_))));
}

#[test]
fn events_are_numbered_alike_keep_secrets_and_survive_a_save() {
    let mut table = table(0, 4);
    table.play_bots(1_000);
    let loaded = Table::new(table.record().clone()).unwrap();
    assert!(loaded.open_events(0).eq(table.open_events(0)) && table.game().outcome().is_some());
    let mut secrets = 0;
    for ((number, seen), (same, whole)) in table.events(Some(1), 5).zip(table.open_events(5)) {
        assert_eq!(number, same);
        match (seen.kind, whole.kind) {
            (EventKind::Bought(card), _) => assert_eq!(card.is_some(), seen.seat == 1),
            (EventKind::Stole(victim, loot), _) => {
                assert_eq!(loot.is_some(), seen.seat == 1 || victim == 1)
            }
            (EventKind::Rolled(sum), _) => assert_eq!(seen.dice.unwrap().iter().sum::<u8>(), sum),
            (seen, whole) => assert_eq!(seen, whole),
        }
        secrets += usize::from(seen != whole);
    }
    assert!(secrets > 5);
}

#[test]
fn a_table_plays_the_game_that_a_playtest_did() {
    let board = Board::base();
    let playtest = mapkey::playtest::Playtest::new(&board, Rules::default()).games(3).records(true);
    let replay = |played: mapkey::playtest::Played| {
        let mut record = played.record.unwrap();
        let actions = std::mem::take(&mut record.actions);
        let mut table = Table::new(record).unwrap();
        table.play_bots(1_000);
        assert_eq!(table.record().actions, actions);
        std::ops::ControlFlow::Continue(())
    };
    assert_eq!(playtest.each(replay).run(1.into()).unwrap().finished, 3);
}
