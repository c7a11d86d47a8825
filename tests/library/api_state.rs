//! What `getGameState` says, all through random games.

use std::collections::BTreeSet;

use mapkey::api::{Move, PlayerId, Session, Settings, State};
use mapkey::game::{Action, Amount, Cards, Development, EventKind, Game};
use mapkey::{Board, Resource, Rng};
use serde_json::json;

/// Shows `watch` the session before each move, who moves and how, and the session after it.
fn play(players: usize, seed: u64, mut watch: impl FnMut(&Session, PlayerId, Move, &Session)) {
    let (mut session, mut settings) = (Session::new(seed.into()), Settings::default());
    (settings.num_players, settings.is_standard) = (players, true);
    session.set_settings(settings).unwrap();
    let ids: Vec<_> = (0..players).map(|_| session.add_player("Ann").unwrap()).collect();
    session.perform_action(ids[0], Move::StartGame).unwrap();
    let mut rng = Rng::new(seed.into());
    while let Some(&player) = able_to_move(&session).first() {
        let moves = session.legal_actions(player).unwrap();
        // Cities first, so that players run out of settlements to put them on.
        let city = moves.iter().find(|chosen| matches!(chosen, Move::BuildCity { .. }));
        let (before, chosen) = (session.clone(), *city.unwrap_or(&moves[rng.below(moves.len())]));
        session.perform_action(player, chosen).unwrap();
        watch(&before, player, chosen, &session);
    }
}

fn state(session: &Session, player: PlayerId) -> State {
    session.game_state(player).unwrap()
}

fn able_to_move(session: &Session) -> Vec<PlayerId> {
    let has_moves = |id| Some((id, !session.legal_actions(id).ok()?.is_empty()));
    let players = (0..).map(PlayerId).map_while(has_moves);
    players.filter_map(|(id, has_moves)| has_moves.then_some(id)).collect()
}

#[test]
fn a_rival_learns_only_that_a_card_was_bought() {
    let mut kinds = BTreeSet::new();
    for seed in 0..3 {
        play(3, seed, |before, buyer, chosen, after| {
            if chosen != Move::BuyDevCard || state(after, buyer).winner.is_some() {
                return;
            }
            let [old, new] = [before, after].map(|session| state(session, buyer).hand.dev_cards);
            kinds.extend(new.keys().copied().filter(|card| new[card] > old[card]));

            let rival = PlayerId((buyer.0 + 1) % 3);
            let (mut expected, seen) = (state(before, rival), state(after, rival));
            let shown = &mut expected.players[buyer.0 as usize];
            shown.num_development_cards += 1;
            shown.num_resource_cards = Amount::whole(shown.num_resource_cards.floor() - 3);
            (expected.bank, expected.deck_size) =
                (expected.bank + Cards::DEVELOPMENT, expected.deck_size - 1);
            // The last card of the deck is gone for all to see.
            expected.hand.can_buy_dev_card &= seen.hand.can_buy_dev_card;
            assert_eq!(seen, expected);
        });
    }
    assert!(kinds.contains(&Development::Point) && kinds.len() >= 5, "{kinds:?}");
}

#[test]
fn the_log_names_a_bought_card_to_its_buyer_alone() {
    let mut game = Game::new(&Board::base(), 1.into()).unwrap();
    let (mut rng, mut purchases) = (Rng::new(1.into()), 0);
    while let Some(seat) = game.next_to_act() {
        let (action, mut events) = (game.view(seat).random_action(&mut rng).unwrap(), Vec::new());
        game.apply_with(seat, action, |event| events.push(event)).unwrap();
        if action == Action::Buy {
            let EventKind::Bought(Some(card)) = events[0].seen_by(Some(seat)).kind else {
                panic!("{events:?}")
            };
            assert!(game.view(seat).holds(card) > 0);
            for other in [None, Some((seat + 1) % 4)] {
                assert_eq!(events[0].seen_by(other).kind, EventKind::Bought(None));
            }
            purchases += 1;
        }
    }
    assert!(purchases > 5);
}

#[test]
fn can_build_needs_the_cards_and_the_piece() {
    let mut cases = BTreeSet::new();
    for seed in 0..6 {
        let mut deck = 25;
        play(3, seed, |_, player, chosen, session| {
            deck -= u32::from(chosen == Move::BuyDevCard);
            let State { hand, players, .. } = state(session, player);
            let left = &players[player.0 as usize];
            let [lumber, brick, sheep, wheat, ore] =
                [0, 1, 2, 3, 4].map(|at| hand.resources[Resource::ALL[at]].floor());
            for (name, said, has_cards, has_piece) in [
                ("road", hand.can_build_road, lumber * brick > 0, left.num_roads > 0),
                (
                    "settlement",
                    hand.can_build_settlement,
                    lumber * brick * sheep * wheat > 0,
                    left.num_settlements > 0,
                ),
                (
                    "city",
                    hand.can_build_city,
                    wheat >= 2 && ore >= 3,
                    left.num_cities > 0 && left.num_settlements < 5,
                ),
                ("card", hand.can_buy_dev_card, sheep * wheat * ore > 0, deck > 0),
            ] {
                assert_eq!(said, has_cards && has_piece, "{name}: {hand:?} {left:?}");
                cases.insert((name, has_cards, has_piece));
            }
        });
    }
    assert_eq!(cases.len(), 16, "some case never came up: {cases:?}");
}

#[test]
fn waiting_for_lists_those_who_can_move() {
    let (mut several, mut out_of_turn) = (false, false);
    play(5, 1, |_, player, _, session| {
        let State { waiting_for, current_turn, .. } = state(session, player);
        assert_eq!(waiting_for, able_to_move(session));
        several |= waiting_for.len() > 1;
        out_of_turn |= waiting_for.len() == 1 && Some(waiting_for[0]) != current_turn;
    });
    assert!(several && out_of_turn);
}

#[test]
fn an_offer_waits_for_each_answer_and_then_for_its_proposer() {
    let mut offers = 0;
    play(3, 1, |_, proposer, chosen, session| {
        if chosen != Move::RollDice {
            return;
        }
        let mut session = session.clone();
        let offer = json!({"request": "performAction", "player": proposer, "action": "proposeTrade",
            "trade": {"wheat": -1, "ore": 1}});
        if !session.answer(&offer.to_string()).starts_with(r#"{"ok":true"#) {
            return;
        }
        let mut others: Vec<_> = (0..3).map(PlayerId).filter(|&id| id != proposer).collect();
        let mut is_accepted = false;
        while !others.is_empty() {
            assert_eq!(state(&session, proposer).waiting_for, others);
            let other = others.remove(0);
            let trade_accepted =
                state(&session, other).hand.resources[Resource::Ore] > Amount::ZERO;
            session.perform_action(other, Move::ReviewTrade { trade_accepted }).unwrap();
            is_accepted |= trade_accepted;
        }
        assert_eq!(state(&session, proposer).waiting_for, [proposer]);
        offers += u32::from(is_accepted);
    });
    assert!(offers > 0);
}
