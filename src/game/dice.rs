//! The roll: production, or discards and the robber.

use super::apply::Log;
use super::{Amount, Cards, Deed, Game, Phase, Seat};
use crate::board::Resource;
use crate::hex::Hex;

impl Game {
    #[inline]
    pub(super) fn roll(&mut self, named: Option<u8>, log: &mut impl Log) {
        // Thrown even when named, so that the later rolls stay the same.
        let faces = self.dice.below(36);
        let sum = named.map_or(2 + faces / 6 + faces % 6, usize::from);
        self.rolls[sum] = self.rolls[sum].saturating_add(1);
        self.has_rolled = true;
        self.tell(log, self.current, Deed::Rolled(sum as u8));
        if sum == 7 {
            let limit = Amount::whole(self.rules.hand_limit);
            let over = |seats, (seat, player): (Seat, &super::Player)| {
                seats | u32::from(player.hand.total() > limit) << seat
            };
            (self.phase, self.waiting) =
                (Phase::Discard, self.players.iter().enumerate().fold(0, over));
            return self.go_on_from_discards();
        }
        self.phase = Phase::Main;
        let due = self.players.iter().fold(Cards::NONE, |due, player| due + player.income[sum]);
        if !self.bank.covers(due) {
            return self.ration(sum, due, log);
        }
        self.bank -= due;
        for (seat, player) in self.players.iter_mut().enumerate() {
            player.hand += player.income[sum];
            if !player.income[sum].is_empty() {
                log(super::Event {
                    turn: self.turn,
                    seat,
                    deed: Deed::Collected(player.income[sum]),
                });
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
                .for_each(|(resource, _)| self.tell(log, seat, Deed::WentWithout(resource)));
        }
    }

    pub(super) fn collect(&mut self, seat: Seat, cards: Cards, log: &mut impl Log) {
        if !cards.is_empty() {
            self.draw(seat, cards);
            self.tell(log, seat, Deed::Collected(cards));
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
        self.go_on_from_discards();
    }

    /// Set-up needs two tiles, so the robber always has somewhere to go.
    fn go_on_from_discards(&mut self) {
        if self.waiting == 0 {
            self.wait_for(self.current, Phase::Robber);
        }
    }

    pub(super) fn move_robber(&mut self, hex: Hex, log: &mut impl Log) {
        self.adjust_income(|income, crop| *income += crop);
        self.robber = self.map.field_at(hex);
        let near = self.adjust_income(|income, crop| *income -= crop);
        self.tell(log, self.current, Deed::MovedRobber(hex));
        let has_card = |seats, (seat, player): (Seat, &super::Player)| {
            seats | u32::from(player.hand.at_least(Cards::ONE_OF_EACH) != 0) << seat
        };
        self.victims =
            near & self.players.iter().enumerate().fold(0, has_card) & !(1 << self.current);
        if self.victims == 0 { self.resume() } else { self.phase = Phase::Steal }
    }

    /// Calls `adjust` with what the robber's tile would pay, and gives a bit for each seat beside it.
    #[inline]
    fn adjust_income(&mut self, adjust: impl Fn(&mut Cards, Cards)) -> u32 {
        let Some(field) = self.robber.map(|field| &self.map.fields[field]) else { return 0 };
        let mut near = 0;
        for corner in field.corners {
            // An empty corner counts as seat 0's at level 0, which is quicker than a branch.
            let (seat, level) = self.ground.seat_and_level(corner.into());
            adjust(
                &mut self.players[seat].income[usize::from(field.roll)],
                field.crop.times(level),
            );
            near |= u32::from(level > 0) << seat;
        }
        near
    }

    pub(super) fn steal(&mut self, victim: Seat, log: &mut impl Log) {
        let weights = self.players[victim].hand.whole_cards().map(|count| count as usize);
        if let Some(resource) = self.thefts.weighted(&weights).map(|index| Resource::ALL[index]) {
            self.hand_over(victim, self.current, Cards::of(resource, 1));
            self.tell(log, self.current, Deed::Stole(victim, Some(resource)));
        }
        self.resume();
    }
}
