//! What a playtest found.

use serde::Serialize;

use super::at_sea::AtSea;
use super::good::GoodOpenings;
use super::profile::Profile;
use super::share::SeatShare;
use super::tally::{Tally, Unfinished};
use super::verdict::{Sample, TOLERANCES, Verdict};
use crate::base::order::Order;
use crate::map::board::{CornerId, Resource};
use crate::play::game::Seat;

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
    /// How long games took.
    pub turns: Turns,
    /// The same seats when all open well, if [that was tried](super::Playtest::good_openings).
    pub good_openings: Option<GoodOpenings>,
    /// How each seat opened among casual players. Empty unless good openings were tried.
    pub profiles: Vec<Profile>,
    /// What is amiss, and why. Empty unless good openings were tried.
    pub reasons: Vec<Reason>,
    /// How much was won at sea, if the rules have ships.
    pub at_sea: Option<AtSea>,
}

/// How long games took, in turns. Those that were given up count with the turns that they had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Turns {
    /// A tenth of the games took no more.
    pub p10: u32,
    /// Half took no more.
    pub median: u32,
    /// Nine tenths took no more.
    pub p90: u32,
}

/// Why a seat wins more or less than its share, or why games drag.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reason {
    /// The seat, or `None` if games drag.
    pub seat: Option<Seat>,
    /// In a sentence or two.
    pub text: String,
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
    /// From new regions.
    pub bonus: f64,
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
    /// The verdicts together: fair only if both are, and uneven if either is.
    pub fn joint_verdict(&self) -> Verdict {
        match (self.verdict, self.good_openings.as_ref().map_or(self.verdict, |good| good.verdict))
        {
            (Verdict::Unplayable, _) => Verdict::Unplayable,
            (Verdict::Fair, Verdict::Fair) => Verdict::Fair,
            (Verdict::Uneven, _) | (_, Verdict::Uneven) => Verdict::Uneven,
            _ => Verdict::Inconclusive,
        }
    }

    /// Whether games take far longer than such rules usually need, or often have no winner. [`Report::reasons`] says why.
    pub fn drags(&self) -> bool {
        self.reasons.iter().any(|reason| reason.seat.is_none())
    }

    pub(super) fn samples(&self) -> Vec<Sample> {
        Sample::of_each(&self.seats.iter().map(|seat| seat.wins).collect::<Vec<_>>())
    }

    pub(super) fn new(tally: &Tally, has_rotated: bool) -> Self {
        let (games, finished) = (tally.games, tally.finished());
        let mean = |sum: u64, count: usize| sum as f64 / count.max(1) as f64;
        let (samples, [p10, median, p90]) =
            (Sample::of_each(&tally.wins), [0.1, 0.5, 0.9].map(|part| tally.turns_within(part)));
        let demand = |&resource: &Resource| {
            let pips = mean(tally.pips[resource as usize], games).round() as u32;
            Demand { resource, pips, bought: mean(tally.bought[resource as usize], 100 * games) }
        };
        let mut resources: Vec<Demand> = Resource::ALL.iter().map(demand).collect();
        resources.order_by(|a, b| b.bought.total_cmp(&a.bought));
        let [settlements, cities, towers, longest_road, largest_army, point_cards, bonus] =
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
            seats: SeatShare::of_each(&tally.wins, &samples),
            by_bot: has_rotated.then(|| {
                SeatShare::of_each(&tally.wins_by_bot, &Sample::of_each(&tally.wins_by_bot))
            }),
            verdict: Verdict::of(&samples, TOLERANCES[0]),
            turns: Turns { p10, median, p90 },
            good_openings: None,
            profiles: Vec::new(),
            reasons: Vec::new(),
            resources,
            winning_points: WinningPoints {
                settlements,
                cities,
                towers,
                longest_road,
                largest_army,
                point_cards,
                bonus,
            },
            at_sea: tally.at_sea.map(|sums| sums.means(finished)),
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
