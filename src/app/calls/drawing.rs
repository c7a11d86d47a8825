//! A board's picture.

use serde::{Deserialize, Serialize};

use super::boards::{read, template_of};
use super::error::{Error, json, options};
use crate::base::names::named_enum;
use crate::map::board::{CornerId, Template};
use crate::map::lint;
use crate::map::notation::Document;
use crate::map::render::{Picture, Theme, centre_of, hex_outline, scaled};
use crate::play::scene;

named_enum! {
    /// Something to draw over a board.
    pub enum Overlay as "overlay" {
        /// The corners' ids.
        Corners = "corners",
        /// The edges' ids.
        Edges = "edges",
        /// Each corner's pips, as a heat map.
        Pips = "pips",
        /// The findings of `check`, on their tiles.
        Lint = "lint",
        /// The findings of `check --balance`.
        Balance = "balance",
    }
}

/// How a picture should look.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    /// Its colours.
    pub theme: Theme,
    /// Its heading.
    pub title: Option<String>,
    /// What lies over the board.
    pub overlay: Vec<Overlay>,
}

impl Look {
    /// `picture` is of `board`, whose findings are those of `document`.
    pub fn apply<'a>(
        &self,
        picture: Picture<'a>,
        board: &Template,
        document: &Document<'_>,
    ) -> Picture<'a> {
        let has = |overlay| self.overlay.contains(&overlay);
        let mut picture = self.title.iter().fold(picture.theme(self.theme), Picture::title);
        // A picture without ships leaves out the ids of the open sea.
        if has(Overlay::Corners) {
            picture = picture.corner_ids(board.topology_at_sea().corners().map(|(id, _)| id));
        }
        if has(Overlay::Edges) {
            picture = picture.edge_ids(board.topology_at_sea().edges().map(|(id, _)| id));
        }
        if has(Overlay::Pips) {
            picture = picture.heat(scene::pips(board));
        }
        if has(Overlay::Lint) || has(Overlay::Balance) {
            let options = lint::Options { balance: has(Overlay::Balance), ..Default::default() };
            picture = scene::with_findings(picture, &lint::check(document, &options));
        }
        picture
    }
}

/// Gives `draw` the picture of a board or a template. `look` is a [`Look`].
pub fn render<T>(text: &str, look: &str, draw: impl FnOnce(&Picture<'_>) -> T) -> Result<T, Error> {
    let (document, look) = (read(text), options::<Look>(look)?);
    let board = template_of(&document)?;
    Ok(draw(&look.apply(Picture::new(board), board, &document)))
}

/// A point of the picture, and what is there in words.
type Spot = ([i64; 2], String);

#[derive(Serialize)]
struct Places {
    /// A tile's, as an SVG path.
    outline: &'static str,
    /// In reading order.
    tiles: Vec<Spot>,
    /// By id.
    corners: Vec<Spot>,
    /// By id, each as its corners.
    edges: Vec<Option<[CornerId; 2]>>,
}

/// Where the tiles, corners and edges are in the picture, in JSON.
pub fn places(text: &str) -> Result<String, Error> {
    let document = read(text);
    let board = template_of(&document)?;
    let topology =
        if board.settings().have_ships() { board.topology_at_sea() } else { board.topology() };
    let corners =
        topology.corners().map(|(id, at)| (scaled(at.point()), board.corner_in_words(id)));
    Ok(json(&Places {
        outline: hex_outline(),
        tiles: board.slots().map(|(hex, slot)| (centre_of(hex), slot.in_words())).collect(),
        corners: corners.collect(),
        edges: topology.edges().map(|(id, _)| topology.ends(id)).collect(),
    }))
}
