use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Add, AddAssign, Index, IndexMut, Sub, SubAssign};
use std::str::FromStr;

use mapkey::game::{
    Action, Amount, Award, Building, Cards, Deed, Development, Event, Game, Offer, Outcome, Phase,
    Record, RecordError, Refusal, Rules, Seat, Standing, View,
};
use mapkey::{Board, CornerId, EdgeId, Hex, Resource, Rng, Seed, UnknownName, limits};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{AutoTraits, implements, numbered};

fn free_items() {
    let _: fn(Seat) -> usize = |same| same;
}

fn action_type() {
    implements!(
        Action,
        [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, DeserializeOwned]
    );
    let _: Action = Action::Roll;
    let _: fn(u8) -> Action = Action::LoadedRoll;
    let _: Action = Action::End;
    let _: fn(EdgeId) -> Action = Action::Road;
    let _: fn(CornerId) -> Action = Action::Settlement;
    let _: fn(CornerId) -> Action = Action::City;
    let _: Action = Action::Buy;
    let _: Action = Action::Knight;
    let _: Action = Action::RoadBuilding;
    let _: fn(Cards) -> Action = Action::Plenty;
    let _: fn(Resource) -> Action = Action::Monopoly;
    let _ = |give: Resource, get: Resource, amount: Amount| Action::Bank { give, get, amount };
    let _ = |give: Cards, get: Cards| Action::Offer { give, get };
    let _: Action = Action::Accept;
    let _: Action = Action::Decline;
    let _: fn(Seat) -> Action = Action::TradeWith;
    let _: Action = Action::Cancel;
    let _: fn(Cards) -> Action = Action::Discard;
    let _: fn(Hex) -> Action = Action::Robber;
    let _: fn(Seat) -> Action = Action::Steal;
}

fn amount_type() {
    implements!(Amount, [AutoTraits, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, TryFrom<f64, Error = Refusal>, FromStr<Err = Refusal>, Add<Output = Amount>, Sub<Output = Amount>, Display, Serialize, DeserializeOwned]);
    const _: Amount = Amount::ZERO;
    const _: Amount = Amount::ONE;
    const fn whole(cards: u32) -> Amount {
        Amount::whole(cards)
    }
    const fn from_hundredths(hundredths: u32) -> Amount {
        Amount::from_hundredths(hundredths)
    }
    const fn hundredths(this: Amount) -> u32 {
        Amount::hundredths(this)
    }
    const fn floor(this: Amount) -> u32 {
        Amount::floor(this)
    }
    const fn is_whole(this: Amount) -> bool {
        Amount::is_whole(this)
    }
}

fn award_type() {
    implements!(Award, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, FromStr<Err = UnknownName>, Serialize, DeserializeOwned]);
    numbered!(Award, [LongestRoad, LargestArmy]);
    const _: &[Award] = Award::ALL;
    const fn name(this: Award) -> &'static str {
        Award::name(this)
    }
}

fn building_type() {
    implements!(Building, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq]);
    let _: fn(Building) -> Seat = Building::seat;
    let _: fn(Building) -> u32 = Building::level;
    let _: fn(Building) -> bool = Building::is_city;
}

fn cards_type() {
    implements!(Cards, [AutoTraits, Clone, Copy, Default, PartialEq, Eq, Hash, Index<Resource, Output = Amount>, IndexMut<Resource>, Add<Output = Cards>, AddAssign, Sub<Output = Cards>, SubAssign, FromIterator<(Resource, Amount)>, Display, Debug, Serialize, DeserializeOwned]);
    const _: Cards = Cards::NONE;
    const _: Cards = Cards::ROAD;
    const _: Cards = Cards::SETTLEMENT;
    const _: Cards = Cards::CITY;
    const _: Cards = Cards::DEVELOPMENT;
    let _: fn(Resource, u32) -> Cards = Cards::of;
    let _: fn(Resource, Amount) -> Cards = Cards::only;
    let _: fn(Cards, Cards) -> bool = Cards::covers;
    let _: fn(Cards) -> bool = Cards::is_empty;
    let _: fn(Cards) -> Amount = Cards::total;
    fn iter(this: Cards) -> impl Iterator<Item = (Resource, Amount)> + Send + Sync {
        Cards::iter(this)
    }
}

