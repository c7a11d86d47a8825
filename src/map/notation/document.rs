//! A text, with the board that it holds and where each tile was written.

use std::sync::OnceLock;

use super::comment::allowed_rules;
use super::excerpt::Excerpt;
use super::rewrite::Rewrite;
use super::sketch::Sketch;
use super::style::{self, Comments, Style};
use super::tree::{Kind, RowText, Token, Tree};
use super::{ParseError, likeness, parser, wrapper};
use crate::base::diagnostic::{Diagnostic, Edit, Span, apply_edits};
use crate::base::hex::Hex;
use crate::base::limits::{LimitError, MAX_BYTES};
use crate::base::text::DecodeError;
use crate::map::board::{Board, Slot, Template};

/// What was read from a text: its board if it has no errors, and the findings either way.
///
/// Every span refers to the text as it was given, wrapper and all.
///
/// ```
/// use mapkey::notation::{Style, parse};
///
/// let document = parse("config.mapkey = `m8.D # the mine\n  -F5`;");
/// assert_eq!(document.diagnostics()[0].rule, "letter-case");
/// assert_eq!(document.format(Style::Rows)?, "M8.D  # the mine\n-F5\n");
/// # Ok::<(), mapkey::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Document<'a> {
    text: &'a str,
    template: Option<Template>,
    diagnostics: Vec<Diagnostic>,
    /// Absent when the text is in another format.
    key: Option<(Excerpt<'a>, Tree)>,
    tile_spans: OnceLock<Vec<Span>>,
    /// Where a text in another format has each setting.
    setting_spans: Vec<(&'static str, Span)>,
    /// What a game is played on, if that is not the board as it is written.
    to_play: Option<Template>,
    pinned: Vec<Hex>,
}

/// A document with nothing but that error, so that it can be reported like any other.
impl From<DecodeError> for Document<'_> {
    fn from(error: DecodeError) -> Self {
        match error {
            DecodeError::Limit(limit) => Self::over_limit(limit),
            _ => Self::refused(
                "",
                vec![Diagnostic::error("not-text", Span::at(0), error.to_string())],
            ),
        }
    }
}

impl<'a> Document<'a> {
    pub(super) fn parse(text: &'a str) -> Self {
        if text.len() > MAX_BYTES {
            return Self::over_limit(LimitError::Bytes);
        }
        let whole = Self::best_of(text, wrapper::readings(text))
            .unwrap_or_else(|| Self::of_excerpt(text, Excerpt::whole("")));
        let link = || Self::best_of(text, wrapper::readings_of_a_link(text));
        let has_link = !whole.has_a_board() && text.contains("://");
        has_link.then(link).flatten().unwrap_or(whole).unless_it_is_no_key()
    }

    /// A key with `indent` before each line, as in a Markdown list.
    pub(crate) fn indented(text: &'a str, indent: &str) -> Self {
        if text.len() > MAX_BYTES {
            return Self::over_limit(LimitError::Bytes);
        }
        Self::of_excerpt(text, Excerpt::whole(text).unindented(indent)).unless_it_is_no_key()
    }

    fn best_of(text: &'a str, readings: Result<Vec<Excerpt<'a>>, Box<Diagnostic>>) -> Option<Self> {
        let readings = match readings {
            Ok(readings) => readings,
            Err(error) => return Some(Self::refused(text, vec![*error])),
        };
        let documents = readings.into_iter().map(|excerpt| Self::of_excerpt(text, excerpt));
        let errors = |document: &Self| document.diagnostics.iter().filter(|d| d.is_error()).count();
        documents.min_by_key(errors)
    }

    /// One error in place of hundreds, and no fix, for a text that was never meant as a key.
    fn unless_it_is_no_key(self) -> Self {
        let (None, Some((excerpt, tree))) = (&self.template, &self.key) else { return self };
        let word = tree.tokens.iter().find(|token| token.kind == Kind::Word);
        let Some(word) = word.filter(|_| !likeness::is_like_a_key(tree, &excerpt.text)) else {
            return self;
        };
        let error = Diagnostic::error(
            "not-a-board",
            excerpt.source_span(word.span),
            "this text is no key, and no board in another format that mapkey reads",
        );
        let help = "a key is rows of tiles parted by dots, such as S.M10.G2.S";
        Self::refused(self.text, vec![error.with_help(help)])
    }

