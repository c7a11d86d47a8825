//! What is to be drawn. Each kind of output adds its own method.

use super::overlay::{Blocker, Chart, Heat, Mark, Piece};
use super::theme::Theme;
use crate::base::hex::Hex;
use crate::map::board::{Colour, CornerId, EdgeId, Template, Topology};
use crate::map::rules::Rules;
use crate::map::tabletop::{Frame, Outline, Shore, Spiral};

/// Why a picture can't be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RenderError(pub(super) String);

/// A board or template, and what to draw on it.
#[derive(Clone, Debug)]
#[must_use]
pub struct Picture<'a> {
    pub(super) board: &'a Template,
    pub(super) title: Option<String>,
    pub(super) theme: Theme,
    pub(super) blocker: Option<(Blocker, Hex)>,
    pub(super) pirate: Option<Hex>,
    pub(super) is_at_sea: bool,
    pub(super) corner_ids: Vec<CornerId>,
    pub(super) edge_ids: Vec<EdgeId>,
    pub(super) heat: Vec<Heat>,
    pub(super) marks: Vec<Mark>,
    /// Each is round the middle of two corners.
    pub(super) rings: Vec<[CornerId; 2]>,
    pub(super) pieces: Vec<(Piece, Colour)>,
    pub(super) charts: Vec<Chart>,
    pub(super) legend: Vec<(Colour, String)>,
    pub(super) notes: Vec<String>,
    /// The first edge of each piece of the frame.
    pub(super) joints: Vec<Shore>,
    pub(super) spiral: Option<Spiral>,
}

impl<'a> Picture<'a> {
    /// The board as it is set up, in colour, with its settings at the foot. Where the box's frame
    /// builds its ports, or the rulebook's spiral its numbers, the picture shows how.
    pub fn new(board: &'a Template) -> Self {
        let settings = board.settings();
        let notes = (!settings.is_empty()).then(|| settings.to_string());
        Self::of_tiles(board).with_laying_aids().notes(notes)
    }

    /// With the joints of the frame and the letters of the tokens, if it has them.
    pub(crate) fn with_laying_aids(self) -> Self {
        let Some(outline) = Outline::of(self.board) else { return self };
        let frame = Frame::on(self.board, &outline);
        let joints = frame.iter().flat_map(|frame| frame.starts(&outline)).collect();
        Self { joints, spiral: Spiral::on(self.board, &outline), ..self }
    }

    /// Without the line of settings, for a game that may have overridden them.
    pub(crate) fn of_tiles(board: &'a Template) -> Self {
        let Rules { robber, geese, .. } = Rules::of_map(board.settings());
        let blocker = if geese { Blocker::Geese } else { Blocker::Robber };
        Self {
            board,
            title: None,
            theme: Theme::default(),
            blocker: board.robber().filter(|_| robber).map(|hex| (blocker, hex)),
            pirate: None,
            is_at_sea: board.settings().have_ships(),
            corner_ids: Vec::new(),
            edge_ids: Vec::new(),
            heat: Vec::new(),
            marks: Vec::new(),
            rings: Vec::new(),
            pieces: Vec::new(),
            charts: Vec::new(),
            legend: Vec::new(),
            notes: Vec::new(),
            joints: Vec::new(),
            spiral: None,
        }
    }

    /// With a heading, which is also its name for screen readers.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// In other colours.
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// With the robber elsewhere, or with none.
    pub fn robber(self, robber: Option<Hex>) -> Self {
        Self { blocker: robber.map(|hex| (Blocker::Robber, hex)), ..self }
    }

    /// With no robber, and geese here or off the board.
    pub fn geese(self, geese: Option<Hex>) -> Self {
        Self { blocker: geese.map(|hex| (Blocker::Geese, hex)), ..self }
    }

    /// With the pirate on this tile, or with none.
    pub fn pirate(self, pirate: Option<Hex>) -> Self {
        Self { pirate: pirate.filter(|&hex| self.board.get(hex).is_some()), ..self }
    }

    /// For a game with ships, or without, whatever the map's settings say. At sea, the sea's tiles
    /// are outlined, and ids are those of [`Template::topology_at_sea`].
    pub fn at_sea(self, is_at_sea: bool) -> Self {
        Self { is_at_sea, ..self }
    }

    /// What the ids of labels stand for.
    pub(super) fn topology(&self) -> &'a Topology {
        if self.is_at_sea { self.board.topology_at_sea() } else { self.board.topology() }
    }

    /// With these corners labelled by id.
    pub fn corner_ids(mut self, ids: impl IntoIterator<Item = CornerId>) -> Self {
        self.corner_ids.extend(ids);
        self
    }

    /// With these edges labelled by id.
    pub fn edge_ids(mut self, ids: impl IntoIterator<Item = EdgeId>) -> Self {
        self.edge_ids.extend(ids);
        self
    }

    /// With a heat map on its corners.
    pub fn heat(mut self, heat: impl IntoIterator<Item = Heat>) -> Self {
        self.heat.extend(heat);
        self
    }

    /// With some tiles marked.
    pub fn marks(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marks.extend(marks);
        self
    }

    pub(crate) fn ring_corner(mut self, id: CornerId) -> Self {
        self.rings.push([id; 2]);
        self
    }

    pub(crate) fn ring_edge(mut self, id: EdgeId) -> Self {
        self.rings.extend(self.topology().ends(id));
        self
    }

    /// With players' pieces on it.
    pub fn pieces(mut self, pieces: impl IntoIterator<Item = (Piece, Colour)>) -> Self {
        self.pieces.extend(pieces);
        self
    }

    /// With a bar chart below it. The terminal picture leaves it out.
    pub fn chart(self, chart: Chart) -> Self {
        self.charts([chart])
    }

    /// With several, one under the other and to one scale.
    pub fn charts(self, charts: impl IntoIterator<Item = Chart>) -> Self {
        Self { charts: charts.into_iter().collect(), ..self }
    }

    /// With a legend at the foot, that says who has each colour.
    pub fn legend(self, players: impl IntoIterator<Item = (Colour, String)>) -> Self {
        Self { legend: players.into_iter().collect(), ..self }
    }

    /// With lines of text at the foot.
    pub fn notes(mut self, notes: impl IntoIterator<Item = String>) -> Self {
        self.notes.extend(notes);
        self
    }
}
