//! Trades with the bank and between players.

use super::decision::Decision;
use super::event::{EventKind, Log};
use super::offer::{Counter, Offer};
use super::seats::{Seat, Seats};
use super::state::Game;
use crate::map::board::Resource;
use crate::map::rules::{Amount, Cards, Goods};

impl Game {
    #[inline]
    pub(super) fn trade_with_bank(
        &mut self,
        give: Resource,
        get: Resource,
        amount: Amount,
        log: &mut impl Log,
    ) {
        let seat = self.turn.current;
        let (give, get) =
            (Cards::only(give, self.bank_price(seat, give, amount)), Cards::only(get, amount));
        self.pay(seat, give);
        self.draw(seat, get);
        self.emit(log, seat, EventKind::Traded(give.into(), get.into(), None));
    }

    pub(super) fn propose(
        &mut self,
        give: Goods,
        get: Goods,
        only: Option<Seat>,
        log: &mut impl Log,
    ) {
        let to = only.map_or(self.all_but(self.turn.current), Seats::only);
        let offer = Offer { give, get, to, accepted: Seats::NONE, counters: Vec::new() };
        self.push(to, Decision::Offer(offer));
        self.emit(log, self.turn.current, EventKind::Offered(give, get, only));
    }

    /// The game with `terms` that `from` would give and get put to `to`, of whom one has the turn.
    pub(crate) fn as_if_proposed(&self, from: Seat, to: Seat, [give, get]: [Goods; 2]) -> Self {
        let (mut game, log) = (self.clone(), &mut |_| {});
        if from == self.turn.current {
            game.propose(give, get, Some(to), log);
        } else {
            game.propose(Goods::default(), Goods::default(), Some(from), log);
            game.counter(Counter { seat: from, give, get }, log);
        }
        game
    }

    /// The game as if `seat` had the turn and had rolled, to check an offer by.
    pub(crate) fn as_if_trading(&self, seat: Seat) -> Self {
        let mut game = self.clone();
        (game.turn.current, game.turn.roller) = (seat, seat);
        game.push(Seats::only(seat), Decision::Main);
        game
    }

    pub(super) fn answer(&mut self, seat: Seat, accepts: bool, log: &mut impl Log) {
        self.note_answer(seat, |offer| offer.accepted = offer.accepted.with(seat, accepts));
        self.emit(log, seat, EventKind::Answered(accepts));
    }

    pub(super) fn counter(&mut self, counter: Counter, log: &mut impl Log) {
        self.note_answer(counter.seat, |offer| offer.counters.push(counter));
        self.emit(log, counter.seat, EventKind::Countered(counter.give, counter.get));
    }

    fn note_answer(&mut self, seat: Seat, note: impl FnOnce(&mut Offer)) {
        self.due.seats = self.due.seats - Seats::only(seat);
        if let Decision::Offer(offer) = &mut self.due.decision {
            note(offer);
        }
    }

    pub(super) fn withdraw_offer(&mut self, log: &mut impl Log) {
        self.emit(log, self.turn.current, EventKind::Cancelled);
        self.pop();
    }

    pub(super) fn trade_with(&mut self, other: Seat, log: &mut impl Log) {
        let terms = self.offer().and_then(|offer| offer.terms_with(other));
        let ([give, get], seat) = (terms.unwrap_or_default(), self.turn.current);
        self.pop();
        self.hand_over_goods(seat, other, give);
        self.hand_over_goods(other, seat, get);
        self.emit(log, seat, EventKind::Traded(give, get, Some(other)));
        self.claim_win(log);
    }

    /// The giver keeps the cards that can be played, and the receiver can play none in this turn.
    fn hand_over_goods(&mut self, from: Seat, to: Seat, goods: Goods) {
        self.hand_over(from, to, goods.resources());
        for (card, count) in goods.cards().map(|(card, count)| (card as usize, count as u8)) {
            let giver = &mut self.players[from];
            let fresh = giver.fresh[card].min(count);
            giver.fresh[card] -= fresh;
            giver.ready[card] -= count - fresh;
            let receiver = &mut self.players[to];
            let pile =
                if to == self.turn.current { &mut receiver.fresh } else { &mut receiver.ready };
            pile[card] += count;
        }
    }
}
