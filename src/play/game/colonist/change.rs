//! What one event of a replay changes. A field that is absent is as it was.

use std::collections::BTreeMap;

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Event {
    pub state_change: Change,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Change {
    pub game_log_state: BTreeMap<u64, Option<Line>>,
    pub map_state: MapChange,
    pub mechanic_robber_state: Robber,
    pub player_states: BTreeMap<u32, PlayerChange>,
    pub mechanic_development_cards_state: DeckChange,
}

#[derive(Deserialize)]
pub(super) struct Line {
    pub text: Option<serde_json::Value>,
}

/// A line of the log, of a kind that we follow. Each has only some of these.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Text {
    pub player_color: u32,
    pub piece_enum: Option<u32>,
    pub first_dice: u8,
    pub second_dice: u8,
    pub card_enum: u32,
    pub card_enums: Vec<u32>,
    pub given_card_enums: Vec<u32>,
    pub received_card_enums: Vec<u32>,
    pub accepting_player_color: u32,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct MapChange {
    pub tile_corner_states: BTreeMap<u32, serde::de::IgnoredAny>,
    pub tile_edge_states: BTreeMap<u32, serde::de::IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Robber {
    pub location_tile_index: Option<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct PlayerChange {
    pub resource_cards: Pile,
    pub development_cards: Pile,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct DeckChange {
    pub players: BTreeMap<u32, PlayerChange>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Pile {
    pub cards: Option<Vec<u32>>,
}
