//! The legal moves. They are counted by kind, so that one can be picked without listing the rest.

use super::action::{Action, Phase, Seat};
use super::bits::{few_ones, nth_one};
use super::discards;
use super::state::Game;
use crate::board::{CornerId, EdgeId, Resource};
use crate::rng::Rng;
use crate::rules::{Amount, Cards, Deck, Development, Purchase};

/// How many moves of each kind a player has between the roll and the end of the turn.
#[derive(Clone, Copy)]
struct TurnMoves {
    /// A bit for each resource that the player can pay in, and for each that the bank has.
    givable: u32,
    stocked: u32,
    bank_trades: usize,
    roads: usize,
    buy: usize,
    settlements: usize,
    cities: usize,
    towers: usize,
    cards: usize,
}

impl TurnMoves {
    /// With the end of the turn.
    #[inline(always)]
    fn len(&self) -> usize {
        1 + self.bank_trades
            + self.roads
            + self.buy
            + self.settlements
            + self.cities
            + self.towers
            + self.cards
    }
}

impl Game {
    /// Gives `visit` each legal move. Only discards and picks allocate.
    pub(super) fn for_each_legal(&self, seat: Seat, mut visit: impl FnMut(Action)) {
        match self.phase {
            _ if !self.may_act(seat) => {}
            Phase::Discard => {
                let ways = discards::list(self.players[seat].hand, self.discard_due(seat));
                ways.into_iter().map(Action::Discard).for_each(visit);
            }
            Phase::Gold => {
                let ways = discards::list(self.bank, self.picks_due(seat));
                ways.into_iter().map(Action::Gold).for_each(visit);
            }
            Phase::Main | Phase::SpecialBuild => {
                let moves = self.turn_moves(seat);
                (0..moves.len()).for_each(|n| visit(self.nth_turn_move(seat, &moves, n)));
                self.for_each_uncounted(seat, true, &mut visit);
            }
            _ => {
                (0..self.count_other_moves(seat)).for_each(|n| visit(self.nth_other_move(seat, n)));
                self.for_each_uncounted(seat, true, &mut visit);
            }
        }
    }

    /// Only for a seat that may act.
    pub(super) fn random_action(&self, seat: Seat, rng: &mut Rng) -> Action {
        match self.rules.mortgages {
            true => self.random_rare_action(seat, true, rng),
            false => self.random_action_but_mortgages(seat, rng),
        }
    }

    /// Only for a seat that may act.
    #[inline(always)]
    pub(super) fn random_action_but_mortgages(&self, seat: Seat, rng: &mut Rng) -> Action {
        match self.phase {
            // Over a quarter of all moves, so it is spared the counting.
            Phase::Roll if !self.has_card_to_play(seat) => Action::Roll,
            Phase::Main | Phase::SpecialBuild if !self.rules.has_ships() => {
                let moves = self.turn_moves(seat);
                self.nth_turn_move(seat, &moves, rng.below(moves.len()))
            }
            _ => self.random_rare_action(seat, false, rng),
        }
    }

    #[inline(never)]
    fn random_rare_action(&self, seat: Seat, with_mortgages: bool, rng: &mut Rng) -> Action {
        let (hand, mut uncounted) = (self.players[seat].hand, 0);
        let (moves, counted) = match self.phase {
            Phase::Discard => {
                return Action::Discard(discards::random(hand, self.discard_due(seat), rng));
            }
            Phase::Gold => {
                return Action::Gold(discards::random(self.bank, self.picks_due(seat), rng));
            }
            Phase::Main | Phase::SpecialBuild => {
                let moves = self.turn_moves(seat);
                (Some(moves), moves.len())
            }
            _ => (None, self.count_other_moves(seat)),
        };
        self.for_each_uncounted(seat, with_mortgages, &mut |_| uncounted += 1);
        let n = rng.below(uncounted + counted);
        match (n.checked_sub(uncounted), moves) {
            (Some(n), Some(moves)) => self.nth_turn_move(seat, &moves, n),
            (Some(n), None) => self.nth_other_move(seat, n),
            (None, _) => {
                let (mut passed, mut chosen) = (0, Action::End);
                self.for_each_uncounted(seat, with_mortgages, &mut |action| {
                    (passed, chosen) = (passed + 1, if passed == n { action } else { chosen });
                });
                chosen
            }
        }
    }

    /// The moves that only some rule sets have, which are listed in order to be counted.
    #[inline]
    fn for_each_uncounted(&self, seat: Seat, with_mortgages: bool, visit: &mut dyn FnMut(Action)) {
        if with_mortgages && self.rules.mortgages && self.phase == Phase::Main {
            let corners = self.players[seat].buildings();
            corners.for_each(|corner| visit(Action::Mortgage(CornerId(corner as u32))));
        }
        if self.rules.has_ships() {
            self.for_each_ship_move(seat, visit);
        }
    }

