//! The `expert` bot's strength, and both bots' manners.

use std::collections::BTreeMap;

use mapkey::Board;
use mapkey::bots::Kind;
use mapkey::game::{Action, Edition, EventKind, Outcome, Rules};
use mapkey::playtest::Playtest;
use mapkey::table::{Occupant, Table};

fn table(kinds: &[Kind], rules: Rules, seed: u64) -> Table {
    let mut table = Table::start(Board::base(), rules, seed.into()).unwrap();
    for (seat, &kind) in kinds.iter().enumerate() {
        table.seat(seat, Occupant::Bot(kind)).unwrap();
    }
    table
}

fn played_out(mut table: Table) -> Table {
    while let Some(seat) = table.game().next_to_act() {
        assert!(table.play_automatic(seat) && table.game().turn() < 1_000);
    }
    table
}

#[test]
fn the_expert_wins_far_more_than_its_share() {
    let bots = |seat, seed| if seat == 0 { Kind::Expert } else { Kind::Standard }.bot(seed);
    let report = Playtest::new(&Board::base(), Rules::default())
        .games(16)
        .bots(bots)
        .rotate(true)
        .run(1.into())
        .unwrap();
    assert!(report.by_bot.as_ref().unwrap()[0].low > 0.25, "{:?}", report.by_bot);
}

#[test]
fn experts_finish_by_every_rule_set() {
    let mut fractions = Rules::for_players(3);
    (fractions.decimal, fractions.dynamic_rates, fractions.random_robber) = (true, true, true);
    for rules in [
        Edition::Constructor.rules(2),
        Edition::Peaceful.rules(3),
        Edition::Paired.rules(4),
        fractions,
    ] {
        let report =
            Playtest::new(&Board::base(), rules).games(1).all(Kind::Expert).run(1.into()).unwrap();
        assert_eq!(report.finished, 1, "{rules:?}");
    }
}

#[test]
fn no_bot_trades_a_rival_the_win_or_repeats_a_refused_offer() {
    let mixed = [Kind::Expert, Kind::Standard, Kind::Standard, Kind::Expert];
    let tables = (0..60).map(|seed| {
        table(if seed < 4 { &mixed } else { &[Kind::Standard; 4] }, Rules::default(), seed)
    });
    let mut trades = 0;
    for table in tables.map(played_out) {
        let Some(Outcome::Won(winner)) = table.game().outcome() else { panic!("no winner") };
        let (mut offer, mut refusals) = (String::new(), BTreeMap::new());
        for (_, event) in table.open_events(0) {
            match event.kind {
                EventKind::Offered(give, get, _) => {
                    let (give, get) = (give.resources(), get.resources());
                    offer = format!("{} offers {give} for {get}", event.seat)
                }
                EventKind::Cancelled => *refusals.entry(offer.clone()).or_insert(0) += 1,
                EventKind::Traded(.., Some(_)) => {
                    trades += 1;
                    assert!(event.turn < table.game().turn(), "{winner} won by {event}");
                }
                _ => {}
            }
        }
        assert!(refusals.values().all(|&times| times <= 4), "{refusals:?}");
    }
    assert!(trades > 200, "{trades}");
}

#[test]
fn the_expert_seldom_asks_a_table_that_never_trades() {
    let kinds = [Kind::Expert, Kind::Random, Kind::Random, Kind::Random];
    let table = played_out(table(&kinds, Rules::default(), 1));
    let is_offer = |kind| matches!(kind, EventKind::Offered(..));
    let offers = table.open_events(0).filter(|(_, event)| is_offer(event.kind)).count() as u32;
    assert!((1..=7 + table.game().turn() / 8).contains(&offers), "{offers}");
}

#[test]
fn a_hint_is_a_legal_move_and_the_first_of_its_best_line() {
    let mut table = table(&[Kind::Standard; 4], Rules::default(), 1);
    let mut lines = 0;
    while let Some(seat) = table.game().next_to_act().filter(|_| table.game().turn() < 12) {
        let hint = table.hint(seat).unwrap();
        table.game().view(seat).check(hint.action).unwrap();
        assert!(hint.lines.first().is_none_or(|line| line.actions[0] == hint.action), "{hint:?}");
        assert!(hint.action == Action::Roll || !hint.lines.is_empty(), "{hint:?}");
        lines += hint.lines.len();
        table.play_automatic(seat);
    }
    assert!(lines > 200 && table.hint(7).is_none());
}
