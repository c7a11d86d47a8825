//! Chance that is given, and not drawn: for a record of it, and for weighing each way it may fall.

use super::action::Action;
use super::chance::{Chance, Draw};
use super::state::Game;
use crate::base::refusal::{Refusal, require};
use crate::base::rng::Seed;
use crate::map::board::Resource;
use crate::map::rules::{Amount, Development};

impl Game {
    /// Has `action`, which must be made next, fall out as `draw` says.
    pub(crate) fn give(&mut self, action: Action, draw: Draw) -> Result<(), Refusal> {
        let is_possible = match (action, draw) {
            (Action::Roll, Draw::Dice(faces)) => faces.iter().all(|face| (1..=6).contains(face)),
            (Action::Buy, Draw::Card(card)) => self.deck[card as usize] > 0,
            (Action::Steal(victim), Draw::Loot(loot)) => {
                self.view(victim).hand()[loot] >= Amount::ONE
            }
            _ => false,
        };
        require!(is_possible, BadAmount, "it can't give {}", serde_json::json!(draw));
        self.chance.given = Some(draw);
        Ok(())
    }

    /// The ways in which `action` may fall out, with their chances. A roll has one for each sum.
    pub(crate) fn odds(&self, action: Action) -> Vec<(Draw, f32)> {
        let mut ways = match action {
            Action::Roll => {
                let dice = (2..=12).map(|sum: u8| Draw::Dice([sum / 2, sum.div_ceil(2)]));
                Vec::from_iter(dice.zip(self.odds_of_sums()))
            }
            Action::Buy => {
                let cards = Development::ALL.iter().copied().map(Draw::Card);
                Vec::from_iter(cards.zip(self.deck.map(f32::from)))
            }
            Action::Steal(victim) => {
                let held = self.view(victim).hand().whole_cards().map(|cards| cards as f32);
                Vec::from_iter(Resource::ALL.iter().copied().map(Draw::Loot).zip(held))
            }
            _ => Vec::new(),
        };
        ways.retain(|&(_, weight)| weight > 0.0);
        let all: f32 = ways.iter().map(|(_, weight)| weight).sum();
        ways.iter_mut().for_each(|(_, weight)| *weight /= all);
        ways
    }

    /// The same position, with other chance to come.
    pub(crate) fn reseeded(&self, seed: Seed) -> Self {
        Self { chance: Chance::new(seed), ..self.clone() }
    }
}
