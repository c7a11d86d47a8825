//! What mail, lists and word processors leave between a key's tiles.

use super::lexer::{is_dash, is_invisible, is_space};
use crate::base::diagnostic::{Diagnostic, Edit, Fix, Span};
use crate::base::text::{is_line_end, quoted};

const BULLETS: &str = "*•◦▪▫‣·∙●○■⁃\u{f0b7}";

/// The litter that was found. Each kind gets one warning, whose fix takes all of it out.
#[derive(Default)]
pub(super) struct Litter {
    line_marks: Vec<Span>,
    escapes: Vec<Span>,
    invisibles: Vec<Span>,
    /// A sign that stood before the first row, and so is this text's bullet.
    sign_as_bullet: Option<char>,
}

impl Litter {
    /// Takes the quote mark or the bullet that `rest`, the start of a line of `text`, starts with.
    #[cold]
    pub fn line_mark(&mut self, rest: &str, text: &str, is_first_row: bool) -> Option<Span> {
        let is_gap = |character| is_space(character) && !is_line_end(character);
        let first = rest.chars().next()?;
        let after_first = &rest[first.len_utf8()..];
        let after_digits = rest.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let is_sign = first == '+' || is_dash(first);
        let after = match first {
            '>' => after_first,
            '0'..='9' => after_digits.strip_prefix(['.', ')']).filter(|s| s.starts_with(is_gap))?,
            _ if !after_first.starts_with(is_gap) => return None,
            _ if is_sign && is_first_row => {
                self.sign_as_bullet = Some(first);
                after_first
            }
            // A row's own sign may follow the bullet, with a space after it too.
            _ if self.sign_as_bullet == Some(first) && !self.ends_at(rest, text) => after_first,
            _ if BULLETS.contains(first) => after_first,
            _ => return None,
        };
        let span = Span::of(&rest[..rest.len() - after.trim_start_matches(is_gap).len()], text);
        self.line_marks.push(span);
        Some(span)
    }

    /// Whether a bullet comes right before `rest`.
    fn ends_at(&self, rest: &str, text: &str) -> bool {
        self.line_marks.last().is_some_and(|mark| {
            mark.end() == Span::of(rest, text).start() && !text[mark.range()].starts_with('>')
        })
    }

    /// Whether a sign can be a bullet in this text.
    pub fn has_sign_as_bullet(&self) -> bool {
        self.sign_as_bullet.is_some()
    }

    /// Takes the backslash that `rest` starts with, if it guards a dot, a sign or a comment.
    #[cold]
    pub fn escape(&mut self, rest: &str, text: &str) -> Option<Span> {
        let is_escape = rest.strip_prefix('\\')?.starts_with(['.', '+', '-', '#']);
        let span = is_escape.then(|| Span::of(&rest[..1], text))?;
        self.escapes.push(span);
        Some(span)
    }

    /// Takes the invisible characters in a run of spaces.
    #[cold]
    pub fn invisibles(&mut self, spaces: &str, text: &str) {
        self.invisibles.extend(spaces.matches(is_invisible).map(|found| Span::of(found, text)));
    }

    pub fn warnings(self, text: &str) -> impl Iterator<Item = Diagnostic> {
        type Describe = fn(&str) -> String;
        let kinds: [(_, _, Describe); 3] = [
            ("line-mark", self.line_marks, |mark| {
                format!("{} is read as a mail's quote mark or a list's bullet", quoted(mark.trim()))
            }),
            ("markdown-escape", self.escapes, |_| "a backslash is left from Markdown".into()),
            ("invisible-character", self.invisibles, |found| {
                let code = found.chars().next().map_or(0, u32::from);
                format!("there is an invisible character here, U+{code:04X}")
            }),
        ];
        kinds.into_iter().filter_map(move |(rule, spans, describe)| {
            let first = *spans.first()?;
            let help = match spans.len() {
                1 => "take it out".to_owned(),
                count => format!("take all {count} out"),
            };
            let edits = spans.into_iter().map(|span| Edit::new(span, "")).collect();
            let warning = Diagnostic::warning(rule, first, describe(&text[first.range()]));
            Some(Diagnostic { fix: Some(Fix { edits, is_safe: true }), ..warning.with_help(help) })
        })
    }
}
