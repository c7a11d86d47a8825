//! The legal moves. They are counted by kind, so that one can be picked without listing the rest.

use super::bits::nth_one;
use super::{Action, Amount, Cards, Development, Game, Phase, Seat, discards};
use crate::board::{CornerId, EdgeId, Resource};
use crate::rng::Rng;

impl Game {
    pub(super) fn legal_actions(&self, seat: Seat) -> Vec<Action> {
        if !self.may_act(seat) {
            return Vec::new();
        }
        if self.phase == Phase::Discard {
            let ways = discards::list(self.players[seat].hand, self.discard_due(seat));
            return ways.into_iter().map(Action::Discard).collect();
        }
        let mut count = 0;
        self.pick(seat, |all| {
            count = all;
            0
        });
        (0..count).map(|n| self.pick(seat, |_| n)).collect()
    }

    /// Only for a seat that may act.
    #[inline]
    pub(super) fn random_action(&self, seat: Seat, rng: &mut Rng) -> Action {
        match self.phase {
            // Over a quarter of all moves, so it is spared the counting.
            Phase::Roll if !self.has_card_to_play(seat) => Action::Roll,
            Phase::Main => self.pick_in_turn(seat, |count| rng.below(count)),
            _ => self.random_rare_action(seat, rng),
        }
    }

    #[inline(never)]
    fn random_rare_action(&self, seat: Seat, rng: &mut Rng) -> Action {
        match self.phase {
            Phase::Discard => Action::Discard(discards::random(
                self.players[seat].hand,
                self.discard_due(seat),
                rng,
            )),
            _ => self.pick(seat, |count| rng.below(count)),
        }
    }

    /// Tells `choose` how many moves there are, which is at least one, and gives the one that it names.
    #[inline]
    fn pick(&self, seat: Seat, choose: impl FnOnce(usize) -> usize) -> Action {
        let edge = |index: usize| Action::Road(EdgeId(index as u32));
        match self.phase {
            Phase::Roll => match choose(1 + self.count_cards(seat)) {
                0 => Action::Roll,
                n => self.nth_card(seat, n - 1),
            },
            Phase::Main | Phase::SpecialBuild => self.pick_in_turn(seat, choose),
            Phase::Robber => {
                let n = choose(self.map.fields.len() - usize::from(self.robber.is_some()));
                Action::Robber(
                    self.map.fields[n + usize::from(self.robber.is_some_and(|robber| n >= robber))]
                        .hex,
                )
            }
            Phase::Steal => Action::Steal(nth_one(
                self.victims.into(),
                choose(self.victims.count_ones() as usize),
            )),
            Phase::SetupSettlement => {
                let open = self.ground.open_corners();
                Action::Settlement(CornerId(open.nth(choose(open.len())) as u32))
            }
            // No neighbour is settled, so all its edges are empty.
            Phase::SetupRoad => {
                let links = &self.map.sites[usize::from(self.newest_settlement(seat))].links;
                edge(links[choose(links.len())].edge.into())
            }
            Phase::FreeRoad => {
                let sites = self.ground.road_sites(seat);
                edge(sites.nth(choose(sites.len())))
            }
            Phase::Offer if seat == self.current => {
                let n = choose(1 + self.offer.takers().count());
                self.offer.takers().nth(n).map_or(Action::Cancel, Action::TradeWith)
            }
            Phase::Offer => [Action::Decline, Action::Accept]
                [choose(1 + usize::from(self.players[seat].hand.covers(self.offer.get)))],
            Phase::Discard | Phase::Over => Action::End,
        }
    }

