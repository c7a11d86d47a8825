//! What a board in JSON has beside its tiles: its settings and its robber.

use serde_json::Value;
use serde_json::value::RawValue;

use super::entry::Found;
use super::fields::{Fields, integer, items};
use super::json::{MARKS, VERSION, WITH_SETTINGS};
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::hex::Hex;
use crate::base::limits::{LimitError, MAX_WANTS};
use crate::map::board::Template;
use crate::map::rules::SettingName;

pub(super) fn version(file: &Fields<'_>) -> Option<i32> {
    integer(file.all("version").next()?, "version").ok()
}

/// Adds the settings to what is `found`, with what is wrong with them.
pub(super) fn settings(text: &str, file: &Fields<'_>, found: &mut Found) {
    let span = |raw: &RawValue| Span::of(raw.get(), text);
    let error = |raw, message| Diagnostic::error("bad-import", span(raw), message);
    let Some(object) = file.all("settings").find(|raw| raw.get() != "null") else { return };
    // Before that version, a field of this name was some other program's.
    if !matches!(version(file), Some(WITH_SETTINGS..=VERSION)) {
        let warning =
            Diagnostic::warning("ignored-field", span(object), "`settings` is passed over");
        let help = format!("only our JSON with \"version\": {WITH_SETTINGS} or later has them");
        return found.findings.push(warning.with_help(help));
    }
    let errors = match file.optional("settings").and_then(|_| Fields::of(object, "`settings`")) {
        Ok(fields) => {
            let fault = |(name, raw)| Some(error(raw, add(found, name, raw, span(raw)).err()?));
            fields.iter().filter_map(fault).take(MOST_ERRORS).collect()
        }
        Err(message) => vec![error(object, message)],
    };
    found.findings.extend(errors);
}

/// Each unknown name costs a search for the nearest.
const MOST_ERRORS: usize = 100;

fn add(found: &mut Found, name: &str, raw: &RawValue, span: Span) -> Result<(), String> {
    let name = SettingName::find(name.trim()).map_err(|meant| SettingName::unknown(name, meant))?;
    if let SettingName::Want = name {
        for raw in items(raw).unwrap_or(vec![raw]) {
            if found.settings.wants().count() >= MAX_WANTS {
                return Err(LimitError::Wants.to_string());
            }
            found.set(name.name(), name.read(Some(&word_of(raw)))?, span);
        }
        return Ok(());
    }
    let word = match items(raw) {
        Some(items) => items.into_iter().map(word_of).collect::<Vec<_>>().join(","),
        None => word_of(raw),
    };
    let value = name.read(Some(&word))?;
    if found.settings.get(name.name()).is_some_and(|first| first != value) {
        return Err(format!("`{}` is given twice, with different values", name.name()));
    }
    found.set(name.name(), value, span);
    Ok(())
}

/// A value as a key would have it.
fn word_of(raw: &RawValue) -> String {
    match (integer(raw, "a setting"), serde_json::from_str(raw.get())) {
        (Ok(number), _) => number.to_string(),
        (_, Ok(Value::String(word))) => word,
        _ => raw.get().to_owned(),
    }
}

/// The warning for the first `zone` or `fog` in a file of version 1, where it is another program's.
pub(super) fn ignored_mark(text: &str, file: &Fields<'_>) -> Option<Diagnostic> {
    let tiles = items(file.all("tiles").next().filter(|_| version(file) == Some(1))?)?;
    let mark_of = |tile| {
        let tile = Fields::of(tile, "a tile").ok()?;
        MARKS.into_iter().find_map(|name| Some((name, tile.optional(name).ok()??)))
    };
    let (name, raw) = tiles.into_iter().find_map(mark_of)?;
    let message = format!("`{name}` is passed over in a board of version 1");
    let warning = Diagnostic::warning("ignored-field", Span::of(raw.get(), text), message);
    Some(warning.with_help(format!("write \"version\": {VERSION}")))
}

/// The warning for a robber that is not where `board` starts it. The file has the board's first
/// tile at `origin`.
pub(super) fn robber(
    text: &str,
    file: &Fields<'_>,
    board: &Template,
    origin: Hex,
) -> Option<Diagnostic> {
    // Ours, and Catanatron's.
    let raw = file.all("robber").chain(file.all("robber_coordinate")).next()?;
    let is_in_place = match board.robber() {
        Some(start) => hex(raw) == Some(start.plus(origin)),
        None => raw.get() == "null",
    };
    if is_in_place {
        return None;
    }
    let start = board.robber().map_or("off the board, which has no desert".into(), |start| {
        let tile = if board.has_desert() { "desert" } else { "12" };
        format!("on the last {tile}, at {}", start.plus(origin))
    });
    let message = format!("this place of the robber is passed over: it starts {start}");
    let warning = Diagnostic::warning("ignored-field", Span::of(raw.get(), text), message);
    Some(warning.with_help("move the desert, or take the field out"))
}

fn hex(raw: &RawValue) -> Option<Hex> {
    match items(raw).as_deref() {
        Some(&[x, _, z]) => Some(Hex::new(integer(x, "x").ok()?, integer(z, "z").ok()?)),
        _ => Fields::of(raw, "a hex").ok()?.hex().ok(),
    }
}
