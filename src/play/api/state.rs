//! The reply to `getGameState`. It is made from the player's view alone, so it holds no secret.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::board::BoardState;
use super::follow_up::FollowUp;
use super::resources;
use super::roster::{PlayerId, Roster};
use super::settings::Settings;
use crate::map::board::Colour;
use crate::play::bots::Kind;
use crate::play::game::{Amount, Cards, Development, Outcome, Purchase, View};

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
    /// Whether they have it as the paired player, who neither rolls nor offers.
    pub is_paired_turn: bool,
    /// Whose move the game waits for. After a 7, in a trade and between turns, it may be others'. A
    /// proposer may close their offer while it still waits for answers, and is not listed till then.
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
    /// Every player's cards, in the order of play, if the hands are open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub open_hands: Option<Vec<Hand>>,
    /// What the bank holds.
    #[serde(serialize_with = "resources::each")]
    pub bank: Cards,
    /// How many development cards are left.
    pub deck_size: u32,
    /// What each thing that the rule set has costs.
    #[serde(serialize_with = "by_purchase")]
    pub prices: BTreeMap<Purchase, Cards>,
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
    /// Which of our bots they are, if they are one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<Kind>,
    /// The colour of their seat.
    pub color: Colour,
    /// The settlements that they have left to build.
    pub num_settlements: u32,
    /// The cities that they have left to build.
    pub num_cities: u32,
    /// The towers that they have left to build.
    pub num_towers: u32,
    /// The roads that they have left to build.
    pub num_roads: u32,
    /// The ships that they have left to build.
    pub num_ships: u32,
    /// How many of their points are for new regions.
    pub bonus_points: u32,
    /// The knights that they have played.
    pub num_played_knights: u32,
    /// The length of their longest chain of roads and ships, or 0 where there is no award for it.
    pub road_length: u32,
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
    /// How many of those they bought or were given in this turn, and so can't play yet.
    #[serde(serialize_with = "by_title")]
    pub new_dev_cards: BTreeMap<Development, u32>,
    /// They have the cards and the piece.
    pub can_build_road: bool,
    /// They have the cards and the piece.
    pub can_build_ship: bool,
    /// They have the cards and the piece.
    pub can_build_settlement: bool,
    /// They have the cards, the piece, and a settlement to replace.
    pub can_build_city: bool,
    /// They have the cards, the piece, and a city to replace.
    pub can_build_tower: bool,
    /// They have the cards, and the deck is not empty.
    pub can_buy_dev_card: bool,
}

impl State {
    pub(super) fn new(roster: &Roster, settings: Settings, view: View<'_>) -> Self {
        let rules = view.rules();
        let players = roster.members.iter().zip(view.standings()).enumerate();
        let players = players.map(|(seat, (member, standing))| PlayerState {
            name: member.name.clone(),
            id: member.id,
            bot: member.bot,
            color: Colour::of_seat(seat),
            num_settlements: rules.stock(Purchase::Settlement) - standing.settlements,
            num_cities: rules.stock(Purchase::City) - standing.cities,
            num_towers: rules.stock(Purchase::Tower) - standing.towers,
            num_roads: rules.stock(Purchase::Road) - standing.roads,
            num_ships: rules.stock(Purchase::Ship) - standing.ships,
            bonus_points: standing.bonus,
            num_played_knights: standing.knights,
            road_length: standing.road_length,
            longest_road: standing.has_longest_road,
            largest_army: standing.has_largest_army,
            victory_points: standing.points,
            num_resource_cards: standing.resource_cards,
            num_development_cards: standing.development_cards,
            rates: standing.rates,
        });
        let waiting_for = view.waiting_for().filter(|_| roster.has_started);
        let purchases = Purchase::ALL.iter().filter(|&&purchase| rules.stock(purchase) > 0);
        Self {
            player_id: roster.id_of(view.seat()),
            turn_order: roster.members.iter().map(|member| member.id).collect(),
            current_turn: roster.has_started.then(|| roster.id_of(view.current())),
            waiting_for: waiting_for.map(|seat| roster.id_of(seat)).collect(),
            winner: match view.outcome() {
                Some(Outcome::Won(seat)) => Some(roster.id_of(seat)),
                _ => None,
            },
            outcome: view.outcome(),
            settings,
            follow_up: FollowUp::due(roster, view),
            stats: Stats { turn: view.turn(), rolls: view.rolls().to_vec() },
            players: players.collect(),
            hand: Hand::new(view),
            open_hands: view.open_hands().map(|views| views.map(Hand::new).collect()),
            bank: view.bank(),
            deck_size: view.deck_size(),
            prices: purchases.map(|&purchase| (purchase, rules.price(purchase))).collect(),
            is_paired_turn: view.is_paired_turn(),
            board: BoardState::new(roster, view),
        }
    }
}

impl Hand {
    fn new(view: View<'_>) -> Self {
        let counted = |count: &dyn Fn(Development) -> u32| {
            Development::ALL.iter().map(|&card| (card, count(card))).collect()
        };
        let has = |building| !view.corners_of(building).is_empty();
        Self {
            resources: view.hand(),
            dev_cards: counted(&|card| view.holds(card)),
            new_dev_cards: counted(&|card| view.holds(card) - view.holds_ready(card)),
            can_build_road: view.can_afford(Purchase::Road),
            can_build_ship: view.can_afford(Purchase::Ship),
            can_build_settlement: view.can_afford(Purchase::Settlement),
            can_build_city: view.can_afford(Purchase::City) && has(Purchase::Settlement),
            can_build_tower: view.can_afford(Purchase::Tower) && has(Purchase::City),
            can_buy_dev_card: view.can_afford(Purchase::Card),
        }
    }
}

fn by_purchase<S: Serializer>(
    prices: &BTreeMap<Purchase, Cards>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(prices.iter().map(|(&purchase, &price)| {
        (
            if purchase == Purchase::Card { "devCard" } else { purchase.name() },
            resources::Each(price),
        )
    }))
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
    outcome.map(name_of_outcome).serialize(serializer)
}

pub(super) fn name_of_outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won(_) => "won",
        Outcome::NoRoom => "noRoom",
        Outcome::Stalemate => "stalemate",
    }
}
