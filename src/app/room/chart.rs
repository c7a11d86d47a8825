//! The board without its pieces, and where its places are in the picture.

use serde::Serialize;

use super::rules_card::{self, Topic};
use super::state::Room;
use crate::base::hex::Hex;
use crate::map::board::{CornerId, Slot};
use crate::map::render::{Picture, Theme, centre_of, hex_outline, loose_figures, scaled, stand_on};
use crate::play::game::Game;

/// A board as its players see it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Chart {
    /// As the table's `board`.
    version: String,
    svg: String,
    /// An SVG whose children are the `robber` and the `pirate`.
    figures: String,
    /// A tile's outline, as an SVG path.
    outline: &'static str,
    /// By id.
    corners: Vec<ChartedCorner>,
    /// By id, each as its corners.
    edges: Vec<[CornerId; 2]>,
    tiles: Vec<ChartedTile>,
    /// How to play on it.
    rules: Vec<Topic>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ChartedCorner {
    x: i64,
    y: i64,
    /// Such as "ore 8, wheat 5, 3:1 port".
    label: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ChartedTile {
    at: Hex,
    x: i64,
    y: i64,
    /// Where either of them stands.
    stand: [i64; 2],
    label: String,
    number: Option<crate::map::board::Number>,
}

impl Room {
    /// It changes with the board: in the lobby, and as fog lifts.
    pub(super) fn board_version(&self) -> String {
        format!("{}.{}", self.setups, self.public_view().board().stack().len())
    }

    /// What draws the board as it is now. It can be run after the table has gone on.
    pub fn charter(&self, theme: Theme) -> impl FnOnce() -> Chart + Send + use<> {
        let (game, version) = (self.table.game().clone(), self.board_version());
        move || chart(&game, version, theme)
    }
}

fn chart(game: &Game, version: String, theme: Theme) -> Chart {
    let (board, topology) = (game.board(), game.topology());
    let picture = Picture::of_tiles(board).at_sea(game.rules().has_ships()).robber(None);
    let corners = topology.corners().map(|(id, corner)| {
        let ([x, y], label) = (scaled(corner.point()), board.corner_in_words(id));
        ChartedCorner { x, y, label: if label.is_empty() { "open sea".into() } else { label } }
    });
    let tiles = board.slots().filter(|&(_, slot)| slot != Slot::GAP).map(|(at, slot)| {
        let [x, y] = centre_of(at);
        let stand = stand_on(board, at, game.rules().geese);
        ChartedTile { at, x, y, stand, label: slot.in_words(), number: slot.number() }
    });
    Chart {
        version,
        svg: picture.theme(theme).svg(),
        figures: loose_figures(theme, game.rules().geese),
        outline: hex_outline(),
        corners: corners.collect(),
        edges: topology.edges().filter_map(|(id, _)| topology.ends(id)).collect(),
        tiles: tiles.collect(),
        rules: rules_card::of(board, game.rules()),
    }
}
