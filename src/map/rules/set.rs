//! Rules as people state them: only what differs, from a name, a file, a map and flags in turn.

use super::check::Flaw;
use super::edition::Edition;
use super::fields::{FIELDS, Field, Rules};
use super::value::Value;
use crate::base::limits::check_players;
use crate::base::refusal::{Refusal, RefusalKind};

/// An [`Edition`] and changes to it. What it leaves open follows the number of players.
///
/// ```
/// use mapkey::Board;
/// use mapkey::game::{Edition, RuleSet};
///
/// let board: Board = "@players(5) @points(12) M8.G5".parse()?;
/// let file = RuleSet::from_toml("points = 8")?;
/// let rules = RuleSet::from(board.settings()).then(&Edition::Paired.into()).then(&file).rules()?;
/// assert_eq!((rules.players, rules.points, rules.paired, rules.bank), (5, 8, true, 24));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RuleSet {
    pub(super) edition: Option<Edition>,
    /// Of two for one field, the later counts.
    pub(super) changes: Vec<(&'static Field, Value)>,
}

impl From<Edition> for RuleSet {
    fn from(edition: Edition) -> Self {
        Self { edition: Some(edition), changes: Vec::new() }
    }
}

/// Every field, stated.
impl From<Rules> for RuleSet {
    fn from(rules: Rules) -> Self {
        Self { edition: None, changes: FIELDS.iter().map(|f| (f, (f.get)(&rules))).collect() }
    }
}

impl RuleSet {
    /// Sets `rules` to an edition's name, or a field of [`Rules`] to its value, as a key has it.
    pub fn set(&mut self, name: &str, value: impl ToString) -> Result<(), Refusal> {
        let refused = |reason| Refusal::new(RefusalKind::BadSetup, reason);
        if name.eq_ignore_ascii_case("rules") {
            let edition = value.to_string().parse::<Edition>();
            self.edition = Some(edition.map_err(|unknown| refused(unknown.to_string()))?);
        } else {
            let field = Field::named(name).map_err(refused)?;
            self.changes.push((field, field.read(Some(&value.to_string())).map_err(refused)?));
        }
        Ok(())
    }

    /// With what `later` states in place of what this does.
    #[must_use]
    pub fn then(mut self, later: &Self) -> Self {
        self.edition = later.edition.or(self.edition);
        self.changes.extend(&later.changes);
        self
    }

    /// Whether it states nothing, and so means the standard rules.
    pub fn is_empty(&self) -> bool {
        self.edition.is_none() && self.changes.is_empty()
    }

    /// The edition that it changes.
    pub fn edition(&self) -> Edition {
        self.edition.unwrap_or_default()
    }

    /// How many play, if it says.
    pub fn stated_players(&self) -> Option<usize> {
        match self.stated("players")? {
            Value::Number(players) => Some(players as usize),
            _ => None,
        }
    }

    /// How many play.
    pub fn players(&self) -> usize {
        self.stated_players().unwrap_or(self.edition().usual_players())
    }

    /// The rules, if a game can be played and won by them.
    pub fn rules(&self) -> Result<Rules, Refusal> {
        check_players(self.players())?;
        Ok(self.checked()?)
    }

    pub(crate) fn checked(&self) -> Result<Rules, Flaw> {
        let rules = self.unchecked(self.players());
        rules.check_sense()?;
        rules.check_winnable().map(|()| rules)
    }

    pub(crate) fn unchecked(&self, players: usize) -> Rules {
        let mut rules = self.edition().rules(players);
        self.changes.iter().for_each(|&(field, value)| (field.set)(&mut rules, value));
        rules.players = players;
        // It is on by default for five players or more, which `paired` is for.
        rules.special_build &= !rules.paired || self.stated("special_build").is_some();
        rules
    }

    pub(super) fn stated(&self, name: &str) -> Option<Value> {
        self.changes.iter().rfind(|(field, _)| field.name == name).map(|&(_, value)| value)
    }
}
