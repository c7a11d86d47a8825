//! The SVG picture as pixels, with a font of its own so that it is the same everywhere.

use std::collections::BTreeSet;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Group, Node, Options, Resolvers, Tree};

use super::picture::{Picture, RenderError};

const WIDTHS: std::ops::RangeInclusive<u32> = 16..=8_192;
const MOST_PIXELS: u64 = 80_000_000;
/// The rasteriser copies the artwork for every tile.
const MOST_TILES: usize = 3_000;

/// Without a resolver, resvg drops all text in silence.
struct NotoSans;

impl FontResolver for NotoSans {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(FontKey((font.weight() >= 600).into()))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, FontKey(is_bold): FontKey) -> Option<FontData> {
        Some(FontData::new(
            if is_bold == 1 { notosans::BOLD_TTF } else { notosans::REGULAR_TTF },
            0,
        ))
    }
}

fn failed(error: impl std::fmt::Display) -> RenderError {
    RenderError(format!("the PNG could not be made: {error}"))
}

fn laid_out(picture: &Picture<'_>, svg: &str) -> Result<Tree, RenderError> {
    if picture.board.slot_list().len() > MOST_TILES {
        return Err(RenderError(
            "the board is over the limit of 3,000 tiles for a PNG; draw it as SVG".into(),
        ));
    }
    let resolvers = Resolvers { font: &NotoSans, ..Resolvers::default() };
    Tree::from_str(svg, &Options::default(), &resolvers).map_err(failed)
}

/// The characters under `group` that were given glyph 0, a font's empty box.
fn boxed(group: &Group) -> Vec<char> {
    let of_node = |node: &Node| match node {
        Node::Group(group) => boxed(group),
        Node::Text(text) => {
            let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
            glyphs.filter(|glyph| glyph.id.0 == 0).flat_map(|glyph| glyph.text.chars()).collect()
        }
        _ => Vec::new(),
    };
    group.children().iter().flat_map(of_node).collect()
}

impl Picture<'_> {
    /// The characters of its text that [`Picture::png`] draws as empty boxes, each once. The font
    /// has Latin, Greek and Cyrillic. An SVG uses the viewer's fonts instead.
    pub fn missing_from_png(&self) -> Vec<char> {
        let svg = self.svg();
        if svg.is_ascii() {
            return Vec::new();
        }
        let mut missing = laid_out(self, &svg).map(|tree| boxed(tree.root())).unwrap_or_default();
        let mut seen = BTreeSet::new();
        missing.retain(|&character| seen.insert(character));
        missing
    }

    /// A PNG file, `width` pixels wide.
    pub fn png(&self, width: u32) -> Result<Vec<u8>, RenderError> {
        if !WIDTHS.contains(&width) {
            return Err(RenderError(format!("a PNG is 16 to 8,192 pixels wide, not {width}")));
        }
        let tree = laid_out(self, &self.svg())?;
        let scale = width as f32 / tree.size().width();
        let height = ((tree.size().height() * scale) as u32).max(1);
        let fits = u64::from(width) * u64::from(height) <= MOST_PIXELS;
        let too_tall = || {
            RenderError(format!("the PNG would be {height} pixels tall; choose a smaller width"))
        };
        let mut pixels = fits.then(|| Pixmap::new(width, height)).flatten().ok_or_else(too_tall)?;
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
        pixels.encode_png().map_err(failed)
    }
}
