use std::ffi::OsString;
use std::io::Write;
use std::ops::RangeInclusive;

use mapkey::balance::Rule;
use mapkey::game::Rules;
use mapkey::playtest::{Fair, FairSearch};
use mapkey::render::Picture;
use mapkey::shuffle::{Desert, Mode, Obstacle, Options, Part, Shuffled, Shuffler};
use mapkey::{Board, Seed};
use serde_json::json;

use crate::cli::args::{HumanOrJson, SeedArg, Threads, one_of, within};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::input::{BOARD_HELP, Origin, template_or_usual};
use crate::cli::output::{self, Out};
use crate::cli::picture::{Pack, PictureArgs};
use crate::cli::rule_args::GameArgs;

const EXAMPLES: &str = "\
Examples:
  mapkey shuffle -o board.svg
  mapkey shuffle --players 6 --mode official --seed friday
  mapkey shuffle my.mapkey --only numbers --corner-pips 6..10
  mapkey shuffle --count 12 -o pack.html
  mapkey shuffle --fair";

/// Shuffle a balanced board, or fill a template
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Shuffle {
    #[arg(help = BOARD_HELP)]
    board: Option<OsString>,
    #[command(flatten)]
    game: GameArgs,
    #[arg(skip)]
    source: std::cell::OnceCell<String>,
    #[command(flatten)]
    seed: SeedArg,
    /// Print N different boards, a key on each line
    #[arg(long, value_name = "N", value_parser = within(1..=100_000_000))]
    count: Option<usize>,
    /// Search for the best score that keeps the rules
    #[arg(long)]
    optimize: bool,
    /// Search for a board on which the seats win equally often, whether they open casually or well
    #[arg(long, conflicts_with = "optimize")]
    fair: bool,
    /// A key, or JSON with the key, its seed and its rules
    #[arg(long, value_enum, default_value = "human")]
    format: HumanOrJson,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    picture: PictureArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
struct RuleArgs {
    /// All nine rules, the rulebook's spiral, or only adjacent-reds
    #[arg(long, default_value_t, value_parser = one_of(Mode::ALL, Mode::name))]
    mode: Mode,
    /// Move only these parts of a whole board
    #[arg(long, value_name = "PARTS", value_delimiter = ',', value_parser = one_of(Part::ALL, Part::name))]
    only: Vec<Part>,
    /// Drop a rule, or `all` that are not required
    #[arg(long, value_name = "RULE", value_delimiter = ',', value_parser = allowed)]
    allow: Vec<Allowed>,
    /// Insist on a rule: fail rather than drop it
    #[arg(long, value_name = "RULE", value_delimiter = ',', value_parser = one_of(Rule::ALL, Rule::name))]
    require: Vec<Rule>,
    /// Insist on these pips at a corner [otherwise: 5..11]
    #[arg(long, value_name = "MIN..MAX", value_parser = pip_range)]
    corner_pips: Option<RangeInclusive<u8>>,
    /// Insist that each resource is within N pips of its share [otherwise: 2]
    #[arg(long, value_name = "N")]
    resource_slack: Option<u8>,
    /// Where deserts may go
    #[arg(long, default_value_t, value_parser = one_of(Desert::ALL, Desert::name))]
    desert: Desert,
}

/// One rule, or `None` for all.
#[derive(Clone, Copy)]
struct Allowed(Option<Rule>);

fn allowed(word: &str) -> Result<Allowed, mapkey::UnknownName> {
    (word != "all").then(|| word.parse()).transpose().map(Allowed)
}

fn pip_range(word: &str) -> Result<RangeInclusive<u8>, &'static str> {
    let bound =
        |digits: &str, open: u8| if digits.is_empty() { Some(open) } else { digits.parse().ok() };
    let range =
        word.split_once("..").and_then(|(least, most)| Some(bound(least, 0)?..=bound(most, 15)?));
    range.ok_or("write the least and the most, such as 6..10")
}

impl RuleArgs {
    fn options(&self, optimize: bool) -> Options {
        let mut options = Options::default();
        options.mode = self.mode;
        options.only.clone_from(&self.only);
        options.require.clone_from(&self.require);
        options.corner_pips.clone_from(&self.corner_pips);
        options.resource_slack = self.resource_slack;
        options.desert = self.desert;
        options.optimize = optimize;
        options.allow = self.allow.iter().filter_map(|allowed| allowed.0).collect();
        if self.allow.iter().any(|allowed| allowed.0.is_none()) {
            let rest: Vec<Rule> =
                Rule::ALL.iter().copied().filter(|&rule| !options.insists_on(rule)).collect();
            options.allow.extend(rest);
        }
        options
    }
}

/// A board to print, and the seed that gives it with the same options.
struct Found {
    board: Board,
    seed: Option<Seed>,
    fair: Option<Fair>,
}

