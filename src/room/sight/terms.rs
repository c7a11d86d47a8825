//! A table's set-up, for those who think of joining.

use serde::Serialize;

use crate::game::{Edition, RuleSet};
use crate::room::clock::Timer;
use crate::room::setup::{Setup, Source};
use crate::rules::{FIELDS, Start, Value};
use crate::text::counted;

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
    /// Whether amounts may be in hundredths.
    decimal: bool,
    dynamic_rates: bool,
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
        usual.points = rules.points;
        let changed = FIELDS.iter().filter(|field| (field.get)(&rules) != (field.get)(&usual));
        let house_rules = changed.map(|field| {
            let name = field.name.replace('_', " ");
            match (field.get)(&rules) {
                _ if field.name == "bonus" => format!("points for new regions: {}", rules.bonus),
                _ if field.name == "start" && rules.start == Start::Home => {
                    "start on the land that has no letter".into()
                }
                Value::Switch(true) if field.name == "robber_on_twelve" => {
                    "with no desert, the robber starts on a 12".into()
                }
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
            dynamic_rates: rules.dynamic_rates,
            timer,
            offers,
            pace,
            public,
            random_order,
        }
    }
}
