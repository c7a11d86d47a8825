//! The options that say what a game is played by.

use std::ffi::OsString;
use std::path::Path;

use mapkey::game::{Edition, RuleSet, Rules};
use mapkey::limits::PLAYERS;
use mapkey::{Template, shape};

use super::args::players;
use super::failure::{Failure, Outcome};
use super::{files, output};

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
        self.0.on(board.settings()).players()
    }

    /// It tells the user if the map is for more players than these rules seat.
    pub fn rules_for(&self, board: &Template) -> Outcome<Rules> {
        let rules = self.0.on(board.settings()).rules();
        let rules = rules.inspect(|rules| note_if_too_large(board, rules.players));
        rules.map_err(|refusal| match self.0.rules() {
            Err(own) if own == refusal => Failure::usage(refusal),
            _ => Failure::Board(format!("{refusal}; the map states {}", board.settings())),
        })
    }
}

fn note_if_too_large(board: &Template, players: usize) {
    let fills =
        |&players: &usize| shape::tiles_for(players).is_ok_and(|tiles| tiles <= board.land_count());
    let by_size = PLAYERS.rev().find(fills).filter(|&most| most > 4 && players + 2 <= most);
    match (RuleSet::from(board.settings()).stated_players(), by_size) {
        (Some(stated), _) if stated > players => {
            output::note(format_args!(
                "this map is made for {stated} players, and {players} are seated"
            ));
        }
        (None, Some(most)) => output::note(format_args!(
            "{} land tiles are made for {} or {most} players, and {players} are seated; pass \
             --players {most}, or start the key with @players({most})",
            board.land_count(),
            most - 1
        )),
        _ => {}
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
