//! A tournament's results, as they are entered, and its standings.

use serde::{Deserialize, Serialize};

use super::refusal::{Refusal, RefusalKind};
use crate::app::tournament::{Fault, Game, Results, Scoring, Standing, System};

const MOST_DOUBTS: usize = 20;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct ResultsRequest {
    /// The CSV.
    text: String,
    system: System,
    goal: u32,
    title: String,
    /// What to enter first.
    enter: Option<Entering>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Entering {
    /// The game's `name`.
    game: String,
    points: Vec<Option<u32>>,
    winner: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Ranked {
    text: String,
    seed: Option<String>,
    /// The number of the last round before the cut.
    rounds: usize,
    /// Who is seated in that one.
    present: Vec<String>,
    stages: Vec<ShownStage>,
    faults: Vec<String>,
    summary: String,
    /// The headings, and then a row for each player.
    standings: Vec<Vec<String>>,
    /// The same, as a page.
    html: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ShownStage {
    title: String,
    games: Vec<ShownGame>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ShownGame {
    /// No other game has it.
    name: String,
    table: String,
    players: Vec<String>,
    points: Vec<Option<u32>>,
    /// Who is marked as the winner.
    marked: Option<usize>,
    /// Once the result is whole and clear.
    winner: Option<usize>,
    /// Whether its points are odd enough to be a slip.
    is_doubtful: bool,
}

pub(super) fn read(text: &str) -> Result<Results, Refusal> {
    Results::read(text)
        .map_err(|why| RefusalKind::Unsuitable.because(format!("in the results, {why}")))
}

/// The line comes last, since most who read it have seen no file.
fn in_words(Fault { line, cause }: &Fault) -> String {
    format!("{cause} (line {line} of the CSV)")
}

fn name_of(game: &Game) -> String {
    format!("{}/{}", game.stage, game.table)
}

impl ResultsRequest {
    pub fn answer(&self) -> Result<Ranked, Refusal> {
        let (mut text, mut results) = (self.text.clone(), read(&self.text)?);
        if let Some(Entering { game, points, winner }) = &self.enter {
            let is_it = |it: &&Game| name_of(it) == *game && it.entries.len() == points.len();
            let gone = || RefusalKind::Unsuitable.because("that table is no longer in the results");
            text = results.with_points(
                results.games.iter().find(is_it).ok_or_else(gone)?,
                points,
                *winner,
            );
            results = read(&text)?;
        }
        let scoring = Scoring { system: self.system, goal: self.goal };
        let mut faults = Vec::from_iter(results.faults.iter().map(in_words));
        let standings = scoring.standings(&results).map_err(|fault| faults.push(in_words(&fault)));
        faults.extend(scoring.likelier_goal(&results).map(|goal| {
            format!(
                "every winner has more than {} points; if the goal was {goal}, set Points to win",
                self.goal
            )
        }));
        faults.extend(scoring.doubts(&results).take(MOST_DOUBTS).map(|doubt| doubt.cause));
        let (standings, summary) = (standings.unwrap_or_default(), scoring.summary(&results));
        let title = Some(self.title.trim()).filter(|title| !title.is_empty());
        let html = Standing::page(&standings, title, &summary);
        let game = |game: &Game| ShownGame {
            name: name_of(game),
            table: game.table.clone(),
            players: game.entries.iter().map(|it| results.names[it.player].clone()).collect(),
            points: game.entries.iter().map(|entry| entry.points).collect(),
            marked: game.entries.iter().position(|entry| entry.won),
            winner: game.winner(),
            is_doubtful: scoring.doubt(game, &results).is_some()
                || game.entries.iter().all(|entry| entry.points < Some(self.goal)),
        };
        let stage = |games: &[Game]| ShownStage {
            title: games[0].stage.title(),
            games: games.iter().map(game).collect(),
        };
        Ok(Ranked {
            text,
            seed: results.seed.clone(),
            rounds: results.rounds(),
            present: results.present(),
            stages: results.games.chunk_by(|a, b| a.stage == b.stage).map(stage).collect(),
            faults,
            summary,
            standings: Standing::table(&standings),
            html: String::from_utf8_lossy(&html.map_err(|it| RefusalKind::Failed.because(it))?)
                .into(),
        })
    }
}
