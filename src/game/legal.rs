//! The legal moves. They are counted by kind, so that one can be picked without listing the rest.

use super::bits::nth_one;
use super::{Action, Amount, Cards, Development, Game, Phase, Seat, discards};
use crate::board::{CornerId, EdgeId, Resource};
use crate::rng::Rng;

/// Each kind of move in a turn, after the one that ends it or rolls.
#[derive(Clone, Copy)]
enum Kind {
    Bank,
    Road,
    Buy,
    Settlement,
    City,
    Card,
}

const KINDS: [Kind; 6] =
    [Kind::Bank, Kind::Road, Kind::Buy, Kind::Settlement, Kind::City, Kind::Card];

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

    #[inline]
    pub(super) fn random_action(&self, seat: Seat, rng: &mut Rng) -> Option<Action> {
        self.may_act(seat).then(|| match self.phase {
            Phase::Discard => Action::Discard(discards::random(
                self.players[seat].hand,
                self.discard_due(seat),
                rng,
            )),
            _ => self.pick(seat, |count| rng.below(count)),
        })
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
            Phase::Steal => {
                let victims = self.victims();
                Action::Steal(nth_one(victims.into(), choose(victims.count_ones() as usize)))
            }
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

    #[inline]
    fn pick_in_turn(&self, seat: Seat, choose: impl FnOnce(usize) -> usize) -> Action {
        let (player, is_own_turn) = (&self.players[seat], self.phase == Phase::Main);
        let can = |price, left: usize| player.hand.covers(price) & (left > 0);
        let (givable, stocked) =
            (player.hand.at_least(self.rates(seat)), self.bank.at_least(Cards::ONE_OF_EACH));
        let counts = KINDS.map(|kind| match kind {
            Kind::Bank => {
                usize::from(is_own_turn)
                    * (few_ones(givable) * few_ones(stocked) - few_ones(givable & stocked))
            }
            Kind::Road if can(Cards::ROAD, self.roads_left(seat)) => {
                self.ground.road_sites(seat).len()
            }
            Kind::Buy => usize::from(can(Cards::DEVELOPMENT, usize::from(self.deck != [0; 5]))),
            Kind::Settlement if can(Cards::SETTLEMENT, self.settlements_left(seat)) => {
                self.ground.settlement_sites(seat).len()
            }
            Kind::City => {
                usize::from(can(Cards::CITY, self.cities_left(seat))) * player.settlements.len()
            }
            Kind::Card if is_own_turn => self.count_cards(seat),
            _ => 0,
        });
        let Some(mut n) = choose(1 + counts.iter().sum::<usize>()).checked_sub(1) else {
            return Action::End;
        };
        for (kind, count) in KINDS.into_iter().zip(counts) {
            if n >= count {
                n -= count;
                continue;
            }
            return match kind {
                Kind::Bank => {
                    let gets_for = |give: usize| {
                        u64::from((givable >> give & 1) * (stocked & !(1 << give))) << (8 * give)
                    };
                    let pair = nth_one((0..Resource::COUNT).map(gets_for).sum(), n);
                    Action::Bank {
                        give: Resource::ALL[pair / 8],
                        get: Resource::ALL[pair % 8],
                        amount: Amount::ONE,
                    }
                }
                Kind::Road => Action::Road(EdgeId(self.ground.road_sites(seat).nth(n) as u32)),
                Kind::Buy => Action::Buy,
                Kind::Settlement => {
                    Action::Settlement(CornerId(self.ground.settlement_sites(seat).nth(n) as u32))
                }
                Kind::City => Action::City(CornerId(player.settlements[n].into())),
                Kind::Card => self.nth_card(seat, n),
            };
        }
        Action::End
    }

    #[inline]
    fn count_cards(&self, seat: Seat) -> usize {
        let [knights, roads, plenty, monopoly, _] = self.players[seat].ready;
        if self.may_play_card & (knights | roads | plenty | monopoly != 0) {
            self.card_plays(seat).count()
        } else {
            0
        }
    }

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

/// `count_ones` for five bits, which is slow where the processor is not known to have it.
#[inline]
fn few_ones(bits: u32) -> usize {
    usize::from(
        b"\0\x01\x01\x02\x01\x02\x02\x03\x01\x02\x02\x03\x02\x03\x03\x04"[bits as usize % 16],
    ) + (bits >> 4) as usize
}
