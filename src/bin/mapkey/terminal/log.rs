//! The log of events, with the bots' haggling left out.

use std::io::{self, Write};

use mapkey::game::{EventKind, Seat};
use mapkey::table::{Occupant, Table};

use crate::output::Out;

pub struct Log {
    is_full: bool,
    /// How many events it has passed.
    passed: usize,
    /// Whether the latest offer was a person's.
    has_own_offer: bool,
}

impl Log {
    pub fn new(table: &Table, is_full: bool) -> Self {
        Self { is_full, passed: table.event_count(), has_own_offer: false }
    }

    /// Goes on from a table whose moves have been taken back.
    pub fn rewind(&mut self, table: &Table) {
        self.passed = table.event_count();
        self.has_own_offer =
            table.occupant(table.game().public_view().current()) == Some(Occupant::Person);
    }

    /// Shows the events since it last did, with the secrets of `reader`. Among bots alone there is
    /// nobody to keep secrets from.
    pub fn show(&mut self, table: &Table, reader: Option<Seat>, out: &mut Out) -> io::Result<()> {
        let (game, has_people) = (table.game(), table.people().next().is_some());
        for (_, event) in table.open_events(self.passed) {
            let is_news = match event.kind {
                // One that a person must answer is in their prompt, and one that is taken shows as a trade.
                EventKind::Offered(..) => {
                    self.has_own_offer = table.occupant(event.seat) == Some(Occupant::Person);
                    self.has_own_offer
                }
                EventKind::Answered(_) | EventKind::Cancelled => self.has_own_offer,
                _ => true,
            };
            if is_news || self.is_full {
                let event = if has_people { event.seen_by(reader) } else { event };
                writeln!(out, "{}", event.in_words(game))?;
            }
        }
        self.passed = table.event_count();
        Ok(())
    }
}
