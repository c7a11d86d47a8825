//! The board, a hand and the standings, as text.

use std::io::{self, IsTerminal, Write};

use mapkey::game::{Action, Development, Game, Phase, Seat, View};
use mapkey::render::{Mark, Picture};
use mapkey::text::listed;
use mapkey::{Colour, scene};

use super::places;
use super::table::Table;
use crate::cli::output::{self, Out};

/// Which ids to write on the board.
#[derive(Clone, Copy)]
pub enum Ids {
    /// Those of the moves that the player can make now.
    Needed,
    Nodes,
    Edges,
    Tiles,
    None,
}

#[derive(Default)]
pub struct Screen {
    /// The board as it was last drawn, so that it isn't repeated.
    drawn: String,
    has_said_too_short: bool,
}

impl Screen {
    /// Shows a person what they need for the move that is due.
    pub fn introduce(&mut self, table: &Table, seat: Seat, out: &mut Out) -> io::Result<()> {
        let (game, view) = (&table.game, table.game.view(seat));
        let needs_board =
            !matches!(view.phase(), Phase::Roll | Phase::Discard | Phase::Offer | Phase::Steal);
        if needs_board
            && picture(game, view, Ids::Needed).text(false).is_ok_and(|text| text != self.drawn)
        {
            self.board(game, view, Ids::Needed, out)?;
            // The board has pushed the log out of sight.
            table.fresh_roll.iter().try_for_each(|sum| write!(out, "The roll was {sum}. "))?;
        }
        if view.turn() > 0 {
            writeln!(out, "{}", summary(view))?;
        }
        Ok(())
    }

    pub fn board(
        &mut self,
        game: &Game,
        view: View<'_>,
        ids: Ids,
        out: &mut Out,
    ) -> io::Result<()> {
        let picture = picture(game, view, ids);
        let (plain, shown) = match (picture.text(false), picture.text(output::stdout_has_colour()))
        {
            (Ok(plain), Ok(shown)) => (plain, shown),
            (Err(error), _) | (_, Err(error)) => {
                return writeln!(out, "The board can't be shown: {error}.");
            }
        };
        let (width, height) =
            (plain.lines().map(str::len).max().unwrap_or(0), plain.lines().count() + 3);
        self.drawn = plain;
        let window = terminal_size::terminal_size().filter(|_| io::stdout().is_terminal());
        let [columns, rows] =
            window.map_or([usize::MAX; 2], |(columns, rows)| [columns.0.into(), rows.0.into()]);
        let too_small = format!(
            "The window is too small: it is {columns} by {rows}, and the board needs {width} by {height}."
        );
        if columns < width {
            return writeln!(
                out,
                "{too_small}\nWiden it, use `moves`, or watch the picture of --state-dir."
            );
        }
        writeln!(out, "{shown}")?;
        if rows < height && !std::mem::replace(&mut self.has_said_too_short, true) {
            writeln!(out, "{too_small} Scroll up for the rest.")?;
        }
        Ok(())
    }
}

fn picture<'a>(game: &'a Game, view: View<'_>, ids: Ids) -> Picture<'a> {
    let (picture, board) = (scene::game(game), game.board());
    let mark = |hex| Mark::new(hex, places::tile_id(board, hex));
    match ids {
        Ids::None => picture,
        Ids::Nodes => picture.corner_ids(board.topology().corners().map(|(id, _)| id)),
        Ids::Edges => picture.edge_ids(board.topology().edges().map(|(id, _)| id)),
        Ids::Tiles => picture.marks(board.land().map(|(hex, _)| mark(hex))),
        Ids::Needed => {
            view.legal_actions().into_iter().fold(picture, |picture, action| match action {
                Action::Settlement(id) | Action::City(id) => picture.corner_ids([id]),
                Action::Road(id) => picture.edge_ids([id]),
                Action::Robber(hex) => picture.marks([mark(hex)]),
                _ => picture,
            })
        }
    }
}

fn development_cards(view: View<'_>) -> Vec<String> {
    let held = Development::ALL.iter().filter(|&&card| view.holds(card) > 0);
    held.map(|&card| format!("{} {card}", view.holds(card))).collect()
}

/// The hand, the points, and where the player can afford to build.
fn summary(view: View<'_>) -> String {
    let cards = development_cards(view);
    let cards =
        if cards.is_empty() { String::new() } else { format!(" Cards: {}.", listed(cards)) };
    let mut text = format!(
        "{} has {}.{cards} Points: {}.",
        Colour::of_seat(view.seat()),
        view.hand(),
        view.points()
    );
    let (mut settlements, mut cities, mut roads) = (Vec::new(), Vec::new(), Vec::new());
    for action in view.legal_actions() {
        match action {
            Action::Settlement(id) => settlements.push(id.to_string()),
            Action::City(id) => cities.push(id.to_string()),
            Action::Road(id) => roads.push(id.to_string()),
            _ => {}
        }
    }
    for (piece, ids) in [("settlement", settlements), ("city", cities), ("road", roads)] {
        if !ids.is_empty() {
            text += &format!("\n  build {piece} {}", ids.join(" | "));
        }
    }
    if view.check(Action::Buy).is_ok() {
        text += "\n  buy";
    }
    text
}

pub fn hand(view: View<'_>, out: &mut Out) -> io::Result<()> {
    let Some(standing) = view.standings().nth(view.seat()) else {
        return writeln!(out, "You are watching, and hold no cards. `status` shows the standings.");
    };
    writeln!(out, "{}'s hand      Bank rate", Colour::of_seat(view.seat()))?;
    for (resource, amount) in view.hand().iter() {
        writeln!(out, "  {resource:6} {amount:>5}  {}:1", standing.rates[resource])?;
    }
    let cards = development_cards(view);
    writeln!(
        out,
        "Development cards: {}.",
        if cards.is_empty() { "none".into() } else { listed(cards) }
    )
}

/// With `reveal`, points include the point cards.
pub fn standings(table: &Table, reveal: bool, out: &mut Out) -> io::Result<()> {
    let view = table.game.table();
    writeln!(out, "Player         Points  Settlements  Cities  Road  Knights  Hand  Cards")?;
    for (seat, standing) in view.standings().enumerate() {
        let name =
            format!("{}{}", Colour::of_seat(seat), if table.is_bot(seat) { " (bot)" } else { "" });
        let points = if reveal { table.game.points(seat) } else { standing.points };
        let star = |is_held| if is_held { '*' } else { ' ' };
        writeln!(
            out,
            "{name:13} {points:7} {:12} {:7} {:5}{}{:8}{}{:>5} {:6}",
            standing.settlements,
            standing.cities,
            standing.road_length,
            star(standing.has_longest_road),
            standing.knights,
            star(standing.has_largest_army),
            standing.resource_cards,
            standing.development_cards
        )?;
    }
    let hidden = if reveal { "" } else { " Point cards are hidden." };
    writeln!(out, "* holds the award.{hidden} Cards left to buy: {}.", view.deck_size())
}
