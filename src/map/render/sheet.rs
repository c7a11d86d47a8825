//! What a printed sheet says beside its picture.

use std::fmt::Display;
use std::io::{self, Write};

use super::sea_words::{SeaWords, with_sorted_stack};
use crate::base::text::printable;
use crate::map::board::Template;
use crate::map::tabletop::Instructions;

/// The part of a sheet that is not its board.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    /// Such as "Round 1, table 2".
    pub heading: Option<String>,
    /// Each seat's player, or a blank to write in.
    pub seats: Vec<String>,
    /// Whether the players choose their seats, in that order, and write them in.
    pub seats_are_chosen: bool,
    /// Paragraphs.
    pub notes: Vec<String>,
    /// The command that makes the board again.
    pub command: Option<String>,
}

pub(crate) fn escaped(text: &str) -> impl Display + use<> {
    svg::node::Text::new(printable(text))
}

pub(crate) fn made_again(command: &str) -> String {
    let version = env!("CARGO_PKG_VERSION");
    format!(
        "<p>With mapkey {version}, this makes the board again:<br><code>{}</code></p>",
        escaped(command)
    )
}

impl Sheet {
    pub(super) fn write(
        &self,
        out: &mut impl Write,
        svg: &str,
        board: &Template,
    ) -> io::Result<()> {
        writeln!(out, "<section>")?;
        self.heading
            .iter()
            .try_for_each(|heading| writeln!(out, "<h1>{}</h1>", escaped(heading)))?;
        writeln!(out, "{svg}<div>")?;
        let words = Instructions::for_a_sheet(board);
        writeln!(out, "<div>")?;
        words.iter().try_for_each(|words| write_land(out, words))?;
        writeln!(out, "</div><div>")?;
        words.iter().try_for_each(|words| write_ports(out, words))?;
        write_sea(out, &SeaWords::of(board))?;
        self.write_seats(out)?;
        writeln!(out, "</div><footer>")?;
        for note in self.notes.iter().filter(|note| !note.is_empty()) {
            writeln!(out, "<p>{}</p>", escaped(note))?;
        }
        self.command.iter().try_for_each(|command| writeln!(out, "{}", made_again(command)))?;
        // The key of a tall board would push itself onto a second sheet.
        let is_tall = board.rows().len() > 13 || !self.seats.is_empty();
        let board = with_sorted_stack(board);
        let key = if is_tall { format!("{board:#}") } else { board.to_string() };
        writeln!(out, "<pre>{key}</pre>\n</footer></div>\n</section>")
    }

    fn write_seats(&self, out: &mut impl Write) -> io::Result<()> {
        if self.seats.is_empty() {
            return Ok(());
        }
        writeln!(
            out,
            "<table><tr><th>Seat</th><th>Player</th><th>Points</th><th>Won</th><th>Signature</th></tr>"
        )?;
        for (name, seat) in self.seats.iter().zip(1..) {
            let seat = if self.seats_are_chosen { String::new() } else { format!("{seat}") };
            let name = escaped(name);
            writeln!(
                out,
                r#"<tr><td>{seat}</td><td class="name">{name}</td><td></td><td></td><td></td></tr>"#
            )?;
        }
        writeln!(out, "</table>")
    }
}

fn write_land(out: &mut impl Write, words: &Instructions) -> io::Result<()> {
    writeln!(out, "<h2>Rows from the top, each from the left</h2><ol>")?;
    words.rows.iter().try_for_each(|row| writeln!(out, "<li>{row}</li>"))?;
    writeln!(out, "</ol>")?;
    words
        .tokens
        .iter()
        .try_for_each(|tokens| writeln!(out, "<h2>Number tokens</h2><p>{tokens}</p>"))
}

fn write_ports(out: &mut impl Write, words: &Instructions) -> io::Result<()> {
    if words.ports.is_empty() {
        return Ok(());
    }
    writeln!(out, "<h2>{}</h2>", words.port_list.heading())?;
    if !words.port_list.is_in_order() {
        return writeln!(out, "<p>{}.</p>", words.ports.join("; "));
    }
    writeln!(out, r#"<ol class="ports">"#)?;
    words.ports.iter().try_for_each(|port| writeln!(out, "<li>{port}</li>"))?;
    writeln!(out, "</ol>")
}

fn write_sea(out: &mut impl Write, words: &SeaWords) -> io::Result<()> {
    words.parts().try_for_each(|(heading, text)| writeln!(out, "<h2>{heading}</h2><p>{text}</p>"))
}
