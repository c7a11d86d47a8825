//! What a host can choose from.

use serde::Serialize;

use super::clock::Timer;
use super::command::LONGEST_MESSAGE;
use super::player::LONGEST_NAME;
use crate::base::limits::PLAYERS;
use crate::map::board::{Colour, Resource};
use crate::map::shape::Scenario;
use crate::play::bots::Kind;
use crate::play::game::{Development, Edition};

/// The names and limits that a page needs.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Choices {
    players: Vec<usize>,
    scenarios: Vec<Choice>,
    /// The numbers that they have maps for.
    scenario_players: [usize; 4],
    rules: Vec<Choice>,
    bots: &'static [Kind],
    colours: &'static [Colour],
    resources: &'static [Resource],
    /// The development cards, each with its title.
    cards: Vec<Choice>,
    timer: Timer,
    longest_name: usize,
    longest_message: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Choice {
    name: &'static str,
    about: &'static str,
    /// How many usually play a rule set.
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<usize>,
}

impl Default for Choices {
    fn default() -> Self {
        let choice = |name, about| Choice { name, about, players: None };
        let edition = |it: &Edition| Choice {
            players: Some(it.usual_players()),
            ..choice(it.name(), it.summary())
        };
        Self {
            players: PLAYERS.collect(),
            scenarios: Scenario::ALL.iter().map(|it| choice(it.name(), it.summary())).collect(),
            scenario_players: Scenario::PLAYERS,
            rules: Edition::ALL.iter().map(edition).collect(),
            bots: Kind::ALL,
            colours: Colour::ALL,
            resources: Resource::ALL,
            cards: Development::ALL.iter().map(|it| choice(it.name(), it.title())).collect(),
            timer: Timer::default(),
            longest_name: LONGEST_NAME,
            longest_message: LONGEST_MESSAGE,
        }
    }
}
