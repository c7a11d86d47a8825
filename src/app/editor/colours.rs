//! How to colour a key.

use super::part::Part;
use crate::base::diagnostic::Span;
use crate::map::board::{Slot, Terrain};
use crate::map::notation::LeafKind;

/// What a stretch of a key is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colouring {
    /// A tile of land, but for a red number.
    Land(Terrain),
    /// A 6 or an 8.
    Red,
    /// A hole with no terrain.
    Hole,
    /// Plain sea, or a gap.
    Sea,
    /// Sea with a port.
    Port,
    /// A setting.
    Setting,
    /// A comment or a title.
    Comment,
}

impl Part<'_> {
    /// In the order of its text. None goes over the end of a line.
    pub fn colours(&self) -> Vec<(Span, Colouring)> {
        let (Some(sketch), mut colours) = (self.document().sketch(), Vec::new()) else {
            return Vec::new();
        };
        for leaf in &sketch.leaves {
            let slot =
                leaf.hex().and_then(|hex| sketch.board.cell(hex)).map_or(Slot::SEA, |it| it.slot());
            let colouring = match leaf.kind {
                LeafKind::Comment => Colouring::Comment,
                LeafKind::Setting => Colouring::Setting,
                LeafKind::Unread(_) => continue,
                _ if slot.port_side().is_some() => Colouring::Port,
                _ if slot.is_land() => slot.terrain().map_or(Colouring::Hole, Colouring::Land),
                LeafKind::Tile(_) => Colouring::Sea,
            };
            let (start, end) = (leaf.span.start(), leaf.span.end());
            let is_red = slot.number().is_some_and(|number| number.is_red());
            match is_red.then(|| self.text[start..end].rfind(['6', '8'])).flatten() {
                Some(digit) => colours.extend([
                    (Span::new(start, start + digit), colouring),
                    (Span::new(start + digit, start + digit + 1), Colouring::Red),
                    (Span::new(start + digit + 1, end), colouring),
                ]),
                None => colours.push((leaf.span, colouring)),
            }
        }
        colours.retain(|(span, _)| !span.range().is_empty());
        colours
    }
}