fn deed_type() {
    implements!(Deed, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq]);
    let _: fn(u8) -> Deed = Deed::Rolled;
    let _: fn(Cards) -> Deed = Deed::Collected;
    let _: fn(Resource) -> Deed = Deed::WentWithout;
    let _: fn(EdgeId, [CornerId; 2]) -> Deed = Deed::BuiltRoad;
    let _: fn(CornerId) -> Deed = Deed::BuiltSettlement;
    let _: fn(CornerId) -> Deed = Deed::BuiltCity;
    let _: fn(Option<Development>) -> Deed = Deed::Bought;
    let _: fn(Development) -> Deed = Deed::Played;
    let _: fn(Cards, Option<Seat>) -> Deed = Deed::Took;
    let _: fn(Cards, Cards, Option<Seat>) -> Deed = Deed::Traded;
    let _: fn(Cards, Cards) -> Deed = Deed::Offered;
    let _: fn(bool) -> Deed = Deed::Answered;
    let _: Deed = Deed::Cancelled;
    let _: fn(Cards) -> Deed = Deed::Discarded;
    let _: fn(Hex) -> Deed = Deed::MovedRobber;
    let _: fn(Seat, Option<Resource>) -> Deed = Deed::Stole;
    let _: fn(Award) -> Deed = Deed::Gained;
    let _: fn(Award) -> Deed = Deed::Lost;
    let _: Deed = Deed::EndedTurn;
    let _: fn(Outcome) -> Deed = Deed::Finished;
}

fn development_type() {
    implements!(Development, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, FromStr<Err = UnknownName>, Serialize, DeserializeOwned]);
    numbered!(Development, [Knight, RoadBuilding, Plenty, Monopoly, Point]);
    const _: &[Development] = Development::ALL;
    const fn name(this: Development) -> &'static str {
        Development::name(this)
    }
    const fn title(this: Development) -> &'static str {
        Development::title(this)
    }
}

fn event_type(value: Event) {
    implements!(Event, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Display]);
    let _: u32 = value.turn;
    let _: Seat = value.seat;
    let _: Deed = value.deed;
    let _: fn(Event, Option<Seat>) -> Event = Event::seen_by;
}

fn game_type() {
    implements!(Game, [AutoTraits, Clone, Debug, PartialEq, Eq]);
    let _: fn(&mut Game, Seat, Action) -> Result<(), Refusal> = Game::apply;
    let _: fn(&Game, Seat, Action) -> Result<(), Refusal> = Game::check;
    let _: fn(&Board, Rules, Seed) -> Result<Game, Refusal> = Game::new;
    let _: fn(&Game, Seed) -> Game = Game::rematch;
    let _: fn(&Game, Seat) -> View<'_> = Game::view;
    let _: fn(&Game) -> View<'_> = Game::table;
    let _: fn(&Game) -> Option<Seat> = Game::next_to_act;
    let _: fn(&Game) -> &Board = Game::board;
    let _: fn(&Game) -> &Rules = Game::rules;
    let _: fn(&Game) -> Phase = Game::phase;
    let _: fn(&Game) -> u32 = Game::turn;
    let _: fn(&Game) -> Option<Outcome> = Game::outcome;
    let _: fn(&Game, Seat) -> u32 = Game::points;
    fn apply_with(
        this: &mut Game,
        seat: Seat,
        action: Action,
        log: impl FnMut(Event),
    ) -> Result<(), Refusal> {
        Game::apply_with(this, seat, action, log)
    }
}

fn offer_type(value: Offer) {
    implements!(Offer, [AutoTraits, Clone, Copy, Debug, Default, PartialEq, Eq]);
    let _: Cards = value.give;
    let _: Cards = value.get;
    fn takers(this: &Offer) -> impl Iterator<Item = Seat> + Send + Sync + use<> {
        Offer::takers(this)
    }
}

fn outcome_type() {
    implements!(Outcome, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash]);
    let _: fn(Seat) -> Outcome = Outcome::Won;
    let _: Outcome = Outcome::NoRoom;
    let _: Outcome = Outcome::Stalemate;
}

fn phase_type() {
    implements!(Phase, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash]);
    numbered!(
        Phase,
        [
            SetupSettlement,
            SetupRoad,
            Roll,
            Discard,
            Robber,
            Steal,
            FreeRoad,
            Main,
            Offer,
            SpecialBuild,
            Over
        ]
    );
    const fn task(this: Phase) -> &'static str {
        Phase::task(this)
    }
}

fn record_type(value: Record) {
    implements!(Record, [AutoTraits, Clone, Debug, PartialEq, Eq]);
    let _: Board = value.board;
    let _: Rules = value.rules;
    let _: Seed = value.seed;
    let _: Vec<Seat> = value.bots;
    let _: Vec<(Seat, Action)> = value.actions;
    let _: fn(Board, Rules, Seed) -> Record = Record::new;
    let _: fn(&str) -> bool = Record::is_record;
    let _: fn(&Record) -> String = Record::to_json;
    let _: fn(&str) -> Result<Record, RecordError> = Record::from_json;
    let _: fn(&Record) -> Result<Game, RecordError> = Record::replay;
    let _: fn(&Record, u32) -> Result<Game, RecordError> = Record::replay_to;
}

