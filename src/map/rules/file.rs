//! Rule sets as TOML.

use std::fmt::Write;
use std::ops::Range;

use toml::de::{DeTable, DeValue};

use super::amount::Amount;
use super::cards::Cards;
use super::fields::{FIELDS, Field};
use super::set::RuleSet;
use super::value::Value;
use crate::base::diagnostic::LineIndex;
use crate::base::limits::{MAX_RULE_FILE_BYTES, PLAYERS};
use crate::base::order::Order;
use crate::base::text::{quoted, shortened};
use crate::map::board::{Bonus, Resource};

const VERSION: u32 = 1;
/// The rules that go with a map's shape.
const OF_THE_MAP: [&str; 5] = ["ships", "pirate", "start", "bonus", "robber_on_twelve"];

/// Why a rule file is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {reason}")]
#[non_exhaustive]
pub struct RuleFileError {
    /// The line at fault, from 1.
    pub line: usize,
    /// The cause.
    pub reason: String,
}

/// The bytes at fault, and the cause.
type Fault = (Range<usize>, String);

impl RuleSet {
    /// Reads a rule file, which needs only what differs from `standard`, or from the edition that
    /// its `rules` names. One that is misspelt, contradictory or unwinnable is refused.
    ///
    /// ```
    /// let error = mapkey::game::RuleSet::from_toml("robber = false\npionts = 5").unwrap_err();
    /// assert_eq!(error.to_string(), "line 2: there is no rule `pionts`; did you mean `points`?");
    /// ```
    pub fn from_toml(text: &str) -> Result<Self, RuleFileError> {
        if text.len() > MAX_RULE_FILE_BYTES {
            return Err(RuleFileError { line: 1, reason: "a rule file has 64 KiB at most".into() });
        }
        let text = text.trim_start_matches('\u{feff}');
        read(text).map_err(|(at, reason)| RuleFileError {
            line: LineIndex::new(text).position(at.start).line,
            reason,
        })
    }

    /// A rule file with every field and what it means. Those that follow the number of players,
    /// or the map, are in comments, so that they still do.
    pub fn to_toml(&self) -> String {
        let (edition, rules) = (self.edition(), self.unchecked(self.players()));
        let mut text = format!(
            "# {}.\n# A rule file needs only the lines that you change.\n\nversion = {VERSION}\n\n\
             # The rule set that this one starts from.\nrules = \"{edition}\"\n",
            edition.summary()
        );
        for field in FIELDS {
            let value = (field.get)(&rules);
            let varies =
                PLAYERS.into_iter().any(|players| (field.get)(&self.unchecked(players)) != value);
            let leader = match field.name {
                name if OF_THE_MAP.contains(&name) => Some("the map"),
                _ => varies.then_some("the number of players"),
            };
            let is_open = leader.is_some() && self.stated(field.name).is_none();
            text.push('\n');
            text.extend(field.about.iter().map(|line| format!("#{line}\n")));
            if let Some(leader) = leader.filter(|_| is_open && field.name != "players") {
                let _ = writeln!(text, "# It follows {leader}, unless you set it.");
            }
            let _ = writeln!(text, "{}{} = {value}", if is_open { "# " } else { "" }, field.name);
        }
        text
    }
}

fn read(text: &str) -> Result<RuleSet, Fault> {
    let table = DeTable::parse(text).map_err(|error| {
        let reason = format!("this is not TOML: {}", shortened(error.message(), 200));
        (error.span().unwrap_or_default(), reason)
    })?;
    let mut entries: Vec<_> = table.get_ref().iter().collect();
    // The version first, since a later one may have fields that this doesn't.
    entries.order_by_key(|(name, _)| {
        (!name.get_ref().eq_ignore_ascii_case("version"), name.span().start)
    });
    let (mut set, mut places) = (RuleSet::default(), Vec::new());
    for (key, value) in entries {
        let (name, written, at) = (&**key.get_ref(), &text[value.span()], key.span());
        let refused = |reason: String| (at.clone(), reason);
        match (name.to_ascii_lowercase().as_str(), value.get_ref()) {
            ("version", version) if number(version) == Some(VERSION) => {}
            ("version", version) if number(version) < Some(VERSION) => {
                return Err(refused(format!(
                    "write `version = {VERSION}`, not {}",
                    quoted(written)
                )));
            }
            ("version", _) => {
                let later = quoted(written);
                return Err(refused(format!(
                    "this mapkey reads version {VERSION}, not {later}; upgrade it"
                )));
            }
            ("rules", _) if set.edition.is_some() => {
                return Err(refused("rules is set twice".into()));
            }
            ("rules", DeValue::String(edition)) => {
                set.set(name, edition).map_err(|refusal| refused(refusal.to_string()))?;
            }
            ("rules", _) => {
                let reason = "rules is a name in quotes, such as \"paired\"; the other rules need no heading";
                return Err(refused(reason.into()));
            }
            (_, value) => {
                let field = Field::named(name).map_err(refused)?;
                if set.stated(field.name).is_some() {
                    return Err(refused(format!("{} is set twice", field.name)));
                }
                set.changes.push((field, field_value(field, value, written).map_err(refused)?));
                places.push((field.name, at));
            }
        }
    }
    let flaw = match set.checked() {
        Ok(_) => return Ok(set),
        Err(flaw) => flaw,
    };
    let place_of = |name: &&str| places.iter().find(|(placed, _)| placed == name);
    Err((flaw.fields.iter().find_map(place_of).map_or(0..0, |(_, at)| at.clone()), flaw.reason))
}

fn field_value(field: &Field, value: &DeValue<'_>, written: &str) -> Result<Value, String> {
    let read = match (field.standard(), value) {
        (Value::Number(_), value) => number(value).map(Value::Number),
        (Value::Switch(_), &DeValue::Boolean(is_on)) => Some(Value::Switch(is_on)),
        (Value::Cards(_), DeValue::Table(table)) => Some(Value::Cards(cards(field, table)?)),
        (Value::Start(_), DeValue::String(word)) => word.parse().ok().map(Value::Start),
        (Value::Bonus(_), DeValue::Array(list)) => {
            let figures: Option<Vec<u32>> =
                list.iter().map(|figure| number(figure.get_ref())).collect();
            figures.and_then(|figures| Bonus::new(&figures)).map(Value::Bonus)
        }
        (Value::Bonus(_), value) => {
            number(value).and_then(|points| Bonus::new(&[points])).map(Value::Bonus)
        }
        _ => None,
    };
    let value = read.ok_or_else(|| format!("{}, not {}", field.wants(), quoted(written)))?;
    field.check_range(value).map(|()| value)
}

fn cards(field: &Field, table: &DeTable<'_>) -> Result<Cards, String> {
    table.iter().try_fold(Cards::NONE, |cards, (name, count)| {
        let resource = Resource::by_any_name(name.get_ref());
        let resource = resource.map_err(|unknown| format!("in {}, {unknown}", field.name))?;
        let (name, most) = (field.name, field.range.end());
        let count = number(count.get_ref()).filter(|count| count <= most).ok_or_else(|| {
            format!("in {name}, {resource} is a whole number of cards, up to {most}")
        })?;
        if cards[resource] != Amount::default() {
            return Err(format!("in {name}, {resource} is given twice"));
        }
        Ok(cards + Cards::of(resource, count))
    })
}

fn number(value: &DeValue<'_>) -> Option<u32> {
    let integer = value.as_integer()?;
    u32::from_str_radix(integer.as_str(), integer.radix()).ok()
}
