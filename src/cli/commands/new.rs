use std::io::Write;

use mapkey::Seed;
use mapkey::shape::{Shape, tiles_for};

use crate::cli::args::{SeedArg, one_of, players};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::output::Out;

const EXAMPLES: &str = "\
Examples:
  mapkey new --players 8 > big.mapkey
  mapkey new --shape ring | mapkey shuffle - -o ring.svg
  mapkey new --shape coast --tiles 60 --seed fjords";

/// Print an empty template, with its sea and ports
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct New {
    /// Size it for N players
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = players())]
    players: usize,
    /// The outline; a coast is random, and follows the seed
    #[arg(long, default_value_t, value_parser = one_of(Shape::ALL, Shape::name))]
    shape: Shape,
    /// How many land tiles, from 7 to 1000 [default: 19, 30, 41 or 52, by the players]
    #[arg(long, value_name = "N")]
    tiles: Option<usize>,
    #[command(flatten)]
    seed: SeedArg,
}

impl New {
    pub fn run(self, out: &mut Out) -> Outcome {
        let tiles = self.tiles.map_or(tiles_for(self.players), Ok).map_err(Failure::usage)?;
        let seed = if self.shape == Shape::Coast { self.seed.resolve() } else { Seed::default() };
        Ok(writeln!(out, "{}", self.shape.template(tiles, seed).map_err(Failure::usage)?)?)
    }
}
