//! What a map states about the game on it.

use std::fmt;
use std::hash::{Hash, Hasher};

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::bans::Bans;
use super::bonus::Bonus;
use super::pieces::Pieces;
use crate::base::names::named_enum;
use crate::map::want::Want;

named_enum! {
    /// A way in which a board is the same from different sides.
    pub enum Symmetry as "symmetry" {
        /// After half a turn.
        Turn = "turn",
        /// After a third of a turn.
        Thirds = "thirds",
        /// After a sixth of a turn.
        Sixths = "sixths",
        /// In a mirror.
        Mirror = "mirror",
    }
}

impl Symmetry {
    /// How many tiles it makes alike.
    pub(crate) fn order(self) -> usize {
        match self {
            Self::Turn | Self::Mirror => 2,
            Self::Thirds => 3,
            Self::Sixths => 6,
        }
    }
}

/// The value of one of a map's [`Settings`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Setting {
    /// As in `@points(12)`.
    Number(u32),
    /// As in `@decimal` or `@ports(false)`.
    Switch(bool),
    /// As in `@rules(paired)`.
    Word(&'static str),
    /// As in `@bonus(1,2)`.
    Bonus(Bonus),
    /// As in `@box(b:AAM,4,5,9)`.
    Pieces(Pieces),
    /// As in `@never(A6,A8)`.
    Bans(Bans),
    /// As in `@want(no red on ore)`. A map may have several.
    Want(Box<Want>),
}

impl Setting {
    /// As a key has it.
    pub(crate) fn spelled(&self, name: &str) -> String {
        match self {
            Self::Switch(true) => format!("@{name}"),
            value => format!("@{name}({value})"),
        }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Switch(is_on) => is_on.fmt(f),
            Self::Word(word) => word.fmt(f),
            Self::Bonus(bonus) => bonus.fmt(f),
            Self::Pieces(pieces) => pieces.fmt(f),
            Self::Bans(bans) => bans.fmt(f),
            Self::Want(want) => want.fmt(f),
        }
    }
}

/// The players, points and rules that a map states, of which [`RuleSet`](crate::game::RuleSet)
/// makes rules, and what it tells the shuffler. They display as they start a key, in the author's
/// order, which has no meaning.
#[derive(Clone, Debug, Default, Eq)]
pub struct Settings(Vec<(&'static str, Setting)>);

impl Settings {
    /// The names of the settings that describe the map, and are no rules of the game.
    pub(crate) const FRAME: &str = "frame";
    pub(crate) const BOX: &str = "box";
    pub(crate) const NEVER: &str = "never";
    pub(crate) const WANT: &str = "want";
    pub(crate) const SYMMETRY: &str = "symmetry";

    /// The reader vouches for the name and the value.
    pub(crate) fn insert(&mut self, name: &'static str, value: Setting) {
        self.0.retain(|(old, was)| *old != name || name == Self::WANT && *was != value);
        self.0.push((name, value));
    }

    /// Whether the map states nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The value of one setting, or the first of its wants.
    pub fn get(&self, name: &str) -> Option<Setting> {
        self.0.iter().find(|(stated, _)| *stated == name).map(|(_, value)| value.clone())
    }

    /// With the rules of `rules` in place of its own. What it says of the map stays.
    #[must_use]
    pub fn with_rules(&self, rules: &Self) -> Self {
        let of_the_map = self.only(|name| !Self::is_rule(name));
        Self([rules.only(Self::is_rule).0, of_the_map.0].concat())
    }

    pub(crate) fn is_rule(name: &str) -> bool {
        ![Self::FRAME, Self::BOX, Self::NEVER, Self::WANT, Self::SYMMETRY].contains(&name)
    }

    pub(crate) fn is_on(&self, name: &str) -> bool {
        self.get(name) == Some(Setting::Switch(true))
    }

    pub(crate) fn pieces(&self) -> Pieces {
        match self.get(Self::BOX) {
            Some(Setting::Pieces(pieces)) => pieces,
            _ => Pieces::default(),
        }
    }

    pub(crate) fn bans(&self) -> Bans {
        match self.get(Self::NEVER) {
            Some(Setting::Bans(bans)) => bans,
            _ => Bans::default(),
        }
    }

    /// What the map's boards should be like.
    pub fn wants(&self) -> impl Iterator<Item = &Want> {
        self.0
            .iter()
            .filter_map(|(_, it)| if let Setting::Want(want) = it { Some(&**want) } else { None })
    }

    /// Its wants, and then those of `more` that it doesn't have word for word.
    pub(crate) fn wants_and(&self, more: &[Want]) -> Vec<Want> {
        let mut all = Vec::new();
        for want in self.wants().chain(more) {
            if !all.iter().any(|it: &Want| it == want && it.to_string() == want.to_string()) {
                all.push(want.clone());
            }
        }
        all
    }

    /// What the map's `@symmetry` states.
    pub fn symmetry(&self) -> Option<Symmetry> {
        let Setting::Word(name) = self.get(Self::SYMMETRY)? else { return None };
        name.parse().ok()
    }

    /// What it states in place of another's setting. One want takes no other's place.
    pub(crate) fn counterpart(&self, name: &str, value: &Setting) -> Option<Setting> {
        let is_it = |(own, stated): &(&str, Setting)| {
            *own == name && (name != Self::WANT || stated == value)
        };
        self.iter().find(is_it).map(|(_, stated)| stated)
    }

    /// Whether the map's own rules have ships. A test holds this to the rule sets.
    pub(crate) fn have_ships(&self) -> bool {
        match self.get("ships") {
            Some(ships) => ships != Setting::Number(0),
            None => self.get("rules") == Some(Setting::Word("seafarers")),
        }
    }

    /// Only those that `is_kept` picks by name.
    pub(crate) fn only(&self, is_kept: impl Fn(&str) -> bool) -> Self {
        Self(self.iter().filter(|(name, _)| is_kept(name)).collect())
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, Setting)> + '_ {
        self.0.iter().cloned()
    }
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.0.iter().all(|setting| other.0.contains(setting))
    }
}

impl Hash for Settings {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.len().hash(state);
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spellings: Vec<String> = self.iter().map(|(name, value)| value.spelled(name)).collect();
        f.write_str(&spellings.join(" "))
    }
}

/// As an object, such as `{"players": 6, "decimal": true, "want": ["no red on ore"]}`.
impl Serialize for Settings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for (name, value) in self.iter().filter(|(name, _)| *name != Self::WANT) {
            map.serialize_entry(name, &value)?;
        }
        if self.wants().next().is_some() {
            map.serialize_entry(Self::WANT, &Vec::from_iter(self.wants()))?;
        }
        map.end()
    }
}
