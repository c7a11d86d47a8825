//! Fits a network afresh, and writes it into the source. Each takes about ten minutes on two cores.
//!
//! ```sh
//! cargo run --release --features training --example train -- openings
//! cargo run --release --features training --example train -- expert
//! ```

use std::error::Error;
use std::fs;

use mapkey::game::{Edition, Game, Rules};
use mapkey::playtest::{train_openings, try_openings};
use mapkey::shape::{Shape, tiles_for, usual_board};
use mapkey::shuffle::{Mode, Options, Shuffler};
use mapkey::{Board, Rng, Seed};
use rayon::prelude::*;

const BOARDS_FOR_OPENINGS: u64 = 200_000;
/// Among `standard` bots, and then with the network at the table.
const GAMES_FOR_THE_EXPERT: [usize; 2] = [100_000, 60_000];

/// For each number of players: the usual outline balanced, the same at random, and then others.
struct Boards(Vec<Vec<Shuffler>>);

impl Boards {
    fn new() -> Result<Self, Box<dyn Error>> {
        let mut random = Options::default();
        random.mode = Mode::Random;
        let mut all = Vec::new();
        for players in 2..=10 {
            let (usual, tiles) = (usual_board(players)?, tiles_for(players)?);
            let mut own =
                vec![Shuffler::new(&usual, &Options::default())?, Shuffler::new(&usual, &random)?];
            for (&shape, more) in Shape::ALL.iter().zip([8, 0, 5, 9, 3]) {
                own.push(Shuffler::new(&shape.template(tiles + more, 1.into())?, &random)?);
            }
            all.push(own);
        }
        Ok(Self(all))
    }

    fn draw(&self, players: usize, seed: Seed) -> Board {
        let (own, mut rng) = (&self.0[players - 2], Rng::new(seed.child(7)));
        let index = match rng.below(10) {
            0..=5 => 0,
            6..=8 => 1,
            _ => 2 + rng.below(own.len() - 2),
        };
        own[index].shuffle(seed)
    }

    /// Mostly the base game for four.
    fn game(&self, seed: Seed) -> Option<Game> {
        let mut rng = Rng::new(seed.child(8));
        let mut rules = match rng.below(100) {
            0..3 => Edition::Constructor.rules(4),
            3..5 => Edition::Peaceful.rules(3),
            5..11 => [Edition::Standard, Edition::Paired][rng.below(2)].rules(5 + rng.below(2)),
            11..13 => Rules::for_players(7 + rng.below(4)),
            13..17 => Rules::for_players(2),
            17..25 => Rules::for_players(3),
            _ => Rules::default(),
        };
        rules.points += 2 * u32::from(rng.below(20) == 0);
        rules.player_trade = rules.card_trade || rng.below(20) > 0;
        Game::with_rules(&self.draw(rules.players, seed), rules, seed).ok()
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let boards = Boards::new()?;
    match std::env::args().nth(1).as_deref() {
        Some("openings") => {
            let seeds: Vec<Seed> = (0..BOARDS_FOR_OPENINGS)
                .map(|number| Seed::from("openings").child(number))
                .collect();
            let tried =
                |&seed: &Seed| Some((seed, try_openings(&boards.game(seed)?, seed.child(9))));
            let trials: Vec<_> = seeds.par_iter().filter_map(tried).collect();
            let games =
                trials.into_iter().filter_map(|(seed, trials)| Some((boards.game(seed)?, trials)));
            let [seats, pairs] = train_openings(games, "openings".into());
            fs::write("src/play/opening/seats.txt", seats)?;
            fs::write("src/play/opening/pairs.txt", pairs)?;
        }
        Some("expert") => {
            let board = |players, seed| boards.draw(players, seed);
            let weights = mapkey::bots::train_expert(GAMES_FOR_THE_EXPERT, board, "expert".into());
            fs::write("src/play/bots/expert/weights.txt", weights)?;
        }
        _ => return Err("name the network: openings or expert".into()),
    }
    Ok(())
}