    #[inline(always)]
    fn pick_in_turn(&self, seat: Seat, choose: impl FnOnce(usize) -> usize) -> Action {
        let (player, is_own_turn) = (&self.players[seat], self.phase == Phase::Main);
        let can = |price, left: usize| player.hand.covers(price) & (left > 0);
        let (givable, stocked) =
            (player.hand.at_least(self.rates(seat)), self.bank.at_least(Cards::ONE_OF_EACH));
        let bank = usize::from(is_own_turn)
            * (few_ones(givable) * few_ones(stocked) - few_ones(givable & stocked));
        let buy = usize::from(can(Cards::DEVELOPMENT, usize::from(self.deck != [0; 5])));
        let cities =
            usize::from(can(Cards::CITY, self.cities_left(seat))) * player.settlements.len();
        let (road_sites, settlement_sites) =
            (self.ground.road_sites(seat), self.ground.settlement_sites(seat));
        let roads = if can(Cards::ROAD, self.roads_left(seat)) { road_sites.len() } else { 0 };
        let settlements = if can(Cards::SETTLEMENT, self.settlements_left(seat)) {
            settlement_sites.len()
        } else {
            0
        };
        let cards = if is_own_turn { self.count_cards(seat) } else { 0 };

        let mut n = choose(1 + bank + roads + buy + settlements + cities + cards);
        let mut is_among = |count: usize| n.checked_sub(count).map(|rest| n = rest).is_none();
        if is_among(1) {
            Action::End
        } else if is_among(bank) {
            nth_bank_trade(givable, stocked, n)
        } else if is_among(roads) {
            Action::Road(EdgeId(road_sites.nth(n) as u32))
        } else if is_among(buy) {
            Action::Buy
        } else if is_among(settlements) {
            Action::Settlement(CornerId(settlement_sites.nth(n) as u32))
        } else if is_among(cities) {
            Action::City(CornerId(player.settlements[n].into()))
        } else {
            self.nth_card(seat, n)
        }
    }

    #[inline]
    fn has_card_to_play(&self, seat: Seat) -> bool {
        let [knights, roads, plenty, monopoly, _] = self.players[seat].ready;
        self.may_play_card & (knights | roads | plenty | monopoly != 0)
    }

    #[inline]
    fn count_cards(&self, seat: Seat) -> usize {
        if self.has_card_to_play(seat) { self.count_card_plays(seat) } else { 0 }
    }

    #[inline(never)]
    fn count_card_plays(&self, seat: Seat) -> usize {
        self.card_plays(seat).count()
    }

    #[inline(never)]
    fn nth_card(&self, seat: Seat, n: usize) -> Action {
        self.card_plays(seat).nth(n).unwrap_or(Action::End)
    }

    fn card_plays(&self, seat: Seat) -> impl Iterator<Item = Action> + '_ {
        let has = move |card: Development| self.players[seat].ready[card as usize] > 0;
        let resources_if = move |card| if has(card) { Resource::ALL } else { &[] }.iter().copied();
        let pairs = resources_if(Development::Plenty).flat_map(|first| {
            Resource::ALL[first as usize..]
                .iter()
                .map(move |&second| Cards::of(first, 1) + Cards::of(second, 1))
        });
        (has(Development::Knight).then_some(Action::Knight).into_iter())
            .chain(has(Development::RoadBuilding).then_some(Action::RoadBuilding))
            .chain(resources_if(Development::Monopoly).map(Action::Monopoly))
            .chain(pairs.filter(|&cards| self.bank.covers(cards)).map(Action::Plenty))
    }
}

/// `givable` and `stocked` have a bit for each resource.
#[inline]
fn nth_bank_trade(givable: u32, stocked: u32, n: usize) -> Action {
    let gets_for =
        |give: usize| u64::from((givable >> give & 1) * (stocked & !(1 << give))) << (8 * give);
    let pair = nth_one((0..Resource::COUNT).map(gets_for).sum(), n);
    Action::Bank {
        give: Resource::ALL[pair / 8],
        get: Resource::ALL[pair % 8],
        amount: Amount::ONE,
    }
}

/// `count_ones` for five bits, which is slow where the processor is not known to have it.
#[inline]
fn few_ones(bits: u32) -> usize {
    usize::from(
        b"\0\x01\x01\x02\x01\x02\x02\x03\x01\x02\x02\x03\x02\x03\x03\x04"[bits as usize % 16],
    ) + (bits >> 4) as usize
}
