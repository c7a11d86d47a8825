//! The replays that Colonist's players save: their JSON, and the board in it.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::entry::Found;
use super::ports::usual_trade;
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::hex::{Corner, Direction, Hex};
use crate::base::limits::{LimitError, MAX_TILES, check_players};
use crate::base::object::brief;
use crate::map::board::{Number, Resource, Slot, Template, Tile};
use crate::map::notation::Document;
use crate::map::rules::{RuleSet, Rules};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Replay<'a> {
    /// Colours, in the order of play.
    pub play_order: Vec<u32>,
    #[serde(default)]
    pub player_user_states: Vec<User>,
    #[serde(default)]
    game_settings: GameSettings,
    #[serde(borrow)]
    pub event_history: History<'a>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct User {
    pub username: Option<String>,
    pub selected_color: Option<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct GameSettings {
    victory_points_to_win: Option<u32>,
    card_discard_limit: Option<u32>,
    friendly_robber: bool,
    dice_setting: u32,
    hide_bank_cards: bool,
    mode_setting: u32,
    extension_setting: u32,
    scenario_setting: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct History<'a> {
    /// They are read only for a game.
    #[serde(borrow, default)]
    pub events: Vec<&'a RawValue>,
    pub initial_state: State,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct State {
    pub map_state: Map,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Map {
    pub tile_hex_states: BTreeMap<u32, Place>,
    pub tile_corner_states: BTreeMap<u32, Place>,
    pub tile_edge_states: BTreeMap<u32, Place>,
    port_edge_states: BTreeMap<u32, Place>,
}

/// A tile, a corner, an edge or a port.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Place {
    x: i16,
    y: i16,
    z: Option<u8>,
    #[serde(rename = "type")]
    kind: Option<u32>,
    dice_number: Option<i64>,
}

/// By the code of a card, or of a tile.
pub(crate) fn resource(code: u32) -> Option<Resource> {
    Resource::ALL.get(code.checked_sub(1)? as usize).copied()
}

impl Place {
    /// On a board whose first tile is at `origin` in the file.
    pub fn hex(self, origin: Hex) -> Hex {
        Hex::new(self.x.into(), self.y.into()).minus(origin)
    }

    pub fn corner(self, origin: Hex) -> Option<Corner> {
        self.z.filter(|&z| z < 2).map(|z| self.hex(origin).corners()[3 * usize::from(z)])
    }

    pub fn side(self) -> Option<Direction> {
        [Direction::TopLeft, Direction::Left, Direction::BottomLeft]
            .get(usize::from(self.z?))
            .copied()
    }

    fn tile(self) -> Result<Tile, String> {
        match (self.kind, self.kind.and_then(resource)) {
            (Some(0), _) => Ok(Tile::Desert),
            (_, Some(it)) => {
                Ok(Tile::Producer(it, Number::try_from(self.dice_number.unwrap_or(0))?))
            }
            _ => Err("its `type` is none of the base game's, 0 to 5".into()),
        }
    }
}

impl<'a> Replay<'a> {
    /// `None` if the text is not meant as one.
    pub fn read(body: &'a str) -> Option<Result<Self, String>> {
        #[derive(Deserialize)]
        struct Outside<'a> {
            #[serde(borrow)]
            data: Option<&'a RawValue>,
        }
        let read = || {
            let data = serde_json::from_str::<Outside<'_>>(body)?.data;
            serde_json::from_str(data.map_or(body, RawValue::get))
        };
        let is_meant = body.starts_with('{') && body.contains("\"eventHistory\"");
        is_meant.then(|| read().map_err(|error| brief(&error)))
    }

    fn rules(&self) -> Result<RuleSet, String> {
        let given = &self.game_settings;
        let variants = [
            ("modeSetting", given.mode_setting),
            ("extensionSetting", given.extension_setting),
            ("scenarioSetting", given.scenario_setting),
        ];
        if let Some((name, code)) = variants.into_iter().find(|&(_, code)| code != 0) {
            return Err(format!("only the base game is read, and this one has `{name}` {code}"));
        }
        check_players(self.play_order.len()).map_err(|error| error.to_string())?;
        let mut rules = Rules::for_players(self.play_order.len());
        rules.points = given.victory_points_to_win.unwrap_or(rules.points);
        rules.hand_limit = given.card_discard_limit.unwrap_or(rules.hand_limit);
        (rules.friendly_robber, rules.hidden_bank) = (given.friendly_robber, given.hide_bank_cards);
        rules.balanced_dice = given.dice_setting == 1;
        Ok(rules.into())
    }

    fn slots(&self) -> Result<BTreeMap<Hex, Slot>, String> {
        let (map, mut slots) = (&self.event_history.initial_state.map_state, BTreeMap::new());
        match map.tile_hex_states.len() {
            0 => return Err("it has no `tileHexStates`".into()),
            1..=MAX_TILES => {}
            _ => return Err(LimitError::Tiles.to_string()),
        }
        for (id, place) in &map.tile_hex_states {
            let tile = place.tile().map_err(|why| format!("tile {id}: {why}"))?;
            if slots.insert(place.hex(Hex::default()), Slot::from(tile)).is_some() {
                return Err(format!("tile {id} is where another is"));
            }
        }
        for hex in Vec::from_iter(slots.keys().flat_map(|hex| hex.neighbours())) {
            slots.entry(hex).or_insert(Slot::SEA);
        }
        for (id, place) in &map.port_edge_states {
            add_port(&mut slots, *place).map_err(|why| format!("port {id}: {why}"))?;
        }
        Ok(slots)
    }

    fn found(&self, span: Span) -> Result<Found, String> {
        let settings = self.rules()?.to_settings().map_err(|refusal| refusal.to_string())?;
        let cells = self.slots()?.into_iter().map(|(hex, slot)| (hex, (slot.into(), span)));
        Ok(Found { cells: cells.collect(), settings, ..Found::default() })
    }

    /// With the game's settings; and where the file has the board's first tile.
    pub fn board(&self) -> Result<(Template, Hex), String> {
        let found = self.found(Span::default())?;
        let cells = found.cells.into_iter().map(|(hex, (cell, _))| (hex, cell)).collect();
        Template::arranged(&cells, found.settings).map_err(|limit| limit.to_string())
    }
}

