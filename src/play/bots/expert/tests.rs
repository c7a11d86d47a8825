use super::act::Expert;
use crate::base::rng::Rng;
use crate::map::board::Board;
use crate::play::bots::counting::CardCount;
use crate::play::bots::{Bot, Kind};
use crate::play::game::{Cards, Event, EventKind, Game, Phase, Rules, Seat};

/// Shows `look` each position of a game among `standard` bots, with what led to it.
fn watch(rules: Rules, mut look: impl FnMut(&Game, Seat, &[Event])) {
    let mut game = Game::with_rules(&Board::base(), rules, 3.into()).unwrap();
    let (mut bots, mut events) =
        ([0, 1, 2, 3].map(|seed| Kind::Standard.bot(seed.into())), Vec::new());
    while let Some(seat) = game.next_to_act() {
        look(&game, seat, &events);
        let action = bots[seat].act(game.view(seat));
        game.apply_with(seat, action, |event| events.push(event)).unwrap();
    }
}

#[test]
fn its_move_is_the_same_however_the_hidden_cards_lie() {
    let (mut rng, mut differences) = (Rng::new(1.into()), 0);
    watch(Rules::default(), |game, seat, events| {
        if game.phase() == Phase::Roll || game.turn() > 0 && events.len() % 5 > 0 {
            return;
        }
        let mut expert = Expert::new(1.into());
        events.iter().for_each(|event| expert.observe(event.seen_by(Some(seat))));
        let other = game.view(seat).imagine(|_| [Cards::NONE; 2], &mut rng);
        differences +=
            usize::from((0..4).any(|rival| other.view(rival).hand() != game.view(rival).hand()));
        assert_eq!(expert.clone().act(game.view(seat)), expert.clone().act(other.view(seat)));
        assert_eq!(expert.clone().lines(game.view(seat)), expert.lines(other.view(seat)));
    });
    assert!(differences > 10, "{differences}");
}

#[test]
fn its_count_is_exact_but_for_thefts_that_it_did_not_see() {
    for robber in [false, true] {
        let (mut count, mut told, mut is_blind) = (CardCount::default(), 0, false);
        let (mut wrong, mut held) = (0, 0);
        watch(Rules { robber, ..Rules::default() }, |game, _, events| {
            for event in events[std::mem::replace(&mut told, events.len())..]
                .iter()
                .map(|event| event.seen_by(Some(0)))
            {
                is_blind |= matches!(event.kind, EventKind::Stole(_, None));
                count.note(event);
            }
            count.catch_up(game.rules());
            for (hand, guess) in (1..4).map(|seat| (game.view(seat).hand(), count.likely(seat))) {
                assert!(is_blind || hand == guess, "{hand} is not {guess}");
                (wrong, held) =
                    (wrong + (hand - guess).total().floor(), held + hand.total().floor());
            }
        });
        assert!(is_blind == robber && 5 * wrong < held, "{wrong} of {held}");
    }
}
