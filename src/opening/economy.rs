//! What a bot's buildings bring in, and so what cards and corners are worth to it.

use super::style::Style;
use crate::board::Resource;
use crate::game::{Cards, CornerFacts, Purchase, View};

type ByResource = [f32; Resource::COUNT];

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
        self.reckon(view.buildings_of(view.seat()).map(facts), view.layout().bank_rates, style);
        true
    }

    /// For buildings of these levels on these corners.
    #[inline]
    pub fn reckon<'a>(
        &mut self,
        buildings: impl Iterator<Item = (&'a CornerFacts, u32)>,
        bank_rates: Cards,
        style: &Style,
    ) {
        (self.pips, self.rates) = ([0.0; Resource::COUNT], bank_rates);
        for (facts, level) in buildings {
            self.pips = std::array::from_fn(|lane| {
                self.pips[lane] + (level * u32::from(facts.pips[lane])) as f32
            });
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
        facts.pips.iter().zip(self.per_pip).map(|(&pips, worth)| f32::from(pips) * worth).sum()
    }

    /// What settling `facts` is worth, in pips.
    #[inline]
    pub fn worth(&self, facts: &CornerFacts) -> f32 {
        let news: f32 = facts
            .pips
            .iter()
            .zip(self.for_any)
            .map(|(&pips, worth)| f32::from(pips.min(1)) * worth)
            .sum();
        self.yield_of(facts)
            + news
            + if facts.rates.covers(self.rates) { 0.0 } else { self.port_worth(facts) }
    }

    fn port_worth(&self, facts: &CornerFacts) -> f32 {
        let gain = |(resource, rate): (Resource, crate::game::Amount)| {
            let pips =
                self.pips[resource as usize] + f32::from(facts.pips[resource as usize]) + 1.0;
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
