//! The roll: production, or what a 7 costs.

use super::action::{Phase, Seat};
use super::bits::{nth_one, ones};
use super::discards;
use super::event::{Deed, Event, Log};
use super::state::Game;
use crate::board::Resource;
use crate::rules::{Amount, Cards};

const THROWS: usize = 36;

impl Game {
    #[inline]
    pub(super) fn roll(&mut self, named: Option<u8>, log: &mut impl Log) {
        // Thrown even when named, so that the later rolls stay the same.
        let throw = if self.rules.dice_deck { self.draw_throw() } else { self.dice.below(THROWS) };
        let faces = [1 + throw / 6, 1 + throw % 6];
        let sum = named.map_or(faces[0] + faces[1], usize::from);
        self.rolls[sum] = self.rolls[sum].saturating_add(1);
        self.has_rolled = true;
        let dice = named.is_none().then_some(faces.map(|face| face as u8));
        log(Event { dice, ..Event::new(self.turn, self.current, Deed::Rolled(sum as u8)) });
        if sum == 7 {
            return self.call_for_discards(log);
        }
        self.phase = Phase::Main;
        let due = self.players.iter().fold(Cards::NONE, |due, player| due + player.income[sum]);
        if self.bank.covers(due) {
            self.pay_in_full(sum, due, log);
        } else {
            self.ration(sum, due, log);
        }
        if self.layout.gold_rolls >> sum & 1 == 1 {
            self.pay_gold(sum, log);
        }
    }

    #[inline(always)]
    fn pay_in_full(&mut self, sum: usize, due: Cards, log: &mut impl Log) {
        self.bank -= due;
        for (seat, player) in self.players.iter_mut().enumerate() {
            player.hand += player.income[sum];
            if !player.income[sum].is_empty() {
                log(Event::new(self.turn, seat, Deed::Collected(player.income[sum])));
            }
        }
    }

    #[inline(never)]
    fn draw_throw(&mut self) -> usize {
        if self.throws_left == 0 {
            self.throws_left = (1 << THROWS) - 1;
        }
        let throw =
            nth_one(self.throws_left, self.dice.below(self.throws_left.count_ones() as usize));
        self.throws_left &= !(1 << throw);
        throw
    }

    /// What the bank can't pay to all goes to nobody, but a sole claimant gets what is left.
    #[cold]
    fn ration(&mut self, sum: usize, due: Cards, log: &mut impl Log) {
        let bank = self.bank;
        for seat in 0..self.players.len() {
            let claim = self.players[seat].income[sum];
            let is_paid = |&(resource, amount): &(Resource, Amount)| {
                due[resource] <= bank[resource] || due[resource] == amount
            };
            let paid = claim.iter().filter(is_paid).collect::<Cards>().least(bank);
            self.collect(seat, paid, log);
            (claim - paid)
                .held()
                .for_each(|(resource, _)| self.tell(log, seat, Deed::WentWithout(resource)));
        }
    }

    pub(super) fn collect(&mut self, seat: Seat, cards: Cards, log: &mut impl Log) {
        if !cards.is_empty() {
            self.draw(seat, cards);
            self.tell(log, seat, Deed::Collected(cards));
        }
    }

    fn call_for_discards(&mut self, log: &mut impl Log) {
        let limit = Amount::whole(self.rules.hand_limit);
        let over = self.seats_where(|player| player.hand.total() > limit);
        (self.phase, self.waiting) = (Phase::Discard, over);
        if over == 0 {
            self.rouse_robber(log);
        } else if self.rules.random_discard {
            for seat in ones(over.into()) {
                let (hand, due) = (self.players[seat].hand, self.discard_due(seat));
                let lost = discards::drawn(hand, due, &mut self.thefts);
                self.discard(seat, lost, log);
            }
        }
    }

    /// Half the hand, rounded down to a card or to a hundredth.
    pub(super) fn discard_due(&self, seat: Seat) -> Amount {
        let half = Amount::from_hundredths(self.players[seat].hand.total().hundredths() / 2);
        if self.rules.decimal { half } else { Amount::whole(half.floor()) }
    }

    pub(super) fn discard(&mut self, seat: Seat, cards: Cards, log: &mut impl Log) {
        self.pay(seat, cards);
        self.waiting &= !(1 << seat);
        self.tell(log, seat, Deed::Discarded(cards));
        if self.waiting == 0 {
            self.rouse_robber(log);
        }
    }
}