    fn of_excerpt(text: &'a str, excerpt: Excerpt<'a>) -> Self {
        let (tree, mut diagnostics) = parser::parse(&excerpt.text);
        for finding in &mut diagnostics {
            finding.span = excerpt.source_span(finding.span);
            for edit in finding.fix.iter_mut().flat_map(|fix| &mut fix.edits) {
                *edit = excerpt.source_edit(edit);
            }
        }
        let template = (!diagnostics.iter().any(Diagnostic::is_error)).then(|| tree.lower());
        Self { template, key: Some((excerpt, tree)), ..Self::refused(text, diagnostics) }
    }

    /// A board that was read from another format, with the span of each tile in reading order.
    pub(crate) fn imported(
        text: &'a str,
        template: Template,
        spans: Vec<Span>,
        warnings: Vec<Diagnostic>,
    ) -> Self {
        Self { template: Some(template), tile_spans: spans.into(), ..Self::refused(text, warnings) }
    }

    pub(crate) fn with_settings_at(self, setting_spans: Vec<(&'static str, Span)>) -> Self {
        Self { setting_spans, ..self }
    }

    pub(crate) fn with_shuffle(self, to_play: Option<Template>, pinned: Vec<Hex>) -> Self {
        Self { to_play, pinned, ..self }
    }

    pub(crate) fn refused(text: &'a str, diagnostics: Vec<Diagnostic>) -> Self {
        let (tile_spans, setting_spans, to_play, pinned) = Default::default();
        Self {
            text,
            template: None,
            diagnostics,
            key: None,
            tile_spans,
            setting_spans,
            to_play,
            pinned,
        }
    }

    pub(crate) fn over_limit(limit: LimitError) -> Self {
        Self::refused("", vec![Diagnostic::error("over-limit", Span::at(0), limit.to_string())])
    }

    /// The text as it was given.
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// The errors, and the warnings about spelling. [`lint`](crate::lint) finds the rest.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    pub(crate) fn has_a_board(&self) -> bool {
        self.template.is_some()
    }

    /// The board, holes and all.
    pub fn template(&self) -> Result<&Template, ParseError> {
        self.template.as_ref().ok_or_else(|| {
            let errors = self.diagnostics.iter().filter(|finding| finding.is_error());
            ParseError::new(self.text, errors.cloned().collect())
        })
    }

    /// What to fill for a game: the [template](Document::template), with a hole for each piece
    /// that the text wants dealt anew, as Pioneers' `random-terrain` does.
    pub fn to_play(&self) -> Result<&Template, ParseError> {
        self.to_play.as_ref().map_or_else(|| self.template(), Ok)
    }

    /// The tiles that the text wants no shuffle to move, as Pioneers' `+` does.
    pub fn pinned(&self) -> &[Hex] {
        &self.pinned
    }

    /// The board, which must have no holes.
    pub fn board(&self) -> Result<Board, ParseError> {
        let template = self.template()?;
        template.to_board().ok_or_else(|| {
            let hole = template.cells().find(|(_, cell)| cell.slot().tile().is_none());
            let span = hole.and_then(|(hex, _)| self.span_of(hex)).unwrap_or_default();
            let error =
                Diagnostic::error("unfilled-hole", span, "this is a template, not a whole board");
            ParseError::new(self.text, vec![error.with_help("shuffle it first, to fill its holes")])
        })
    }

    /// Where the tile at `hex` is written.
    pub fn span_of(&self, hex: Hex) -> Option<Span> {
        let index = self.template.as_ref()?.index_of(hex)?;
        let spans = self.tile_spans.get_or_init(|| {
            let key = self.key.iter();
            key.flat_map(|(excerpt, tree)| tree.tile_spans().map(|span| excerpt.source_span(span)))
                .collect()
        });
        spans.get(index).copied()
    }

