//! The options that say what a game is played by.

use std::ffi::OsString;
use std::path::Path;

use mapkey::Template;
use mapkey::game::{Edition, RuleSet, Rules};

use super::args::players;
use super::failure::{Failure, Outcome};
use super::files;

#[derive(clap::Args)]
pub struct GameArgs {
    /// How many play [default: as the map or the rules say, or 4]
    #[arg(long, value_name = "N", value_parser = players())]
    pub players: Option<usize>,
    /// The points that win [default: as the map or the rules say, or 10]
    #[arg(long, value_name = "N")]
    points: Option<u32>,
    /// A rule set that `mapkey rules` lists, or a rule file
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<OsString>,
    /// Change one rule, as in `--set hand_limit=9` or `--set friendly_robber`
    #[arg(long, value_name = "RULE[=VALUE]")]
    set: Vec<String>,
}

/// What the flags state, which overrides what a map does.
pub struct Flags(pub RuleSet);

impl GameArgs {
    pub fn read(&self) -> Outcome<Flags> {
        let mut set =
            self.rules.as_ref().map_or(Ok(RuleSet::default()), |rules| named(rules.as_ref()))?;
        for change in &self.set {
            let (name, value) = change.split_once('=').unwrap_or((change, "true"));
            set.set(name.trim(), value).map_err(Failure::usage)?;
        }
        let numbers =
            [("players", self.players.map(|players| players as u32)), ("points", self.points)];
        for (name, number) in numbers {
            number
                .into_iter()
                .try_for_each(|number| set.set(name, number))
                .map_err(Failure::usage)?;
        }
        Ok(Flags(set))
    }

    /// All but `--players`, as they would be typed again.
    pub fn as_flags(&self) -> Vec<String> {
        let rules =
            self.rules.iter().map(|rules| ["--rules".into(), rules.to_string_lossy().into()]);
        let points = self.points.map(|points| ["--points".into(), points.to_string()]);
        rules
            .chain(points)
            .chain(self.set.iter().map(|set| ["--set".into(), set.clone()]))
            .flatten()
            .collect()
    }

    /// Whether any but `--players` was given.
    pub fn changes_the_rules(&self) -> bool {
        self.points.is_some() || self.rules.is_some() || !self.set.is_empty()
    }
}

impl Flags {
    pub fn set(&mut self, name: &str, value: impl ToString) -> Outcome {
        self.0.set(name, value).map_err(Failure::usage)
    }

    pub fn players_for(&self, board: &Template) -> usize {
        RuleSet::from(board.settings()).then(&self.0).players()
    }

    pub fn rules_for(&self, board: &Template) -> Outcome<Rules> {
        let rules = RuleSet::from(board.settings()).then(&self.0).rules();
        rules.map_err(|refusal| match board.settings() {
            none if none.is_empty() => Failure::usage(refusal),
            stated => Failure::Board(format!("{refusal}; the map states {stated}")),
        })
    }
}

/// A rule file, or else the edition of that name.
pub fn named(name: &Path) -> Outcome<RuleSet> {
    let word = name.to_string_lossy();
    if !name.is_file() && !word.contains(['.', '/', '\\']) {
        return word.parse::<Edition>().map(RuleSet::from).map_err(Failure::usage);
    }
    files::note_file(name);
    RuleSet::from_toml(&files::read_text(name)?)
        .map_err(|error| Failure::Board(format!("{}, {error}", name.display())))
}
