//! The calls that play many games. Each is a job that a watcher may break off.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::boards::{Text, board_of, checked_wants, read};
use super::error::{Error, options};
use super::rows::{GIVEN, row, versioned};
use super::rules::{Boards, RuleChoice};
use super::shuffling::{Dealer, locked};
use crate::base::rng::Seed;
use crate::map::board::{CornerId, Template};
use crate::map::rules::Rules;
use crate::map::shuffle::Part;
use crate::map::want::Want;
use crate::play::bots::{Bot, Kind};
use crate::play::game::{Record, Seat};
use crate::play::playtest::{
    Advice, Adviser, DEFAULT_TURNS, FairSearch, Improvement, Improver, MOST_SWAPS, Playtest,
    Progress, Report,
};
use crate::play::review::{Review, Reviewer};

/// Is told of progress, from any thread.
pub type Watcher<'a> = &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync);

/// The JSON of `mapkey simulate`.
#[derive(Serialize)]
#[expect(missing_docs, reason = "grammar/simulate.schema.json has them")]
pub struct Simulation<'a> {
    pub seed: Seed,
    pub bots: Vec<String>,
    pub open_hands: bool,
    pub rules: Rules,
    pub summary: String,
    #[serde(flatten)]
    pub report: &'a Report,
}

/// The JSON of `mapkey advise`.
#[derive(Serialize)]
#[expect(missing_docs, reason = "grammar/advise.schema.json has them")]
pub struct Advised<'a> {
    pub seed: Seed,
    #[serde(flatten)]
    pub advice: &'a Advice,
}

/// The JSON of `mapkey review`.
#[derive(Serialize)]
#[expect(missing_docs, reason = "grammar/review.schema.json has them")]
pub struct Reviewed<'a> {
    pub seed: Seed,
    #[serde(flatten)]
    pub review: &'a Review,
}

/// The JSON of `mapkey improve`.
pub fn improvement(found: &Improvement, original: &str, source: &str, seed: Seed) -> Value {
    let shares = |report: &Report| json!({"seats": report.seats, "verdict": report.verdict, "good_openings": report.good_openings});
    json!({
        "mapkey": found.board, "source": source, "original": original, "seed": seed, "swaps": found.swaps,
        "is_fair": found.is_fair(), "summary": found.to_string(), "before": shares(&found.before), "after": shares(&found.after),
    })
}

fn within(name: &str, value: usize, least: usize, most: usize) -> Result<usize, Error> {
    let outside = || Error::bad_option(format!("{name} is from {least} to {most}, not {value}"));
    (least..=most).contains(&value).then_some(value).ok_or_else(outside)
}

/// One of our bots, or the name of the caller's own.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Contestant {
    Ours(Kind),
    Own(String),
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Simulating {
    rules: RuleChoice,
    games: Option<usize>,
    turns: Option<usize>,
    casual: bool,
    rotate: bool,
    /// One for all the seats, or one for each.
    bots: Vec<Contestant>,
}

