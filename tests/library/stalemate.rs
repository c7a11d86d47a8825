//! A stalemate is called only when nobody can win.

use mapkey::game::{Action, Game, Outcome, Phase, Rules};
use mapkey::{Board, Rng};

/// Long enough for the game to look for a stalemate several times.
const IDLE_TURNS: u32 = 100;

/// Nobody builds at first. Then the first player moves at random, and the other goes on passing.
fn outcome(rules: Rules, seed: u64) -> Option<Outcome> {
    let mut game = Game::with_rules(&Board::base(), rules, seed.into()).unwrap();
    let mut rng = Rng::new(seed.into());
    while let Some(seat) = game.next_to_act().filter(|_| game.turn() < 20_000) {
        let passes = game.phase() == Phase::Main && (seat == 1 || game.turn() < IDLE_TURNS);
        let action =
            if passes { Action::End } else { game.view(seat).random_action(&mut rng).unwrap() };
        game.apply(seat, action).unwrap();
    }
    game.outcome()
}

#[test]
fn each_source_of_points_keeps_a_game_alive_up_to_its_last_point() {
    let mut bare = Rules::for_players(2);
    (bare.roads, bare.settlements, bare.cities, bare.longest_road) = (2, 2, 0, 99);
    (bare.knights, bare.progress_cards, bare.point_cards) = (0, 0, 0);
    let with = |add: fn(&mut Rules)| {
        let mut rules = bare;
        add(&mut rules);
        rules
    };
    for (source, mut rules, most) in [
        ("settlements", with(|rules| (rules.roads, rules.settlements) = (30, 4)), 4),
        ("cities", with(|rules| rules.cities = 2), 4),
        ("both", with(|rules| (rules.roads, rules.cities) = (30, 2)), 6),
        ("point cards", with(|rules| rules.point_cards = 3), 5),
        ("the longest road", with(|rules| (rules.roads, rules.longest_road) = (15, 4)), 4),
        ("the largest army", with(|rules| rules.knights = 3), 4),
    ] {
        for seed in 0..3 {
            rules.points = most;
            assert_eq!(outcome(rules, seed), Some(Outcome::Won(0)), "{source}, seed {seed}");
            rules.points = most + 1;
            assert_eq!(outcome(rules, seed), Some(Outcome::Stalemate), "{source}, seed {seed}");
        }
    }
}
