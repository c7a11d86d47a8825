//! The formats, by name.

use crate::base::names::named_enum;

named_enum! {
    /// A format that boards are written in.
    pub enum Format as "format" {
        /// A key.
        Mapkey = "mapkey",
        /// Our JSON, with corners and edges.
        Json = "json",
        /// A link to the original game's builder.
        Url = "url",
        /// A link that starts a game in the original.
        GameUrl = "game-url",
        /// `base_map.json` of McMaster's course visualizer. It has no ports.
        Visualizer = "visualizer",
        /// `layout.txt` of Waterloo's course game. It has no ports.
        Constructor = "constructor",
        /// The tiles of Catanatron's game JSON.
        Catanatron = "catanatron",
        /// The tiles as people say them, row by row. Only the two official outlines are read back.
        Words = "words",
    }
}
