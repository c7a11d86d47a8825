//! The expert's offers that came to nothing, so that it doesn't pester.

use crate::play::game::{Action, View};

/// The rounds for which a refused offer rests. One that is refused again rests for good.
const REST: u32 = 2;
/// After so many refusals in a row, the table seems not to trade, and all offers rest as long.
const COLD: usize = 6;

#[derive(Clone, Debug, Default)]
pub(super) struct Refusals {
    /// With their turns.
    offers: Vec<(u32, Action)>,
    in_a_row: usize,
    latest_offer: Option<Action>,
}

impl Refusals {
    pub fn allow(&self, view: View<'_>, offer: Action) -> bool {
        let is_rested = |&(turn, _): &(u32, Action)| {
            view.turn() >= turn.saturating_add(REST * view.rules().players as u32)
        };
        let mut same = self.offers.iter().filter(|&&(_, refused)| refused == offer);
        (self.in_a_row < COLD || self.offers.last().is_some_and(is_rested))
            && same.next().is_none_or(|first| is_rested(first) && same.next().is_none())
    }

    /// Takes note of the move that the bot is about to make.
    pub fn note(&mut self, view: View<'_>, action: Action) {
        match action {
            Action::Offer { .. } => self.latest_offer = Some(action),
            Action::TradeWith(_) => self.in_a_row = 0,
            Action::Cancel => {
                self.offers.extend(self.latest_offer.take().map(|offer| (view.turn(), offer)));
                self.in_a_row += 1;
            }
            _ => {}
        }
    }
}
