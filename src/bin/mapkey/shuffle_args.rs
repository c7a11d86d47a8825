//! The options of the commands that shuffle.

use std::ffi::OsString;
use std::ops::{Range, RangeInclusive};

use mapkey::app::calls;
use mapkey::app::tournament::{Dealt, Recipe, Series};
use mapkey::balance::Rule;
use mapkey::shuffle::{Desert, Lost, Mode, Options, Ports, Shuffler};
use mapkey::{Symmetry, Template, formats, shape};
use serde_json::{Value, json};

use super::args::{SeedArg, Threads, one_of};
use super::failure::{Failure, Outcome};
use super::input::{BOARD_HELP, Origin};
use super::move_args::MoveArgs;
use super::output;
use super::rule_args::GameArgs;
use super::want_args::WantArgs;

#[derive(clap::Args)]
pub struct ShuffleArgs {
    #[arg(help = BOARD_HELP)]
    board: Option<OsString>,
    /// Loose tokens on the board's own sites; the box's frame, in the rulebook's order; or its
    /// pieces in any order [default: frame; tokens for a BOARD, a symmetry, or over 6 players]
    #[arg(long, value_parser = one_of(Ports::ALL, Ports::name))]
    ports: Option<Ports>,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    pub seed: SeedArg,
    /// Search for the best score that keeps the rules
    #[arg(long)]
    optimize: bool,
    /// Search for a board on which the seats win equally often, whether they open casually or well
    #[arg(long, conflicts_with = "optimize")]
    fair: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    rules: RuleArgs,
}

/// A shuffle that is ready to draw from.
pub struct Planned {
    pub series: Series,
    pub players: usize,
    /// The points that win.
    pub goal: u32,
    /// What is shuffled, as the user named it.
    source: String,
    /// Its text, which has its comments.
    pub text: String,
    /// What was assumed of it.
    pub assumptions: Vec<String>,
}

/// The board to shuffle.
struct Given {
    template: Template,
    name: String,
    text: String,
    assumptions: Vec<String>,
}

impl ShuffleArgs {
    /// Whether each board takes long.
    pub fn searches(&self) -> bool {
        self.optimize || self.fair
    }

    /// With `is_scored`, the points that win matter even without a search.
    pub fn plan(&self, is_scored: bool) -> Outcome<Planned> {
        self.threads.start()?;
        if self.game.changes_the_rules() && !self.fair && !is_scored {
            return Err(Failure::usage(
                "--rules, --set and --points are for the games of --fair; for the rules of balance, see --allow and --require",
            ));
        }
        let flags = self.game.read()?;
        let Given { template, name, text, assumptions } = self.given(flags.0.players())?;
        let players = flags.players_for(&template);
        let template = template.made_for(players);
        let mut options = self.rules.options(&template)?;
        options.locked.extend(formats::read(&text).pinned());
        options.ports =
            self.ports.unwrap_or(calls::usual_ports(self.board.is_none(), players, &options));
        options.optimize = self.optimize;
        let shuffler = Shuffler::new(&template, &options)?;
        calls::warnings(&shuffler).for_each(output::warn);
        if let Some(few) = shuffler.few_layouts() {
            output::warn(format_args!("{few}; for more, pass --allow {}", few.rule));
        }
        shuffler.notes().into_iter().for_each(|note| output::tell(format_args!("{note}\n")));
        let fair = self.fair.then(|| flags.rules_for(&template)).transpose()?;
        let goal = flags.0.on(template.settings()).rules().unwrap_or_default().points;
        let game_flags = self.game.as_flags();
        let recipe = Recipe::new(&template, &options, players, fair.map(|_| &game_flags[..]));
        let series =
            Series { shuffler, recipe, seed: self.seed.spelled(self.seed.resolve()), fair };
        Ok(Planned { series, players, goal, source: name, text, assumptions })
    }

