//! Making a legal move, and the flow of turns.

use super::bits::ones;
use super::{
    Action, Award, Cards, Deed, Development, Event, Game, Offer, Outcome, Phase, Refusal, Seat,
};
use crate::board::Resource;

/// Where events go. A game that nobody watches compiles to one that makes none.
pub(super) trait Log: FnMut(Event) {}
impl<F: FnMut(Event)> Log for F {}

impl Game {
    /// Makes a move for `seat`. A refused one changes nothing.
    #[inline]
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.apply_with(seat, action, |_| {})
    }

    /// As [`Game::apply`], and tells `log` what happens. See [`Event::seen_by`] for secrets.
    #[inline]
    pub fn apply_with(
        &mut self,
        seat: Seat,
        action: Action,
        mut log: impl FnMut(Event),
    ) -> Result<(), Refusal> {
        self.check(seat, action)?;
        let log = &mut log;
        match action {
            Action::Roll => self.roll(None, log),
            Action::LoadedRoll(sum) => self.roll(Some(sum), log),
            Action::End => self.end(seat, log),
            Action::Road(edge) => self.build_road(seat, edge, log),
            Action::Settlement(corner) => self.build_settlement(seat, corner, log),
            Action::City(corner) => self.build_city(seat, corner, log),
            Action::Buy => self.buy(seat, log),
            Action::Knight => self.play_knight(log),
            Action::RoadBuilding => {
                self.play(Development::RoadBuilding, log);
                self.free_roads = 2;
                self.offer_free_road();
            }
            Action::Plenty(cards) => {
                self.play(Development::Plenty, log);
                self.draw(seat, cards);
                self.tell(log, seat, Deed::Took(cards, None));
            }
            Action::Monopoly(resource) => self.play_monopoly(resource, log),
            Action::Bank { give, get, amount } => {
                let (give, get) = (
                    Cards::only(give, self.bank_price(seat, give, amount)),
                    Cards::only(get, amount),
                );
                self.pay(seat, give);
                self.draw(seat, get);
                self.tell(log, seat, Deed::Traded(give, get, None));
            }
            Action::Offer { give, get } => {
                self.offer = Offer { give, get, accepted: 0 };
                (self.phase, self.waiting) =
                    (Phase::Offer, ((1 << self.players.len()) - 1) & !(1 << seat));
                self.tell(log, seat, Deed::Offered(give, get));
            }
            Action::Accept => self.answer(seat, true, log),
            Action::Decline => self.answer(seat, false, log),
            Action::TradeWith(other) => {
                let Offer { give, get, .. } = self.offer;
                self.hand_over(seat, other, give);
                self.hand_over(other, seat, get);
                self.tell(log, seat, Deed::Traded(give, get, Some(other)));
                self.resume();
            }
            Action::Cancel => {
                self.tell(log, seat, Deed::Cancelled);
                self.resume();
            }
            Action::Discard(cards) => self.discard(seat, cards, log),
            Action::Robber(hex) => self.move_robber(hex, log),
            Action::Steal(victim) => self.steal(victim, log),
        }
        Ok(())
    }

    #[inline]
    pub(super) fn tell(&self, log: &mut impl Log, seat: Seat, deed: Deed) {
        log(Event { turn: self.turn, seat, deed });
    }

    #[inline]
    pub(super) fn wait_for(&mut self, seat: Seat, phase: Phase) {
        (self.phase, self.waiting) = (phase, 1 << seat);
    }

    /// Back to the turn, after whatever broke into it.
    #[inline]
    pub(super) fn resume(&mut self) {
        self.wait_for(self.current, if self.has_rolled { Phase::Main } else { Phase::Roll });
    }

    #[inline]
    pub(super) fn pay(&mut self, seat: Seat, cards: Cards) {
        self.players[seat].hand -= cards;
        self.bank += cards;
    }

    #[inline]
    pub(super) fn draw(&mut self, seat: Seat, cards: Cards) {
        self.bank -= cards;
        self.players[seat].hand += cards;
    }

    pub(super) fn hand_over(&mut self, from: Seat, to: Seat, cards: Cards) {
        self.players[from].hand -= cards;
        self.players[to].hand += cards;
    }

    #[inline]
    fn after(&self, seat: Seat) -> Seat {
        if seat + 1 == self.players.len() { 0 } else { seat + 1 }
    }

    #[inline]
    fn end(&mut self, seat: Seat, log: &mut impl Log) {
        let player = &mut self.players[seat];
        if player.fresh != [0; 5] {
            player
                .ready
                .iter_mut()
                .zip(std::mem::take(&mut player.fresh))
                .for_each(|(ready, fresh)| *ready += fresh);
        }
        if seat == self.current {
            self.tell(log, seat, Deed::EndedTurn);
        }
        if self.rules.special_build && self.after(seat) != self.current {
            self.wait_for(self.after(seat), Phase::SpecialBuild);
        } else {
            self.begin_turn(self.after(self.current), log);
        }
    }

    #[inline]
    pub(super) fn begin_turn(&mut self, seat: Seat, log: &mut impl Log) {
        self.turn = self.turn.saturating_add(1);
        (self.current, self.has_rolled, self.may_play_card) = (seat, false, true);
        self.resume();
        self.claim_win(log);
        if self.turn % super::stalemate::TURNS_BETWEEN_CHECKS == 1 && self.is_stalemate() {
            self.finish(Outcome::Stalemate, log);
        }
    }

    /// Only the player whose turn it is can win, and not once they have ended it.
    #[inline]
    pub(super) fn claim_win(&mut self, log: &mut impl Log) {
        if self.points(self.current) >= self.rules.points && self.phase != Phase::SpecialBuild {
            self.finish(Outcome::Won(self.current), log);
        }
    }

    pub(super) fn finish(&mut self, outcome: Outcome, log: &mut impl Log) {
        (self.phase, self.waiting, self.outcome) = (Phase::Over, 0, Some(outcome));
        self.tell(log, self.current, Deed::Finished(outcome));
    }

    fn answer(&mut self, seat: Seat, accepts: bool, log: &mut impl Log) {
        self.offer.accepted |= u32::from(accepts) << seat;
        self.waiting &= !(1 << seat);
        if self.waiting == 0 {
            self.wait_for(self.current, Phase::Offer);
        }
        self.tell(log, seat, Deed::Answered(accepts));
    }

    fn buy(&mut self, seat: Seat, log: &mut impl Log) {
        let Some(card) = self.draws.weighted(&self.deck.map(usize::from)) else { return };
        self.pay(seat, Cards::DEVELOPMENT);
        self.deck[card] -= 1;
        self.players[seat].fresh[card] += 1;
        self.tell(log, seat, Deed::Bought(Some(Development::ALL[card])));
        self.claim_win(log);
    }

    fn play(&mut self, card: Development, log: &mut impl Log) {
        self.players[self.current].ready[card as usize] -= 1;
        self.may_play_card = false;
        self.tell(log, self.current, Deed::Played(card));
    }

    fn play_knight(&mut self, log: &mut impl Log) {
        self.play(Development::Knight, log);
        self.players[self.current].knights += 1;
        self.review(Award::LargestArmy, log);
        self.wait_for(self.current, Phase::Robber);
        self.claim_win(log);
    }

    fn play_monopoly(&mut self, resource: Resource, log: &mut impl Log) {
        self.play(Development::Monopoly, log);
        for other in ones(((1 << self.players.len()) - 1) & !(1 << self.current)) {
            let cards = Cards::only(resource, self.players[other].hand[resource]);
            if !cards.is_empty() {
                self.hand_over(other, self.current, cards);
                self.tell(log, self.current, Deed::Took(cards, Some(other)));
            }
        }
    }
}
