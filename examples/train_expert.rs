//! Fits the `expert` bot's network, and prints it. It takes some minutes on one core:
//!
//! ```sh
//! cargo run --release --features training --example train_expert > weights.txt
//! mv weights.txt src/bots/expert/
//! ```

use mapkey::shuffle::{Mode, Options, Shuffler};
use mapkey::{Preset, Rng, Seed};

/// Among `standard` bots, and then with the network at the table.
const GAMES: [usize; 2] = [100_000, 60_000];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut random = Options::default();
    random.mode = Mode::Random;
    let balanced = Shuffler::new(&Preset::Base.board(), &Options::default())?;
    let small = [balanced, Shuffler::new(&Preset::Base.board(), &random)?];
    let large = Shuffler::new(&Preset::Extension.board(), &random)?;
    let board = |players: usize, seed: Seed| match players {
        ..=4 => small[Rng::new(seed.child(7)).below(2)].shuffle(seed),
        _ => large.shuffle(seed),
    };
    print!("{}", mapkey::bots::train_expert(GAMES, board, "expert".into()));
    Ok(())
}
