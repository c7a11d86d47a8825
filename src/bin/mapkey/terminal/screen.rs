//! The board, a hand and the standings, as text.

use std::io::{self, IsTerminal, Write};

use mapkey::app::text::listed;
use mapkey::game::{Action, Development, EventKind, Game, Phase, Purchase, Seat, Standing, View};
use mapkey::render::{Mark, Picture};
use mapkey::table::{Occupant, Table};
use mapkey::{Bonus, scene};

use super::moves::ship_moves;
use super::places::{tile_id, tiles_in_play};
use crate::output::{self, Out};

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
        let (game, view) = (table.game(), table.game().view(seat));
        let needs_board = !matches!(
            view.phase(),
            Phase::Roll | Phase::Discard | Phase::Offer | Phase::Steal | Phase::Gold
        );
        if needs_board
            && picture(game, view, Ids::Needed).text(false).is_ok_and(|text| text != self.drawn)
        {
            self.board(game, view, Ids::Needed, out)?;
            // The board has pushed the log out of sight.
            fresh_roll(table).iter().try_for_each(|sum| write!(out, "The roll was {sum}. "))?;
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

/// The roll, if that was the last move.
fn fresh_roll(table: &Table) -> Option<u8> {
    let (_, last) = table.record().actions.last()?;
    let recent = table.events(None, table.event_count().saturating_sub(64));
    let rolls = recent.filter_map(|(_, event)| match event.kind {
        EventKind::Rolled(sum) => Some(sum),
        _ => None,
    });
    rolls.last().filter(|_| matches!(last, Action::Roll | Action::LoadedRoll(_)))
}

fn picture<'a>(game: &'a Game, view: View<'_>, ids: Ids) -> Picture<'a> {
    let (picture, board) = (scene::game(game, &[]).legend([]), game.board());
    let mark = |hex| Mark::new(hex, tile_id(board, hex));
    match ids {
        Ids::None => picture,
        Ids::Nodes => picture.corner_ids(game.topology().corners().map(|(id, _)| id)),
        Ids::Edges => picture.edge_ids(game.topology().edges().map(|(id, _)| id)),
        Ids::Tiles => picture.marks(tiles_in_play(view).map(mark)),
        Ids::Needed => {
            view.legal_actions().into_iter().fold(picture, |picture, action| match action {
                Action::Settlement(id) | Action::City(id) | Action::Tower(id) => {
                    picture.corner_ids([id])
                }
                Action::Road(id) | Action::Ship(id) => picture.edge_ids([id]),
                Action::MoveShip { from, to } => picture.edge_ids([from, to]),
                Action::Robber(hex) | Action::Pirate(hex) => picture.marks([mark(hex)]),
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
        view.colour(view.seat()),
        view.hand(),
        view.points()
    );
    let actions = view.legal_actions();
    for piece in
        [Purchase::Settlement, Purchase::City, Purchase::Tower, Purchase::Road, Purchase::Ship]
    {
        let id = |&action: &Action| match (piece, action) {
            (Purchase::Settlement, Action::Settlement(id))
            | (Purchase::City, Action::City(id))
            | (Purchase::Tower, Action::Tower(id)) => Some(id.to_string()),
            (Purchase::Road, Action::Road(id)) | (Purchase::Ship, Action::Ship(id)) => {
                Some(id.to_string())
            }
            _ => None,
        };
        let ids: Vec<String> = actions.iter().filter_map(id).collect();
        if !ids.is_empty() {
            text += &format!("\n  build {} {}", view.rules().name_of(piece), ids.join(" | "));
        }
    }
    for (from, to) in ship_moves(&actions) {
        text += &format!("\n  move {from} to {to}");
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
    writeln!(out, "{}'s hand      Bank rate", view.colour(view.seat()))?;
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

/// With `reveal`, points include the point cards. It has the columns that the rules have a use for.
pub fn standings(table: &Table, reveal: bool, out: &mut Out) -> io::Result<()> {
    type Cell<'a> = &'a dyn Fn(Seat, &Standing) -> String;
    let (game, rules) = (table.game(), table.game().rules());
    let starred =
        |count: u32, holds_award| format!("{count}{}", if holds_award { '*' } else { ' ' });
    let title = |building| {
        let plural = rules.plural_of(building);
        plural[..1].to_uppercase() + &plural[1..]
    };
    let (has_road, has_cards) = (rules.longest_road_points > 0, rules.stock(Purchase::Card) > 0);
    let has_army = rules.knights > 0 && rules.largest_army_points > 0 && !rules.army_in_hand;
    let columns: [(String, bool, Cell<'_>); 10] = [
        ("Points".into(), true, &|seat, own| {
            if reveal { game.points(seat) } else { own.points }.to_string()
        }),
        (title(Purchase::Settlement), true, &|_, own| own.settlements.to_string()),
        (title(Purchase::City), rules.cities > 0, &|_, own| own.cities.to_string()),
        (title(Purchase::Tower), rules.towers > 0, &|_, own| own.towers.to_string()),
        ("Bonus".into(), rules.bonus != Bonus::NONE, &|_, own| own.bonus.to_string()),
        (title(Purchase::Ship), rules.ships > 0, &|_, own| own.ships.to_string()),
        (if rules.ships > 0 { "Route " } else { "Road " }.into(), has_road, &|_, own| {
            starred(own.road_length, own.has_longest_road)
        }),
        ("Knights ".into(), has_army, &|_, own| starred(own.knights, own.has_largest_army)),
        ("Hand".into(), true, &|_, own| own.resource_cards.to_string()),
        ("Cards".into(), has_cards, &|_, own| own.development_cards.to_string()),
    ];
    let columns = || columns.iter().filter(|(_, is_used, _)| *is_used);
    let titles: String = columns().map(|(title, ..)| format!("  {title}")).collect();
    writeln!(out, "{:13}{titles}", "Player")?;
    for (seat, standing) in game.public_view().standings().enumerate() {
        let mark = if table.occupant(seat) == Some(Occupant::Person) { "" } else { " (bot)" };
        let cells = columns()
            .map(|(title, _, cell)| format!(" {:>1$}", cell(seat, &standing), title.len() + 1));
        writeln!(
            out,
            "{:13}{}",
            format!("{}{mark}", game.colour(seat)),
            cells.collect::<String>()
        )?;
    }
    let notes = [
        (has_road || has_army).then(|| "* holds the award.".to_owned()),
        (has_cards && !reveal).then(|| "Points from cards are hidden.".to_owned()),
        has_cards.then(|| format!("Cards left to buy: {}.", game.public_view().deck_size())),
    ];
    let notes: Vec<String> = notes.into_iter().flatten().collect();
    if notes.is_empty() { Ok(()) } else { writeln!(out, "{}", notes.join(" ")) }
}
