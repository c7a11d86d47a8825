//! A report in a sentence.

use super::report::Report;
use super::tally::Unfinished;
use super::verdict::{Verdict, gaps, widest_gap};
use crate::board::Colour;
use crate::text::{counted, listed};

impl Report {
    /// The verdict as a sentence.
    pub fn summary(&self) -> String {
        let wins: Vec<usize> = self.seats.iter().map(|seat| seat.wins).collect();
        let even = format!("an even {:.1}%", 100.0 / wins.len() as f64).replace(".0%", "%");
        let seats_that = |deed: &str, applies: fn([f64; 2]) -> bool| {
            let seats = gaps(&wins).enumerate().filter(|&(_, gap)| applies(gap));
            let named: Vec<String> = seats
                .map(|(seat, _)| {
                    format!("{} ({:.1}%)", Colour::of_seat(seat), 100.0 * self.seats[seat].share)
                })
                .collect();
            (!named.is_empty()).then(|| format!("{deed} {}", listed(named)))
        };
        match self.verdict {
            Verdict::Unplayable => format!(
                "Unplayable: {}.",
                self.warning().unwrap_or_else(|| "no game was played".into())
            ),
            Verdict::Fair => {
                format!("Fair among these bots: every seat is within 2 points of {even}.")
            }
            Verdict::Uneven => {
                let findings = [
                    seats_that("favours", |[least, _]| least > 0.0),
                    seats_that("works against", |[_, most]| most < 0.0),
                ];
                format!(
                    "Uneven among these bots: the game {}.",
                    findings.into_iter().flatten().collect::<Vec<_>>().join(", and ")
                )
            }
            Verdict::Inconclusive => format!(
                "Inconclusive: no seat is shown to be favoured, but {} can't rule out one that is {:.1} points from {even}.",
                counted(self.finished, "finished game"),
                100.0 * widest_gap(&wins)
            ),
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
