//! A sheet for each table of each round, and the organiser's pages before them.

use std::fmt::Write as _;
use std::io::{self, Write};

use super::evidence::Evidence;
use super::room::{BY_RANK, Room};
use super::seating::Seating;
use super::series::{Dealt, Series};
use crate::base::text::listed;
use crate::map::render::{Pages, Picture, Sheet, Theme, escaped, made_again};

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
                heading: Some(format!("{lead}{}, table {table}", self.room.stages[round].title())),
                notes: (self.room.is_cut().then(|| BY_RANK.into()).into_iter())
                    .chain(self.series.notes(dealt))
                    .chain(self.caveat(seats.len()))
                    .collect(),
                command: Some(command.clone()),
                seats,
                seats_are_chosen: self.room.is_cut(),
            };
            let sheets: Vec<Sheet> =
                self.room.names_in(round).into_iter().zip(1..).map(sheet).collect();
            pages.add_sheets(&Picture::new(&dealt.board).theme(self.theme), &sheets)?;
        }
        pages.finish()
    }

    /// How it seats the players, and which searches for a fair board failed.
    pub fn summary(&self) -> String {
        let has_failed = |dealt: &Dealt| dealt.evidence.as_ref().is_some_and(|it| !it.is_fair);
        let rounds = self.boards.iter().zip(&self.room.stages);
        let failed = rounds.filter(|(dealt, _)| has_failed(dealt)).map(|(_, it)| it.in_words());
        match Vec::from_iter(failed) {
            failed if failed.is_empty() => self.room.summary(),
            failed => format!(
                "{} No board was shown to be fair for {}; another seed may find one.",
                self.room.summary(),
                listed(failed)
            ),
        }
    }

    /// For a table of so many `players`, if the boards were tested with more.
    pub fn caveat(&self, players: usize) -> Option<String> {
        let tested = self.series.fair?.players;
        (players != tested).then(|| {
            format!(
                "Fairness was tested with {tested} players, which shows nothing for a table of {players}."
            )
        })
    }

    fn overview(&self, title: &str) -> String {
        let mut html = format!(
            "<h1>{}</h1>\n<p>{} The seed is <code>{}</code>.</p>\n",
            escaped(title),
            self.summary(),
            escaped(&self.series.seed)
        );
        html.extend(
            self.room
                .notes
                .iter()
                .map(|note| format!("<p>{}</p>\n", escaped(&note.replace('`', "")))),
        );
        for (dealt, stage) in self.boards.iter().zip(&self.room.stages) {
            let _ = writeln!(html, "<h2>The board of {}</h2>", stage.in_words());
            html.extend(dealt.evidence.as_ref().map(Evidence::html));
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
        html.extend(self.room.stages.iter().map(|stage| format!("<th>{}</th>", stage.title())));
        html += "</tr></thead>\n";
        let mut names: Vec<(usize, &String)> = self.room.names.iter().enumerate().collect();
        names.sort_by_key(|(_, name)| name.to_lowercase());
        for (player, name) in names {
            let _ = write!(html, r#"<tr><td class="name">{}</td>"#, escaped(name));
            for (table, seat) in seating.places(player) {
                let _ = match self.room.stages.len() {
                    _ if self.room.is_cut() => {
                        write!(html, "<td>Table {}, choice {}</td>", table + 1, seat + 1)
                    }
                    ..=5 => write!(html, "<td>Table {}, seat {}</td>", table + 1, seat + 1),
                    _ => write!(html, "<td>{}/{}</td>", table + 1, seat + 1),
                };
            }
            html += "</tr>\n";
        }
        html + "</table>\n"
    }
}
