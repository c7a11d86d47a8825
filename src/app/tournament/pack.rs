//! A sheet for each table of each round, and the organiser's pages before them.

use std::fmt::Write as _;
use std::io::{self, Write};

use super::seating::Seating;
use super::series::{Dealt, Series};
use crate::base::rng::Seed;
use crate::base::text::counted;
use crate::map::render::{Pages, Picture, Sheet, Theme, escaped, made_again};
use crate::play::playtest::{Fair, SeatShare};

/// The most rounds in a pack.
pub const MOST_ROUNDS: usize = 20;
/// The most tables in a round.
pub const MOST_TABLES: usize = 500;
const FEWEST_AT_A_TABLE: usize = 2;
/// The rulebook has no game for fewer.
const FEWEST_BY_THE_BOOK: usize = 3;

/// Why the players don't fit the tables. Each front end adds the mend in its own terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum PackError {
    #[error("a pack has 1 to {MOST_ROUNDS} rounds, and 1 to {MOST_TABLES} tables")]
    OverLimit,
    #[error("there are {names} names, and {} of {seats} seat only {}", counted(*.tables, "table"), .tables * .seats)]
    TooFewSeats { names: usize, tables: usize, seats: usize },
    #[error("{} can't fill {}: a game takes {FEWEST_AT_A_TABLE} players", counted(*.names, "name"), counted(*.tables, "table"))]
    TooFewNames { names: usize, tables: usize, seats: usize },
}

impl PackError {
    /// The tables that the names would fill, if any number would do.
    pub fn tables_that_suit(self) -> Option<usize> {
        let (Self::TooFewSeats { names, seats, .. } | Self::TooFewNames { names, seats, .. }) =
            self
        else {
            return None;
        };
        Some(names.div_ceil(seats))
            .filter(|&tables| tables <= MOST_TABLES && FEWEST_AT_A_TABLE * tables <= names)
    }
}

/// The rounds, the tables, and who sits at them.
pub struct Room {
    rounds: usize,
    tables: usize,
    seats: usize,
    names: Vec<String>,
    /// If there are names.
    pub seating: Option<Seating>,
}

impl Room {
    /// Without a number of `tables`, there are as many as the names need.
    pub fn new(
        rounds: usize,
        tables: Option<usize>,
        seats: usize,
        names: Vec<String>,
        seed: Seed,
    ) -> Result<Self, PackError> {
        let (players, tables) = (names.len(), tables.unwrap_or(names.len().div_ceil(seats).max(1)));
        if !(1..=MOST_ROUNDS).contains(&rounds) || !(1..=MOST_TABLES).contains(&tables) {
            return Err(PackError::OverLimit);
        } else if players > tables * seats {
            return Err(PackError::TooFewSeats { names: players, tables, seats });
        } else if (1..tables * FEWEST_AT_A_TABLE).contains(&players) {
            return Err(PackError::TooFewNames { names: players, tables, seats });
        }
        let seating =
            (players > 0).then(|| Seating::draw(players, tables, rounds, seed.child(u64::MAX - 1)));
        Ok(Self { rounds, tables, seats, names, seating })
    }

    /// The players at the fullest table.
    pub fn largest_table(&self) -> usize {
        self.seating.as_ref().map_or(self.seats, |seating| seating.tables(0)[0].len())
    }

    /// If tables that were meant for more have only two players: that, and the seats at a table
    /// and the number of tables that would avoid it, if any would.
    pub fn tables_of_two(&self) -> Option<(String, Option<[usize; 2]>)> {
        let tables = self.seating.as_ref().filter(|_| self.seats >= FEWEST_BY_THE_BOOK)?.tables(0);
        let short = tables.iter().filter(|table| table.len() < FEWEST_BY_THE_BOOK).count();
        let players = self.names.len();
        let warning = format!(
            "{players} names leave {} with two players, and the rulebook's game takes three",
            counted(short, "table")
        );
        let mend = Some(players / FEWEST_BY_THE_BOOK).filter(|&most| most > 0).map(|most| {
            let tables = players.div_ceil(self.seats).min(most);
            [players.div_ceil(tables).max(self.seats), tables]
        });
        (short > 0).then_some((warning, mend))
    }

    /// Each table's names in the order of play, or blanks.
    pub fn names_in(&self, round: usize) -> Vec<Vec<String>> {
        let named =
            |table: &Vec<usize>| table.iter().map(|&player| self.names[player].clone()).collect();
        match &self.seating {
            Some(seating) => seating.tables(round).iter().map(named).collect(),
            None => vec![vec![String::new(); self.seats]; self.tables],
        }
    }

