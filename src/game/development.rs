//! Buying and playing development cards.

use super::action::Seat;
use super::bits::ones;
use super::event::{Award, Deed, Log};
use super::state::Game;
use crate::board::Resource;
use crate::rules::{Cards, Development, Purchase};

impl Game {
    pub(super) fn buy(&mut self, seat: Seat, log: &mut impl Log) {
        let Some(card) = self.draws.weighted(&self.deck.map(usize::from)) else { return };
        self.pay(seat, self.rules.price(Purchase::Card));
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

    pub(super) fn play_knight(&mut self, log: &mut impl Log) {
        self.play(Development::Knight, log);
        self.players[self.current].knights += 1;
        if self.rules.has_largest_army() {
            self.review(Award::LargestArmy, log);
        }
        if !self.claim_win(log) {
            self.rouse_robber(log);
        }
    }

    pub(super) fn play_road_building(&mut self, log: &mut impl Log) {
        self.play(Development::RoadBuilding, log);
        self.free_roads = 2;
        self.offer_free_road(log);
    }

    pub(super) fn play_plenty(&mut self, cards: Cards, log: &mut impl Log) {
        self.play(Development::Plenty, log);
        self.draw(self.current, cards);
        self.tell(log, self.current, Deed::Took(cards, None));
        self.go_on(log);
    }

    pub(super) fn play_monopoly(&mut self, resource: Resource, log: &mut impl Log) {
        self.play(Development::Monopoly, log);
        for other in ones(self.all_but(self.current).into()) {
            let cards = Cards::only(resource, self.players[other].hand[resource]);
            if !cards.is_empty() {
                self.hand_over(other, self.current, cards);
                self.tell(log, self.current, Deed::Took(cards, Some(other)));
            }
        }
        self.go_on(log);
    }
}
