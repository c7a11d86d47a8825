use std::io::Write;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use mapkey::game::RuleSet;
use mapkey::shape::{Scenario, Shape, tiles_for};
use mapkey::{Seed, Template};

use crate::args::{SeedArg, one_of};
use crate::failure::{Failure, Outcome};
use crate::output::{self, Out};
use crate::rule_args::GameArgs;

const EXAMPLES: &str = "\
Examples:
  mapkey new --players 8 > big.mapkey
  mapkey new --shape ring | mapkey shuffle - -o ring.svg
  mapkey new --shape coast --tiles 60 --seed fjords
  mapkey new --rules paired --players 5 --points 12
  mapkey new --scenario fog-islands --players 3 | mapkey shuffle - -o fog.svg
  mapkey new --shape islands --rules seafarers --set bonus=2

--players sizes it. The key states them, unless they are four, and any --points, --rules or --set.
A scenario always states its own, which those change.";

/// Print an empty template, with its sea and ports
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct New {
    #[command(flatten)]
    game: GameArgs,
    /// A scenario of Seafarers, for 3 to 6 players
    #[arg(long, value_name = "NAME", value_parser = scenarios(), conflicts_with_all = ["shape", "tiles"])]
    scenario: Option<Scenario>,
    /// The outline; a coast is random, and follows the seed
    #[arg(long, default_value_t, value_parser = one_of(Shape::ALL, Shape::name))]
    shape: Shape,
    /// How many land tiles, from 7 to 1000 [default: 19, 30, 41 or 52, by the players]
    #[arg(long, value_name = "N")]
    tiles: Option<usize>,
    #[command(flatten)]
    seed: SeedArg,
}

fn scenarios() -> impl TypedValueParser<Value = Scenario> {
    let value = |scenario: &Scenario| PossibleValue::new(scenario.name()).help(scenario.summary());
    PossibleValuesParser::new(Scenario::ALL.iter().map(value)).try_map(|name| name.parse())
}

impl New {
    pub fn run(self, out: &mut Out) -> Outcome {
        let rules = self.game.read()?.0;
        let template = match self.scenario {
            Some(scenario) => self.of_scenario(scenario, &rules)?,
            None => self.of_shape(&rules)?,
        };
        Ok(writeln!(out, "{template}")?)
    }

    fn of_scenario(&self, scenario: Scenario, changes: &RuleSet) -> Outcome<Template> {
        let seed = self.seed_if(scenario == Scenario::NewWorld);
        let template = scenario.template(changes.players(), seed).map_err(Failure::usage)?;
        if !self.game.changes_the_rules() {
            return Ok(template);
        }
        let rules = changes.on(template.settings());
        if rules.rules().map_err(Failure::usage)?.ships == 0 {
            return Err(Failure::usage(format!(
                "{scenario} needs ships, and these rules have none; add `--set ships=15`"
            )));
        }
        let settings =
            template.settings().with_rules(&rules.to_settings().map_err(Failure::usage)?);
        Ok(template.with_settings(settings))
    }

    fn of_shape(&self, rules: &RuleSet) -> Outcome<Template> {
        let tiles = self.tiles.map_or(tiles_for(rules.players()), Ok).map_err(Failure::usage)?;
        let seed = self.seed_if(self.shape == Shape::Coast);
        let mut template = self.shape.template(tiles, seed).map_err(Failure::usage)?;
        if self.game.changes_the_rules() {
            template = template.with_settings(rules.to_settings().map_err(Failure::usage)?);
        }
        if self.shape == Shape::Islands && rules.rules().is_ok_and(|rules| rules.ships == 0) {
            output::note("without ships, nobody can leave an island; add `--rules seafarers`");
        }
        Ok(template.made_for(rules.players()))
    }

    fn seed_if(&self, is_needed: bool) -> Seed {
        if is_needed { self.seed.resolve() } else { Seed::default() }
    }
}
