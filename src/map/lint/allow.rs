//! Comments that allow a rule for one file: `# mapkey: allow adjacent-reds, no-desert`.

use crate::base::diagnostic::Span;
use crate::map::notation::{Document, allowed_rules};

/// No file has a use for more, and each unknown name costs a search for the nearest.
const MOST_NAMES: usize = 100;

/// Each name that is allowed, with the span of its comment.
pub(super) fn allow_comments<'a>(
    document: &'a Document<'_>,
) -> impl Iterator<Item = (&'a str, Span)> {
    let names_in =
        |(comment, span): (&'a str, Span)| allowed_rules(comment).map(move |name| (name, span));
    document.comments().flat_map(names_in).take(MOST_NAMES)
}
