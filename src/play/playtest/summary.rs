//! A report in a sentence.

use super::report::Report;
use super::share::SeatShare;
use super::tally::Unfinished;
use super::verdict::{Sample, TOLERANCES, Verdict, gaps};
use crate::base::text::{counted, listed};
use crate::map::board::Colour;

impl Report {
    /// The verdicts in a sentence or a few.
    pub fn summary(&self) -> String {
        let lead = match self.joint_verdict() {
            Verdict::Fair => "Fair",
            Verdict::Uneven => "Uneven",
            Verdict::Inconclusive => "Inconclusive",
            Verdict::Unplayable => {
                let cause = self.warning().unwrap_or_else(|| "no game was played".into());
                return format!("Unplayable: {cause}.");
            }
        };
        let casual = finding(&self.samples(), self.verdict, self.finished, TOLERANCES[0]);
        let Some(good) = &self.good_openings else {
            let among =
                if self.verdict == Verdict::Inconclusive { "" } else { " among these bots" };
            return format!("{lead}{among}: {casual}.");
        };
        let good = finding(&good.samples, good.verdict, good.finished, TOLERANCES[1]);
        let slow = match (self.drags(), self.joint_verdict()) {
            (false, _) => "",
            (true, Verdict::Fair) => ", but games drag",
            (true, _) => ", and games drag",
        };
        format!("{lead}{slow}. Among casual players, {casual}. Among good openers, {good}.")
    }

    /// The seats' shares in both kinds of game, as a phrase.
    pub(super) fn shares(&self) -> String {
        let of = |seats: &[SeatShare]| {
            listed(seats.iter().map(|seat| format!("{:.1}%", 100.0 * seat.share)))
        };
        match &self.good_openings {
            Some(good) => format!(
                "{} among casual players, and {} among good openers",
                of(&self.seats),
                of(&good.seats)
            ),
            None => of(&self.seats),
        }
    }

    /// How many games had no winner and why, if there were any. Tell the user.
    pub fn warning(&self) -> Option<String> {
        let Unfinished { no_room, stalemate, out_of_turns } = self.unfinished;
        let causes = [
            (
                no_room,
                format!("the board was too small for {} players to set up", self.seats.len()),
            ),
            (stalemate, "nobody could reach the points any more".to_owned()),
            (out_of_turns, "the turns ran out".to_owned()),
        ];
        let unfinished = self.games.checked_sub(self.finished).filter(|&count| count > 0)?;
        let causes = causes.into_iter().filter(|&(count, _)| count > 0);
        let causes =
            causes.map(
                |(count, cause)| {
                    if count == unfinished { cause } else { format!("in {count} {cause}") }
                },
            );
        Some(format!(
            "{unfinished} of {} had no winner, as {}",
            counted(self.games, "game"),
            listed(causes)
        ))
    }
}

fn finding(seats: &[Sample], verdict: Verdict, finished: usize, tolerance: u32) -> String {
    let even = format!("an even {}%", (1000.0 / seats.len() as f64).round() / 10.0);
    let seats_that = |kind: &str, applies: fn([f64; 2]) -> bool| {
        let named = gaps(seats).enumerate().filter(|&(_, gap)| applies(gap));
        let named: Vec<String> = named
            .map(|(seat, _)| {
                format!("{} ({:.1}%)", Colour::of_seat(seat), 100.0 * seats[seat].share)
            })
            .collect();
        (!named.is_empty()).then(|| format!("{kind} {}", listed(named)))
    };
    match verdict {
        Verdict::Unplayable => "no game had a winner".into(),
        Verdict::Fair => format!("every seat is within {tolerance} points of {even}"),
        Verdict::Uneven => {
            let findings = [
                seats_that("favours", |[least, _]| least > 0.0),
                seats_that("works against", |[_, most]| most < 0.0),
            ];
            format!(
                "the game {}",
                findings.into_iter().flatten().collect::<Vec<_>>().join(", and ")
            )
        }
        Verdict::Inconclusive => {
            let off = |seat: &Sample| (seat.share - 1.0 / seats.len() as f64).abs();
            let furthest =
                (0..seats.len()).max_by(|&a, &b| off(&seats[a]).total_cmp(&off(&seats[b])));
            let furthest = furthest.unwrap_or(0);
            format!(
                "{} can't tell whether every seat is within {tolerance} points of {even}; {} is furthest, at {:.1}%",
                counted(finished, "finished game"),
                Colour::of_seat(furthest),
                100.0 * seats[furthest].share
            )
        }
    }
}
