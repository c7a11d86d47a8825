//! Fits a network afresh, and writes it into the source. Each takes ten to fifteen minutes on two cores.
//!
//! ```sh
//! cargo run --release --features training --example train -- openings
//! cargo run --release --features training --example train -- expert
//! ```

use std::error::Error;
use std::fs;

use mapkey::game::{Edition, Game, Rules};
use mapkey::playtest::{train_openings, try_openings};
use mapkey::shape::{Scenario, Shape, tiles_for, usual_board};
use mapkey::shuffle::{Mode, Options, Shuffler};
use mapkey::{Board, Rng, Seed};
use rayon::prelude::*;

const BOARDS_FOR_OPENINGS: u64 = 150_000;
/// Among `standard` bots, and then with the network at the table.
const GAMES_FOR_THE_EXPERT: [u64; 2] = [20_480, 184_320];

struct Boards {
    /// For each number of players: the usual outline balanced, the same at random, and then others.
    on_land: Vec<Vec<Shuffler>>,
    /// The Seafarers scenarios, most for three and four.
    at_sea: Vec<Shuffler>,
}

impl Boards {
    fn new() -> Result<Self, Box<dyn Error>> {
        let (balanced, mut random) = (Options::default(), Options::default());
        random.mode = Mode::Random;
        let (mut on_land, mut at_sea) = (Vec::new(), Vec::new());
        for players in 2..=10 {
            let (usual, tiles) = (usual_board(players)?, tiles_for(players)?);
            let mut own = vec![Shuffler::new(&usual, &balanced)?, Shuffler::new(&usual, &random)?];
            for (&shape, more) in Shape::ALL.iter().zip([8, 0, 5, 9, 3]) {
                own.push(Shuffler::new(&shape.template(tiles + more, 1.into())?, &random)?);
            }
            on_land.push(own);
        }
        for scenario in Scenario::ALL {
            for (players, seed) in [3, 3, 4, 4, 4, 4, 5, 6].into_iter().zip(0..) {
                at_sea.push(Shuffler::new(&scenario.template(players, seed.into())?, &random)?);
            }
        }
        Ok(Self { on_land, at_sea })
    }

    fn land_for(&self, players: usize, seed: Seed, rng: &mut Rng) -> Board {
        let own = &self.on_land[players - 2];
        let index = match rng.below(10) {
            0..=5 => 0,
            6..=7 => 1,
            _ => 2 + rng.below(own.len() - 2),
        };
        own[index].shuffle(seed)
    }

    /// Mostly the base game for four, of which two in five have no trade between the players.
    fn game(&self, seed: Seed) -> Option<Game> {
        let rng = &mut Rng::new(seed.child(8));
        let mut rules = match rng.below(100) {
            0..7 => {
                let board = self.at_sea[rng.below(self.at_sea.len())].shuffle(seed);
                let mut rules = *Game::new(&board, seed).ok()?.rules();
                rules.player_trade = rng.below(3) > 0;
                return Game::with_rules(&board, rules, seed).ok();
            }
            7..9 => Edition::Constructor.rules(4),
            9..11 => Edition::Peaceful.rules(3),
            11..16 => [Edition::Standard, Edition::Paired][rng.below(2)].rules(5 + rng.below(2)),
            16..18 => Rules::for_players(7 + rng.below(4)),
            18..20 => Rules::for_players(2),
            20..24 => Edition::Duel.rules(2),
            24..31 => Rules::for_players(3),
            _ => Rules::default(),
        };
        rules.points += 2 * u32::from(rng.below(20) == 0);
        rules.player_trade = rules.card_trade || rng.below(5) >= 2;
        Game::with_rules(&self.land_for(rules.players, seed, rng), rules, seed).ok()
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
            let game = |seed| boards.game(seed);
            let weights = mapkey::bots::train_expert(GAMES_FOR_THE_EXPERT, game, "expert".into());
            fs::write("src/play/bots/expert/weights.txt", weights)?;
        }
        _ => return Err("name the network: openings or expert".into()),
    }
    Ok(())
}
