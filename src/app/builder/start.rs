//! What the page opens with.

use serde::Serialize;

use super::hints::{scenario_title, title};
use super::reading::as_key;
use super::refusal::Refusal;
use super::reply::Reply;
use crate::map::balance::Rule;
use crate::map::notation::Preset;
use crate::map::render::hex_outline;
use crate::map::shape::{Scenario, Shape};
use crate::map::{formats, lint};

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Start {
    text: String,
    players: usize,
    presets: &'static [Preset],
    shapes: &'static [Shape],
    scenarios: Vec<ExplainedScenario>,
    rules: Vec<ExplainedRule>,
    /// A tile's outline, as an SVG path.
    outline: &'static str,
    version: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ExplainedRule {
    name: Rule,
    title: &'static str,
    what: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ExplainedScenario {
    name: Scenario,
    title: &'static str,
    summary: &'static str,
}

/// What the page opens with, unless its address holds a board. `text` is in any format.
pub fn start(text: &str, players: usize) -> Result<Reply, Refusal> {
    let explained = |&name: &Rule| ExplainedRule {
        name,
        title: title(name),
        what: lint::rule(name.name()).map_or("", |rule| rule.what),
    };
    let scenario = |&name: &Scenario| ExplainedScenario {
        name,
        title: scenario_title(name),
        summary: name.summary(),
    };
    Reply::json(Start {
        text: as_key(&formats::read(text)),
        players,
        presets: Preset::ALL,
        shapes: Shape::ALL,
        scenarios: Scenario::ALL.iter().map(scenario).collect(),
        rules: Rule::ALL.iter().map(explained).collect(),
        outline: hex_outline(),
        version: env!("CARGO_PKG_VERSION"),
    })
}
