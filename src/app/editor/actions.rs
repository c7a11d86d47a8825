//! The changes that an editor offers.

use super::part::Part;
use crate::base::diagnostic::{Diagnostic, Edit, Span};
use crate::base::rng::Seed;
use crate::map::notation::{Document, LeafKind, allowed_rules, is_allow};
use crate::map::shuffle::{Options, Shuffler};
use crate::map::want::Want;
use crate::map::{edit, lint};

/// A change that mends or silences one finding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    /// For a menu.
    pub title: String,
    /// In order.
    pub edits: Vec<Edit>,
    /// Whether it is a fix that keeps the board.
    pub is_safe_fix: bool,
}

/// What dealing a key's pieces would come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    /// It has holes.
    Fill,
    /// It is whole.
    Shuffle,
}

impl Part<'_> {
    /// For a `finding` on its `document`.
    pub fn actions(&self, document: &Document<'_>, finding: &Diagnostic) -> Vec<Action> {
        let fix = finding.fix.as_ref().map(|fix| {
            let title = match &fix.edits[..] {
                [edit] if edit.replacement.is_empty() => "Take it out".into(),
                [edit] if !edit.span.range().is_empty() && edit.replacement.len() < 40 => {
                    format!("Write {}", edit.replacement.trim())
                }
                _ => {
                    let help = finding.help.as_deref().filter(|help| help.len() < 80);
                    format!(
                        "Fix {}{}",
                        finding.rule,
                        help.map_or("".into(), |it| format!(": {it}"))
                    )
                }
            };
            Action { title, edits: fix.edits.clone(), is_safe_fix: fix.is_safe }
        });
        let can_be_allowed = lint::rule(finding.rule).is_ok_and(lint::Rule::can_be_allowed);
        let allows =
            (can_be_allowed && document.is_plain_key()).then(|| self.allows(document, finding));
        fix.into_iter().chain(allows.into_iter().flatten()).collect()
    }

    fn allows(&self, document: &Document<'_>, finding: &Diagnostic) -> Vec<Action> {
        let (rule, newline) =
            (finding.rule, if self.text.contains("\r\n") { "\r\n" } else { "\n" });
        let action = |scope: &str, at: usize, text: String| Action {
            title: format!("Allow {rule} in this {scope}"),
            edits: vec![Edit::new(Span::at(at), text)],
            is_safe_fix: false,
        };
        let for_file = action("map", 0, format!("{}# mapkey: allow {rule}{newline}", self.indent));
        let Some(sketch) = document.sketch() else { return vec![for_file] };
        let at = finding.span.start();
        let start = self.text[..at].rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let end = self.text[at..].find(['\n', '\r']).map_or(self.text.len(), |end| at + end);
        let on_line =
            || sketch.leaves.iter().filter(|leaf| (start..end).contains(&leaf.span.start()));
        let mut rows = Vec::from_iter(on_line().filter_map(|leaf| Some(leaf.hex()?.r)));
        rows.dedup();
        let comment = on_line()
            .find(|leaf| leaf.kind == LeafKind::Comment)
            .map(|it| &self.text[it.span.range()]);
        let for_row = match comment {
            _ if rows.len() != 1 || finding.span.range().is_empty() => None,
            None => Some(action("row", end, format!("  # mapkey: allow {rule}"))),
            Some(comment) if is_allow(comment) => {
                let last =
                    allowed_rules(comment).last().map(|name| Span::of(name, self.text).end());
                last.map(|at| action("row", at, format!(", {rule}")))
            }
            // What the comment says becomes the reason.
            Some(comment) => {
                let words = Span::of(comment.trim_start_matches(['#', '/']), self.text).start();
                Some(action("row", words, format!(" mapkey: allow {rule} --")))
            }
        };
        for_row.into_iter().chain([for_file]).collect()
    }

    /// `None` if it is no key with land.
    pub fn deal(document: &Document<'_>) -> Option<Deal> {
        let board =
            document.template().ok().filter(|board| document.is_key() && board.land_count() > 0)?;
        Some(if board.has_holes() { Deal::Fill } else { Deal::Shuffle })
    }

    /// Its text with the holes filled, or the board shuffled, and what the user should be told.
    /// Its comments stay.
    pub fn dealt(&self, wants: &[Want], seed: Seed) -> Result<(String, Vec<String>), String> {
        let document = self.document();
        let board = document.template().map_err(|error| error.to_string())?;
        let options = Options { wants: wants.into(), ..Options::default() };
        let shuffler = Shuffler::new(board, &options).map_err(|error| error.to_string())?;
        let warnings = shuffler.dropped().iter().map(ToString::to_string).chain(shuffler.notes());
        Ok((edit::replace(&document, &shuffler.shuffle(seed)), warnings.collect()))
    }
}