    #[inline]
    fn count_other_moves(&self, seat: Seat) -> usize {
        match self.phase {
            Phase::Roll => 1 + self.count_cards(seat),
            Phase::Robber => self.count_robber_tiles() + self.count_pirate_tiles(),
            Phase::Steal => self.victims.count_ones() as usize,
            Phase::SetupSettlement => self.pieces.starting_corners().len(),
            // No neighbour is settled, so all its edges are empty.
            Phase::SetupRoad => {
                self.layout.corners[usize::from(self.newest_settlement(seat))].links.len()
            }
            Phase::FreeRoad if self.left(seat, Purchase::Road) == 0 => 0,
            Phase::FreeRoad => self.pieces.buildable_edges(seat).len(),
            Phase::Offer if seat == self.current => 1 + self.offer.takers().count(),
            Phase::Offer => 1 + usize::from(self.judge_holding(seat, self.offer.goods[1]).is_ok()),
            Phase::Main | Phase::SpecialBuild | Phase::Discard | Phase::Gold | Phase::Over => 0,
        }
    }

    #[inline]
    fn nth_other_move(&self, seat: Seat, n: usize) -> Action {
        let road = |edge: usize| Action::Road(EdgeId(edge as u32));
        match self.phase {
            Phase::Roll => n.checked_sub(1).map_or(Action::Roll, |n| self.nth_card(seat, n)),
            Phase::Robber => match n.checked_sub(self.count_robber_tiles()) {
                None => Action::Robber(self.layout.tiles[self.nth_robber_tile(n)].hex),
                Some(n) => Action::Pirate(self.layout.seas[self.nth_pirate_tile(n)].hex),
            },
            Phase::Steal => Action::Steal(nth_one(self.victims.into(), n)),
            Phase::SetupSettlement => {
                Action::Settlement(CornerId(self.pieces.starting_corners().nth(n) as u32))
            }
            Phase::SetupRoad => road(
                self.layout.corners[usize::from(self.newest_settlement(seat))].links[n].edge.into(),
            ),
            Phase::FreeRoad => road(self.pieces.buildable_edges(seat).nth(n)),
            Phase::Offer if seat == self.current => {
                self.offer.takers().nth(n).map_or(Action::Cancel, Action::TradeWith)
            }
            Phase::Offer => [Action::Decline, Action::Accept][n],
            Phase::Main | Phase::SpecialBuild | Phase::Discard | Phase::Gold | Phase::Over => {
                Action::End
            }
        }
    }

    #[inline(always)]
    fn turn_moves(&self, seat: Seat) -> TurnMoves {
        let (player, is_own_turn) = (&self.players[seat], self.phase == Phase::Main);
        let can_pay = |purchase| player.hand.covers(self.rules.price(purchase));
        let can_build = |piece| can_pay(piece) & (player.left(piece) > 0);
        let upgrades =
            |building, from| usize::from(can_build(building)) * player.corners_of(from).len();
        let (givable, stocked) =
            (player.hand.at_least(self.rates(seat)), self.bank.at_least(Cards::ONE_OF_EACH));
        TurnMoves {
            givable,
            stocked,
            bank_trades: usize::from(is_own_turn)
                * (few_ones(givable) * few_ones(stocked) - few_ones(givable & stocked)),
            roads: if can_build(Purchase::Road) {
                self.pieces.buildable_edges(seat).len()
            } else {
                0
            },
            buy: usize::from(can_pay(Purchase::Card) & (self.deck != Deck::default())),
            settlements: match can_build(Purchase::Settlement) {
                true => self.pieces.settleable_corners(seat).len(),
                false => 0,
            },
            cities: upgrades(Purchase::City, Purchase::Settlement),
            towers: if self.rules.towers > 0 {
                upgrades(Purchase::Tower, Purchase::City)
            } else {
                0
            },
            cards: if is_own_turn { self.count_cards(seat) } else { 0 },
        }
    }

    #[inline(always)]
    fn nth_turn_move(&self, seat: Seat, moves: &TurnMoves, mut n: usize) -> Action {
        let own = |building, n: usize| CornerId(self.players[seat].corners_of(building)[n].into());
        let mut is_among = |count: usize| n.checked_sub(count).map(|rest| n = rest).is_none();
        if is_among(1) {
            Action::End
        } else if is_among(moves.bank_trades) {
            nth_bank_trade(moves.givable, moves.stocked, n)
        } else if is_among(moves.roads) {
            Action::Road(EdgeId(self.pieces.buildable_edges(seat).nth(n) as u32))
        } else if is_among(moves.buy) {
            Action::Buy
        } else if is_among(moves.settlements) {
            Action::Settlement(CornerId(self.pieces.settleable_corners(seat).nth(n) as u32))
        } else if is_among(moves.cities) {
            Action::City(own(Purchase::Settlement, n))
        } else if is_among(moves.towers) {
            Action::Tower(own(Purchase::City, n))
        } else {
            self.nth_card(seat, n)
        }
    }

    /// True at least when there is one.
    #[inline]
    fn has_card_to_play(&self, seat: Seat) -> bool {
        let ready = |card: Development| self.players[seat].ready[card as usize];
        let progress = ready(Development::RoadBuilding)
            | ready(Development::Plenty)
            | ready(Development::Monopoly);
        self.may_play_card & (ready(Development::Knight) | progress != 0)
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
        let has = move |card: Development| {
            self.players[seat].ready[card as usize] > 0 && self.rules.allows_playing(card)
        };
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
