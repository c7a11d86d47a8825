//! SVG written straight into text.

use std::fmt::{self, Arguments, Display, Write};

use super::theme::{Palette, Theme};
use crate::base::hex::Hex;

/// An attribute `data-NAME`, if there is a value. That must need no escaping.
pub(super) struct Data<T>(pub &'static str, pub Option<T>);

impl<T: Display> Display for Data<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.1.iter().try_for_each(|value| write!(f, r#" data-{}="{value}""#, self.0))
    }
}

/// The attributes of something of this class on a hex.
pub(super) struct OnHex(pub &'static str, pub Hex);

impl Display for OnHex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, r#" class="{}" data-q="{}" data-r="{}""#, self.0, self.1.q, self.1.r)
    }
}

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
    pub fn stamp(&mut self, name: impl Display, at: [i64; 2]) {
        self.stamp_with(name, at, format_args!(""));
    }

    /// The same, with attributes that each start with a space.
    pub fn stamp_with(&mut self, name: impl Display, [x, y]: [i64; 2], attributes: Arguments<'_>) {
        let theme = self.theme.name();
        let _ =
            writeln!(self.svg, r##"<use href="#{theme}-{name}" x="{x}" y="{y}"{attributes}/>"##);
    }

    /// Puts what `draw` adds into a group that a page can find.
    pub fn group(&mut self, attributes: Arguments<'_>, draw: impl FnOnce(&mut Self)) {
        let _ = write!(self.svg, "<g{attributes}>");
        draw(self);
        self.svg += "</g>\n";
    }

    /// Text with its baseline at `y`. It must need no escaping.
    pub fn figure(&mut self, text: impl Display, [x, y]: [i64; 2], attributes: &str) {
        let _ = writeln!(self.svg, r#"<text x="{x}" y="{y}"{attributes}>{text}</text>"#);
    }
}
