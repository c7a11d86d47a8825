//! What a pack says of the games on a fair board.

use std::fmt::Write as _;

use serde::{Deserialize, Serialize};

use crate::map::render::escaped;
use crate::play::playtest::{Fair, SeatShare};

/// Small enough for a page to keep, so that a later pack need not search again.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Evidence {
    /// As [`Fair::is_fair`].
    pub is_fair: bool,
    /// For a table's sheet.
    pub note: String,
    verdict: String,
    /// Among casual players, and among good openers.
    games: [usize; 2],
    /// By seat and kind, in words.
    shares: Vec<[String; 2]>,
}

impl Evidence {
    pub(super) fn of(fair: &Fair) -> Self {
        let (report, good) = (&fair.report, fair.report.good_openings.as_ref());
        let in_words = |won: &SeatShare| {
            let [share, low, high] = [won.share, won.low, won.high].map(|part| 100.0 * part);
            format!("{share:.1}% ({low:.1} to {high:.1})")
        };
        let seats = report.seats.iter().zip(good.iter().flat_map(|good| &good.seats));
        Self {
            is_fair: fair.is_fair(),
            note: fair.to_string(),
            verdict: fair.verdict().into(),
            games: [report.games, good.map_or(0, |good| good.games)],
            shares: seats.map(|(casual, good)| [casual, good].map(in_words)).collect(),
        }
    }

    pub(super) fn html(&self) -> String {
        let [casual, good] = self.games;
        let mut html = format!(
            "<p>{} Wins with 95% intervals, in {casual} and {good} games:</p>\n",
            escaped(&self.verdict)
        );
        html += "<table><tr><th>Seat</th><th>Casual players</th><th>Good openers</th></tr>\n";
        for (shares, seat) in self.shares.iter().zip(1..) {
            let [casual, good] = shares.each_ref().map(|share| escaped(share));
            let _ = writeln!(html, "<tr><td>{seat}</td><td>{casual}</td><td>{good}</td></tr>");
        }
        html + "</table>\n"
    }
}
