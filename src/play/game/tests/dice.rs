//! The house rules that change the dice, and the city of set-up.

use crate::base::rng::Rng;
use crate::map::board::Board;
use crate::play::game::{Edition, EventKind, Game, Rules};

/// Every sum of a game among random players.
fn sums(rules: Rules, seed: u64) -> Vec<u8> {
    let (mut game, mut sums) =
        (Game::with_rules(&Board::base(), rules, seed.into()).unwrap(), Vec::new());
    let mut rng = Rng::new(seed.into());
    while let Some(seat) = game.next_to_act().filter(|_| game.turn() <= 240) {
        let action = game.view(seat).random_action(&mut rng).unwrap();
        game.apply_with(seat, action, |event| {
            if let EventKind::Rolled(sum) = event.kind {
                sums.push(sum);
            }
        })
        .unwrap();
    }
    sums
}

#[test]
fn balanced_dice_come_from_a_deck_of_24_and_repeat_less() {
    let games = Vec::from_iter((0..20).map(|seed| sums(Edition::Duel.rules(2), seed)));
    let count = |rolls: &[u8], sum| rolls.iter().filter(|&&it| it == sum).count();
    for deck in games.iter().flat_map(|sums| sums.chunks(24)) {
        assert!((2..=12).all(|sum: u8| count(deck, sum) <= usize::from(6 - sum.abs_diff(7))));
    }
    let recent = || games.iter().flat_map(|sums| sums.windows(6)).map(|it| count(&it[..5], it[5]));
    assert_eq!(recent().max(), Some(2));
    // Plain dice give 0.56.
    assert!((recent().sum::<usize>() as f64) < 0.4 * recent().count() as f64);
}

#[test]
fn calm_rounds_have_no_seven() {
    for dice_deck in [false, true] {
        let rules = Rules { calm_rounds: 10, dice_deck, ..Rules::default() };
        let firsts = (0..30).map(|seed| sums(rules, seed).iter().position(|&sum| sum == 7));
        assert_eq!(firsts.flatten().min(), Some(40));
    }
}

#[test]
fn a_starting_city_is_free_and_draws_single_cards() {
    let hands = |starting_city| {
        let rules = Rules { starting_city, ..Rules::default() };
        let mut game = Game::with_rules(&Board::base(), rules, 1.into()).unwrap();
        while let Some(seat) = game.next_to_act().filter(|_| game.turn() == 0) {
            game.apply(seat, game.view(seat).legal_actions()[0]).unwrap();
        }
        assert!(game.public_view().standings().all(|it| it.cities == u32::from(starting_city)));
        assert_eq!(game.points(3), 2 + u32::from(starting_city));
        [0, 1, 2, 3].map(|seat| game.view(seat).hand())
    };
    assert_eq!(hands(true), hands(false));
}
