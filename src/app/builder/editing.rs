//! Starting a board, and changing its tiles.

use serde::{Deserialize, Serialize};

use super::hints::scenario_title;
use super::reading::read;
use super::refusal::{Refusal, RefusalKind};
use crate::base::hex::Hex;
use crate::base::rng::Seed;
use crate::base::text::listed;
use crate::map::board::{Slot, Template, Terrain};
use crate::map::edit::{self, Change};
use crate::map::lint;
use crate::map::notation::Preset;
use crate::map::shape::{self, Scenario, Shape};

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Key {
    pub text: String,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged, deny_unknown_fields)]
pub(super) enum NewRequest {
    Preset { preset: Preset },
    Shape { shape: Shape, tiles: Option<usize>, players: usize },
    Scenario { scenario: Scenario, players: usize },
}

impl NewRequest {
    pub fn answer(&self, fresh: Seed) -> Result<Key, Refusal> {
        let board = match *self {
            Self::Preset { preset } => preset.board().into(),
            Self::Shape { shape, tiles, players } => {
                let usual = shape::tiles_for(players)
                    .map_err(|error| RefusalKind::OverLimit.because(error))?;
                let board = shape.template(tiles.unwrap_or(usual), fresh);
                board.map_err(|error| RefusalKind::OverLimit.because(error))?
            }
            Self::Scenario { scenario, players } => scenario
                .template(players, fresh)
                .map_err(|error| RefusalKind::OverLimit.because(error))?,
        };
        let title = match *self {
            Self::Scenario { scenario, .. } => format!("# {}\n", scenario_title(scenario)),
            _ => String::new(),
        };
        Ok(Key { text: format!("{title}{board}\n") })
    }
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct EditRequest {
    text: String,
    change: Change,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Edited {
    text: String,
    /// The old position of the first tile. Growth to the top or the left moves every hex by this.
    origin: Hex,
    /// What else the change did, that the user may not see.
    note: Option<String>,
}

impl EditRequest {
    pub fn answer(&self) -> Result<Edited, Refusal> {
        let document = read(&self.text)?;
        let edited = edit::apply(&document, self.change)
            .map_err(|error| RefusalKind::Unsuitable.because(error))?;
        let is_meant = match self.change {
            Change::Terrain { at, terrain: Terrain::Sea | Terrain::Gap } => {
                document.template()?.get(at).is_some_and(Slot::is_sea)
            }
            _ => false,
        };
        let old = document.template()?;
        let new = edited.text.parse::<Template>().ok().filter(|_| !is_meant);
        let lost = new.as_ref().and_then(|new| lost_ports(old, new));
        let is_painted = matches!(self.change, Change::Terrain { .. } | Change::Zone { .. });
        let turned =
            new.filter(|_| is_painted).and_then(|new| turned_ports(old, &new, edited.origin));
        let effects = [
            lost.map(|ports| format!("took away {ports}")),
            turned.map(|ports| format!("turned {ports} to other land")),
        ];
        let effects = Some(listed(effects.into_iter().flatten())).filter(|all| !all.is_empty());
        let note = effects.map(|effects| format!("That {effects}. Undo takes it back."));
        Ok(Edited { text: edited.text, origin: edited.origin, note })
    }
}

fn turned_ports(old: &Template, new: &Template, origin: Hex) -> Option<String> {
    let turned = old.slots().filter(|&(hex, port)| {
        let side = new.get(hex.minus(origin)).and_then(Slot::port_side);
        side.zip(port.port_side()).is_some_and(|(now, before)| now != before)
    });
    Some(listed(turned.map(|(_, port)| format!("the {}", port.in_words()))))
        .filter(|ports| !ports.is_empty())
}

fn lost_ports(old: &Template, new: &Template) -> Option<String> {
    let ports = |board: &Template| -> Vec<String> {
        board.ports().map(|(_, port)| port.in_words()).collect()
    };
    let (mut lost, kept) = (ports(old), ports(new));
    if kept.len() >= lost.len() {
        return None;
    }
    for port in kept {
        if let Some(at) = lost.iter().position(|own| *own == port) {
            lost.remove(at);
        }
    }
    Some(listed(lost.iter().map(|port| format!("the {port}"))))
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct FixRequest {
    text: String,
}

impl FixRequest {
    /// With the fixes that change the board too, since the page offers each of them.
    pub fn answer(&self) -> Key {
        Key { text: lint::fix(&self.text, &lint::Options::default(), true) }
    }
}
