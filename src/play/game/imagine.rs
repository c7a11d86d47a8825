//! Dealing the hidden cards afresh, for a bot that looks ahead.

use super::chance::Chance;
use super::seats::Seat;
use super::state::Game;
use crate::base::rng::{Rng, Seed};
use crate::map::board::Resource;
use crate::map::rules::{Amount, Cards, Deck, Development};

/// A card that was held through a turn is this many times likelier a point than its share suggests.
const POINTS_LINGER: usize = 4;

impl Game {
    /// A game that `seat` could not tell from this one. It depends on no secret of this one: only
    /// on what all the hidden cards come to, which anyone can count.
    ///
    /// `hands` gives the cards that a rival has shown, and those that they likely hold. They get
    /// as much of those as fits, and the rest at random.
    pub(super) fn imagined_by(
        &self,
        seat: Seat,
        hands: impl Fn(Seat) -> [Cards; 2],
        rng: &mut Rng,
    ) -> Self {
        let mut game = self.clone();
        let rivals = || (0..self.players.len()).filter(move |&rival| rival != seat);
        let mut pool = rivals().fold(Cards::NONE, |pool, rival| pool + self.players[rival].hand);
        rivals().for_each(|rival| game.players[rival].hand = Cards::NONE);
        for certainty in 0..3 {
            for rival in rivals() {
                let dealt = &mut game.players[rival].hand;
                let fitting =
                    hands(rival).get(certainty).map_or(pool, |&known| (known - *dealt).least(pool));
                let more = drawn(fitting, self.players[rival].hand.total() - dealt.total(), rng);
                (*dealt, pool) = (*dealt + more, pool - more);
            }
        }
        game.deck = self.unseen_cards(seat);
        rivals().for_each(|rival| game.redeal_cards(rival, rng));
        let seed = Seed::from(rng.below(usize::MAX >> (usize::BITS - 32)) as u64);
        game.chance = Chance::new(seed);
        game
    }

    /// The development cards that are in the deck or in a rival's hand.
    #[inline]
    pub(super) fn unseen_cards(&self, seat: Seat) -> Deck {
        let rivals = || self.players.iter().enumerate().filter(move |&(rival, _)| rival != seat);
        std::array::from_fn(|card| {
            self.deck[card]
                + rivals().map(|(_, rival)| rival.ready[card] + rival.fresh[card]).sum::<u8>()
        })
    }

    fn redeal_cards(&mut self, seat: Seat, rng: &mut Rng) {
        let player = &mut self.players[seat];
        let sizes = [&mut player.ready, &mut player.fresh]
            .map(|pile| std::mem::take(pile).iter().map(|&count| u32::from(count)).sum::<u32>());
        for (is_ready, size) in [true, false].into_iter().zip(sizes) {
            for _ in 0..size {
                let mut weights = self.deck.map(|count| 16 * usize::from(count));
                let points = &mut weights[Development::Point as usize];
                // With one point more they would have won already.
                *points = match self.points(seat) + 1 >= self.rules.points {
                    true => (*points).min(1),
                    false => *points * if is_ready { POINTS_LINGER } else { 1 },
                };
                let Some(card) = rng.weighted(&weights) else { return };
                let player = &mut self.players[seat];
                self.deck[card] -= 1;
                (if is_ready { &mut player.ready } else { &mut player.fresh })[card] += 1;
            }
        }
    }

    /// Makes the next card that is bought this one, in an imagined game.
    pub(crate) fn stack_deck(&mut self, card: Development) {
        let size = self.deck_size().min(u8::MAX.into()) as u8;
        self.deck = Deck::default();
        self.deck[card as usize] = size;
    }

    pub(crate) fn without_offers(mut self) -> Self {
        self.rules.player_trade = false;
        self
    }

    /// Swaps cards between two hands out of turn, in an imagined game.
    pub(crate) fn swap_cards(&mut self, seats: [Seat; 2], cards: [Cards; 2]) {
        self.hand_over(seats[0], seats[1], cards[0]);
        self.hand_over(seats[1], seats[0], cards[1]);
    }
}

/// So much of `pool`, a card at a time.
fn drawn(pool: Cards, amount: Amount, rng: &mut Rng) -> Cards {
    if amount >= pool.total() {
        return pool;
    }
    let mut hand = Cards::NONE;
    while hand.total() < amount {
        let left = pool - hand;
        let weights: [usize; Resource::COUNT] =
            std::array::from_fn(|at| left[Resource::ALL[at]].hundredths() as usize);
        let Some(resource) = rng.weighted(&weights).map(|at| Resource::ALL[at]) else { break };
        hand += Cards::only(resource, left[resource].min(Amount::ONE).min(amount - hand.total()));
    }
    hand
}