    /// Where the text has a setting.
    pub(crate) fn span_of_setting(&self, name: &str) -> Option<Span> {
        let Some((excerpt, tree)) = &self.key else {
            return self.setting_spans.iter().find(|&&(own, _)| own == name).map(|&(_, span)| span);
        };
        tree.setting_span(name).map(|span| excerpt.source_span(span))
    }

    /// Whether the text is a board, or a key with mistakes in it. If it is not, then
    /// [`Document::diagnostics`] says why, and it should neither be mended nor replace a board.
    ///
    /// ```
    /// use mapkey::formats::read;
    ///
    /// assert!(read("S.M7.S").is_like_a_board());
    /// assert!(!read("milk, eggs and 2 lemons").is_like_a_board());
    /// ```
    pub fn is_like_a_board(&self) -> bool {
        let is_tile = |token: &Token| matches!(token.kind, Kind::Tile(_) | Kind::Misspelt);
        self.template.is_some()
            || self.key.as_ref().is_some_and(|(_, tree)| tree.tokens.iter().any(is_tile))
    }

    /// Whether the text is a key, bare or wrapped, and not another format.
    pub fn is_key(&self) -> bool {
        self.key.is_some()
    }

    /// Whether the text is a key with nothing round it.
    pub fn is_bare_key(&self) -> bool {
        let is_whole =
            |excerpt: &Excerpt<'_>| !excerpt.is_escaped() && excerpt.text.len() == self.text.len();
        self.key.as_ref().is_some_and(|(excerpt, _)| is_whole(excerpt))
    }

    /// Whether the key has comments or a title, which [`Style::Compact`] would leave out.
    pub fn has_comments(&self) -> bool {
        self.comments().next().is_some()
    }

    /// Each with the row that it follows, if just one is on its line.
    pub(crate) fn comments(&self) -> impl Iterator<Item = (&str, Span, Option<RowText>)> {
        // Most keys have none, and this is quicker to see.
        let has_any = |(_, tree): &&(_, Tree)| tree.has_comments;
        self.key.iter().filter(has_any).flat_map(|(excerpt, tree)| {
            tree.comments(&excerpt.text).map(|(span, row)| {
                let row = row.map(|row| RowText { span: excerpt.source_span(row.span), ..row });
                (&excerpt.text[span.range()], excerpt.source_span(span), row)
            })
        })
    }

    /// What can be known of a key, errors and all.
    pub(crate) fn sketch(&self) -> Option<Sketch> {
        let (excerpt, tree) = self.key.as_ref()?;
        Some(Sketch::of(tree, |span| excerpt.source_span(span)))
    }

    /// Whether it is a key to which a line can be added.
    pub(crate) fn is_plain_key(&self) -> bool {
        self.is_bare_key() || self.key.as_ref().is_some_and(|(excerpt, _)| excerpt.is_indented())
    }

    /// The key without its wrapper.
    pub(crate) fn key_text(&self) -> Option<&str> {
        self.key.as_ref().map(|(excerpt, _)| &*excerpt.text)
    }

    /// The span in the text of a span of [`Document::key_text`].
    pub(crate) fn source_span(&self, span: Span) -> Span {
        self.key.as_ref().map_or(span, |(excerpt, _)| excerpt.source_span(span))
    }

    /// The key alone in a canonical layout, with its comments, ending with a line break.
    pub fn format(&self, style: Style) -> Result<String, ParseError> {
        let template = self.template()?;
        Ok(self.with_comments(template, 0, style))
    }

    /// The key of another `board`, such as a shuffle of this one, with this one's comments.
    ///
    /// ```
    /// use mapkey::notation::{Style, parse};
    ///
    /// let document = parse("# ours\n@box(M,8) ?");
    /// assert_eq!(document.format_board(&"M8".parse()?, Style::Rows), "# ours\nM8\n");
    /// # Ok::<(), mapkey::ParseError>(())
    /// ```
    pub fn format_board(&self, board: &Template, style: Style) -> String {
        let top = |board: &Template| board.land().next().map_or(0, |(hex, _)| hex.r);
        let first_row = self.template.as_ref().map_or(0, |old| top(old) - top(board));
        self.with_comments(board, first_row, style)
    }

