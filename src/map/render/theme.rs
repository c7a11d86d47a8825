//! The colours. No theme needs colour vision: terrain has icons, and reds have five pips.

use crate::base::names::named_enum;
use crate::map::board::Terrain;

named_enum! {
    /// A set of colours.
    #[derive(Default)]
    pub enum Theme as "theme" {
        /// Daylight.
        #[default]
        Color = "color",
        /// For dark screens.
        Dark = "dark",
        /// Line art on white, to save ink.
        Print = "print",
    }
}

/// The colours of one terrain.
#[derive(Clone, Copy)]
pub(super) struct TerrainColours {
    pub sky: &'static str,
    pub far: &'static str,
    pub near: &'static str,
    pub main: &'static str,
    pub shade: &'static str,
    pub line: &'static str,
}

pub(super) struct Palette {
    /// Paper behind the headings and charts, and the text on it.
    pub paper: &'static str,
    pub text: &'static str,
    /// In the middle of the picture, and at its rim.
    pub sea: [&'static str; 2],
    pub wave: &'static str,
    /// How much of that colour a sailed tile has inside, and on its edges.
    pub lane: [f32; 2],
    /// Strokes along the coast, widest first: colour, width and opacity.
    pub shore: &'static [(&'static str, u32, f32)],
    pub sand: &'static str,
    pub wood: [&'static str; 2],
    pub token: &'static str,
    pub token_rim: &'static str,
    pub ink: &'static str,
    pub red: &'static str,
    pub shadow: f32,
    terrains: [TerrainColours; 9],
}

impl Palette {
    /// The sea has no tile, so it stands for a template's hole.
    pub fn of(&self, terrain: Terrain) -> TerrainColours {
        let [jungle, clay, grassland, fields, mountain, desert, hole, gold, fog] = self.terrains;
        match terrain {
            Terrain::Jungle => jungle,
            Terrain::Clay => clay,
            Terrain::Grassland => grassland,
            Terrain::Fields => fields,
            Terrain::Mountain => mountain,
            Terrain::Desert => desert,
            Terrain::Gold => gold,
            Terrain::Fog => fog,
            Terrain::Sea | Terrain::Gap => hole,
        }
    }
}

const fn colours([sky, far, near, main, shade, line]: [&'static str; 6]) -> TerrainColours {
    TerrainColours { sky, far, near, main, shade, line }
}

const COLOR: Palette = Palette {
    paper: "#fbf6ea",
    text: "#23303a",
    sea: ["#3f97c4", "#1f6496"],
    wave: "#ffffff",
    lane: [0.13, 0.45],
    shore: &[
        ("#8fdbe6", 92, 0.14),
        ("#8fdbe6", 64, 0.22),
        ("#a5e6ea", 40, 0.45),
        ("#f4fdfb", 23, 0.9),
        ("#f0dcab", 17, 1.0),
    ],
    sand: "#f0dcab",
    wood: ["#5b3a1e", "#c8975a"],
    token: "#fdf6e3",
    token_rim: "#8a7148",
    ink: "#2a2420",
    red: "#c1201a",
    shadow: 0.22,
    terrains: [
        colours(["#4f9a58", "#3c8549", "#2d6f3d", "#2f7d43", "#1c5a32", "#123d23"]),
        colours(["#e59a68", "#d47c4a", "#bd6236", "#c9502e", "#f0b08a", "#6b2612"]),
        colours(["#c4e38a", "#a5d166", "#8bbf50", "#ffffff", "#3d3a38", "#4a6b2a"]),
        colours(["#fbe08a", "#f3c84f", "#e5b034", "#fff1b8", "#d99a1c", "#84560a"]),
        colours(["#c3ccd6", "#9ba7b5", "#84909f", "#8793a3", "#5d6979", "#363f4b"]),
        colours(["#f7e9c4", "#e8cf98", "#dab97b", "#6f9e58", "#f5b84a", "#8a6a35"]),
        colours(["#f4efe3", "#ebe4d3", "#e2d9c4", "#ffffff", "#ffffff", "#8d8168"]),
        colours(["#5d4a6e", "#493959", "#382b46", "#ffd21f", "#e09400", "#21162b"]),
        colours(["#c5d0da", "#e1e7ed", "#c5d0da", "#fbfdff", "#eef2f6", "#8595a5"]),
    ],
};

const DARK: Palette = Palette {
    paper: "#10171f",
    text: "#e4e9ee",
    sea: ["#173a58", "#0b1c2e"],
    wave: "#8fc2e8",
    lane: [0.1, 0.36],
    shore: &[
        ("#3c89ad", 92, 0.1),
        ("#3c89ad", 64, 0.16),
        ("#4aa0bd", 40, 0.28),
        ("#8fc6d4", 22, 0.55),
        ("#6f654d", 17, 1.0),
    ],
    sand: "#6f654d",
    wood: ["#1d130a", "#a67c4a"],
    token: "#e6dfcb",
    token_rim: "#2c2619",
    ink: "#1d1916",
    red: "#b31813",
    shadow: 0.35,
    terrains: [
        colours(["#2a5c3d", "#214e33", "#1a422b", "#3f9159", "#2a7043", "#0c2416"]),
        colours(["#8c5235", "#7a422a", "#683420", "#c55a38", "#e09a74", "#38130a"]),
        colours(["#64853f", "#547534", "#47672b", "#eceee6", "#252423", "#253814"]),
        colours(["#ad8a34", "#9a7625", "#86641b", "#f3dc8e", "#cf9c2c", "#453006"]),
        colours(["#56616f", "#46505d", "#3b4450", "#8c98a8", "#616d7d", "#1a1f26"]),
        colours(["#9a8a66", "#897753", "#786644", "#5f8f52", "#ece6c8", "#40331c"]),
        colours(["#39424d", "#333b45", "#2d353e", "#ffffff", "#ffffff", "#aab4c0"]),
        colours(["#483857", "#392c47", "#2c2138", "#f5c71e", "#cf8700", "#150d1c"]),
        colours(["#56626f", "#75828f", "#56626f", "#9ba7b3", "#7f8c99", "#323c47"]),
    ],
};

const LINE_ART: TerrainColours = colours(["#fff", "#fff", "#fff", "#fff", "#c4c4c4", "#222"]);

const PRINT: Palette = Palette {
    paper: "#fff",
    text: "#111",
    sea: ["#fff", "#fff"],
    wave: "#444",
    lane: [0.0, 0.6],
    shore: &[("#b5b5b5", 34, 1.0), ("#fff", 32, 1.0), ("#222", 17, 1.0), ("#fff", 14, 1.0)],
    sand: "#fff",
    wood: ["#222", "#fff"],
    token: "#fff",
    token_rim: "#222",
    ink: "#111",
    red: "#c1201a",
    shadow: 0.0,
    terrains: [LINE_ART; 9],
};

impl Theme {
    pub(super) fn palette(self) -> &'static Palette {
        match self {
            Self::Color => &COLOR,
            Self::Dark => &DARK,
            Self::Print => &PRINT,
        }
    }
}
