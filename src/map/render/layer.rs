//! SVG written straight into text.

use std::fmt::Write;

use super::theme::{Palette, Theme};

/// Text that is being added to a picture, in one theme.
pub(super) struct Layer {
    pub svg: String,
    pub theme: Theme,
    pub palette: &'static Palette,
}

impl Layer {
    pub fn new(theme: Theme) -> Self {
        Self { svg: String::new(), theme, palette: theme.palette() }
    }

    /// Uses a piece of the artwork.
    pub fn stamp(&mut self, name: impl std::fmt::Display, [x, y]: [i64; 2]) {
        let _ =
            writeln!(self.svg, r##"<use href="#{}-{name}" x="{x}" y="{y}"/>"##, self.theme.name());
    }

    /// Text with its baseline at `y`. It must need no escaping.
    pub fn figure(&mut self, text: impl std::fmt::Display, [x, y]: [i64; 2], attributes: &str) {
        let _ = writeln!(self.svg, r#"<text x="{x}" y="{y}"{attributes}>{text}</text>"#);
    }
}