fn record_error_type() {
    implements!(RecordError, [AutoTraits, Clone, Debug, PartialEq, Eq, Error, Display, From<Refusal>]);
    let _: fn(String) -> RecordError = RecordError::Damaged;
    let _: fn(u64) -> RecordError = RecordError::Later;
    let _: fn(usize, String) -> RecordError = RecordError::Step;
    let _: fn(u32) -> RecordError = RecordError::NoSuchTurn;
}

fn refusal_type() {
    implements!(Refusal, [AutoTraits, Clone, Debug, PartialEq, Eq, Error, Display, From<limits::LimitError>]);
}

fn rules_type(value: Rules) {
    implements!(
        Rules,
        [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Default]
    );
    let _: usize = value.players;
    let _: u32 = value.points;
    let _: u32 = value.roads;
    let _: u32 = value.settlements;
    let _: u32 = value.cities;
    let _: u32 = value.bank;
    let _: u32 = value.knights;
    let _: u32 = value.progress_cards;
    let _: u32 = value.point_cards;
    let _: u32 = value.hand_limit;
    let _: u32 = value.longest_road;
    let _: u32 = value.largest_army;
    let _: bool = value.special_build;
    let _: bool = value.decimal;
    let _: bool = value.dynamic_rates;
    let _: bool = value.loaded_dice;
    let _: fn(usize) -> Rules = Rules::for_players;
    let _: fn(&Rules) -> Result<(), Refusal> = Rules::check;
}

fn standing_type(value: Standing) {
    implements!(Standing, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq]);
    let _: u32 = value.points;
    let _: u32 = value.roads;
    let _: u32 = value.settlements;
    let _: u32 = value.cities;
    let _: u32 = value.road_length;
    let _: u32 = value.knights;
    let _: bool = value.has_longest_road;
    let _: bool = value.has_largest_army;
    let _: Amount = value.resource_cards;
    let _: u32 = value.development_cards;
    let _: Cards = value.rates;
}

fn view_type<'a>() {
    implements!(View<'a>, [AutoTraits, Clone, Copy]);
    let _: fn(View<'a>) -> Seat = View::seat;
    let _: fn(View<'a>) -> &'a Board = View::board;
    let _: fn(View<'a>) -> &'a Rules = View::rules;
    let _: fn(View<'a>) -> Phase = View::phase;
    let _: fn(View<'a>) -> u32 = View::turn;
    let _: fn(View<'a>) -> Seat = View::current;
    let _: fn(View<'a>) -> Option<Outcome> = View::outcome;
    let _: fn(View<'a>) -> bool = View::may_act;
    let _: fn(View<'a>) -> Vec<Action> = View::legal_actions;
    let _: fn(View<'a>, &mut Rng) -> Option<Action> = View::random_action;
    let _: fn(View<'a>, Action) -> Result<(), Refusal> = View::check;
    let _: fn(View<'a>) -> Cards = View::hand;
    let _: fn(View<'a>, Development) -> u32 = View::holds;
    let _: fn(View<'a>, Development) -> bool = View::may_play;
    let _: fn(View<'a>) -> u32 = View::points;
    let _: fn(View<'a>) -> Option<Amount> = View::discard_due;
    let _: fn(View<'a>) -> Cards = View::bank;
    let _: fn(View<'a>, Resource, Amount) -> Amount = View::bank_price;
    let _: fn(View<'a>) -> u32 = View::deck_size;
    let _: fn(View<'a>) -> Option<Hex> = View::robber;
    let _: fn(View<'a>) -> Option<Offer> = View::offer;
    let _: fn(View<'a>, CornerId) -> Option<Building> = View::building;
    let _: fn(View<'a>, EdgeId) -> Option<Seat> = View::road;
    let _: fn(View<'a>) -> &'a [u32] = View::rolls;
    fn waiting_for<'a>(this: View<'a>) -> impl Iterator<Item = Seat> + Send + Sync + use<> {
        View::waiting_for(this)
    }
    fn standings<'a>(this: View<'a>) -> impl ExactSizeIterator<Item = Standing> + 'a + Send + Sync {
        View::standings(this)
    }
    fn victims<'a>(this: View<'a>) -> impl Iterator<Item = Seat> + Send + Sync + use<> {
        View::victims(this)
    }
}
