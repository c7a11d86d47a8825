//! Playtests, and the search for a fair board.

use serde::{Deserialize, Serialize};

use super::players::rules;
use super::reading::read;
use super::refusal::{Refusal, RefusalKind};
use super::shuffling::{ShuffleRequest, Shuffled};
use crate::base::rng::Seed;
use crate::map::board::Colour;
use crate::play::playtest::Queue;
use crate::play::playtest::{self, Playtest, Report};

const MOST_GAMES: usize = 200_000;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct PlaytestRequest {
    text: String,
    players: usize,
    games: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Shares {
    /// Among casual players.
    seats: Vec<SeatShare>,
    good_openers: Vec<SeatShare>,
    /// Why a seat is favoured, or games drag.
    reasons: Vec<String>,
    finished: usize,
    mean_turns: f64,
    summary: String,
    warning: Option<String>,
    /// Null for a game without ships.
    at_sea: Option<AtSea>,
}

/// What the casual winners did at sea. Abroad is any region in which a player did not start.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct AtSea {
    /// The fraction of them who had settled abroad.
    winners_abroad: f64,
    /// An average one's points from there.
    points_abroad: f64,
    /// An average one's ships.
    ships: f64,
    /// The tiles of fog that lifted in an average game.
    fog_lifted: f64,
}

/// A seat's part of the wins, with its 95% interval.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct SeatShare {
    pub colour: Colour,
    pub share: f64,
    pub low: f64,
    pub high: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct FairBoard {
    #[serde(flatten)]
    shuffled: Shuffled,
    /// The board on one line, as its view gives it.
    key: String,
    report: Shares,
}

impl PlaytestRequest {
    pub fn checked(self) -> Result<Self, Refusal> {
        if (1..=MOST_GAMES).contains(&self.games) {
            return Ok(self);
        }
        let reason = format!("a playtest here has 1 to {MOST_GAMES} games");
        Err(RefusalKind::OverLimit.because(reason))
    }

    pub async fn answer(&self, fresh: Seed, queue: &Queue<'_>) -> Result<Shares, Refusal> {
        let document = read(&self.text)?;
        let board = document.board()?;
        let playtest = Playtest::new(&board, rules(&board, Some(self.players))?);
        let playtest = playtest.games(self.games).good_openings(true);
        queue.plan(playtest.work());
        let report = playtest.report(fresh, queue).await?;
        match report.warning() {
            Some(cause) if report.finished == 0 => {
                Err(RefusalKind::Unplayable.because(format!("the board is unplayable: {cause}")))
            }
            _ => Ok(Shares::new(&report, report.summary())),
        }
    }
}

pub(super) async fn find_fair(
    request: &ShuffleRequest,
    fresh: Seed,
    queue: &Queue<'_>,
) -> Result<FairBoard, Refusal> {
    let (shuffled, dealt) = request.first_board(fresh, true, queue).await?;
    let fair =
        dealt.fair.ok_or_else(|| RefusalKind::Failed.because("the search gave no report"))?;
    let report = Shares::new(&fair.report, fair.verdict().into());
    Ok(FairBoard { shuffled, key: format!("{:#}", fair.board), report })
}

impl Shares {
    pub fn new(report: &Report, summary: String) -> Self {
        let coloured = |seats: &[playtest::SeatShare]| {
            let seat = |(seat, won): (usize, &playtest::SeatShare)| SeatShare {
                colour: Colour::of_seat(seat),
                share: won.share,
                low: won.low,
                high: won.high,
            };
            seats.iter().enumerate().map(seat).collect()
        };
        Self {
            seats: coloured(&report.seats),
            good_openers: coloured(report.good_openings.as_ref().map_or(&[], |good| &good.seats)),
            reasons: report.reasons.iter().map(|reason| reason.text.clone()).collect(),
            finished: report.finished,
            mean_turns: report.mean_turns,
            summary,
            warning: report.warning(),
            at_sea: report.at_sea.map(|won| AtSea {
                winners_abroad: won.winners_abroad,
                points_abroad: won.points_abroad,
                ships: won.ships,
                fog_lifted: won.fog_lifted,
            }),
        }
    }
}