    fn given(&self, players: usize) -> Outcome<Given> {
        let Some(board) = &self.board else {
            let template =
                shape::usual_for_shuffle(players, self.rules.symmetry).map_err(Failure::usage)?;
            let (text, assumptions) = Default::default();
            return Ok(Given { template, name: "<usual>".into(), text, assumptions });
        };
        Origin::of(board)?.with(|source| {
            Ok(Given {
                template: source.template()?,
                name: source.name.into(),
                text: source.text.unwrap_or_default().into(),
                assumptions: source.assumptions(),
            })
        })
    }
}

impl Planned {
    /// Those at `places` in the series. It tells the user how each search went.
    pub fn boards(&self, places: Range<usize>) -> impl Iterator<Item = Outcome<Dealt>> + '_ {
        let (mut shuffles, mut given) =
            (self.series.shuffles(places.end).skip(places.start), Vec::new());
        let next = move |place| -> Option<Outcome<Dealt>> {
            let Some(rules) = self.series.fair else {
                return Some(shuffles.next()?.map_err(Failure::from));
            };
            let found = self.series.job(rules, place, &given).watch(output::watcher());
            given.extend(found.iter().map(|dealt| dealt.board.clone()));
            Some(found.map_err(Failure::board))
        };
        places.map_while(next).map(|dealt| {
            let dealt = dealt?;
            match (&dealt.fair, dealt.seed) {
                (Some(fair), _) if fair.is_fair() => output::status(fair),
                (Some(fair), _) => output::warn(fair),
                (_, Some(seed)) if dealt.is_fallback => output::warn(format_args!(
                    "the rules can only just be met, and the search gave up on seed {seed}: it gets \
                     the same fallback board as every such seed; for others, --allow a rule or \
                     widen a bound"
                )),
                _ => {}
            }
            Ok(dealt)
        })
    }

    pub fn as_json(&self, dealt: &Dealt) -> Value {
        let shuffler = &self.series.shuffler;
        let dropped: Vec<Rule> = shuffler.dropped().iter().map(|unmet| unmet.rule).collect();
        let fair = dealt.fair.as_ref().map(|fair| {
            let report = &fair.report;
            json!({
                "is_fair": fair.is_fair(), "games": report.games, "seats": report.seats,
                "good_openings": report.good_openings,
            })
        });
        json!({
            "mapkey": dealt.board, "source": self.source, "seed": dealt.seed,
            "rules": shuffler.rules(), "dropped_rules": dropped, "wants": shuffler.wants(), "fair": fair,
            "command": self.series.command(dealt), "mapkey_version": env!("CARGO_PKG_VERSION"),
        })
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
struct RuleArgs {
    /// All nine rules, the rulebook's spiral, or only adjacent-reds
    #[arg(long, default_value_t, value_parser = one_of(Mode::ALL, Mode::name))]
    mode: Mode,
    #[command(flatten)]
    wants: WantArgs,
    /// Make the board the same from two, three or six sides, or in a mirror
    #[arg(long, value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    symmetry: Option<Symmetry>,
    /// Tiles and tokens that the box has lost, such as sheep,9. Deserts take their places
    #[arg(long, value_name = "PIECES", value_delimiter = ',')]
    without: Vec<Lost>,
    /// Lay the spiral of --mode official clockwise
    #[arg(long)]
    clockwise: bool,
    #[command(flatten)]
    moving: MoveArgs,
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
    fn options(&self, board: &Template) -> Outcome<Options> {
        let mut options = Options::default();
        options.mode = self.mode;
        options.only.clone_from(&self.moving.only);
        options.wants = self.wants.read()?.into();
        options.without.clone_from(&self.without);
        (options.symmetry, options.clockwise) = (self.symmetry, self.clockwise);
        options.require.clone_from(&self.require);
        options.corner_pips.clone_from(&self.corner_pips);
        options.resource_slack = self.resource_slack;
        options.desert = self.desert;
        options.locked = self.moving.locked(board)?;
        options.allow = self.allow.iter().filter_map(|allowed| allowed.0).collect();
        if self.allow.iter().any(|allowed| allowed.0.is_none()) {
            let rest: Vec<Rule> =
                Rule::ALL.iter().copied().filter(|&rule| !options.insists_on(rule)).collect();
            options.allow.extend(rest);
        }
        Ok(options)
    }
}
