//! The reply to `getGameState`. It is made from the player's view alone, so it holds no secret.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::{BoardState, FollowUp, PlayerId, Session, Settings, resources};
use crate::board::{Colour, Template};
use crate::game::{Amount, Cards, Development, Outcome, View};

/// All that one player may see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct State {
    /// Whose view it is.
    #[serde(rename = "playerID")]
    pub player_id: PlayerId,
    /// The players, in the order of play.
    pub turn_order: Vec<PlayerId>,
    /// Whose turn it is, once the game has started.
    pub current_turn: Option<PlayerId>,
    /// Who can move now. After a 7, in a trade and between turns, it may be others.
    pub waiting_for: Vec<PlayerId>,
    /// Who won, once someone has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<PlayerId>,
    /// How the game ended, once it has.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "outcome_name")]
    pub outcome: Option<Outcome>,
    /// The settings, with the board that is in play and without the seed.
    pub settings: Settings,
    /// What this player has to do now, if anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub follow_up: Option<FollowUp>,
    /// The course of the game.
    pub stats: Stats,
    /// What everyone knows of each player, in the order of play.
    pub players: Vec<PlayerState>,
    /// This player's cards.
    pub hand: Hand,
    /// The board and its pieces.
    pub board: BoardState,
}

/// The course of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// The number of the turn; set-up is 0.
    pub turn: u32,
    /// How often each sum from 2 to 12 has been rolled.
    pub rolls: Vec<u32>,
}

/// What everyone knows of one player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PlayerState {
    /// The name that they joined with.
    pub name: String,
    /// Their id.
    pub id: PlayerId,
    /// The colour of their seat.
    pub color: Colour,
    /// The settlements that they have left to build.
    pub num_settlements: u32,
    /// The cities that they have left to build.
    pub num_cities: u32,
    /// The roads that they have left to build.
    pub num_roads: u32,
    /// The knights that they have played.
    pub num_played_knights: u32,
    /// Whether they hold the longest road.
    pub longest_road: bool,
    /// Whether they hold the largest army.
    pub largest_army: bool,
    /// Their points, without point cards.
    pub victory_points: u32,
    /// The size of their hand.
    pub num_resource_cards: Amount,
    /// Their unplayed development cards.
    pub num_development_cards: u32,
    /// How much of each resource buys them one card from the bank.
    #[serde(serialize_with = "resources::each")]
    pub rates: Cards,
}

/// A player's own cards, and what they suffice for, whoever's move it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Hand {
    /// Their resources.
    #[serde(serialize_with = "resources::each")]
    pub resources: Cards,
    /// How many they hold of each development card.
    #[serde(serialize_with = "by_title")]
    pub dev_cards: BTreeMap<Development, u32>,
    /// They have the cards and the piece.
    pub can_build_road: bool,
    /// They have the cards and the piece.
    pub can_build_settlement: bool,
    /// They have the cards, the piece, and a settlement to replace.
    pub can_build_city: bool,
    /// They have the cards, and the deck is not empty.
    pub can_buy_dev_card: bool,
}

impl State {
    pub(super) fn new(session: &Session, view: View<'_>) -> Self {
        let rules = view.rules();
        let players = session.players.iter().zip(view.standings()).enumerate();
        let players = players.map(|(seat, ((id, name), standing))| PlayerState {
            name: name.clone(),
            id: *id,
            color: Colour::of_seat(seat),
            num_settlements: rules.settlements - standing.settlements,
            num_cities: rules.cities - standing.cities,
            num_roads: rules.roads - standing.roads,
            num_played_knights: standing.knights,
            longest_road: standing.has_longest_road,
            largest_army: standing.has_largest_army,
            victory_points: standing.points,
            num_resource_cards: standing.resource_cards,
            num_development_cards: standing.development_cards,
            rates: standing.rates,
        });
        let waiting_for = view.waiting_for().filter(|_| session.has_started);
        let board = Some(Template::clone(view.board()));
        Self {
            player_id: session.id_of(view.seat()),
            turn_order: session.players.iter().map(|&(id, _)| id).collect(),
            current_turn: session.has_started.then(|| session.id_of(view.current())),
            waiting_for: waiting_for.map(|seat| session.id_of(seat)).collect(),
            winner: match view.outcome() {
                Some(Outcome::Won(seat)) => Some(session.id_of(seat)),
                _ => None,
            },
            outcome: view.outcome(),
            settings: Settings { mapkey: board, seed: None, ..session.settings },
            follow_up: FollowUp::due(session, view),
            stats: Stats { turn: view.turn(), rolls: view.rolls().to_vec() },
            players: players.collect(),
            hand: Hand::new(view),
            board: BoardState::new(session, view),
        }
    }
}

impl Hand {
    fn new(view: View<'_>) -> Self {
        let (hand, built, rules) = (view.hand(), view.standing(view.seat()), view.rules());
        Self {
            resources: hand,
            dev_cards: Development::ALL.iter().map(|&card| (card, view.holds(card))).collect(),
            can_build_road: hand.covers(Cards::ROAD) && built.roads < rules.roads,
            can_build_settlement: hand.covers(Cards::SETTLEMENT)
                && built.settlements < rules.settlements,
            can_build_city: hand.covers(Cards::CITY)
                && built.cities < rules.cities
                && built.settlements > 0,
            can_buy_dev_card: hand.covers(Cards::DEVELOPMENT) && view.deck_size() > 0,
        }
    }
}

fn by_title<S: Serializer>(
    cards: &BTreeMap<Development, u32>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(cards.iter().map(|(card, count)| (card.title(), count)))
}

fn outcome_name<S: Serializer>(
    outcome: &Option<Outcome>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let name = outcome.map(|outcome| match outcome {
        Outcome::Won(_) => "won",
        Outcome::NoRoom => "noRoom",
        Outcome::Stalemate => "stalemate",
    });
    name.serialize(serializer)
}