/// Either side of its edge may be the sea.
fn add_port(slots: &mut BTreeMap<Hex, Slot>, place: Place) -> Result<(), &'static str> {
    let (hex, side) = (place.hex(Hex::default()), place.side().ok_or("its `z` is 0, 1 or 2")?);
    let trade = match place.kind {
        Some(code @ 1..=6) => usual_trade(resource(code - 1)),
        _ => return Err("its `type` is none of the base game's, 1 to 6"),
    };
    let is_land = |hex| slots.get(&hex).is_some_and(|slot| slot.is_land());
    let (sea, side) = match (is_land(hex), is_land(hex.step(side))) {
        (true, false) => (hex.step(side), side.turned(3)),
        (false, true) => (hex, side),
        _ => return Err("it is not on the coast"),
    };
    let slot = slots.entry(sea).or_insert(Slot::SEA);
    if slot.ports().count() > 1 || slot.ports().any(|port| port.port_side() == Some(side)) {
        return Err("its sea tile has no room for it");
    }
    *slot = Slot::of_ports(slot.ports().chain([Slot::port(side, Some(trade))]));
    Ok(())
}

pub(super) fn read<'a>(text: &'a str, body: &str) -> Option<Document<'a>> {
    let (replay, span) = (Replay::read(body)?, Span::of(&body[..1], text));
    Some(match replay.and_then(|replay| replay.found(span)) {
        Ok(found) => found.into_document(text, |_, _| None),
        Err(why) => {
            let message = format!("Colonist's replay can't be read: {why}");
            Document::refused(text, vec![Diagnostic::error("bad-import", span, message)])
        }
    })
}
