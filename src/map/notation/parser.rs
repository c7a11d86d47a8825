//! Tokens into rows. Parsing always gives a tree, and goes on after an error to find the rest.

use super::lexer::{self, Lexeme};
use super::litter::Litter;
use super::setting::Written;
use super::tree::{Kind, Token, Tree};
use super::{comment, marks, spelling, title};
use crate::base::diagnostic::{Diagnostic, Edit, Fix, Span};
use crate::base::limits::{LimitError, MAX_TILES};
use crate::base::text::{is_line_end, quoted};

/// Past this many errors the text is no key, and more of them would help nobody.
const MOST_ERRORS: usize = 1_000;

/// The last token that was neither space nor comment.
#[derive(Clone, Copy)]
enum Last {
    Nothing,
    Tile(Span),
    Dot(Span),
    Sign(Span),
    /// Already reported, so whatever follows it gets the benefit of the doubt.
    Error,
}

struct Parser<'a> {
    text: &'a str,
    tree: Tree,
    findings: Vec<Diagnostic>,
    last: Last,
    row_start: usize,
    tiles: usize,
    errors: usize,
    litter: Litter,
}

pub(super) fn parse(text: &str) -> (Tree, Vec<Diagnostic>) {
    let tokens = Vec::with_capacity((text.len() * 2 / 3).min(4096));
    let tree = Tree { tokens, rows: Vec::with_capacity(8), ..Tree::default() };
    let mut parser = Parser {
        text,
        tree,
        findings: Vec::new(),
        last: Last::Nothing,
        row_start: 0,
        tiles: 0,
        errors: 0,
        litter: Litter::default(),
    };
    parser.key();
    parser.end_row();
    parser.findings.extend(parser.litter.warnings(text));
    (parser.tree, parser.findings)
}

