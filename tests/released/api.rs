use std::collections::BTreeMap;
use std::fmt::Debug;
use std::hash::Hash;

use mapkey::api::{
    BoardState, BuildingState, FollowUp, Hand, IntersectionState, Move, PathState, PlayerId,
    PlayerState, PortState, Proposal, RoadState, Session, Settings, State, Stats, TileState,
};
use mapkey::{Colour, CornerId, Hex, Number, Resource, Seed, Template, Terrain, game};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{AutoTraits, implements};

fn board_state_type(value: BoardState) {
    implements!(BoardState, [AutoTraits, Clone, Debug, PartialEq, Eq, Serialize]);
    let _: Vec<TileState> = value.tiles;
    let _: Vec<IntersectionState> = value.intersections;
    let _: Vec<PathState> = value.paths;
}

fn building_state_type(value: BuildingState) {
    implements!(BuildingState, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Serialize]);
    let _: PlayerId = value.player;
    let _: &'static str = value.kind;
}

fn follow_up_type() {
    implements!(FollowUp, [AutoTraits, Clone, Debug, PartialEq, Eq, Serialize]);
    let _ = || FollowUp::PlaceSettlement {};
    let _ = || FollowUp::PlaceRoad {};
    let _ = || FollowUp::RollDice {};
    let _ = || FollowUp::KnightOrDice {};
    let _ = |value: FollowUp| {
        if let FollowUp::DropCards { num_to_drop, .. } = value {
            let _: game::Amount = num_to_drop;
        }
    };
    let _ = || FollowUp::MoveRobber {};
    let _ = |value: FollowUp| {
        if let FollowUp::TakeCard { to_take, .. } = value {
            let _: Vec<PlayerId> = to_take;
        }
    };
    let _ = |value: FollowUp| {
        if let FollowUp::ReviewTrade { trade, .. } = value {
            let _: Proposal = trade;
        }
    };
    let _ = |value: FollowUp| {
        if let FollowUp::TradeResponse { trade, accepted_by, .. } = value {
            let _: Proposal = trade;
            let _: Vec<PlayerId> = accepted_by;
        }
    };
}

fn hand_type(value: Hand) {
    implements!(Hand, [AutoTraits, Clone, Debug, PartialEq, Eq, Serialize]);
    let _: game::Cards = value.resources;
    let _: BTreeMap<game::Development, u32> = value.dev_cards;
    let _: bool = value.can_build_road;
    let _: bool = value.can_build_settlement;
    let _: bool = value.can_build_city;
    let _: bool = value.can_buy_dev_card;
}

fn intersection_state_type(value: IntersectionState) {
    implements!(IntersectionState, [AutoTraits, Clone, Debug, PartialEq, Eq, Serialize]);
    let _: CornerId = value.coordinate;
    let _: Option<BuildingState> = value.building;
    let _: Option<PortState> = value.port;
    let _: Option<PortState> = value.second_port;
    let _: bool = value.can_build_settlement;
}

fn move_type() {
    implements!(Move, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Serialize]);
    let _: Move = Move::StartGame;
    let _: Move = Move::RollDice;
    let _: Move = Move::EndTurn;
    let _: Move = Move::BuyDevCard;
    let _: Move = Move::PlayKnight;
    let _: Move = Move::PlayRoadBuilding;
    let _ = |coordinate: CornerId| Move::PlaceSettlement { coordinate };
    let _ = |coordinate: CornerId| Move::BuildSettlement { coordinate };
    let _ = |coordinate: CornerId| Move::BuildCity { coordinate };
    let _ = |start: CornerId, end: CornerId| Move::PlaceRoad { start, end };
    let _ = |start: CornerId, end: CornerId| Move::BuildRoad { start, end };
    let _ = |resource: Resource| Move::PlayMonopoly { resource };
    let _ = |resources: game::Cards| Move::PlayYearOfPlenty { resources };
    let _ = |to_give: Resource, to_get: Resource, amount: game::Amount| Move::TradeWithBank {
        to_give,
        to_get,
        amount,
    };
    let _ = |trade: Proposal| Move::ProposeTrade { trade };
    let _ = |trade_accepted: bool| Move::ReviewTrade { trade_accepted };
    let _ = |trade_accepted: bool, tradee: Option<PlayerId>| Move::TradeResponse {
        trade_accepted,
        tradee,
    };
    let _ = |to_drop: game::Cards| Move::DropCards { to_drop };
    let _ = |new_location: Hex| Move::MoveRobber { new_location };
    let _ = |take_from: PlayerId| Move::TakeCard { take_from };
    let _ = |chose_knight: bool| Move::KnightOrDice { chose_knight };
}

