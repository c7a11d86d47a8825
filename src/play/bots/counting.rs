//! Keeping track of the others' resources, from what happens in the open.

use crate::base::limits::PLAYERS;
use crate::base::rng::Rng;
use crate::map::board::Resource;
use crate::play::game::{
    Amount, Cards, Development, Event, EventKind, Game, Purchase, Rules, Seat, View,
};

/// The hands as expected values: they are exact but for thefts that weren't seen.
#[derive(Clone, Debug, Default)]
pub(crate) struct CardCount {
    hands: [[f32; Resource::COUNT]; *PLAYERS.end()],
    /// Events wait until the prices are known.
    uncounted: Vec<Event>,
    free_roads: u32,
}

impl CardCount {
    pub fn note(&mut self, event: Event) {
        self.uncounted.push(event);
    }

    pub fn catch_up(&mut self, rules: &Rules) {
        for event in std::mem::take(&mut self.uncounted) {
            self.count(event, rules);
        }
    }

    /// A whole game that fits `view` and the count, with the rest of what is hidden left to chance.
    pub fn imagine(&mut self, view: View<'_>, rng: &mut Rng) -> Game {
        self.catch_up(view.rules());
        let shown = |seat: Seat| match view.offer() {
            Some(offer) if seat == view.current() => offer.give.resources(),
            Some(offer) => offer.terms_with(seat).unwrap_or_default()[1].resources(),
            None => Cards::NONE,
        };
        view.imagine(|seat| [shown(seat), self.likely(seat)], rng)
    }

    /// The whole cards that `seat` most likely holds.
    pub fn likely(&self, seat: Seat) -> Cards {
        Cards::counted(self.hands[seat].map(|cards| (cards + 0.3) as u32))
    }

    pub fn count(&mut self, Event { turn, seat, kind, .. }: Event, rules: &Rules) {
        let free_roads = std::mem::take(&mut self.free_roads);
        let price = |purchase| if turn == 0 { Cards::NONE } else { rules.price(purchase) };
        let (gave, got, other) = match kind {
            EventKind::Played(Development::RoadBuilding) => return self.free_roads = 2,
            EventKind::BuiltRoad(..) | EventKind::BuiltShip(..) if free_roads > 0 => {
                return self.free_roads = free_roads - 1;
            }
            EventKind::Gained(_) | EventKind::Lost(_) | EventKind::Found(..) => {
                return self.free_roads = free_roads;
            }
            // Fog may pay between two free pieces.
            EventKind::Collected(cards) | EventKind::Picked(cards) => {
                self.free_roads = free_roads;
                (Cards::NONE, cards, None)
            }
            EventKind::BuiltShip(..) => (price(Purchase::Ship), Cards::NONE, None),
            EventKind::Stole(victim, None) => return self.steal_unseen(victim, seat),
            EventKind::BuiltRoad(..) => (price(Purchase::Road), Cards::NONE, None),
            EventKind::BuiltSettlement(_) => (price(Purchase::Settlement), Cards::NONE, None),
            EventKind::BuiltCity(_) => (price(Purchase::City), Cards::NONE, None),
            EventKind::BuiltTower(_) => (price(Purchase::Tower), Cards::NONE, None),
            EventKind::Bought(_) => (price(Purchase::Card), Cards::NONE, None),
            EventKind::Discarded(cards) => (cards, Cards::NONE, None),
            EventKind::Mortgaged(.., cards) => (Cards::NONE, cards, None),
            EventKind::Took(cards, from) => (Cards::NONE, cards, from),
            EventKind::Stole(victim, Some(loot)) => (Cards::NONE, Cards::of(loot, 1), Some(victim)),
            EventKind::Traded(gave, got, with) => (gave.resources(), got.resources(), with),
            _ => return,
        };
        self.exchange(seat, gave, got);
        other.into_iter().for_each(|other| self.exchange(other, got, gave));
    }

    fn exchange(&mut self, seat: Seat, gave: Cards, got: Cards) {
        let Some(hand) = self.hands.get_mut(seat) else { return };
        let size = hand.iter().sum::<f32>() - gave.total().as_f32();
        for (resource, amount) in gave.iter() {
            hand[resource as usize] = (hand[resource as usize] - Amount::as_f32(amount)).max(0.0);
        }
        // Paying what it was not thought to have shows that it had less of the rest.
        let scale = size.max(0.0) / hand.iter().sum::<f32>().max(0.01);
        got.iter().for_each(|(resource, amount)| {
            hand[resource as usize] = hand[resource as usize] * scale + amount.as_f32();
        });
    }

    fn steal_unseen(&mut self, victim: Seat, thief: Seat) {
        let Ok([from, to]) = self.hands.get_disjoint_mut([victim, thief]) else { return };
        let size = from.iter().sum::<f32>().max(1.0);
        for (from, to) in from.iter_mut().zip(to) {
            let chance = *from / size;
            (*from, *to) = (*from - chance, *to + chance);
        }
    }
}
