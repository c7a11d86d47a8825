//! Comments that allow a rule for one file: `# mapkey: allow adjacent-reds, no-desert`.

use crate::diagnostic::Span;
use crate::notation::Document;

/// No file has a use for more, and each unknown name costs a search for the nearest.
const MOST_NAMES: usize = 100;

/// Each name that is allowed, with the span of its comment.
pub(super) fn allow_comments<'a>(
    document: &'a Document<'_>,
) -> impl Iterator<Item = (&'a str, Span)> {
    let names_in = |(comment, span): (&'a str, Span)| {
        let directive = comment.trim_start_matches(['#', '/']).trim_start().strip_prefix("mapkey:");
        let names =
            directive.and_then(|words| words.trim_start().strip_prefix("allow")).unwrap_or("");
        let names = names.split(|c: char| c.is_whitespace() || ",()".contains(c));
        names.filter(|name| !name.is_empty()).map(move |name| (name, span))
    };
    document.comments().flat_map(names_in).take(MOST_NAMES)
}
