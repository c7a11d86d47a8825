//! The standings as a table, and as a page to project or print.

use std::io;

use super::standings::Standing;
use crate::map::render::{Pages, escaped};

type Cell = fn(&Standing) -> Option<String>;

const COLUMNS: [(&str, Cell); 9] = [
    ("Rank", |own| Some(own.rank.to_string())),
    ("Player", |own| Some(own.player.clone())),
    ("Final", |own| own.r#final.map(ordinal)),
    ("Semi", |own| own.semi.map(ordinal)),
    ("Games", |own| Some(own.games.to_string())),
    ("Score", |own| own.score.map(|score| score.to_string())),
    ("Wins", |own| Some(own.wins.to_string())),
    ("Points", |own| Some(own.points.to_string())),
    ("Share", |own| Some(format!("{:.2}%", own.share))),
];

fn ordinal(place: usize) -> String {
    format!("{place}{}", ["st", "nd", "rd"].get(place - 1).unwrap_or(&"th"))
}

impl Standing {
    /// The headings, and then a row for each player. A column that would be empty is left out.
    pub fn table(all: &[Self]) -> Vec<Vec<String>> {
        let is_filled = |(_, cell): &&(&str, Cell)| all.iter().any(|own| cell(own).is_some());
        let columns = Vec::from_iter(COLUMNS.iter().filter(is_filled));
        let heading = columns.iter().map(|column| column.0.to_owned()).collect();
        let row = |own| columns.iter().map(|column| column.1(own).unwrap_or_default()).collect();
        [heading].into_iter().chain(all.iter().map(row)).collect()
    }

    /// A whole HTML document.
    pub fn page(all: &[Self], title: Option<&str>, summary: &str) -> io::Result<Vec<u8>> {
        let title = title.map_or("Standings".into(), |title| format!("{title}: standings"));
        let mut html = format!(
            "<h1>{}</h1>\n<p>{}</p>\n<table class=\"standings\">\n",
            escaped(&title),
            escaped(summary)
        );
        for (number, row) in Self::table(all).iter().enumerate() {
            let tag = if number == 0 { "th" } else { "td" };
            let cells =
                String::from_iter(row.iter().map(|it| format!("<{tag}>{}</{tag}>", escaped(it))));
            html += &match number {
                0 => format!("<thead><tr>{cells}</tr></thead>\n"),
                _ => format!("<tr>{cells}</tr>\n"),
            };
        }
        let mut pages = Pages::new(Vec::new(), &title)?;
        pages.add_article(&(html + "</table>\n"))?;
        pages.finish()
    }
}
