//! What a playtest found.

use serde::Serialize;

use super::tally::{Tally, Unfinished};
use super::verdict::{self, Verdict};
use crate::board::{CornerId, Resource};

/// What a playtest found. Its JSON form is what `mapkey simulate` prints.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The games played.
    pub games: usize,
    /// Those that somebody won.
    pub finished: usize,
    /// Why the others had no winner.
    pub unfinished: Unfinished,
    /// The length of a game, over all games. A turn is one player's, set-up aside.
    pub mean_turns: f64,
    /// Each seat's wins, in the order of play.
    pub seats: Vec<SeatShare>,
    /// Each bot's wins, if they [rotated](super::Playtest::rotate) through the seats.
    pub by_bot: Option<Vec<SeatShare>>,
    /// What the seats' shares show.
    pub verdict: Verdict,
    /// How much each resource was wanted, the scarcest first.
    pub resources: Vec<Demand>,
    /// Where the winners' points came from.
    pub winning_points: WinningPoints,
    /// The corners that were settled in set-up, in id order.
    pub openings: Vec<Opening>,
}

/// How often one seat won.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SeatShare {
    /// The games that it won.
    pub wins: usize,
    /// Their fraction of the finished games.
    pub share: f64,
    /// The low end of the share's 95% Wilson interval.
    pub low: f64,
    /// The high end.
    pub high: f64,
}

/// The supply of one resource, and how far it fell short.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Demand {
    /// The resource.
    pub resource: Resource,
    /// Its pips on the board, or on the average board.
    pub pips: u32,
    /// The cards of it that were bought from the bank in a game, on average.
    pub bought: f64,
}

/// The points of an average winner, by source.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WinningPoints {
    /// From settlements.
    pub settlements: f64,
    /// From cities.
    pub cities: f64,
    /// From towers.
    pub towers: f64,
    /// From the longest road.
    pub longest_road: f64,
    /// From the largest army.
    pub largest_army: f64,
    /// From point cards.
    pub point_cards: f64,
}

/// How a set-up settlement on one corner fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Opening {
    /// The corner.
    pub corner: CornerId,
    /// The finished games in which somebody opened there.
    pub games: usize,
    /// Those that they won.
    pub wins: usize,
}

impl Report {
    pub(super) fn new(tally: &Tally, has_rotated: bool) -> Self {
        let (games, finished) = (tally.games, tally.finished());
        let mean = |sum: u64, count: usize| sum as f64 / count.max(1) as f64;
        let seat = |&wins: &usize| {
            let [low, high] = verdict::wilson(wins, finished, 1.96);
            SeatShare { wins, share: mean(wins as u64, finished), low, high }
        };
        let demand = |&resource: &Resource| {
            let pips = mean(tally.pips[resource as usize], games).round() as u32;
            Demand { resource, pips, bought: mean(tally.bought[resource as usize], 100 * games) }
        };
        let mut resources: Vec<Demand> = Resource::ALL.iter().map(demand).collect();
        resources.sort_by(|a, b| b.bought.total_cmp(&a.bought));
        let [settlements, cities, towers, longest_road, largest_army, point_cards] =
            tally.points.map(|points| mean(points, finished));
        let opening = |(&[games, wins], id): (&[usize; 2], u32)| Opening {
            corner: CornerId(id),
            games,
            wins,
        };
        Self {
            games,
            finished,
            unfinished: tally.unfinished,
            mean_turns: mean(tally.turns, games),
            seats: tally.wins.iter().map(seat).collect(),
            by_bot: has_rotated.then(|| tally.wins_by_bot.iter().map(seat).collect()),
            verdict: Verdict::of(&tally.wins),
            resources,
            winning_points: WinningPoints {
                settlements,
                cities,
                towers,
                longest_road,
                largest_army,
                point_cards,
            },
            openings: tally
                .openings
                .iter()
                .zip(0..)
                .map(opening)
                .filter(|opening| opening.games > 0)
                .collect(),
        }
    }
}
