//! Buying and playing development cards.

use super::chance::Draw;
use super::decision::Decision;
use super::event::{Award, EventKind, Log};
use super::seats::{Seat, Seats};
use super::state::Game;
use crate::map::board::Resource;
use crate::map::rules::{Cards, Development, Purchase};

impl Game {
    pub(super) fn buy(&mut self, seat: Seat, log: &mut impl Log) {
        let card = match self.chance.given.take() {
            Some(Draw::Card(card)) => Some(card as usize),
            _ => self.chance.draws.weighted(&self.deck.map(usize::from)),
        };
        let Some(card) = card else { return };
        self.pay(seat, self.rules.price(Purchase::Card));
        self.deck[card] -= 1;
        self.players[seat].fresh[card] += 1;
        self.emit(log, seat, EventKind::Bought(Some(Development::ALL[card])));
        self.claim_win(log);
    }

    fn play(&mut self, card: Development, log: &mut impl Log) {
        self.players[self.turn.current].ready[card as usize] -= 1;
        self.turn.may_play_card = false;
        if self.rules.card_ends_turn {
            self.push(Seats::NONE, Decision::Done);
        }
        self.emit(log, self.turn.current, EventKind::Played(card));
    }

    pub(super) fn play_knight(&mut self, log: &mut impl Log) {
        self.play(Development::Knight, log);
        self.players[self.turn.current].knights += 1;
        if self.rules.has_largest_army() {
            self.review(Award::LargestArmy, log);
        }
        self.push(Seats::only(self.turn.current), Decision::Robber);
        self.claim_win(log);
    }

    pub(super) fn play_road_building(&mut self, log: &mut impl Log) {
        self.play(Development::RoadBuilding, log);
        self.push(Seats::only(self.turn.current), Decision::FreeRoads { left: 2 });
    }

    pub(super) fn play_plenty(&mut self, cards: Cards, log: &mut impl Log) {
        self.play(Development::Plenty, log);
        self.draw(self.turn.current, cards);
        self.emit(log, self.turn.current, EventKind::Took(cards, None));
    }

    pub(super) fn play_monopoly(&mut self, resource: Resource, log: &mut impl Log) {
        self.play(Development::Monopoly, log);
        for other in self.all_but(self.turn.current).iter() {
            let cards = Cards::only(resource, self.players[other].hand[resource]);
            if !cards.is_empty() {
                self.hand_over(other, self.turn.current, cards);
                self.emit(log, self.turn.current, EventKind::Took(cards, Some(other)));
            }
        }
    }
}
