//! The settings of the sea: what a map has, and changing them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::editing::Key;
use super::reading::read;
use super::refusal::{Refusal, RefusalKind};
use crate::map::board::{Setting, Template};
use crate::map::edit;
use crate::map::render::{SeaWords, with_sorted_stack};
use crate::map::rules::{Edition, RuleSet, Rules, SettingName, Start};

/// What a map's settings come to at sea.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Sea {
    /// Each player's.
    ships: u32,
    pirate: bool,
    start_at_home: bool,
    /// For a player's first new region, their second, and so on. The last repeats.
    bonus: Vec<u32>,
    points: u32,
    /// The letters of its zones.
    zones: BTreeSet<char>,
    /// What the fog hides, in an order that says nothing of places.
    stack: Option<String>,
    /// Paragraphs for whoever lays it on a table, each after its heading.
    notes: Vec<(&'static str, String)>,
    /// With fog, a key for a printed sheet, which says nothing of places either.
    sheet_key: Option<String>,
}

impl Sea {
    pub fn of(board: &Template) -> Self {
        let (rules, words) = (Rules::of_map(board.settings()), SeaWords::of(board));
        Self {
            ships: rules.ships,
            pirate: rules.pirate,
            start_at_home: rules.start == Start::Home,
            bonus: rules.bonus.figures().collect(),
            points: rules.points,
            zones: board.cells().filter_map(|(_, cell)| cell.zone().letter()).collect(),
            notes: words.parts().map(|(heading, text)| (heading, text.into())).collect(),
            stack: words.stack,
            sheet_key: board.has_fog().then(|| with_sorted_stack(board).to_string()),
        }
    }
}

/// What it leaves out stays, except that the pirate brings ships, and goes with them.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct SettingsRequest {
    text: String,
    ships: Option<u32>,
    pirate: Option<bool>,
    start_at_home: Option<bool>,
    bonus: Option<Vec<u32>>,
    points: Option<u32>,
}

impl SettingsRequest {
    pub fn answer(&self) -> Result<Key, Refusal> {
        let unsuitable = |reason: String| RefusalKind::Unsuitable.because(reason);
        let old = RuleSet::from(read(&self.text)?.template()?.settings());
        let (usual, mut new, mut text) = (old.edition(), old.clone(), self.text.clone());
        for (name, word) in self.words(&old) {
            new.set(name, &word).map_err(|refusal| unsuitable(refusal.to_string()))?;
            let value = stated(name, &word, usual).map_err(unsuitable)?;
            let restated = edit::restated(&read(&text)?, name, value);
            text = restated.map_err(|error| unsuitable(error.to_string()))?;
        }
        // Rules that were unplayable already may take several steps to mend.
        match new.rules() {
            Err(refusal) if old.rules().is_ok() => Err(unsuitable(refusal.to_string())),
            _ => Ok(Key { text }),
        }
    }

    /// Each setting that changes, with its value as a key has it.
    fn words(&self, old: &RuleSet) -> impl Iterator<Item = (&'static str, String)> {
        let had_ships = old.unchecked(old.players()).ships > 0;
        let needs_ships = self.pirate == Some(true) && !had_ships;
        let ships = self.ships.or(needs_ships.then(|| Edition::Seafarers.rules(4).ships));
        let pirate = self.pirate.or((ships == Some(0)).then_some(false));
        let start = |at_home| if at_home { Start::Home } else { Start::Anywhere };
        let list =
            |figures: &Vec<u32>| Vec::from_iter(figures.iter().map(u32::to_string)).join(",");
        let words = [
            ("ships", ships.map(|ships| ships.to_string())),
            ("pirate", pirate.map(|pirate| pirate.to_string())),
            ("start", self.start_at_home.map(|at_home| start(at_home).to_string())),
            ("bonus", self.bonus.as_ref().map(list)),
            ("points", self.points.map(|points| points.to_string())),
        ];
        words.into_iter().filter_map(|(name, word)| Some((name, word?)))
    }
}

/// The setting that `word` spells, unless the edition has that without it.
fn stated(name: &str, word: &str, edition: Edition) -> Result<Option<Setting>, String> {
    let setting = SettingName::find(name).map_err(|meant| SettingName::unknown(name, meant))?;
    let (value, plain) = (setting.read(Some(word))?, RuleSet::from(edition));
    let mut changed = plain.clone();
    changed.set(name, word).map_err(|refusal| refusal.to_string())?;
    let players = plain.players();
    Ok((changed.unchecked(players) != plain.unchecked(players)).then_some(value))
}