fn path_state_type(value: PathState) {
    implements!(PathState, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Serialize]);
    let _: CornerId = value.start;
    let _: CornerId = value.end;
    let _: Option<RoadState> = value.road;
    let _: bool = value.can_build_road;
}

fn player_id_type() {
    implements!(
        PlayerId,
        [
            AutoTraits,
            Clone,
            Copy,
            Debug,
            PartialEq,
            Eq,
            Hash,
            PartialOrd,
            Ord,
            Serialize,
            DeserializeOwned
        ]
    );
    let _: fn(u64) -> PlayerId = PlayerId;
}

fn player_state_type(value: PlayerState) {
    implements!(PlayerState, [AutoTraits, Clone, Debug, PartialEq, Eq, Serialize]);
    let _: String = value.name;
    let _: PlayerId = value.id;
    let _: Colour = value.color;
    let _: u32 = value.num_settlements;
    let _: u32 = value.num_cities;
    let _: u32 = value.num_roads;
    let _: u32 = value.num_played_knights;
    let _: bool = value.longest_road;
    let _: bool = value.largest_army;
    let _: u32 = value.victory_points;
    let _: game::Amount = value.num_resource_cards;
    let _: u32 = value.num_development_cards;
    let _: game::Cards = value.rates;
}

fn port_state_type(value: PortState) {
    implements!(PortState, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Serialize]);
    let _: Option<Resource> = value.resource;
    let _: u8 = value.ratio;
}

fn proposal_type(value: Proposal) {
    implements!(
        Proposal,
        [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned]
    );
    let Proposal { give: _, get: _ } = value;
    let _: game::Cards = value.give;
    let _: game::Cards = value.get;
}

fn road_state_type(value: RoadState) {
    implements!(RoadState, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Serialize]);
    let _: PlayerId = value.player;
}

fn session_type() {
    implements!(Session, [AutoTraits, Clone, Debug]);
    let _: fn(Seed) -> Session = Session::new;
    let _: fn(&mut Session, Settings) -> Result<(), game::Refusal> = Session::set_settings;
    let _: fn(&mut Session, &str) -> Result<PlayerId, game::Refusal> = Session::add_player;
    let _: fn(&mut Session, PlayerId) -> Result<(), game::Refusal> = Session::remove_player;
    let _: fn(&Session, PlayerId) -> Result<State, game::Refusal> = Session::game_state;
    let _: fn(&Session, PlayerId) -> Result<Vec<Move>, game::Refusal> = Session::legal_actions;
    let _: fn(&mut Session, PlayerId, Move) -> Result<(), game::Refusal> = Session::perform_action;
    let _: fn(&mut Session, &str) -> String = Session::answer;
}

fn settings_type(value: Settings) {
    implements!(Settings, [AutoTraits, Clone, Debug, PartialEq, Eq, Serialize, Default]);
    let _: usize = value.num_players;
    let _: u32 = value.victory_points;
    let _: bool = value.is_decimal;
    let _: bool = value.is_dynamic;
    let _: bool = value.is_standard;
    let _: Option<Template> = value.mapkey;
    let _: Option<Seed> = value.seed;
}

fn state_type(value: State) {
    implements!(State, [AutoTraits, Clone, Debug, PartialEq, Eq, Serialize]);
    let _: PlayerId = value.player_id;
    let _: Vec<PlayerId> = value.turn_order;
    let _: Option<PlayerId> = value.current_turn;
    let _: Vec<PlayerId> = value.waiting_for;
    let _: Option<PlayerId> = value.winner;
    let _: Option<game::Outcome> = value.outcome;
    let _: Settings = value.settings;
    let _: Option<FollowUp> = value.follow_up;
    let _: Stats = value.stats;
    let _: Vec<PlayerState> = value.players;
    let _: Hand = value.hand;
    let _: BoardState = value.board;
}

fn stats_type(value: Stats) {
    implements!(Stats, [AutoTraits, Clone, Debug, PartialEq, Eq, Serialize]);
    let _: u32 = value.turn;
    let _: Vec<u32> = value.rolls;
}

fn tile_state_type(value: TileState) {
    implements!(TileState, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Serialize]);
    let _: Hex = value.hex_coordinate;
    let _: Terrain = value.terrain;
    let _: Option<Number> = value.number;
    let _: bool = value.has_robber;
}
