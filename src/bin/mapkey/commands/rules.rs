use std::io::Write;
use std::path::PathBuf;

use mapkey::game::Edition;

use crate::failure::Outcome;
use crate::output::Out;
use crate::rule_args;

const EXAMPLES: &str = "\
Examples:
  mapkey rules
  mapkey rules standard > house.toml     Edit it, and then:
  mapkey play --rules house.toml
  mapkey rules house.toml                Check a file, and print all that it comes to";

/// List the rule sets, or print one as a file to edit
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Rules {
    /// A rule set's name, or a rule file
    #[arg(value_name = "NAME|FILE")]
    name: Option<PathBuf>,
}

impl Rules {
    pub fn run(self, out: &mut Out) -> Outcome {
        match self.name {
            Some(name) => out.write_all(rule_args::named(&name)?.to_toml().as_bytes())?,
            None => Edition::ALL
                .iter()
                .try_for_each(|set| writeln!(out, "{set:12} {}", set.summary()))?,
        }
        Ok(())
    }
}
