//! What the rounds that have been played mean for the seating of the rest.

use std::collections::{HashMap, HashSet};

use super::likeness::Spelling;
use super::results::{Fault, Results};
use crate::base::text::{listed, quoted};

const MOST_NAMED: usize = 5;

/// One player's games so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Past {
    /// Those on the list, once for each meeting.
    pub rivals: Vec<usize>,
    /// From 0.
    pub seats: Vec<usize>,
    pub short_rounds: usize,
}

/// Who on today's list is who in the results.
pub(super) struct Attendance {
    /// By a player's number in the results: their place on the list.
    pub places: Vec<Option<usize>>,
    /// Who has come, and who has gone.
    pub notes: Vec<String>,
}

impl Attendance {
    pub fn of(names: &[String], results: &Results) -> Result<Self, Fault> {
        let listed_at: HashMap<String, usize> =
            names.iter().map(|name| name.to_lowercase()).zip(0..).collect();
        let places = results.names.iter().map(|name| listed_at.get(&name.to_lowercase()).copied());
        let places = Vec::from_iter(places);
        let (mut lines, last_begun) = (vec![None; places.len()], results.last_begun());
        let played = results.games.iter().filter(|game| Some(game.stage) <= last_begun);
        played.flat_map(|game| &game.entries).for_each(|it| lines[it.player] = Some(it.line));

        let have_played = (0..places.len()).filter(|&player| lines[player].is_some());
        let known: HashSet<usize> = have_played.clone().filter_map(|it| places[it]).collect();
        let gone = Vec::from_iter(have_played.filter(|&player| places[player].is_none()));
        let new = (0..names.len()).filter(|place| last_begun.is_some() && !known.contains(place));
        let new = Vec::from_iter(new.map(|place| (&names[place], Spelling::of(&names[place]))));
        for &player in &gone {
            let (name, spelling) = (&results.names[player], Spelling::of(&results.names[player]));
            if let Some((other, _)) = new.iter().find(|other| other.1.is_near(&spelling)) {
                let cause = format!(
                    "{} is nearly {}, who is on the list; spell them alike, or if they are two people, write both names in full",
                    quoted(name),
                    quoted(other)
                );
                return Err(Fault { line: lines[player].unwrap_or(1), cause });
            }
        }
        let gone = note("No longer on the list", gone.iter().map(|&it| &results.names[it]));
        let notes = [gone, note("New on the list", new.iter().map(|new| new.0))];
        Ok(Self { places, notes: notes.into_iter().flatten().collect() })
    }

    /// By place on a list of so many `players`.
    pub fn pasts(&self, players: usize, results: &Results) -> Vec<Past> {
        let (mut pasts, last_begun) = (vec![Past::default(); players], results.last_begun());
        let games = Vec::from_iter(results.games.iter().filter(|it| Some(it.stage) <= last_begun));
        let full = games.iter().map(|game| game.entries.len()).max().unwrap_or(0);
        for game in games {
            let present =
                game.entries.iter().filter_map(|it| Some((self.places[it.player]?, it.seat)));
            let first_seat = game.entries.iter().filter_map(|entry| entry.seat).min().unwrap_or(0);
            for (own, seat) in present.clone() {
                let past = &mut pasts[own];
                past.rivals.extend(present.clone().map(|it| it.0).filter(|&rival| rival != own));
                past.seats.extend(seat.map(|seat| seat - first_seat));
                past.short_rounds += usize::from(game.entries.len() < full);
            }
        }
        pasts
    }
}

fn note<'a>(lead: &str, names: impl ExactSizeIterator<Item = &'a String>) -> Option<String> {
    let (count, shown) = (names.len(), names.take(MOST_NAMED).map(|name| quoted(name)));
    let more = (count > MOST_NAMED).then(|| format!("{} more", count - MOST_NAMED));
    (count > 0).then(|| format!("{lead}: {}.", listed(shown.chain(more))))
}