impl Parser<'_> {
    fn key(&mut self) {
        let mut rest = self.text;
        let mut may_be_title = true;
        while let Ok((after, lexeme)) = lexer::lexeme(rest) {
            let span = Span::new(self.text.len() - rest.len(), self.text.len() - after.len());
            let title = |parser: &Self, may_be_title: &mut bool| {
                let is_first = !matches!(lexeme, Lexeme::Space | Lexeme::Comment)
                    && std::mem::take(may_be_title);
                (is_first && !parser.follows_a_setting())
                    .then(|| title::leading_title(rest))
                    .flatten()
            };
            let token = if let Some(span) = self.litter(lexeme, rest) {
                Token { kind: Kind::Litter, span }
            } else if lexeme == Lexeme::LooseTile
                && let Some(span) = self.setting(rest, may_be_title)
            {
                Token { kind: Kind::Setting, span }
            } else if let Some(span) =
                title(self, &mut may_be_title).map(|title| Span::of(title, self.text))
            {
                Token { kind: self.title(span), span }
            } else {
                Token { kind: self.token(lexeme, span), span }
            };
            self.tree.tokens.push(token);
            rest = &self.text[token.span.end()..];
            if self.tiles > MAX_TILES || self.errors > MOST_ERRORS {
                return self.give_up(token.span);
            }
        }
        match self.last {
            Last::Nothing => self.error(
                Diagnostic::error(
                    "empty-input",
                    Span::at(0),
                    "the input is empty: it has no tiles",
                )
                .with_help("`mapkey fmt base` prints a key to start from"),
            ),
            Last::Sign(sign) => self.empty_row(sign, "no row follows this sign"),
            Last::Dot(dot) => self.trailing_dot(dot),
            Last::Tile(_) | Last::Error => {}
        }
    }

    /// The litter that `rest` starts with, where it would otherwise be read as `lexeme`.
    #[inline]
    fn litter(&mut self, lexeme: Lexeme, rest: &str) -> Option<Span> {
        let is_first_row = matches!(self.last, Last::Nothing);
        let may_be_litter = match lexeme {
            Lexeme::LooseTile => true,
            Lexeme::Plus | Lexeme::Minus => is_first_row || self.litter.has_sign_as_bullet(),
            _ => false,
        };
        if !may_be_litter {
            return None;
        }
        let line_mark =
            (self.is_at_line_start()).then(|| self.litter.line_mark(rest, self.text, is_first_row));
        line_mark.flatten().or_else(|| self.litter.escape(rest, self.text))
    }

    /// Takes the setting that `rest` starts with.
    #[cold]
    fn setting(&mut self, rest: &str, may_be_title: bool) -> Option<Span> {
        let written = Written::at(rest)?;
        let span = Span::of(written.text, self.text);
        let is_title = || {
            written.starts_prose(lexer::rest_of_line(rest)) && title::leading_title(rest).is_some()
        };
        let finding = match self.tiles {
            0 if may_be_title && !self.follows_a_setting() && is_title() => return None,
            0 => written.read(span, &mut self.tree.settings),
            _ if written.is_known() => Some(
                Diagnostic::error("bad-setting", span, "this setting comes after a tile")
                    .with_help("move it to the start of the key"),
            ),
            _ => return None,
        };
        self.errors += usize::from(finding.as_ref().is_some_and(Diagnostic::is_error));
        self.findings.extend(finding);
        Some(span)
    }

    /// Whether the last thing on this line is a setting.
    fn follows_a_setting(&self) -> bool {
        let last = self.tree.tokens.iter().rfind(|token| token.kind != Kind::Space);
        last.is_some_and(|token| token.kind == Kind::Setting) && !self.is_at_line_start()
    }

    fn is_at_line_start(&self) -> bool {
        match self.tree.tokens[..] {
            [] | [Token { kind: Kind::Space, .. }] | [.., Token { kind: Kind::Litter, .. }] => true,
            [.., Token { kind: Kind::Space, span }] => {
                self.text[span.range()].contains(is_line_end)
            }
            _ => false,
        }
    }

    #[inline]
    fn token(&mut self, lexeme: Lexeme, span: Span) -> Kind {
        match lexeme {
            Lexeme::Space => {
                let spaces = &self.text[span.range()];
                if !spaces.is_ascii() {
                    self.litter.invisibles(spaces, self.text);
                }
                Kind::Space
            }
            Lexeme::Comment => {
                self.tree.has_comments = true;
                // Past so many findings, one more would not be read.
                if self.findings.len() < MOST_ERRORS {
                    self.findings.extend(comment::warning(&self.text[span.range()], span));
                }
                Kind::Comment
            }
            Lexeme::Dot => self.dot(span),
            Lexeme::Plus => self.sign(Kind::Plus, span),
            Lexeme::Minus => self.sign(Kind::Minus, span),
            Lexeme::Tile(slot) => self.tile(Kind::Tile(slot.into()), span, false),
            Lexeme::LooseTile => {
                let slot = marks::read(&self.text[span.range()], span, &mut self.findings);
                self.errors += usize::from(slot.is_none());
                let is_stray = slot.is_none()
                    && self
                        .findings
                        .last()
                        .is_some_and(|error| error.rule == "unknown-tile" && error.fix.is_none());
                let is_word = is_stray && !spelling::is_like_a_tile(&self.text[span.range()]);
                let no_tile = if is_word { Kind::Word } else { Kind::Misspelt };
                self.tile(slot.map_or(no_tile, Kind::Tile), span, is_stray)
            }
            Lexeme::WrongSeparator => {
                let message = format!("{} doesn't part tiles", quoted(&self.text[span.range()]));
                let help = "a dot parts tiles, and + or - starts a row";
                let error = Diagnostic::error("missing-dot", span, message).with_help(help);
                self.error(error.with_replacement("."));
                self.last = Last::Error;
                Kind::Error
            }
        }
    }

    /// A stray word may not be meant as a tile at all, so no dot is missed beside it.
    fn tile(&mut self, kind: Kind, span: Span, is_stray: bool) -> Kind {
        self.tiles += 1;
        if let (Last::Tile(previous), false) = (self.last, is_stray) {
            self.missing_separator(previous, span);
        }
        self.last = if is_stray { Last::Error } else { Last::Tile(span) };
        kind
    }

    fn dot(&mut self, span: Span) -> Kind {
        if !matches!(self.last, Last::Tile(_) | Last::Error) {
            let error = Diagnostic::error("empty-tile", span, "there is no tile before this dot");
            self.error(error.with_help("write S for sea, or take the dot out"));
        }
        self.last = Last::Dot(span);
        Kind::Dot
    }

    fn sign(&mut self, kind: Kind, span: Span) -> Kind {
        match self.last {
            Last::Nothing => self.empty_row(span, "the first row takes no sign"),
            Last::Sign(_) => self.empty_row(span, "there is no row between this sign and the last"),
            Last::Dot(dot) => self.trailing_dot(dot),
            Last::Tile(_) | Last::Error => {}
        }
        if span.range().len() > 1 {
            let message = format!("{} is a typographic dash", quoted(&self.text[span.range()]));
            let warning = Diagnostic::warning("typographic-dash", span, message);
            self.findings.push(warning.with_help("write -").with_replacement("-"));
        }
        self.end_row();
        self.last = Last::Sign(span);
        kind
    }

    fn end_row(&mut self) {
        let end = self.tree.tokens.len();
        self.tree.rows.push(std::mem::replace(&mut self.row_start, end)..end);
    }

    fn title(&mut self, span: Span) -> Kind {
        self.tree.has_comments = true;
        let message =
            format!("{} is no row, so it is read as a title", quoted(&self.text[span.range()]));
        let mut warning = Diagnostic::warning("title-line", span, message);
        warning.fix =
            Some(Fix { edits: vec![Edit::new(Span::at(span.start()), "# ")], is_safe: true });
        self.findings.push(warning.with_help("start it with # to make it a comment"));
        Kind::Title
    }

    #[cold]
    fn missing_separator(&mut self, previous: Span, tile: Span) {
        let gap = Span::new(previous.end(), tile.start());
        let [before, after] = [previous, tile].map(|span| quoted(&self.text[span.range()]));
        let error = if self.text[gap.range()].contains(is_line_end) {
            Diagnostic::error("missing-sign", tile, "this row has no sign").with_help(
                "start it with - if it begins left of the row above, or with + if it begins right of it",
            )
        } else {
            let fix = Some(Fix { edits: vec![Edit::new(gap, ".")], is_safe: false });
            let message = format!("there is no dot between {before} and {after}");
            let error = Diagnostic::error("missing-dot", tile, message);
            Diagnostic { fix, ..error.with_help("a dot parts tiles, and + or - starts a row") }
        };
        self.error(error);
    }

    fn empty_row(&mut self, sign: Span, message: &str) {
        let error = Diagnostic::error("empty-row", sign, message);
        self.error(error.with_help("take the sign out, or write S for a row of sea"));
    }

    fn trailing_dot(&mut self, dot: Span) {
        let warning = Diagnostic::warning("trailing-dot", dot, "a dot ends this row");
        self.findings.push(warning.with_help("take it out").with_replacement(""));
    }

    fn error(&mut self, error: Diagnostic) {
        self.errors += 1;
        self.findings.push(error);
    }

    #[cold]
    fn give_up(&mut self, last: Span) {
        let message = if self.tiles > MAX_TILES {
            self.findings.clear();
            LimitError::Tiles.to_string()
        } else {
            "reading stopped here, at the limit of 1,000 errors".to_owned()
        };
        // First, so that a report which shows only some errors still shows this one.
        self.findings.insert(0, Diagnostic::error("over-limit", last, message));
        self.tree
            .tokens
            .push(Token { kind: Kind::Error, span: Span::new(last.end(), self.text.len()) });
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn the_tree_holds_every_byte(text in "[SMDx@?()_*r278.+\\-–,# \n/é]{0,60}") {
            let (tree, _) = super::parse(&text);
            let rows = (0..tree.rows.len()).flat_map(|index| tree.row(index));
            let rebuilt: String = rows.map(|token| &text[token.span.range()]).collect();
            prop_assert_eq!(rebuilt, text);
        }
    }
}
