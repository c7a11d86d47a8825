//! What a player's buildings bring in, and what their hand is about to buy.

use super::figures::{Sheet, capped};
use crate::map::board::Resource;
use crate::play::game::{Cards, Development, Purchase, View};
use crate::play::network::{Bounded, ByResource, as_numbers, dot, each, pace, usual_prices};

pub(super) struct Income {
    /// With what the robber blocks.
    pub pips: ByResource,
    pub rates: Cards,
    /// What a card of each resource buys from the bank.
    pub worth: ByResource,
    /// About how many rounds it takes to come by a card of each.
    wait: ByResource,
    blocked: ByResource,
    /// Of a road, a settlement, a card and the next upgrade, while they can be had.
    prices: [Option<ByResource>; 4],
}

impl Income {
    #[inline]
    pub fn of(view: View<'_>) -> Self {
        let (mut pips, mut blocked) = ([0.0; Resource::COUNT], [0.0; Resource::COUNT]);
        for (level, building) in (1_u8..).zip(Purchase::BUILDINGS) {
            for &corner in view.corners_of(building) {
                let facts = &view.layout().corners[usize::from(corner)];
                let (yields, level) = (facts.yields(), f32::from(level));
                pips = each(|lane| pips[lane] + level * yields[lane]);
                if let Some(at) =
                    view.robbed_tile().filter(|&at| facts.tiles.contains(&(at as u16)))
                {
                    let tile = &view.layout().tiles[at];
                    let (crop, lost) = (as_numbers(tile.crop), level * f32::from(tile.pips));
                    let gold = 0.25 * f32::from(tile.is_gold);
                    blocked = each(|lane| blocked[lane] + lost * (crop[lane] + gold));
                }
            }
        }
        let (rates, has) = (view.rates(), |building| !view.corners_of(building).is_empty());
        let worth = as_numbers(rates).map(|rate| 1.0 / rate);
        let traded = dot(&pips, &worth);
        let upgrade = match view.left(Purchase::City) > 0 && has(Purchase::Settlement) {
            true => (Purchase::City, true),
            false => (Purchase::Tower, has(Purchase::City)),
        };
        let prices =
            [(Purchase::Road, true), (Purchase::Settlement, true), (Purchase::Card, true), upgrade]
                .map(|(purchase, has_a_site)| {
                    (has_a_site && view.left(purchase) > 0)
                        .then(|| as_numbers(view.rules().price(purchase)))
                });
        let wait = pips.map(|pips| 9.0 / (pips + 0.45 * traded + 0.1));
        Self { pips, rates, worth, wait, blocked, prices }
    }

    /// How soon `cards` come, from 0 to 1.
    #[inline]
    fn ease(&self, cards: &ByResource) -> f32 {
        3.0 / (3.0 + dot(cards, &self.wait))
    }

    #[inline]
    pub fn describe(&self, view: View<'_>, sheet: &mut Sheet) {
        let (Self { pips, worth, blocked, .. }, rules) = (self, view.rules());
        let (lost, by_port) =
            (blocked.iter().sum::<f32>() / 8.0, worth.map(|it| it - 1.0 / rules.bank_rate as f32));
        sheet.put(pips.map(|pips| pips.sqrt() / 3.0));
        sheet.put([
            pips.iter().sum::<f32>() / 30.0,
            dot(pips, worth) / 10.0,
            lost,
            lost * f32::from(view.holds(Development::Knight) == 0),
            dot(blocked, &self.wait) / 8.0,
            8.0 * by_port.into_iter().fold(1.0, f32::at_most),
            each(|lane| pips[lane] * by_port[lane]).into_iter().fold(0.0, f32::at_least) / 3.0,
        ]);
        sheet.put(self.prices.map(|price| price.map_or(0.0, |price| 2.0 * self.ease(&price))));
        sheet.put(usual_prices(rules).map(|price| pace(pips, &price, 8.0) / 4.0));

        let settled = view.corners_of(Purchase::Settlement);
        let pips_at = |&corner: &u16| view.layout().corners[usize::from(corner)].all_pips();
        let (mut paying, mut richest) = (0.0, 0.0_f32);
        for (roll, cards) in (0_u8..).zip(view.income()).skip(2) {
            let (pips, cards) = (f32::from(6 - roll.abs_diff(7)), cards.total().as_f32());
            (paying, richest) =
                (paying + pips * cards.at_most(1.0), richest.at_least(pips * cards));
        }
        sheet.put([
            capped(settled.len() as u32, 5),
            f32::from(settled.iter().map(pips_at).max().unwrap_or(0)) / 12.0,
            paying / 24.0,
            richest / 16.0,
        ]);
    }

    #[inline]
    pub fn describe_hand(&self, view: View<'_>, sheet: &mut Sheet) {
        let (rules, held) = (view.rules(), as_numbers(view.hand()));
        let (size, limit) = (held.iter().sum::<f32>(), rules.hand_limit as f32);
        let per_pip = rules.players as f32 / 36.0;
        let in_a_round = each(|lane| held[lane] + per_pip * (self.pips[lane] - self.blocked[lane]));
        sheet.put(held.map(|cards| cards.at_most(4.0) / 3.0));
        sheet.put([
            size.at_most(20.0) / 8.0,
            dot(&held, &self.worth).at_most(6.0) / 3.0,
            (size - limit + 3.0).clamp(0.0, 4.0) / 4.0,
            f32::from(size > limit + 0.001),
            (in_a_round.iter().sum::<f32>() - limit).clamp(0.0, 8.0) / 4.0,
        ]);
        let over = |a: &ByResource, b: &ByResource| each(|lane| (a[lane] - b[lane]).at_least(0.0));
        let ease = |price: Option<_>| price.map_or(0.0, |price| self.ease(&over(&price, &held)));
        sheet.put(self.prices.map(ease));
        let [road, settlement, card, upgrade] = self.prices;
        let both = road.zip(settlement).map(|(a, b)| each(|lane| a[lane] + b[lane]));
        // How near each is once the bank has taken what is spare: now, and by its next turn.
        let nearness = |hand: &ByResource, price: Option<ByResource>, whole: fn(f32) -> f32| {
            price.map_or(0.0, |price| {
                let spare = over(hand, &price);
                let bought: f32 = each(|lane| whole(spare[lane] * self.worth[lane])).iter().sum();
                let short = over(&price, hand).iter().sum::<f32>() - bought;
                1.0 - short.clamp(-1.0, 3.0) / 3.0
            })
        };
        let prices = [road, settlement, card, upgrade, both];
        sheet.put(prices.map(|price| nearness(&held, price, |it| (it + 0.01) as u8 as f32)));
        sheet.put(prices.map(|price| nearness(&in_a_round, price, |it| 0.7 * it)));
    }
}