    /// `board` starts at the `first_row` of this key.
    fn with_comments(&self, board: &Template, first_row: i32, style: Style) -> String {
        let key = self.key.as_ref().filter(|_| self.has_a_board());
        let comments = key.map(|(excerpt, tree)| {
            Comments::collect(tree, &excerpt.text, board.settings())
                .for_rows(first_row, board.rows().len())
        });
        style::write(board, &comments.unwrap_or_default(), style)
    }

    /// One comment that allows all that the key's do, for a key on one line.
    pub fn allow_comment(&self) -> Option<String> {
        let rules = self.comments().flat_map(|(comment, ..)| allowed_rules(comment));
        let rules: Vec<&str> = rules.collect();
        (!rules.is_empty()).then(|| format!("# mapkey: allow {}", rules.join(", ")))
    }

    /// The whole text with its key formatted where it stands, so that a wrapper and CRLF line
    /// endings stay. `None` when the text is in another format.
    pub fn format_in_place(&self, style: Style) -> Result<Option<String>, ParseError> {
        let mut key = self.format(style)?;
        let Some((excerpt, _)) = &self.key else { return Ok(None) };
        let whole = excerpt.source_span(Span::new(0, excerpt.text.len()));
        let is_all_key = whole.range().len() == self.text.len() && !excerpt.is_indented();
        if !is_all_key && !excerpt.text.ends_with('\n') {
            key.pop();
        }
        if self.text.contains("\r\n") && (is_all_key || !excerpt.is_escaped()) {
            key = key.replace('\n', "\r\n");
        }
        let edit = excerpt.source_edit(&Edit::new(Span::new(0, excerpt.text.len()), key.as_str()));
        Ok(Some(if is_all_key { key } else { apply_edits(self.text, [&edit]) }))
    }

    /// A key for `new`, whose first tile is at `origin`, with this one's comments and in its style.
    pub(crate) fn relaid(&self, new: &Template, origin: Hex) -> String {
        self.with_comments(new, origin.r, self.style())
    }

    /// The style that its key is in, or else the usual one.
    pub(crate) fn style(&self) -> Style {
        let written = self.key_text().filter(|_| self.is_plain_key()).unwrap_or(self.text).trim();
        let is_own = |&style: &Style| self.format(style).is_ok_and(|key| key.trim() == written);
        Style::ALL.iter().copied().find(is_own).unwrap_or_default()
    }

    /// A new `key` with this one's indent, if it has one.
    pub(crate) fn in_its_place(&self, key: String) -> String {
        let Some((excerpt, _)) = self.key.as_ref().filter(|(it, _)| it.is_indented()) else {
            return key;
        };
        let edit = excerpt.source_edit(&Edit::new(Span::new(0, excerpt.text.len()), key));
        apply_edits(self.text, [&edit])
    }

    /// The edit that writes `slot` at `hex`, in the same zone.
    pub(crate) fn edit_of(&self, hex: Hex, slot: Slot) -> Option<Edit> {
        let cell = self.template.as_ref()?.cell(hex)?.with_slot(slot);
        let escaped = self.key.as_ref()?.0.source_edit(&Edit::new(Span::at(0), cell.to_string()));
        Some(Edit::new(self.span_of(hex)?, escaped.replacement))
    }

    /// The edits that make the key spell `new`, which has a tile wherever the key does and whose
    /// first tile is at `origin`.
    pub(crate) fn edits_to(&self, new: &Template, origin: Hex) -> Option<Vec<Edit>> {
        let ((excerpt, tree), old) = (self.key.as_ref()?, self.template.as_ref()?);
        let edits = Rewrite { text: &excerpt.text, tree, old, new, origin }.edits();
        Some(edits.iter().map(|edit| excerpt.source_edit(edit)).collect())
    }
}
