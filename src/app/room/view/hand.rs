//! A seat's own cards, and what it can do with them. Whatever it can't do comes with the reason.

use serde::Serialize;

use crate::app::room::rules_card::about;
use crate::app::room::state::Room;
use crate::map::board::Resource;
use crate::play::game::{Action, Amount, Cards, Development, Purchase, Refusal, Seat, View};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Hand {
    resources: Cards,
    cards: Vec<HeldCard>,
    /// With the hidden ones.
    points: u32,
    /// How much of each resource buys one card from the bank.
    rates: Cards,
    /// All that the rules have.
    purchases: Vec<ForSale>,
    /// How much to discard, or to pick for gold.
    due: Option<Amount>,
    /// How many more this turn. Null where players don't trade.
    offers: Option<u32>,
    /// Whether development cards can be traded.
    card_trade: bool,
    /// Whether the roll may be named now.
    loaded_dice: bool,
    /// Why there can be no trade now, and no counter-offer.
    no_trade: Option<String>,
    no_counter: Option<String>,
    /// Why an offer can't be accepted.
    no_accept: Option<String>,
    /// Why there can be no offer that stands.
    no_wish: Option<String>,
    /// Why the last move can't be taken back.
    no_undo: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct HeldCard {
    card: Development,
    count: u32,
    /// What it does under the table's rules.
    about: String,
    /// For a Year of Plenty, how much it takes from the bank.
    takes: Option<Amount>,
    refusal: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ForSale {
    purchase: Purchase,
    /// As the rule set calls it.
    name: &'static str,
    price: Cards,
    /// What its mortgage pays.
    mortgage: Option<Cards>,
    left: u32,
    /// Whether the cards suffice, whoever's move it is.
    affordable: bool,
    refusal: Option<String>,
}

fn bought_by(action: Action) -> Option<Purchase> {
    Some(match action {
        Action::Road(_) => Purchase::Road,
        Action::Ship(_) => Purchase::Ship,
        Action::Settlement(_) => Purchase::Settlement,
        Action::City(_) => Purchase::City,
        Action::Tower(_) => Purchase::Tower,
        Action::Buy => Purchase::Card,
        _ => return None,
    })
}

fn reason(permission: Result<(), Refusal>) -> Option<String> {
    permission.err().map(|refusal| refusal.to_string())
}

impl Room {
    /// `legal` has the seat's actions.
    pub(super) fn hand(&self, seat: Seat, legal: &[Action]) -> Hand {
        let (view, rules) = (self.table.game().view(seat), &self.setup.rules);
        // The moment to end a turn is the moment to build.
        let untimely = reason(self.check(seat, Action::End));
        let for_sale = |purchase| {
            let is_legal = legal.iter().any(|&action| bought_by(action) == Some(purchase));
            let no_place = || format!("you have no place for a {}", rules.name_of(purchase));
            let refusal = || untimely.clone().or_else(|| reason(view.check_means(purchase)));
            ForSale {
                purchase,
                name: rules.name_of(purchase),
                price: rules.price(purchase),
                mortgage: rules.mortgage(purchase),
                left: view.left(purchase),
                affordable: view.can_afford(purchase),
                refusal: (!is_legal).then(|| refusal().unwrap_or_else(no_place)),
            }
        };
        let order = [Purchase::Road, Purchase::Ship].into_iter().chain(Purchase::BUILDINGS);
        let in_play = order.chain([Purchase::Card]).filter(|&purchase| rules.stock(purchase) > 0);
        let held = Development::ALL.iter().copied().filter(|&card| view.holds(card) > 0);
        let is_trading = view.may_act() && view.phase() == crate::play::game::Phase::Main;
        Hand {
            resources: view.hand(),
            cards: held.map(|card| self.held_card(view, card)).collect(),
            points: view.points(),
            rates: view.rates(),
            purchases: in_play.map(for_sale).collect(),
            due: view.discard_due().or(view.picks_due()),
            offers: (rules.player_trade && !view.is_paired_turn()).then(|| self.offers_left()),
            card_trade: rules.card_trade,
            loaded_dice: view.is_legal(Action::LoadedRoll(7)),
            no_trade: (!is_trading)
                .then(|| untimely.clone().unwrap_or("there is no trade between turns".into())),
            no_wish: reason(self.check_wishing(seat)),
            no_undo: reason(self.slip_of(seat).map(drop)),
            no_counter: reason(view.check_countering()),
            no_accept: view.offer().and_then(|_| reason(self.check(seat, Action::Accept))),
        }
    }

    fn held_card(&self, view: View<'_>, card: Development) -> HeldCard {
        let two = Amount::whole(2);
        let from_the_bank = view.bank().iter().fold(Cards::NONE, |taken, (resource, held)| {
            taken + Cards::only(resource, held.min(two - taken.total()))
        });
        let action = match card {
            Development::Knight => Some(Action::Knight),
            Development::RoadBuilding => Some(Action::RoadBuilding),
            Development::Plenty => Some(Action::Plenty(from_the_bank)),
            Development::Monopoly => Some(Action::Monopoly(Resource::Ore)),
            Development::Point => None,
        };
        let unplayable = Some("a point card counts by itself, and is never played".into());
        HeldCard {
            card,
            count: view.holds(card),
            about: about(card, view.rules()),
            takes: (card == Development::Plenty).then_some(two),
            refusal: action.map_or(unplayable, |action| reason(self.check(view.seat(), action))),
        }
    }
}
