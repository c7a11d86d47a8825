use std::io::Write;

use mapkey::Seed;
use mapkey::shape::{Shape, tiles_for};

use crate::cli::args::{SeedArg, one_of};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::output::Out;
use crate::cli::rule_args::GameArgs;

const EXAMPLES: &str = "\
Examples:
  mapkey new --players 8 > big.mapkey
  mapkey new --shape ring | mapkey shuffle - -o ring.svg
  mapkey new --shape coast --tiles 60 --seed fjords
  mapkey new --rules paired --players 5 --points 12

--players alone only sizes it. With --points, --rules or --set, the key states them all as settings.";

/// Print an empty template, with its sea and ports
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct New {
    #[command(flatten)]
    game: GameArgs,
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
        let rules = self.game.read()?.0;
        let tiles = self.tiles.map_or(tiles_for(rules.players()), Ok).map_err(Failure::usage)?;
        let seed = if self.shape == Shape::Coast { self.seed.resolve() } else { Seed::default() };
        let mut template = self.shape.template(tiles, seed).map_err(Failure::usage)?;
        // Unless settings are asked for, the key stays one that the original game can read once filled.
        if self.game.changes_the_rules() {
            template = template.with_settings(rules.to_settings().map_err(Failure::usage)?);
        }
        Ok(writeln!(out, "{template}")?)
    }
}
