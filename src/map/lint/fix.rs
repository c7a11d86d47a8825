//! Making fixes until none is left.

use super::{Options, check};
use crate::base::diagnostic::{Edit, Fix, apply_edits};
use crate::base::order::Order;
use crate::map::notation::{self, Document};

/// One fix can uncover another, but no chain is nearly this long.
const MOST_PASSES: usize = 8;

/// `text` with the fixes made that keep the board, and with `unsafe_fixes` the others too. Only
/// the spots concerned change.
///
/// ```
/// use mapkey::lint::{Options, fix};
///
/// assert_eq!(fix("m08 . D.  # ours", &Options::default(), false), "M8 . D  # ours");
/// ```
pub fn fix(text: &str, options: &Options, unsafe_fixes: bool) -> String {
    fix_as(text, notation::parse, options, unsafe_fixes)
}

/// The same for a text that `read` reads.
pub(crate) fn fix_as(
    text: &str,
    read: impl Fn(&str) -> Document<'_>,
    options: &Options,
    unsafe_fixes: bool,
) -> String {
    let mut text = text.to_owned();
    for _ in 0..MOST_PASSES {
        let document = read(&text);
        if !document.is_key() || !document.is_like_a_board() {
            break;
        }
        let findings = check(&document, options);
        let wanted = findings.iter().filter_map(|finding| finding.fix.as_ref());
        let mut fixes: Vec<&Fix> = wanted.filter(|fix| fix.is_safe || unsafe_fixes).collect();
        // Spelling first, since a fix that changes the board may reach across the whole key.
        if fixes.iter().any(|fix| fix.is_safe) {
            fixes.retain(|fix| fix.is_safe);
        }
        if fixes.iter().any(|fix| fix.edits.len() == 1) {
            fixes.retain(|fix| fix.edits.len() == 1);
        }
        let mut edits: Vec<&Edit> = fixes.iter().flat_map(|fix| &fix.edits).collect();
        if edits.is_empty() {
            break;
        }
        edits.order_by_key(|edit| edit.span);
        text = apply_edits(&text, edits);
    }
    text
}
