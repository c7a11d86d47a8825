//! Changing a map's settings in its text.

use super::change::EditError;
use crate::base::diagnostic::{Edit, Span, apply_edits};
use crate::base::hex::Hex;
use crate::base::text::is_line_end;
use crate::map::board::Setting;
use crate::map::notation::{self, Document, Style};

/// The text with this value for a setting, or without the setting. A text that is no bare key
/// becomes one.
pub(crate) fn restated(
    document: &Document<'_>,
    name: &str,
    value: Option<Setting>,
) -> Result<String, EditError> {
    let settings = document.template().map_err(EditError::new)?.settings();
    if settings.get(name) == value {
        return Ok(document.text().to_owned());
    }
    let key = match document.is_bare_key() {
        true => document.text().to_owned(),
        false => document.format(Style::Rows).map_err(EditError::new)?,
    };
    let document = notation::parse(&key);
    let edit = match (document.span_of_setting(name), value.map(|value| value.spelled(name))) {
        (Some(old), Some(spelled)) => Edit::new(old, spelled),
        (Some(old), None) => Edit::new(with_its_space(&key, old), ""),
        (None, spelled) => {
            let spelled = spelled.unwrap_or_default();
            let rules = settings.iter().filter_map(|(name, _)| document.span_of_setting(name));
            match rules.map(|span| span.end()).min_by_key(|&end| place_of(&key, end)) {
                Some(end) => Edit::new(Span::at(end), format!(" {spelled}")),
                None => {
                    let first_tile = document.span_of(Hex::new(0, 0)).unwrap_or_default();
                    let line_break = if key.contains("\r\n") { "\r\n" } else { "\n" };
                    Edit::new(Span::at(first_tile.start()), spelled + line_break)
                }
            }
        }
    };
    Ok(apply_edits(&key, [&edit]))
}

/// An order in which the end of the first line's last setting comes first.
fn place_of(key: &str, end: usize) -> (usize, std::cmp::Reverse<usize>) {
    (key[..end].rfind(is_line_end).unwrap_or(0), std::cmp::Reverse(end))
}

/// With the spaces that parted it from the next, or its whole line if it has that to itself.
fn with_its_space(key: &str, setting: Span) -> Span {
    const SPACES: [char; 2] = [' ', '\t'];
    let before = key[..setting.start()].trim_end_matches(SPACES);
    let after = key[setting.end()..].trim_start_matches(SPACES);
    let next_line = after.strip_prefix("\r\n").or_else(|| after.strip_prefix(is_line_end));
    let starts_its_line = before.chars().next_back().is_none_or(is_line_end);
    match next_line {
        Some(rest) if starts_its_line => Span::new(before.len(), key.len() - rest.len()),
        Some(_) => Span::new(before.len(), key.len() - after.len()),
        None => Span::new(setting.start(), key.len() - after.len()),
    }
}
