//! How often a bot may ask for a trade, so that it doesn't pester.

use crate::map::board::Resource;
use crate::play::game::{Action, View};

/// Offers that come to nothing in a turn, before the bot gives up.
const MOST_REFUSALS: u32 = 2;
const MOST_OFFERS: u32 = 5;
/// The rounds for which a swap that was refused rests. One that is refused again rests for good.
const REST: u32 = 3;

/// What a bot has offered. A swap is a resource that it gives, and one that it gets.
#[derive(Clone, Debug, Default)]
pub(crate) struct Manners {
    turn: u32,
    offers: u32,
    refusals: u32,
    /// The swap that it offered last, one for one.
    swap: Option<(Resource, Resource)>,
    /// For each swap, the turn from which it may be offered again.
    rests_until: [[u32; Resource::COUNT]; Resource::COUNT],
}

impl Manners {
    pub fn may_ask(&self, view: View<'_>) -> bool {
        view.may_offer()
            && (self.turn != view.turn()
                || self.offers < MOST_OFFERS && self.refusals < MOST_REFUSALS)
    }

    /// The swap that has just been refused, which may be tried once more with a second card.
    pub fn just_refused(&self, view: View<'_>) -> Option<(Resource, Resource)> {
        self.swap.filter(|_| self.turn == view.turn() && self.refusals > 0)
    }

    /// How many cards it may offer in a swap now, if any.
    pub fn price(&self, view: View<'_>, give: Resource, get: Resource) -> Option<u32> {
        match self.rests_until[give as usize][get as usize] <= view.turn() {
            true => Some(1),
            false => (self.just_refused(view) == Some((give, get))).then_some(2),
        }
    }

    /// Takes note of the move that the bot is about to make.
    #[inline]
    pub fn note(&mut self, view: View<'_>, action: Action) {
        match action {
            Action::Offer { give, get, .. } => {
                let (give, get) = (give.resources(), get.resources());
                if self.turn != view.turn() {
                    (self.turn, self.offers, self.refusals) = (view.turn(), 0, 0);
                }
                self.offers += 1;
                let swap =
                    give.held().next().zip(get.held().next()).map(|(give, get)| (give.0, get.0));
                self.swap = swap.filter(|_| give.total().floor() == 1);
            }
            Action::Cancel => {
                self.refusals += 1;
                let Some((give, get)) = self.swap else { return };
                let (until, rest) = (
                    &mut self.rests_until[give as usize][get as usize],
                    REST * view.rules().players as u32,
                );
                *until = if *until == 0 { view.turn().saturating_add(rest) } else { u32::MAX };
            }
            Action::TradeWith(_) => self.swap = None,
            _ => {}
        }
    }
}
