//! A tournament's pack.

use serde::{Deserialize, Serialize};

use super::ranking;
use super::refusal::{Refusal, RefusalKind};
use super::shuffling::ShuffleRequest;
use crate::app::tournament::{
    Dealt, Found, NameList, Pack, PackError, Results, Room, Scoring, Stage, System,
};
use crate::base::hex::Hex;
use crate::base::limits::check_players;
use crate::base::rng::Seed;
use crate::map::edit;
use crate::map::render::Theme;
use crate::play::playtest::Queue;

/// A few megabytes' worth.
const MOST_SHEETS: usize = 1_000;
const LONGEST_TITLE: usize = 100;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct PackRequest {
    shuffle: ShuffleRequest,
    rounds: usize,
    /// Null for as many as the names need.
    tables: Option<usize>,
    /// As `mapkey pack --names` reads them, or blank.
    names: String,
    title: String,
    fair: bool,
    #[serde(default)]
    theme: Theme,
    /// The CSV so far.
    #[serde(default)]
    results: String,
    /// In place of the rounds that are left.
    #[serde(default)]
    cut: Option<Cut>,
    /// Those of earlier packs.
    #[serde(default)]
    found: Vec<Found>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Cut {
    /// One is the final.
    tables: usize,
    system: System,
    goal: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Packed {
    /// The page to print.
    html: String,
    summary: String,
    warnings: Vec<String>,
    rounds: Vec<Round>,
    seed: String,
    /// The CSV with rows for these rounds, if there are names.
    results: Option<String>,
    /// The fair boards, for the next request.
    found: Vec<Found>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Round {
    title: String,
    key: String,
    /// Where the locked tiles are in it.
    locked: Vec<Hex>,
    seed: Option<String>,
    command: String,
    notes: Vec<String>,
    /// Each one's names in the order of play. Empty if there are no names.
    tables: Vec<Vec<String>>,
}

impl PackRequest {
    pub async fn answer(&self, fresh: Seed, queue: &Queue<'_>) -> Result<Packed, Refusal> {
        let list = self.name_list()?;
        let planned = self.shuffle.plan(fresh, self.fair)?;
        let series = &planned.series;
        let results = ranking::read(&self.results)?;
        let names = if list.names.is_empty() && results.last_begun().is_some() {
            results.present()
        } else {
            list.names.clone()
        };
        let room = self.room(planned.players, names, &results, series.seed.as_str().into())?;
        let boards = planned.deal(room.boards(), &self.found, queue).await?;
        let title = Some(self.title.trim()).filter(|title| !title.is_empty());
        let pack = Pack { title, theme: self.theme, room: &room, series, boards: &boards };
        let html = pack.write(Vec::new()).map_err(|error| RefusalKind::Failed.because(error))?;
        let caveat = room.names_in(0).last().and_then(|table| pack.caveat(table.len()));
        let of_two = room.tables_of_two().map(|(warning, mend)| match mend {
            Some([seats, tables]) => {
                format!("{warning}; choose {seats} at each table, and set Tables to {tables}")
            }
            None => warning,
        });
        let read =
            (!list.names.is_empty() && results.last_begun().is_none()).then(|| list.to_string());
        let document = self.shuffle.document()?;
        let round = |(round, dealt): (usize, &Dealt)| Round {
            title: room.stages[round].title(),
            key: edit::replace(&document, &dealt.board),
            locked: planned.locked_on(&dealt.board),
            seed: if dealt.number == 1 {
                Some(series.seed.clone())
            } else {
                dealt.seed.map(|seed| seed.to_string())
            },
            command: series.command(dealt),
            notes: series.notes(dealt).collect(),
            tables: room.seating.as_ref().map_or(Vec::new(), |_| room.names_in(round)),
        };
        Ok(Packed {
            html: String::from_utf8_lossy(&html).into_owned(),
            summary: [pack.summary()]
                .into_iter()
                .chain(room.notes.clone())
                .chain(read)
                .collect::<Vec<_>>()
                .join(" "),
            warnings: planned.warnings().into_iter().chain(of_two).chain(caveat).collect(),
            rounds: boards.iter().enumerate().map(round).collect(),
            found: boards.iter().filter_map(|dealt| series.found(dealt)).collect(),
            seed: series.seed.clone(),
            results: room
                .seating
                .as_ref()
                .map(|_| results.with_seating(&room.schedule(), Some(&series.seed))),
        })
    }

    fn name_list(&self) -> Result<NameList, Refusal> {
        if self.names.trim().is_empty() {
            return Ok(NameList::default());
        }
        NameList::read(&self.names)
            .map_err(|cause| RefusalKind::Unsuitable.because(format!("in the names, {cause}")))
    }

    fn room(
        &self,
        seats: usize,
        names: Vec<String>,
        results: &Results,
        seed: Seed,
    ) -> Result<Room, Refusal> {
        let over_limit = |cause: String| RefusalKind::OverLimit.because(cause);
        check_players(seats).map_err(|error| over_limit(error.to_string()))?;
        if self.title.chars().count() > LONGEST_TITLE {
            return Err(over_limit(format!(
                "a tournament's name has up to {LONGEST_TITLE} characters"
            )));
        }
        let with_mend = |error: PackError| match error.tables_that_suit() {
            Some(tables) => format!("{error}; set Tables to {tables}, or leave it empty"),
            None if matches!(error, PackError::NoRoundLeft(Stage::Round(_))) => {
                format!("{error}; raise Rounds, make the cut, or start a new tournament")
            }
            None => error.to_string(),
        };
        let room = match (results.faults.first(), &self.cut) {
            (Some(fault), _) => Err(fault.clone().into()),
            (_, &Some(Cut { tables, system, goal })) => Room::cut(
                tables.saturating_mul(seats),
                seats,
                &names,
                results,
                Scoring { system, goal },
                seed,
            ),
            _ => Room::new(self.rounds, self.tables, seats, names, results, seed),
        };
        let room = room.map_err(with_mend).map_err(over_limit)?;
        match room.stages.len() * room.names_in(0).len() {
            ..=MOST_SHEETS => Ok(room),
            sheets => Err(over_limit(format!(
                "the builder makes up to {MOST_SHEETS} sheets, and this pack has {sheets}; `mapkey pack` makes more"
            ))),
        }
    }
}