impl Shuffle {
    pub fn run(self, out: &mut Out) -> Outcome {
        self.picture.medium()?;
        self.threads.start()?;
        if self.game.changes_the_rules() && !self.fair {
            return Err(Failure::usage(
                "--rules, --set and --points are for the games of --fair; for the rules of balance, see --allow and --require",
            ));
        }
        let flags = self.game.read()?;
        let template = template_or_usual(self.board.as_ref(), flags.0.players())?;
        let shuffler = Shuffler::plan(&template, &self.rules.options(self.optimize))?;
        for unmet in shuffler.dropped() {
            let lead = if unmet.is_excused { "" } else { "dropped a rule: " };
            output::warn(format_args!("{lead}{unmet}"));
        }
        let (seed, count) = (self.seed.resolve(), self.count.unwrap_or(1));
        if self.fair {
            let (rules, mut given) = (flags.rules_for(&template)?, Vec::new());
            let search = |index| {
                Self::fair_board(
                    &shuffler,
                    rules,
                    if index == 0 { seed } else { seed.child(index) },
                    &mut given,
                )
            };
            return self.deliver((0..count as u64).map(search), &shuffler, seed, out);
        }
        let found = |drawn: Shuffled| {
            if let Some(seed) = drawn.seed.filter(|_| drawn.is_fallback) {
                output::warn(format_args!(
                    "the rules can only just be met, and the search gave up on seed {seed}: it gets \
                     the same fallback board as every such seed; for others, --allow a rule or \
                     widen a bound"
                ));
            }
            Found { board: drawn.board, seed: drawn.seed, fair: None }
        };
        self.deliver(
            shuffler.boards(seed, count).map(|drawn| Ok(found(drawn.map_err(Obstacle::from)?))),
            &shuffler,
            seed,
            out,
        )
    }

    fn fair_board(
        shuffler: &Shuffler,
        rules: Rules,
        seed: Seed,
        given: &mut Vec<Board>,
    ) -> Outcome<Found> {
        let search = FairSearch::new(shuffler, rules).except(given);
        let fair = search.watch(output::watcher()).run(seed).map_err(Failure::board)?;
        if fair.is_fair() {
            output::status(&fair)
        } else {
            output::warn(&fair)
        }
        given.push(fair.board.clone());
        Ok(Found { board: fair.board.clone(), seed: Some(seed), fair: Some(fair) })
    }

    fn deliver(
        &self,
        boards: impl Iterator<Item = Outcome<Found>>,
        shuffler: &Shuffler,
        seed: Seed,
        out: &mut Out,
    ) -> Outcome {
        let pack = if self.count.unwrap_or(1) > 1 { self.picture.pack()? } else { None };
        match pack {
            Some(pack) => pack.fill(|pack| self.emit(boards, shuffler, seed, Some(pack), out)),
            None => self.emit(boards, shuffler, seed, None, out),
        }
    }

    fn emit(
        &self,
        boards: impl Iterator<Item = Outcome<Found>>,
        shuffler: &Shuffler,
        seed: Seed,
        mut pack: Option<&mut Pack<'_>>,
        out: &mut Out,
    ) -> Outcome {
        let count = self.count.unwrap_or(1);
        // Keys that scroll up a terminal are their own progress bar.
        let has_bar =
            count > 1 && !self.fair && !std::io::IsTerminal::is_terminal(&std::io::stdout());
        let bar = if has_bar {
            output::progress(count, "boards")
        } else {
            indicatif::ProgressBar::hidden()
        };
        let mut key = String::new();
        for (found, number) in boards.zip(1_u64..) {
            let found = found?;
            let caption = || match found.seed.filter(|_| number > 1) {
                _ if count == 1 => format!("Seed {}", self.seed.spelled(seed)),
                Some(own) => format!(
                    "Board {number} of {count} from seed {}. By itself: seed {own}",
                    self.seed.spelled(seed)
                ),
                None => format!("Board {number} of {count} from seed {}", self.seed.spelled(seed)),
            };
            match &mut pack {
                Some(pack) => pack.add(Picture::new(&found.board), &caption())?,
                None if count == 1 => self.picture.save(Picture::new(&found.board), &caption())?,
                None => {}
            }
            let printed = self.print(&found, shuffler, &mut key, out);
            // A pack is still wanted when nobody reads the keys.
            printed.or_else(|failure| {
                if pack.is_some() && failure.is_closed_pipe() { Ok(()) } else { Err(failure) }
            })?;
            if has_bar && (count < 10_000 || number % 256 == 0) {
                bar.set_position(number);
            }
        }
        Ok(())
    }

    /// What was shuffled, as the user named it.
    fn name_of_source(&self) -> String {
        match self.board.as_deref().map(Origin::of) {
            Some(Ok(origin)) => origin.name(),
            _ => "<usual>".into(),
        }
    }

    fn print(
        &self,
        found: &Found,
        shuffler: &Shuffler,
        key: &mut String,
        out: &mut Out,
    ) -> Outcome {
        if self.format == HumanOrJson::Json {
            let dropped: Vec<Rule> = shuffler.dropped().iter().map(|unmet| unmet.rule).collect();
            let fair = found.fair.as_ref().map(|fair| json!({"is_fair": fair.is_fair(), "games": fair.report.games, "seats": fair.report.seats, "good_openings": fair.report.good_openings}));
            let fields = json!({"mapkey": found.board, "source": self.source.get_or_init(|| self.name_of_source()), "seed": found.seed, "rules": shuffler.rules(), "dropped_rules": dropped, "fair": fair});
            output::json_line(out, &fields)?;
        } else if self.count.is_some() {
            key.clear();
            found.board.push_key(key);
            key.push('\n');
            out.write_all(key.as_bytes())?;
        } else {
            writeln!(out, "{}", found.board)?;
        }
        if self.optimize || self.fair {
            out.flush()?;
        }
        Ok(())
    }
}
