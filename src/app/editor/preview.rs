//! A picture of a key, tied to its text.

use super::part::Part;
use crate::base::diagnostic::{Severity, Span};
use crate::map::lint;
use crate::map::render::{Picture, Theme, centre_of};
use crate::play::scene;

/// Past this, a picture is too large to follow typing.
const MOST_TILES: usize = 4_000;

/// A key's picture, with a hole for each tile that can't be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// With the findings numbered on their tiles.
    pub svg: String,
    /// Each tile's centre in the picture, and its text.
    pub tiles: Vec<([i64; 2], Span)>,
}

impl Part<'_> {
    /// `None` if it has no tiles, or too many.
    pub fn preview(&self, options: &lint::Options, theme: Theme) -> Option<Preview> {
        let document = self.document();
        let sketch = document.sketch().filter(|it| it.board.slot_list().len() <= MOST_TILES)?;
        let tiles = Vec::from_iter(sketch.tiles().map(|(hex, span)| (centre_of(hex), span)));
        let mut findings = lint::check(&document, options);
        findings.retain(|finding| !finding.tiles.is_empty() && finding.severity > Severity::Note);
        let svg = scene::with_findings(Picture::new(&sketch.board).theme(theme), &findings).svg();
        (!tiles.is_empty()).then_some(Preview { svg, tiles })
    }
}
