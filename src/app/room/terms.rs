//! A table's set-up, for those who think of joining.

use serde::Serialize;

use super::clock::Timer;
use super::setup::{Setup, Source};
use crate::base::text::counted;
use crate::map::render::at_sea_in_brief;
use crate::map::rules::{FIELDS, Value};
use crate::play::game::{Edition, RuleSet};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Terms {
    /// `usual`, a scenario's name, or `map`.
    source: &'static str,
    /// The board in a few words.
    title: String,
    players: usize,
    points: u32,
    rules: Edition,
    /// Where the rules differ from that rule set's, such as "hand limit: 9".
    house_rules: Vec<String>,
    /// How to play a map of Seafarers.
    at_sea: Option<String>,
    /// Whether amounts may be in hundredths.
    decimal: bool,
    /// What the host has said of the rules, as `rules` takes it.
    #[cfg_attr(test, schemars(with = "serde_json::Map<String, serde_json::Value>"))]
    stated: RuleSet,
    timer: Option<Timer>,
    offers: u32,
    pace: u32,
    public: bool,
    random_order: bool,
}

impl From<&Setup> for Terms {
    fn from(setup: &Setup) -> Self {
        let Setup { ref board, rules, timer, offers, pace, public, random_order, .. } = *setup;
        let tiles = counted(board.land_count(), "tile");
        let (source, title) = match &setup.source {
            Source::Usual => ("usual", format!("A shuffled board of {tiles}")),
            Source::Scenario(scenario) => {
                (scenario.name(), format!("Seafarers: {}", scenario.name().replace('-', " ")))
            }
            Source::Map(_) => ("map", format!("A map of {tiles}")),
        };
        let edition = RuleSet::from(board.settings()).then(&setup.stated).edition();
        let mut usual = edition.rules(rules.players);
        // These are told apart.
        (usual.points, usual.bonus, usual.start) = (rules.points, rules.bonus, rules.start);
        usual.robber_on_twelve = rules.robber_on_twelve;
        let changed = FIELDS.iter().filter(|field| (field.get)(&rules) != (field.get)(&usual));
        let house_rules = changed.map(|field| {
            let name = field.name.replace('_', " ");
            match (field.get)(&rules) {
                Value::Switch(true) => name,
                Value::Switch(false) => format!("no {name}"),
                Value::Cards(cards) => format!("{name}: {cards}"),
                value => format!("{name}: {}", value.to_string().trim_matches(['"', '[', ']'])),
            }
        });
        Self {
            source,
            title,
            players: rules.players,
            points: rules.points,
            rules: edition,
            house_rules: house_rules.collect(),
            decimal: rules.decimal,
            at_sea: at_sea_in_brief(board, &rules),
            stated: setup.stated.clone(),
            timer,
            offers,
            pace,
            public,
            random_order,
        }
    }
}