    /// A few sentences for the organiser.
    pub fn summary(&self) -> String {
        let mut summary =
            format!("{} at {}.", counted(self.rounds, "round"), counted(self.tables, "table"));
        if let Some(seating) = &self.seating {
            let sizes: Vec<usize> = seating.tables(0).iter().map(Vec::len).collect();
            let kinds = sizes
                .chunk_by(|a, b| a == b)
                .map(|same| format!("{} of {}", counted(same.len(), "table"), same[0]));
            let kinds = crate::base::text::listed(kinds);
            summary = format!(
                "{} for {} players, at {kinds}. {}",
                counted(self.rounds, "round"),
                self.names.len(),
                seating.summary()
            );
        }
        summary
    }
}

/// All that is printed.
pub struct Pack<'a> {
    /// The tournament's name.
    pub title: Option<&'a str>,
    /// The pictures' colours.
    pub theme: Theme,
    /// Who plays.
    pub room: &'a Room,
    /// Where the boards came from.
    pub series: &'a Series,
    /// One for each round.
    pub boards: &'a [Dealt],
}

impl Pack<'_> {
    /// As a page to print.
    pub fn write<W: Write>(&self, out: W) -> io::Result<W> {
        let title = self.title.unwrap_or("Catan tournament");
        let mut pages = Pages::new(out, title)?;
        pages.add_article(&self.overview(title))?;
        for (round, dealt) in self.boards.iter().enumerate() {
            let (lead, command) = (
                self.title.map_or(String::new(), |title| format!("{title}: ")),
                self.series.command(dealt),
            );
            let sheet = |(seats, table): (Vec<String>, usize)| Sheet {
                heading: Some(format!("{lead}Round {}, table {table}", round + 1)),
                notes: self.series.notes(dealt).chain(self.caveat(seats.len())).collect(),
                command: Some(command.clone()),
                seats,
            };
            let sheets: Vec<Sheet> =
                self.room.names_in(round).into_iter().zip(1..).map(sheet).collect();
            pages.add_sheets(&Picture::new(&dealt.board).theme(self.theme), &sheets)?;
        }
        pages.finish()
    }

    /// For a table of so many `players`, if the boards were tested with more.
    pub fn caveat(&self, players: usize) -> Option<String> {
        let tested = self.series.fair?.players;
        (players != tested).then(|| {
            format!(
                "Those games had {tested} players, so they show nothing for a table of {players}."
            )
        })
    }

    fn overview(&self, title: &str) -> String {
        let mut html = format!(
            "<h1>{}</h1>\n<p>{} The seed is <code>{}</code>.</p>\n",
            escaped(title),
            self.room.summary(),
            escaped(&self.series.seed)
        );
        for dealt in self.boards {
            let _ = writeln!(html, "<h2>The board of round {}</h2>", dealt.number);
            html.extend(dealt.fair.as_deref().map(evidence));
            html += &made_again(&self.series.command(dealt));
        }
        html + &self
            .room
            .seating
            .as_ref()
            .map_or(String::new(), |seating| self.seating_list(seating))
    }

    fn seating_list(&self, seating: &Seating) -> String {
        let mut html = String::from(
            "<h2>Each player's table and seat</h2>\n<table><thead><tr><th>Player</th>",
        );
        html.extend((1..=self.room.rounds).map(|round| format!("<th>Round {round}</th>")));
        html += "</tr></thead>\n";
        let mut names: Vec<(usize, &String)> = self.room.names.iter().enumerate().collect();
        names.sort_by_key(|(_, name)| name.to_lowercase());
        for (player, name) in names {
            let _ = write!(html, r#"<tr><td class="name">{}</td>"#, escaped(name));
            for (table, seat) in seating.places(player) {
                let _ = match self.room.rounds {
                    ..=5 => write!(html, "<td>Table {}, seat {}</td>", table + 1, seat + 1),
                    _ => write!(html, "<td>{}/{}</td>", table + 1, seat + 1),
                };
            }
            html += "</tr>\n";
        }
        html + "</table>\n"
    }
}

fn evidence(fair: &Fair) -> String {
    let report = &fair.report;
    let mut html = format!(
        "<p>{} Wins with 95% intervals, in {} games of each kind that took no part in the choice:</p>\n",
        fair.verdict(),
        report.games
    );
    html += "<table><tr><th>Seat</th><th>Casual players</th><th>Good openers</th></tr>\n";
    let cell = |won: &SeatShare| {
        let [share, low, high] = [won.share, won.low, won.high].map(|part| 100.0 * part);
        format!("<td>{share:.1}% ({low:.1} to {high:.1})</td>")
    };
    let good = report.good_openings.iter().flat_map(|good| &good.seats);
    for ((casual, good), seat) in report.seats.iter().zip(good).zip(1..) {
        let _ = writeln!(html, "<tr><td>{seat}</td>{}{}</tr>", cell(casual), cell(good));
    }
    html + "</table>\n"
}
