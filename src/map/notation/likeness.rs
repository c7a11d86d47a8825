//! Telling a key with typos in it from a text that was never meant as one.

use super::tree::{Kind, Token, Tree};
use crate::base::text::is_line_end;

/// The words of some text, by whether they could be meant as tiles.
#[derive(Clone, Copy, Default)]
struct Words {
    like_tiles: usize,
    others: usize,
}

/// Whether a text with errors is worth mending as a key.
///
/// It is if each line has its share of tiles, right or wrong. With prose among them, there must be more
/// tiles joined as only a key joins them than there are words of prose: the maps of other programs
/// have tiles too.
pub(super) fn is_like_a_key(tree: &Tree, text: &str) -> bool {
    let written = |token: &Token| &text[token.span.range()];
    let ends_line =
        |token: &Token| token.kind == Kind::Space && written(token).contains(is_line_end);
    let (mut like_tiles, mut prose) = (0, 0);
    for line in tree.tokens.split(ends_line) {
        let mut words = Words::default();
        for token in line {
            match token.kind {
                Kind::Tile(_) | Kind::Misspelt => words.like_tiles += 1,
                Kind::Word => words.others += 1,
                _ => {}
            }
        }
        like_tiles += words.like_tiles;
        prose += if words.others > 2 * words.like_tiles { words.others } else { 0 };
    }
    like_tiles > 0 && (prose == 0 || joints(tree) > prose)
}

/// How often a dot or a sign stands between two good tiles.
pub(super) fn joints(tree: &Tree) -> usize {
    let kinds = tree.tokens.iter().map(|token| token.kind).filter(|&kind| kind != Kind::Space);
    let kinds: Vec<Kind> = kinds.collect();
    let is_joint = |three: &&[Kind]| {
        matches!(three, [Kind::Tile(_), Kind::Dot | Kind::Plus | Kind::Minus, Kind::Tile(_)])
    };
    kinds.windows(3).filter(is_joint).count()
}
