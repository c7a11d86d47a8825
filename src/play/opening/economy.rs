//! What a bot's buildings bring in, and so what cards and corners are worth to it.

use super::overseas::harbour_worth;
use super::style::Style;
use crate::map::board::Resource;
use crate::play::game::{Cards, CornerFacts, Purchase, Rules, View};
use crate::play::network::{Bounded, ByResource};

#[derive(Clone, Debug, Default)]
pub(crate) struct Economy {
    /// How many buildings of each level the rest was worked out for.
    levels: Option<[usize; 3]>,
    pips: ByResource,
    rates: Cards,
    /// About how many rounds it takes to come by a card of each resource.
    pub wait: ByResource,
    /// What one more pip is worth, and what any is worth besides.
    per_pip: ByResource,
    for_any: ByResource,
    ports: f32,
    /// Of its best harbour.
    harbour_worth: f32,
}

impl Economy {
    /// Catches up with the bot's buildings, and says whether they had changed.
    pub fn update(&mut self, view: View<'_>, style: &Style) -> bool {
        let levels = Purchase::BUILDINGS.map(|building| view.corners_of(building).len());
        if self.levels.replace(levels) == Some(levels) {
            return false;
        }
        let facts = |corner: usize| {
            let level = view.pieces().building(corner).map_or(0, |building| building.level());
            (&view.layout().corners[corner], level)
        };
        self.reckon(view.buildings_of(view.seat()).map(facts), view.rules(), style);
        true
    }

    /// For buildings of these levels on these corners.
    #[inline]
    pub fn reckon<'a>(
        &mut self,
        buildings: impl Iterator<Item = (&'a CornerFacts, u32)>,
        rules: &Rules,
        style: &Style,
    ) {
        (self.pips, self.harbour_worth) = ([0.0; Resource::COUNT], 0.0);
        self.rates = Cards::counted([rules.bank_rate; Resource::COUNT]);
        for (facts, level) in buildings {
            let yields = facts.yields();
            self.pips = std::array::from_fn(|lane| self.pips[lane] + level as f32 * yields[lane]);
            self.harbour_worth = self.harbour_worth.at_least(harbour_worth(facts, rules));
            self.rates = self.rates.least(facts.rates);
        }
        let traded: f32 = self
            .rates
            .iter()
            .map(|(resource, rate)| self.pips[resource as usize] / rate.as_f32())
            .sum();
        self.wait = self.pips.map(|pips| 9.0 / (pips + 0.45 * traded + 0.1));
        [self.per_pip, self.for_any] = style.wants(&self.pips);
        self.ports = style.ports;
    }

    /// What a second card from each tile round `facts` is worth, in pips.
    #[inline]
    pub fn yield_of(&self, facts: &CornerFacts) -> f32 {
        facts.yields().iter().zip(self.per_pip).map(|(pips, worth)| pips * worth).sum()
    }

    /// What settling `facts` is worth, in pips.
    #[inline]
    pub fn worth(&self, facts: &CornerFacts, rules: &Rules) -> f32 {
        let news: f32 = facts
            .yields()
            .iter()
            .zip(self.for_any)
            .map(|(pips, worth)| pips.at_most(1.0) * worth)
            .sum();
        self.yield_of(facts)
            + news
            + if facts.rates.covers(self.rates) { 0.0 } else { self.port_worth(facts) }
            + (harbour_worth(facts, rules) - self.harbour_worth).at_least(0.0)
    }

    fn port_worth(&self, facts: &CornerFacts) -> f32 {
        let gain = |(resource, rate): (Resource, crate::play::game::Amount)| {
            let pips = self.pips[resource as usize] + facts.yields()[resource as usize] + 1.0;
            pips * (1.0 / rate.as_f32() - 1.0 / self.rates[resource].as_f32())
        };
        self.ports * self.rates.least(facts.rates).iter().map(gain).sum::<f32>()
    }

    /// About how many rounds it takes to come by `cards`.
    #[inline]
    pub fn wait_for(&self, cards: Cards) -> f32 {
        cards.iter().map(|(resource, amount)| amount.as_f32() * self.wait[resource as usize]).sum()
    }
}
