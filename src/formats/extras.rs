//! What a board in JSON has beside its tiles: its settings and its robber.

use serde_json::Value;
use serde_json::value::RawValue;

use super::fields::{Fields, integer, items};
use super::json::VERSION;
use crate::board::{Settings, Template};
use crate::diagnostic::{Diagnostic, Span};
use crate::hex::Hex;
use crate::rules::SettingName;

/// The settings, with what is wrong with them.
pub(super) fn settings(text: &str, file: &Fields<'_>) -> (Settings, Vec<Diagnostic>) {
    let (mut settings, span) = (Settings::default(), |raw: &RawValue| Span::of(raw.get(), text));
    let error = |raw, message| Diagnostic::error("bad-import", span(raw), message);
    let Some(object) = file.all("settings").find(|raw| raw.get() != "null") else {
        return (settings, Vec::new());
    };
    // Before that version, a field of this name was some other program's.
    if !file.all("version").any(|raw| integer(raw, "version") == Ok(VERSION)) {
        let warning =
            Diagnostic::warning("ignored-field", span(object), "`settings` is passed over");
        return (
            settings,
            vec![warning.with_help(format!("only our JSON with \"version\": {VERSION} has them"))],
        );
    }
    let errors = match file.optional("settings").and_then(|_| Fields::of(object, "`settings`")) {
        Ok(fields) => {
            let fault = |(name, raw)| Some(error(raw, add(&mut settings, name, raw).err()?));
            fields.iter().filter_map(fault).take(MOST_ERRORS).collect()
        }
        Err(message) => vec![error(object, message)],
    };
    (settings, errors)
}

/// Each unknown name costs a search for the nearest.
const MOST_ERRORS: usize = 100;

fn add(settings: &mut Settings, name: &str, raw: &RawValue) -> Result<(), String> {
    let name = SettingName::find(name.trim()).map_err(|meant| SettingName::unknown(name, meant))?;
    let word = match (integer(raw, name.name()), serde_json::from_str(raw.get())) {
        (Ok(number), _) => number.to_string(),
        (_, Ok(Value::String(word))) => word,
        _ => raw.get().to_owned(),
    };
    let value = name.read(Some(&word))?;
    if settings.get(name.name()).is_some_and(|first| first != value) {
        return Err(format!("`{}` is given twice, with different values", name.name()));
    }
    settings.insert(name.name(), value);
    Ok(())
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
        Some(desert) => hex(raw) == Some(desert.plus(origin)),
        None => raw.get() == "null",
    };
    if is_in_place {
        return None;
    }
    let start = board.robber().map_or("off the board, which has no desert".into(), |desert| {
        format!("on the last desert, at {}", desert.plus(origin))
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
