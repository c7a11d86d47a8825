//! The words for an edge and for a tile.

use mapkey::app::text::quoted;
use mapkey::game::{Action, View};
use mapkey::{Board, CornerId, EdgeId, Hex, Number, Slot, Terrain};

use super::words::{Parsed, number, resource};

pub fn corner(word: &str) -> Parsed<CornerId> {
    number(word, "a node's id").map(CornerId)
}

/// By its id or by its nodes. `None` when the words are neither.
pub fn edge(words: &[&str], view: View<'_>) -> Parsed<Option<EdgeId>> {
    match *words {
        [id] => number(id, "an edge's id").map(EdgeId).map(Some),
        [from, to] => {
            let edge = view.topology().edge_between(corner(from)?, corner(to)?);
            edge.map(Some).ok_or_else(|| format!("no edge joins node {from} and node {to}"))
        }
        _ => Ok(None),
    }
}

/// The piece for an edge that is named alone: a road, unless it has no land beside it.
pub fn road_or_ship(edge: EdgeId, view: View<'_>) -> Action {
    let is_at_sea = view
        .topology()
        .edge(edge)
        .is_some_and(|edge| !edge.hexes().iter().any(|&hex| view.board().is_land(hex)));
    if is_at_sea && view.rules().ships > 0 { Action::Ship(edge) } else { Action::Road(edge) }
}

/// Likewise for a tile: the robber's move, unless it is sea.
pub fn robber_or_pirate(hex: Hex, view: View<'_>) -> Action {
    let is_sea = view.board().get(hex).is_some_and(Slot::is_sea);
    if is_sea && view.rules().pirate { Action::Pirate(hex) } else { Action::Robber(hex) }
}

/// As [`tile`], but sea gets the pirate's command for an answer.
pub fn robbers_tile(words: &[&str], view: View<'_>) -> Parsed<Option<Hex>> {
    match tile(words, view)? {
        Some(hex) if robber_or_pirate(hex, view) == Action::Pirate(hex) => {
            let id = tile_id(view.board(), hex);
            Err(format!("tile {id} is sea; try `pirate {id}`"))
        }
        hex => Ok(hex),
    }
}

/// Likewise, for land.
pub fn pirates_tile(words: &[&str], view: View<'_>) -> Parsed<Option<Hex>> {
    match tile(words, view)? {
        Some(hex)
            if view.rules().pirate
                && view
                    .board()
                    .get(hex)
                    .is_some_and(|slot| slot.is_land() || slot == Slot::FOG) =>
        {
            Err(format!(
                "the pirate stays on sea, and tile {} shows none",
                tile_id(view.board(), hex)
            ))
        }
        hex => Ok(hex),
    }
}

pub fn tile_id(board: &Board, hex: Hex) -> usize {
    board.numbered_tiles().take_while(|&other| other != hex).count()
}

/// In the order of their ids. The sea counts only where there is a pirate.
pub fn tiles_in_play(view: View<'_>) -> impl Iterator<Item = Hex> {
    let (board, has_pirate) = (view.board(), view.rules().pirate);
    let is_ashore = move |hex| board.is_land(hex) || board.zone(hex) == mapkey::Zone::FOG;
    board.numbered_tiles().take_while(move |&hex| has_pirate || is_ashore(hex))
}

/// By its id, by what it is, or by its coordinates. `None` when the words are none of these.
pub fn tile(words: &[&str], view: View<'_>) -> Parsed<Option<Hex>> {
    let by_name = |name: &str, is_it: &dyn Fn(Slot) -> bool| {
        let found: Vec<_> = view.board().land().filter(|&(_, slot)| is_it(slot)).collect();
        match found[..] {
            [] => Err(format!("there is no {name} on the board")),
            [(hex, _)] => Ok(Some(hex)),
            _ => Err(format!("{} tiles are {name}; use an id from `moves`", found.len())),
        }
    };
    match *words {
        ["desert"] => by_name("desert", &|slot| slot.terrain() == Some(Terrain::Desert)),
        [id] => tiles_in_play(view).nth(number(id, "a tile's id")?).map(Some).ok_or_else(|| {
            format!(
                "there is no tile {}; they are 0 to {}",
                quoted(id),
                tiles_in_play(view).count() - 1
            )
        }),
        [name, roll] if name.starts_with(char::is_alphabetic) => {
            let wanted = (name != "gold").then(|| resource(name)).transpose()?;
            let roll = number(roll, "a number from 2 to 12")?;
            by_name(&format!("{} {roll}", wanted.map_or("gold", |wanted| wanted.name())), &|slot| {
                slot.resource() == wanted
                    && Number::new(roll).is_some_and(|roll| slot.number() == Some(roll))
            })
        }
        [q, r] => Ok(Some(Hex::new(number(q, "a coordinate")?, number(r, "a coordinate")?))),
        _ => Ok(None),
    }
}
