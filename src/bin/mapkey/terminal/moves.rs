//! The legal moves, as the commands that make them.

use std::collections::BTreeMap;
use std::io::{self, Write};

use mapkey::app::text::listed;
use mapkey::game::{Action, Amount, Purchase, View};
use mapkey::{Direction, EdgeId, Hex, Slot};

use super::places::tile_id;
use crate::output::Out;

pub fn list(view: View<'_>, out: &mut Out) -> io::Result<()> {
    let (actions, is_apart) =
        (view.legal_actions(), |action: &&Action| matches!(action, Action::MoveShip { .. }));
    let mut lines: Vec<(String, String)> = actions
        .iter()
        .filter(|action| !is_apart(action))
        .filter_map(|&action| line(view, action))
        .collect();
    // Each kind of trade, discard and card stands once, with an example.
    let is_a_place = |command: &str| {
        ["build", "mortgage", "robber", "geese", "pirate"]
            .iter()
            .any(|verb| command.starts_with(verb))
    };
    lines.dedup_by(|(_, next), (command, note)| {
        next == note && !note.is_empty() && !is_a_place(command)
    });
    lines.extend(
        ship_moves(&actions).into_iter().map(|(from, to)| (format!("move {from} to …"), to)),
    );
    if view.may_offer() && !view.hand().is_empty() {
        lines.push(("trade … for …".into(), "an offer to the others".into()));
    }
    let width = lines.iter().map(|(command, _)| command.chars().count()).max().unwrap_or(0);
    lines.iter().try_for_each(|(command, note)| {
        writeln!(out, "{}", format!("  {command:width$}  {note}").trim_end())
    })
}

/// Each ship that may move, with the edges that it may go to.
pub fn ship_moves(actions: &[Action]) -> BTreeMap<EdgeId, String> {
    let mut ships = BTreeMap::<EdgeId, Vec<String>>::new();
    for &action in actions {
        if let Action::MoveShip { from, to } = action {
            ships.entry(from).or_default().push(to.to_string());
        }
    }
    ships.into_iter().map(|(from, to)| (from, to.join(" | "))).collect()
}

/// The command for an action, and a note on it.
pub fn line(view: View<'_>, action: Action) -> Option<(String, String)> {
    let (board, colour) = (view.board(), |seat| view.colour(seat).name().to_lowercase());
    let rules = view.rules();
    let build = |building, id| {
        (format!("build {} {id}", rules.name_of(building)), board.corner_in_words(id))
    };
    let plain = |command: &str| (command.to_owned(), String::new());
    Some(match action {
        Action::Roll => plain("roll"),
        Action::End => plain("end"),
        Action::MoveShip { from, to } => plain(&format!("move {from} to {to}")),
        Action::Gold(cards) => {
            (format!("pick {}", typed(cards)), "or any other cards, as many".into())
        }
        Action::Pirate(hex) => (format!("pirate {}", tile_id(board, hex)), target(view, hex)),
        Action::Road(edge) | Action::Ship(edge) => {
            let [from, to] = view.topology().ends(edge)?;
            let piece = if action == Action::Ship(edge) { Purchase::Ship } else { Purchase::Road };
            (format!("build {piece} {edge}"), format!("from node {from} to node {to}"))
        }
        Action::Settlement(id) => build(Purchase::Settlement, id),
        Action::City(id) => build(Purchase::City, id),
        Action::Tower(id) => build(Purchase::Tower, id),
        Action::Mortgage(id) => {
            let building = view.building(id)?.kind();
            (
                format!("mortgage {id}"),
                format!("a {}, for {}", rules.name_of(building), rules.mortgage(building)?),
            )
        }
        Action::Buy => ("buy".into(), "a development card".into()),
        Action::Knight => plain("play knight"),
        Action::RoadBuilding => plain("play roads"),
        Action::Plenty(cards) => {
            (format!("play plenty {}", typed(cards)), "or any other two".into())
        }
        Action::Monopoly(resource) => {
            (format!("play monopoly {resource}"), "or any other resource".into())
        }
        Action::Bank { give, get, amount } => (
            if amount == Amount::ONE {
                format!("bank {give} {get}")
            } else {
                format!("bank {give} {amount} {get}")
            },
            format!("{} {give} for one of any other resource", view.bank_price(give, amount)),
        ),
        Action::Offer { give, get, .. } => {
            plain(&format!("trade {} for {}", typed(give), typed(get)))
        }
        Action::Accept => plain("accept"),
        Action::Decline => plain("decline"),
        Action::TradeWith(seat) => plain(&format!("trade with {}", colour(seat))),
        Action::Cancel => plain("cancel"),
        Action::Discard(cards) => {
            (format!("discard {}", typed(cards)), format!("or any other {}", cards.total()))
        }
        Action::Robber(hex) => {
            (format!("{} {}", rules.name_of_robber(), tile_id(board, hex)), target(view, hex))
        }
        Action::Steal(seat) => plain(&format!("steal {}", colour(seat))),
        _ => return None,
    })
}

fn typed(cards: impl ToString) -> String {
    cards.to_string().replace(',', "").replace(" and", "")
}

fn target(view: View<'_>, hex: Hex) -> String {
    let topology = view.topology();
    let buildings =
        hex.corners().into_iter().filter_map(|corner| view.building(topology.corner_id(corner)?));
    let ships =
        Direction::ALL.into_iter().filter_map(|side| view.ship(topology.edge_id(hex.edge(side))?));
    let mut seats: Vec<usize> = match view.board().is_land(hex) {
        true => buildings.map(|building| building.seat()).collect(),
        false => ships.collect(),
    };
    seats.sort_unstable();
    seats.dedup();
    let beside = if seats.is_empty() {
        "nobody".into()
    } else {
        listed(seats.into_iter().map(|seat| view.colour(seat)))
    };
    format!("{}, beside {beside}", view.board().get(hex).map(Slot::in_words).unwrap_or_default())
}
