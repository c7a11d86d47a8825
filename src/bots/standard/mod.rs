//! The bot that plays to win.
//!
//! It saves for the one goal that is worth most for the wait, trades towards it, and spends what
//! that leaves over. It looks no move ahead, since a playtest needs thousands of games a second.

mod development;
mod economy;
mod goal;
mod robber;
mod route;
mod style;
mod trade;

use super::Bot;
use crate::board::CornerId;
use crate::game::{Action, Amount, Cards, Phase, View};
use crate::rng::{Rng, Seed};
use economy::Economy;
use goal::{Goal, Purchase};
use route::Route;
use style::Style;

pub(super) struct Standard {
    rng: Rng,
    style: Style,
    economy: Economy,
    route: Route,
    /// What the bot could save for, as of when the board had `planned_at` pieces.
    goals: [Option<Goal>; 4],
    planned_at: Option<u32>,
    /// The number of its roads when it last found that no road would lengthen its longest.
    dead_end_at: Option<u32>,
    haggling: trade::Haggling,
}

impl Standard {
    pub fn new(seed: Seed) -> Self {
        let mut rng = Rng::new(seed);
        Self {
            style: Style::draw(&mut rng),
            rng,
            economy: Economy::default(),
            route: Route::default(),
            goals: [None; 4],
            planned_at: None,
            dead_end_at: None,
            haggling: trade::Haggling::default(),
        }
    }

    fn opening_settlement(&mut self, view: View<'_>) -> Option<Action> {
        self.economy.update(view, &self.style);
        let corner = best(view.ground().open_corners().iter(), |&corner| {
            let worth = self.economy.worth(&view.map().sites[corner]);
            worth * (1.0 + self.style.whim * (self.rng.fraction() as f32 - 0.5))
        })?;
        Some(Action::Settlement(CornerId(corner as u32)))
    }

    fn build_or_trade(&mut self, view: View<'_>) -> Option<Action> {
        let goal = self.goal(view)?;
        let is_own_turn = view.phase() == Phase::Main;
        if is_own_turn && let Some(card) = self.card_to_play(view, goal) {
            return Some(card);
        }
        if view.hand().covers(goal.first_price) {
            // A dead end strikes the goal off, so this goes one level deep at most.
            return self.buy(view, goal).or_else(|| self.build_or_trade(view));
        }
        if is_own_turn && let Some(trade) = self.trade_towards(view, goal) {
            return Some(trade);
        }
        let spare = if is_over_the_limit(view) { view.hand() } else { view.hand() - goal.price };
        let others = self.goals.into_iter().flatten();
        others
            .filter(|other| spare.covers(other.first_price))
            .find_map(|other| self.buy(view, other))
    }

    fn buy(&mut self, view: View<'_>, goal: Goal) -> Option<Action> {
        match goal.purchase {
            Purchase::Known(action) => Some(action),
            Purchase::LongerRoad => {
                let road = route::lengthening(view);
                if road.is_none() {
                    (self.dead_end_at, self.planned_at) =
                        (Some(view.standing(view.seat()).roads), None);
                }
                road
            }
        }
    }

    fn free_road(&mut self, view: View<'_>) -> Option<Action> {
        self.plan(view);
        self.route.next_road(view).or_else(|| route::lengthening(view))
    }

    /// Gives up what the goal doesn't need, from the largest pile down.
    fn discard(&mut self, view: View<'_>) -> Option<Action> {
        let needed = self.goal(view).map_or(Cards::NONE, |goal| goal.price);
        let (mut kept, mut due) = (view.hand(), view.discard_due()?);
        while due > Amount::ZERO {
            let (resource, held) = best(kept.held(), |&(resource, held)| {
                held.as_f32()
                    - needed[resource].as_f32()
                    - 0.1 * self.economy.wait[resource as usize]
            })?;
            let dropped = held.min(due).min(Amount::ONE);
            (kept, due) = (kept - Cards::only(resource, dropped), due - dropped);
        }
        Some(Action::Discard(view.hand() - kept))
    }
}

impl Bot for Standard {
    fn act(&mut self, view: View<'_>) -> Action {
        let chosen = match view.phase() {
            _ if !view.may_act() => None,
            Phase::Roll => Some(development::before_the_roll(view)),
            Phase::Main | Phase::SpecialBuild => {
                Some(self.build_or_trade(view).unwrap_or(Action::End))
            }
            Phase::Offer if view.seat() == view.current() => Some(self.pick_taker(view)),
            Phase::Offer => Some(self.answer(view)),
            Phase::Robber => robber::destination(view, &mut self.rng),
            Phase::Steal => robber::victim(view, view.victims(), &mut self.rng).map(Action::Steal),
            Phase::Discard => self.discard(view),
            Phase::FreeRoad => self.free_road(view),
            Phase::SetupSettlement => self.opening_settlement(view),
            Phase::SetupRoad => {
                self.economy.update(view, &self.style);
                route::opening_road(view, &self.economy)
            }
            Phase::Over => None,
        };
        chosen.or_else(|| view.random_action(&mut self.rng)).unwrap_or(Action::End)
    }
}

fn is_over_the_limit(view: View<'_>) -> bool {
    view.hand().total() > Amount::whole(view.rules().hand_limit)
}

/// The first of the items with the highest score.
#[inline]
fn best<T>(items: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f32) -> Option<T> {
    let (mut chosen, mut highest) = (None, f32::NEG_INFINITY);
    items.into_iter().for_each(|item| {
        let score = score(&item);
        if score > highest {
            (chosen, highest) = (Some(item), score);
        }
    });
    chosen
}
