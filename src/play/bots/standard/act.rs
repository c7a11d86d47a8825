//! The bot's answer to each phase of the game.

use super::goal::{Goal, Step};
use super::manners::Manners;
use super::plan::Plan;
use super::{development, placing, robber, trade};
use crate::base::rng::{Rng, Seed};
use crate::map::board::CornerId;
use crate::play::bots::bot::Bot;
use crate::play::game::{Action, Amount, Cards, Phase, View, Way};
use crate::play::opening::{Style, best};

#[derive(Clone, Debug)]
pub(crate) struct Standard {
    rng: Rng,
    plan: Plan,
    manners: Manners,
}

impl Standard {
    pub fn new(seed: Seed) -> Self {
        let mut rng = Rng::new(seed);
        Self { plan: Plan::new(Style::draw(&mut rng)), rng, manners: Manners::default() }
    }

    /// A bot that has made these moves in this turn, and so won't repeat an offer.
    pub fn recalling(seed: Seed, view: View<'_>, moves: impl Iterator<Item = Action>) -> Self {
        let mut bot = Self::new(seed);
        moves.for_each(|action| bot.manners.note(view, action));
        bot
    }

    /// Whether it would part with `give` for `get`, to a player who is safe to trade with.
    pub fn would_trade(&mut self, view: View<'_>, give: Cards, get: Cards) -> bool {
        view.hand().covers(give) && trade::is_good(view, &mut self.plan, give.into(), get.into())
    }

    fn opening_settlement(&mut self, view: View<'_>) -> Option<Action> {
        let Plan { economy, style, .. } = &mut self.plan;
        economy.update(view, style);
        let corner = best(view.pieces().starting_corners().iter(), |&corner| {
            style.glance(economy.worth(&view.layout().corners[corner], view.rules()), &mut self.rng)
        })?;
        Some(Action::Settlement(CornerId(corner as u32)))
    }

    fn take_turn(&mut self, view: View<'_>) -> Option<Action> {
        let goal = self.plan.goal(view);
        if let Some(ship) = placing::ship_to_move(view, &self.plan) {
            return Some(ship);
        }
        let card = |plan: &Plan| {
            let wanted = goal.map_or(Cards::NONE, |goal| goal.price);
            let is_own_turn = view.phase() == Phase::Main;
            is_own_turn.then(|| development::card_to_play(view, &plan.economy, wanted))?
        };
        if view.rules().card_ends_turn {
            goal.and_then(|goal| self.build_or_trade(view, goal)).or_else(|| card(&self.plan))
        } else {
            card(&self.plan).or_else(|| self.build_or_trade(view, goal?))
        }
    }

    fn build_or_trade(&mut self, view: View<'_>, goal: Goal) -> Option<Action> {
        if view.hand().covers(goal.first_price) {
            // A dead end strikes a way off, so this goes two levels deep at most.
            return self.buy(view, goal).or_else(|| self.take_turn(view));
        }
        if view.phase() == Phase::Main
            && let Some(trade) = trade::towards(view, &self.plan, &self.manners, goal)
        {
            return Some(trade);
        }
        let spare =
            if trade::is_over_the_limit(view) { view.hand() } else { view.hand() - goal.price };
        (0..self.plan.goals.len()).find_map(|index| {
            let other = self.plan.goals[index];
            spare.covers(other.first_price).then(|| self.buy(view, other))?
        })
    }

    fn buy(&mut self, view: View<'_>, goal: Goal) -> Option<Action> {
        match goal.step {
            Step::Known(action) => Some(action),
            Step::LongerRoad(way) => placing::lengthening(view, way).or_else(|| {
                self.plan.note_dead_end(view, way);
                None
            }),
        }
    }

    fn free_road(&mut self, view: View<'_>) -> Option<Action> {
        self.plan.update(view);
        let under_way = self.plan.routes.iter().filter(|route| route.steps() > 0);
        best(under_way, |route| route.promise)
            .and_then(|route| route.next_piece())
            .or_else(|| Way::BOTH.into_iter().find_map(|way| placing::lengthening(view, way)))
    }

    fn pick_for_gold(&mut self, view: View<'_>) -> Option<Action> {
        let missing = self.plan.goal(view).map_or(Cards::NONE, |goal| goal.price) - view.hand();
        development::picks(view, &self.plan.economy, missing, view.picks_due()?.floor())
            .map(Action::Gold)
    }

    /// Gives up what the goal doesn't need, from the largest pile down.
    fn discard(&mut self, view: View<'_>) -> Option<Action> {
        let needed = self.plan.goal(view).map_or(Cards::NONE, |goal| goal.price);
        let (mut kept, mut due) = (view.hand(), view.discard_due()?);
        while due > Amount::ZERO {
            let (resource, held) = best(kept.held(), |&(resource, held)| {
                held.as_f32()
                    - needed[resource].as_f32()
                    - 0.1 * self.plan.economy.wait[resource as usize]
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
            Phase::Main | Phase::SpecialBuild => Some(self.take_turn(view).unwrap_or(Action::End)),
            Phase::Offer if view.seat() == view.current() => {
                Some(trade::close(view, &mut self.plan, &mut self.rng))
            }
            Phase::Offer => Some(trade::answer(view, &mut self.plan)),
            Phase::Robber => robber::destination(view, &mut self.rng),
            Phase::Steal => robber::prey(view, &mut self.rng).map(Action::Steal),
            Phase::Discard => self.discard(view),
            Phase::Gold => self.pick_for_gold(view),
            Phase::FreeRoad => self.free_road(view),
            Phase::SetupSettlement => self.opening_settlement(view),
            Phase::SetupRoad => {
                self.plan.economy.update(view, &self.plan.style);
                placing::opening_way(view, &self.plan.economy)
            }
            Phase::Over => None,
        };
        let action = chosen.or_else(|| view.random_action(&mut self.rng)).unwrap_or(Action::End);
        self.manners.note(view, action);
        action
    }
}
