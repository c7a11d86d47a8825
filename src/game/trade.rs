//! Trades with the bank and between players.

use super::action::{Offer, Phase, Seat};
use super::event::{Deed, Log};
use super::state::Game;
use crate::board::Resource;
use crate::rules::{Amount, Cards, Goods};

impl Game {
    #[inline]
    pub(super) fn trade_with_bank(
        &mut self,
        give: Resource,
        get: Resource,
        amount: Amount,
        log: &mut impl Log,
    ) {
        let seat = self.current;
        let (give, get) =
            (Cards::only(give, self.bank_price(seat, give, amount)), Cards::only(get, amount));
        self.pay(seat, give);
        self.draw(seat, get);
        self.tell(log, seat, Deed::Traded(give, get, None));
    }

    pub(super) fn propose(&mut self, give: Goods, get: Goods, log: &mut impl Log) {
        let (goods, seat) = ([give, get], self.current);
        self.offer = Offer { give: give.resources(), get: get.resources(), goods, accepted: 0 };
        (self.phase, self.waiting) = (Phase::Offer, self.all_but(seat));
        let deed = match give.has_cards() || get.has_cards() {
            true => Deed::OfferedGoods(give, get),
            false => Deed::Offered(self.offer.give, self.offer.get),
        };
        self.tell(log, seat, deed);
    }

    pub(super) fn answer(&mut self, seat: Seat, accepts: bool, log: &mut impl Log) {
        self.offer.accepted |= u32::from(accepts) << seat;
        self.waiting &= !(1 << seat);
        if self.waiting == 0 {
            self.wait_for(self.current, Phase::Offer);
        }
        self.tell(log, seat, Deed::Answered(accepts));
    }

    pub(super) fn withdraw_offer(&mut self, log: &mut impl Log) {
        self.tell(log, self.current, Deed::Cancelled);
        self.resume();
    }

    pub(super) fn trade_with(&mut self, other: Seat, log: &mut impl Log) {
        let (Offer { give, get, goods: [given, got], .. }, seat) = (self.offer, self.current);
        self.hand_over(seat, other, give);
        self.hand_over(other, seat, get);
        self.resume();
        if !given.has_cards() && !got.has_cards() {
            return self.tell(log, seat, Deed::Traded(give, get, Some(other)));
        }
        self.hand_over_cards(seat, other, given);
        self.hand_over_cards(other, seat, got);
        self.tell(log, seat, Deed::TradedGoods(given, got, other));
        self.claim_win(log);
    }

    /// The giver keeps those that can be played, and the receiver can play none in this turn.
    fn hand_over_cards(&mut self, from: Seat, to: Seat, goods: Goods) {
        for (card, count) in goods.cards().map(|(card, count)| (card as usize, count as u8)) {
            let giver = &mut self.players[from];
            let fresh = giver.fresh[card].min(count);
            giver.fresh[card] -= fresh;
            giver.ready[card] -= count - fresh;
            let receiver = &mut self.players[to];
            let pile = if to == self.current { &mut receiver.fresh } else { &mut receiver.ready };
            pile[card] += count;
        }
    }
}
