//! The roll: production, or what a 7 costs.

use super::decision::Decision;
use super::discards;
use super::event::{Event, EventKind, Log};
use super::seats::{Seat, Seats};
use super::state::Game;
use crate::map::board::Resource;
use crate::map::rules::{Amount, Cards};

impl Game {
    #[inline]
    pub(super) fn roll(&mut self, named: Option<u8>, log: &mut impl Log) {
        // Thrown even when named, so that the later rolls stay the same.
        let faces = self.throw();
        let sum = usize::from(named.unwrap_or(faces[0] + faces[1]));
        self.rolls[sum] = self.rolls[sum].saturating_add(1);
        if self.rules.balanced_dice {
            self.note_recent_roll(sum as u8);
        }
        self.due.decision = Decision::Main;
        let rolled = Event::new(self.turn.number, self.turn.current, EventKind::Rolled(sum as u8));
        log(Event { dice: named.is_none().then_some(faces), ..rolled });
        if sum == 7 {
            return self.roll_seven();
        }
        let due = self.players.iter().fold(Cards::NONE, |due, player| due + player.income[sum]);
        if self.bank.covers(due) {
            self.pay_in_full(sum, due, log);
        } else {
            self.ration(sum, due, log);
        }
        if self.layout.gold_rolls >> sum & 1 == 1 {
            self.pay_gold(sum);
        }
    }

    #[inline(always)]
    fn pay_in_full(&mut self, sum: usize, due: Cards, log: &mut impl Log) {
        self.bank -= due;
        for (seat, player) in self.players.iter_mut().enumerate() {
            player.hand += player.income[sum];
            if !player.income[sum].is_empty() {
                log(Event::new(self.turn.number, seat, EventKind::Collected(player.income[sum])));
            }
        }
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
                .for_each(|(resource, _)| self.emit(log, seat, EventKind::WentWithout(resource)));
        }
    }

    pub(super) fn collect(&mut self, seat: Seat, cards: Cards, log: &mut impl Log) {
        if !cards.is_empty() {
            self.draw(seat, cards);
            self.emit(log, seat, EventKind::Collected(cards));
        }
    }

    fn roll_seven(&mut self) {
        let limit = Amount::whole(self.rules.hand_limit);
        let over = self.seats_where(|player| player.hand.total() > limit);
        self.push(Seats::only(self.turn.current), Decision::Robber);
        if !over.is_empty() {
            self.push(over, Decision::Discard);
        }
    }

    pub(super) fn discard_at_random(&mut self, log: &mut impl Log) {
        for seat in self.due.seats.iter() {
            let (hand, due) = (self.players[seat].hand, self.discard_due(seat));
            let lost = discards::drawn(hand, due, &mut self.chance.thefts);
            self.discard(seat, lost, log);
        }
    }

    /// Half the hand, rounded down to a card or to a hundredth.
    pub(super) fn discard_due(&self, seat: Seat) -> Amount {
        let half = Amount::from_hundredths(self.players[seat].hand.total().hundredths() / 2);
        if self.rules.decimal { half } else { Amount::whole(half.floor()) }
    }

    pub(super) fn discard(&mut self, seat: Seat, cards: Cards, log: &mut impl Log) {
        self.pay(seat, cards);
        self.due.seats = self.due.seats - Seats::only(seat);
        self.emit(log, seat, EventKind::Discarded(cards));
    }
}
