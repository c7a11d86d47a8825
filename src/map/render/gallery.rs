//! A page that shows many maps side by side.

use std::fmt::Write;

use super::picture::Picture;
use super::sheet::escaped;
use crate::base::diagnostic::Diagnostic;
use crate::base::text::counted;

const STYLE: &str = include_str!("gallery.css");
const MOST_FINDINGS: usize = 12;

/// An HTML page with a card for each map: its name, its picture and its findings.
#[derive(Clone, Debug, Default)]
pub struct Gallery {
    cards: String,
    count: usize,
}

impl Gallery {
    /// Adds a map, which has no picture if it can't be read.
    pub fn add(&mut self, name: &str, picture: Option<&Picture<'_>>, findings: &[Diagnostic]) {
        self.count += 1;
        let svg = picture.map(Picture::svg).unwrap_or_default();
        let _ = write!(self.cards, "<section>\n<h2>{}</h2>\n{svg}<ol>\n", escaped(name));
        for finding in findings.iter().take(MOST_FINDINGS) {
            let (severity, rule, message) =
                (finding.severity, finding.rule, escaped(&finding.message));
            let _ = writeln!(
                self.cards,
                r#"<li><b class="{severity}">{severity}</b> {rule}: {message}</li>"#
            );
        }
        let end = match findings.len() {
            0 => "<p>No findings.</p>".into(),
            1..=MOST_FINDINGS => String::new(),
            all => format!("<p>And {} more.</p>", all - MOST_FINDINGS),
        };
        let _ = writeln!(self.cards, "</ol>{end}\n</section>");
    }

    /// The whole page.
    pub fn html(&self, title: &str) -> String {
        let (title, maps, cards) = (escaped(title), counted(self.count, "map"), &self.cards);
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>{STYLE}</style>\n</head>\n<body>\n\
             <h1>{title} <small>{maps}</small></h1>\n<main>\n{cards}</main>\n</body>\n</html>\n"
        )
    }
}
