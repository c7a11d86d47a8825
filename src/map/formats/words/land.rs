//! Pairing the terrains of a list with their numbers.

use super::lexer::{Item, Word, error};
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::text::quoted;
use crate::map::board::{Number, Slot, Terrain, Tile};

const A_TILE: &str = "write a tile as `ore 10` or `10 ore`, and part the tiles with commas";

#[derive(Clone, Copy)]
pub(super) struct Said {
    pub slot: Slot,
    pub span: Span,
    pub line: usize,
}

/// A `Row 2`, and how many tiles come before it.
#[derive(Clone, Copy)]
pub(super) struct Label {
    pub number: usize,
    pub span: Span,
    pub tiles_before: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Half {
    /// One that takes a token.
    Terrain(Terrain),
    Number(usize),
}

#[derive(Default)]
pub(super) struct Land {
    pub tiles: Vec<Said>,
    pub labels: Vec<Label>,
    /// What waits for the rest of its tile.
    pub half: Option<(Half, Span)>,
    pub errors: Vec<Diagnostic>,
    /// Whether a terrain is a tile by itself, whose number a shuffle deals.
    is_template: bool,
}

impl Land {
    /// A list with no token at all is a template.
    pub fn whole(items: &[Item], text: &str) -> Self {
        let has_token = |item: &Item| {
            let before = [Word::Filler].into_iter().chain(item.words.iter().map(|&(word, _)| word));
            item.words.iter().zip(before).any(|(&(word, _), before)| {
                matches!(word, Word::Number(value) if ![0, 7].contains(&value))
                    && before != Word::Row
            })
        };
        let mut land = Self::read(items, text, !items.iter().any(has_token));
        land.end_tile();
        land
    }

    /// The last tile may be left half said.
    pub fn begun(items: &[Item], text: &str) -> Self {
        Self::read(items, text, false)
    }

    fn read(items: &[Item], text: &str, is_template: bool) -> Self {
        // A spreadsheet puts a comma between a terrain and its number too.
        let is_in_cells = items.iter().all(|item| item.words.len() == 1);
        let mut land = Self { is_template, ..Self::default() };
        for item in items {
            if !is_in_cells {
                land.end_tile();
            }
            let mut words = item.words.as_slice();
            while let [(word, span), rest @ ..] = words {
                words = rest;
                match (word, rest) {
                    (Word::Row, [(Word::Number(number), _), rest @ ..]) => {
                        land.end_tile();
                        let tiles_before = land.tiles.len();
                        land.labels.push(Label { number: *number, span: *span, tiles_before });
                        words = rest;
                    }
                    _ => land.hear(*word, *span, item.line, text),
                }
            }
        }
        land
    }

    fn hear(&mut self, word: Word, span: Span, line: usize, text: &str) {
        let follows_desert = self.half.is_none()
            && self
                .tiles
                .last()
                .is_some_and(|last| last.slot == Tile::Desert.into() && last.line == line);
        let half = match word {
            Word::Terrain(Terrain::Desert) => {
                self.half.take_if(|(half, _)| matches!(half, Half::Number(0 | 7)));
                self.end_tile();
                return self.tiles.push(Said { slot: Tile::Desert.into(), span, line });
            }
            Word::Terrain(terrain) if self.is_template && terrain.is_productive() => {
                self.end_tile();
                return self.tiles.push(Said { slot: Slot::numbered(terrain, None), span, line });
            }
            Word::Number(0 | 7) if follows_desert => return,
            Word::Number(value) => Some(Half::Number(value)),
            Word::Terrain(terrain) => terrain.is_productive().then_some(Half::Terrain(terrain)),
            _ => None,
        };
        match (self.half, half) {
            (Some((Half::Terrain(terrain), start)), Some(Half::Number(value)))
            | (Some((Half::Number(value), start)), Some(Half::Terrain(terrain))) => {
                let span = Span::new(start.start(), span.end());
                self.half = None;
                let number = u8::try_from(value).ok().and_then(Number::new);
                match Slot::numbered(terrain, number).tile() {
                    Some(tile) => self.tiles.push(Said { slot: tile.into(), span, line }),
                    None => {
                        let message = format!(
                            "{} has a number that no token has",
                            quoted(&text[span.range()])
                        );
                        self.errors.push(error(
                            span,
                            message,
                            "the numbers are 2 to 6 and 8 to 12",
                        ));
                    }
                }
            }
            (_, Some(half)) => {
                self.end_tile();
                self.half = Some((half, span));
            }
            (_, None) => {
                let message =
                    format!("{} has no place among the land tiles", quoted(&text[span.range()]));
                self.errors.push(error(
                    span,
                    message,
                    "list the land alone, row by row, and then any `Ports:`",
                ));
            }
        }
    }

    fn end_tile(&mut self) {
        self.errors.extend(self.half.take().map(|(half, span)| match half {
            Half::Terrain(terrain) => {
                error(span, format!("this {} has no number", terrain.common_name()), A_TILE)
            }
            Half::Number(_) => {
                error(span, "this number has no terrain, and a desert takes none", A_TILE)
            }
        }));
    }
}
