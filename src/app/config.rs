//! `mapkey.toml`: how a project's maps are checked and formatted.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::base::diagnostic::LineIndex;
use crate::base::limits::{LimitError, MAX_RULE_FILE_BYTES, MAX_WANTS};
use crate::base::names::UnknownName;
use crate::map::lint;
use crate::map::notation::Style;

const KEYS: [&str; 7] = ["exclude", "style", "balance", "box", "allow", "deny", "wants"];

/// What a `mapkey.toml` says. The default is that of no file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Config {
    /// Patterns as in `.gitignore`, from the file's folder, each with its line.
    pub exclude: Vec<(String, usize)>,
    /// For `fmt`.
    pub style: Style,
    /// For `check`.
    pub lint: lint::Options,
}

/// What is wrong with a config, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}: {message}")]
pub struct ConfigError {
    /// From 1.
    pub line: usize,
    /// The cause.
    pub message: String,
}

type Value<'a> = Spanned<DeValue<'a>>;
type Read<T> = Result<T, (Range<usize>, String)>;

impl Config {
    /// The name of its file.
    pub const FILE: &str = "mapkey.toml";

    /// Reads the file's text.
    pub fn from_toml(text: &str) -> Result<Self, ConfigError> {
        if text.len() > MAX_RULE_FILE_BYTES {
            return Err(ConfigError { line: 1, message: "a config is at most 64 KiB".into() });
        }
        let lines = LineIndex::new(text);
        let line = |span: Range<usize>| lines.position(span.start).line;
        Self::read(text, &line).map_err(|(span, message)| ConfigError { line: line(span), message })
    }

    fn read(text: &str, line: &dyn Fn(Range<usize>) -> usize) -> Read<Self> {
        let table = DeTable::parse(text);
        let table =
            table.map_err(|error| (error.span().unwrap_or(0..0), error.message().into()))?;
        let mut config = Self::default();
        for (key, value) in table.get_ref() {
            let (name, lint) = (&**key.get_ref(), &mut config.lint);
            match name {
                "exclude" => {
                    let pattern =
                        |item: &Value<'_>| Ok((word(name, item)?.into(), line(item.span())));
                    config.exclude = list(name, value)?.iter().map(pattern).collect::<Read<_>>()?;
                }
                "style" => config.style = parsed(name, value, str::parse)?,
                "balance" => lint.balance = switch(name, value)?,
                "box" => lint.in_box = switch(name, value)?,
                "allow" => lint.allow = each(name, value, lint::rule)?,
                "deny" => {
                    let denied = each(name, value, lint::denied)?;
                    lint.deny_warnings = denied.contains(&None);
                    lint.deny = denied.into_iter().flatten().collect();
                }
                "wants" => lint.wants = each(name, value, str::parse)?,
                _ => return Err((key.span(), UnknownName::new("key", name, &KEYS).to_string())),
            }
            if config.lint.wants.len() > MAX_WANTS {
                return Err((value.span(), LimitError::Wants.to_string()));
            }
            config.lint.contradiction().map_or(Ok(()), |why| Err((value.span(), why)))?;
        }
        Ok(config)
    }
}

fn switch(name: &str, value: &Value<'_>) -> Read<bool> {
    value.get_ref().as_bool().ok_or_else(|| (value.span(), format!("{name} is true or false")))
}

fn word<'a>(name: &str, value: &'a Value<'_>) -> Read<&'a str> {
    value.get_ref().as_str().ok_or_else(|| (value.span(), format!("{name} takes text in quotes")))
}

fn list<'a, 'b>(name: &str, value: &'a Value<'b>) -> Read<&'a [Value<'b>]> {
    let not_a_list = || (value.span(), format!("{name} is a list, such as [\"…\"]"));
    value.get_ref().as_array().map(|items| &items[..]).ok_or_else(not_a_list)
}

fn parsed<T, E: ToString>(
    name: &str,
    value: &Value<'_>,
    parse: fn(&str) -> Result<T, E>,
) -> Read<T> {
    parse(word(name, value)?).map_err(|error| (value.span(), error.to_string()))
}

fn each<T, E: ToString>(
    name: &str,
    value: &Value<'_>,
    parse: fn(&str) -> Result<T, E>,
) -> Read<Vec<T>> {
    list(name, value)?.iter().map(|item| parsed(name, item, parse)).collect()
}
