//! The shuffler's rules and hints, and the scenarios, in the words on the page's controls.

use crate::base::text::listed;
use crate::map::balance::Rule;
use crate::map::shape::Scenario;
use crate::map::shuffle::{FewLayouts, Hint, Part, ShuffleError, ShuffleErrorKind, Unmet};

pub(super) fn title(rule: Rule) -> &'static str {
    match rule {
        Rule::AdjacentReds => "Red numbers apart",
        Rule::AdjacentSameNumber => "Equal numbers apart",
        Rule::AdjacentRares => "2s and 12s apart",
        Rule::AdjacentSameTerrain => "Like terrain apart",
        Rule::CornerPips => "No corner too rich or poor",
        Rule::StackedReds => "Reds shared by the resources",
        Rule::RepeatedNumber => "Numbers shared by the resources",
        Rule::ResourcePips => "Each resource near its share",
        Rule::RichPort => "No port too rich",
    }
}

pub(super) fn scenario_title(scenario: Scenario) -> &'static str {
    match scenario {
        Scenario::NewShores => "Heading for New Shores",
        Scenario::FourIslands => "The Four Islands",
        Scenario::FogIslands => "The Fog Islands",
        Scenario::ThroughTheDesert => "Through the Desert",
        Scenario::NewWorld => "New World",
    }
}

fn named(rule: Rule) -> String {
    format!("“{}”", title(rule))
}

pub(super) fn of_unmet(unmet: &Unmet) -> String {
    unmet.worded(named)
}

pub(super) fn of_few_layouts(few: &FewLayouts) -> String {
    let rule = named(few.rule);
    format!(
        "With {rule}, the wants leave only a few layouts of {}. For more, set that rule to Off under Options.",
        few.part
    )
}

pub(super) fn of_error(mut error: ShuffleError) -> String {
    if let ShuffleErrorKind::Unmet(unmet) = &error.kind {
        error.cause = of_unmet(unmet);
    }
    if let ShuffleErrorKind::Wants(_, rules) = &error.kind {
        rules.iter().for_each(|&it| error.cause = error.cause.replace(it.name(), &named(it)));
    }
    error.worded(with_controls)
}

fn with_controls(hint: &Hint) -> String {
    match *hint {
        Hint::Allow(rule) => format!("set {} to Off", named(rule)),
        Hint::StopAllowing(rule) => format!("change {} from Off", named(rule)),
        Hint::StopRequiring(Rule::CornerPips) => "empty them and stop requiring the rule".into(),
        Hint::StopRequiring(Rule::ResourcePips) => "empty it and stop requiring the rule".into(),
        Hint::StopRequiring(rule) => format!("change {} from Required", named(rule)),
        Hint::WidenCornerPips => "widen Corner pips".into(),
        Hint::SetCornerPips(ref pips) => {
            format!("set Corner pips from {} to {}", pips.start(), pips.end())
        }
        Hint::RaiseResourceSlack => "raise Resource slack".into(),
        Hint::Move(ref parts) => {
            format!("tick {}", listed(parts.iter().map(|&part| checkbox(part))))
        }
        Hint::MoveEverything => "tick every Move box".into(),
        Hint::DesertAnywhere => "set Desert to Anywhere".into(),
        Hint::BalancedMode => "set Numbers to Balanced".into(),
        Hint::FewerBoards => "ask for fewer rounds".into(),
        Hint::PortTokens => "choose the box with loose port tokens".into(),
        Hint::NoSymmetry => "set Symmetry to None".into(),
        Hint::OfficialMode => "set Numbers to a spiral".into(),
        _ => hint.to_string(),
    }
}

fn checkbox(part: Part) -> &'static str {
    match part {
        Part::Tiles => "Move terrain",
        Part::Numbers => "Move numbers",
        Part::Ports => "Move ports",
    }
}
