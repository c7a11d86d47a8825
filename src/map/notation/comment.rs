//! Comments that are more than prose: words for mapkey, and rows that a spreadsheet destroyed.

use super::lexer::is_space;
use super::setting;
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::text::quoted;

pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches(is_space);
    line.starts_with('#') || line.starts_with("//")
}

/// What follows `mapkey:` in a comment that starts so.
fn directive(comment: &str) -> Option<&str> {
    let (name, words) = comment.trim_start_matches(['#', '/']).split_once(':')?;
    name.trim().eq_ignore_ascii_case("mapkey").then_some(words)
}

/// The words of a `mapkey:` comment, up to any reason.
fn directive_words(comment: &str) -> impl Iterator<Item = &str> {
    let words = directive(comment).unwrap_or("");
    let words = words.split("--").next().unwrap_or(words).split(['–', '—']).next().unwrap_or(words);
    words.split(|c: char| c.is_whitespace() || ",()".contains(c)).filter(|word| !word.is_empty())
}

pub(crate) fn is_allow(comment: &str) -> bool {
    directive_words(comment).next().is_some_and(|word| word.eq_ignore_ascii_case("allow"))
}

/// The rules that a comment such as `# mapkey: allow adjacent-reds, no-desert -- why` names.
pub(crate) fn allowed_rules(comment: &str) -> impl Iterator<Item = &str> {
    let is_allow = is_allow(comment);
    directive_words(comment).skip(1).filter(move |_| is_allow)
}

/// Such as `#NAME?`, `#¡VALOR!` or `#N/A`, perhaps with the empty cells of its row.
fn is_spreadsheet_error(comment: &str) -> bool {
    let Some(code) = comment.trim_end_matches([',', ';', ' ', '\t']).strip_prefix('#') else {
        return false;
    };
    let is_shouted = |c: char| c.is_uppercase() || "¿¡/0".contains(c);
    let word = code.strip_suffix(['?', '!']);
    code == "N/A" || word.is_some_and(|word| word.len() > 2 && word.chars().all(is_shouted))
}

/// The warning for a comment whose author expects something of it.
#[cold]
pub(super) fn warning(comment: &str, span: Span) -> Option<Diagnostic> {
    if is_spreadsheet_error(comment) {
        let message = format!(
            "{} is a spreadsheet's error, and is read as a comment: a row may be lost",
            quoted(comment.trim_end())
        );
        let help = "a spreadsheet takes a cell that starts with +, - or @ for a formula; paste \
                    the key into cells that are formatted as text";
        return Some(Diagnostic::warning("lost-row", span, message).with_help(help));
    }
    let words = directive(comment).filter(|_| allowed_rules(comment).next().is_none())?;
    let mut words = words
        .split(|c: char| c.is_whitespace() || "@=:(),".contains(c))
        .filter(|word| !word.is_empty());
    let help = match words.next().and_then(|name| setting::spelled(name, words.next())) {
        Some(setting) => format!("start the key with {setting} instead"),
        None => "the only one is `mapkey: allow RULE`".into(),
    };
    let message = "this `mapkey:` comment means nothing";
    Some(Diagnostic::warning("unknown-directive", span, message).with_help(help))
}
