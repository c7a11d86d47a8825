//! The SVG picture as pixels, with a font of its own so that it is the same everywhere.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

use super::{Picture, RenderError};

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

pub(super) fn png(picture: &Picture<'_>, width: u32) -> Result<Vec<u8>, RenderError> {
    if !WIDTHS.contains(&width) {
        return Err(RenderError(format!("a PNG is 16 to 8,192 pixels wide, not {width}")));
    }
    if picture.board.slot_list().len() > MOST_TILES {
        return Err(RenderError(
            "the board is over the limit of 3,000 tiles for a PNG; draw it as SVG".into(),
        ));
    }
    let failed =
        |error: &dyn std::fmt::Display| RenderError(format!("the PNG could not be made: {error}"));
    let resolvers = Resolvers { font: &NotoSans, ..Resolvers::default() };
    let tree = Tree::from_str(&picture.svg(), &Options::default(), &resolvers)
        .map_err(|error| failed(&error))?;
    let scale = width as f32 / tree.size().width();
    let height = ((tree.size().height() * scale) as u32).max(1);
    let fits = u64::from(width) * u64::from(height) <= MOST_PIXELS;
    let too_tall =
        || RenderError(format!("the PNG would be {height} pixels tall; choose a smaller width"));
    let mut pixels = fits.then(|| Pixmap::new(width, height)).flatten().ok_or_else(too_tall)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels.encode_png().map_err(|error| failed(&error))
}