/// As `mapkey simulate`. `own` makes the caller's bot that has this place in the list.
pub fn simulate(
    text: &str,
    options_json: &str,
    seed: Seed,
    own: &(dyn Fn(usize, Seed) -> Box<dyn Bot> + Sync),
    watcher: Watcher<'_>,
) -> Result<String, Error> {
    let Simulating { rules, games, turns, casual, rotate, mut bots } = options(options_json)?;
    let rules = if bots.len() > 1 { rules.with_players(bots.len())? } else { rules };
    bots.extend(bots.is_empty().then_some(Contestant::Ours(Kind::Standard)));
    let (boards, rules) = rules.boards(Some(text))?;
    let (playtest, template): (_, &Template) = match &boards {
        Boards::One(board) => (Playtest::new(board, rules), board),
        Boards::Fresh(template, shuffler) => (Playtest::of_shuffles(shuffler, rules), template),
    };
    let playtest = match bots[0] {
        Contestant::Ours(kind)
            if bots.iter().all(|it| matches!(*it, Contestant::Ours(it) if it == kind)) =>
        {
            playtest.all(kind)
        }
        _ => playtest.bots(|seat, seed| match bots[seat % bots.len()] {
            Contestant::Ours(kind) => kind.bot(seed),
            Contestant::Own(_) => own(seat % bots.len(), seed),
        }),
    };
    let playtest = playtest
        .games(within("games", games.unwrap_or(10_000), 1, 1_000_000_000)?)
        .turns(within("turns", turns.unwrap_or(DEFAULT_TURNS as usize), 1, 100_000)? as u32)
        .rotate(rotate)
        .until_sure(games.is_none())
        .good_openings(!casual);
    let report = &playtest.job(seed).watch(watcher)?;
    if let Some(cause) = report.warning().filter(|_| report.finished == 0) {
        return Err(Error::new("unplayable", format!("the board is unplayable: {cause}")));
    }
    let names = bots.iter().cycle().take(rules.players).map(|bot| match bot {
        Contestant::Ours(kind) => kind.to_string(),
        Contestant::Own(name) => name.clone(),
    });
    let (bots, summary) = (names.collect(), report.summary());
    Ok(row(template, &Simulation { seed, bots, open_hands: false, rules, summary, report }))
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Advising {
    rules: RuleChoice,
    taken: Vec<CornerId>,
    games: Option<usize>,
}

/// As `mapkey advise`.
pub fn advise(
    text: &str,
    options_json: &str,
    seed: Seed,
    watcher: Watcher<'_>,
) -> Result<String, Error> {
    let (board, Advising { rules, taken, games }) =
        (board_of(&read(text))?, options(options_json)?);
    let games = games.map(|games| within("games", games, 1, 10_000_000)).transpose()?;
    let adviser = Adviser::new(&board, rules.rules_for(&board)?).taken(&taken);
    let adviser = games.into_iter().fold(adviser, Adviser::games);
    let advice = &adviser.job(seed).watch(watcher)?;
    Ok(row(&board, &Advised { seed, advice }))
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Improving {
    rules: RuleChoice,
    swaps: Option<usize>,
    only: Vec<Part>,
    lock: Vec<[usize; 2]>,
    wants: Vec<Want>,
}

/// As `mapkey improve`.
pub fn improve(
    text: &str,
    options_json: &str,
    seed: Seed,
    watcher: Watcher<'_>,
) -> Result<String, Error> {
    let (document, Improving { rules, swaps, only, lock, wants }) =
        (read(text), options(options_json)?);
    let board = board_of(&document)?;
    let rules = rules.rules_for(&board)?;
    let seated = Template::clone(&board).made_for(rules.players).to_board();
    let locked = [&locked(&board, &lock).map_err(Error::bad_option)?, document.pinned()].concat();
    let found = Improver::new(seated.as_ref().unwrap_or(&board), rules)
        .swaps(within("swaps", swaps.unwrap_or(3), 0, MOST_SWAPS)?)
        .locked(&locked)
        .only(&only)
        .wants(checked_wants(&wants)?)
        .job(seed)
        .watch(watcher)?;
    Ok(versioned(&improvement(&found, &format!("{board:#}"), GIVEN, seed)))
}

/// As `mapkey shuffle --fair`. `rules` is a [`RuleChoice`].
pub fn fair(dealer: &Dealer, rules: &str, seed: Seed, watcher: Watcher<'_>) -> Result<Text, Error> {
    let rules = options::<RuleChoice>(rules)?.rules_for(&dealer.shuffler.shuffle(seed))?;
    let found = FairSearch::new(&dealer.shuffler, rules).job(seed).watch(watcher)?;
    let warnings = Vec::from_iter((!found.is_fair()).then(|| found.to_string()));
    Ok(Text { text: dealer.spelt(&found.board), warnings })
}

/// As `mapkey review`, but `seat` counts from 0.
pub fn review(
    save: &str,
    seat: Option<Seat>,
    seed: Seed,
    watcher: Watcher<'_>,
) -> Result<String, Error> {
    let record = Record::from_json(save)?;
    let reviewer = seat.into_iter().fold(Reviewer::new(&record), Reviewer::seat);
    let review = &reviewer.job(seed).watch(watcher)?;
    Ok(row(&record.board, &Reviewed { seed, review }))
}
