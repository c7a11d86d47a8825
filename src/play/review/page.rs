//! A review as a page of its own.

use std::fmt::Write;

use super::report::{Mistake, Review};
use crate::map::render::{Mark, escaped};
use crate::play::game::{Action, Game, Record};
use crate::play::scene;

const STYLE: &str = include_str!("page.css");

impl Review {
    /// An HTML page, with both moves of each mistake on the board. `record` is the game's.
    pub fn html(&self, record: &Record) -> String {
        let mut page = format!(
            "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>A game's review</title>\n<style>{STYLE}</style>\n</head>\n<body>\n\
             <h1>{}</h1>\n<h2>Chances of winning</h2>\n<p>{}</p>\n{}<ol>\n",
            escaped(&self.summary),
            Self::CAVEAT,
            self.graph()
        );
        for point in &self.turning_points {
            let _ = writeln!(page, "<li><b>Turn {}.</b> {}</li>", point.turn, escaped(&point.text));
        }
        page += "</ol>\n<h2>The costliest moves</h2>\n";
        if self.mistakes.is_empty() {
            let _ = writeln!(page, "<p>{}</p>", Self::FLAWLESS);
        }
        self.mistakes.iter().for_each(|mistake| self.write_mistake(mistake, record, &mut page));
        let _ = write!(page, "<h2>Luck</h2>\n<p>{}</p>\n<table>\n", Self::ABOUT_LUCK);
        for (row, cells) in self.luck_table().iter().enumerate() {
            let cell = |(column, text): (usize, &String)| match row * column {
                0 => format!("<th>{}</th>", escaped(text)),
                _ => format!("<td>{text}</td>"),
            };
            let _ = writeln!(
                page,
                "<tr>{}</tr>",
                String::from_iter(cells.iter().enumerate().map(cell))
            );
        }
        page + "</table>\n</body>\n</html>\n"
    }

    fn write_mistake(&self, mistake: &Mistake, record: &Record, page: &mut String) {
        let Ok(before) = record.until_step(mistake.step).replay() else { return };
        let (heading, why) = (self.heading(mistake), &mistake.why);
        let _ = writeln!(
            page,
            "<section>\n<h3>{}</h3>\n<p>{}</p>\n<div>",
            escaped(&heading),
            escaped(why)
        );
        let ways = [
            ("Played", &mistake.played_in_words, &[mistake.played][..]),
            ("Better", &mistake.better_in_words, &mistake.line),
        ];
        for (label, words, actions) in ways {
            let svg = self.picture(before.clone(), mistake.seat, actions);
            let _ = writeln!(
                page,
                "<figure>{svg}<figcaption><b>{label}:</b> {}</figcaption></figure>",
                escaped(words)
            );
        }
        *page += "</div>\n</section>\n";
    }

    /// With the moves made, and their places marked.
    fn picture(&self, mut game: Game, seat: usize, actions: &[Action]) -> String {
        game.apply_while_legal(seat, actions);
        actions
            .iter()
            .fold(scene::game(&game, &self.players), |picture, &action| match action {
                Action::Settlement(id)
                | Action::City(id)
                | Action::Tower(id)
                | Action::Mortgage(id) => picture.ring_corner(id),
                Action::Road(id) | Action::Ship(id) | Action::MoveShip { to: id, .. } => {
                    picture.ring_edge(id)
                }
                Action::Robber(hex) | Action::Pirate(hex) => picture.marks([Mark::new(hex, "")]),
                _ => picture,
            })
            .svg()
    }
}
