//! What a bot saves for.

use super::{Route, Standard, best};
use crate::board::CornerId;
use crate::game::{Action, Cards, Standing, View};

#[derive(Clone, Copy)]
pub(super) enum Purchase {
    Known(Action),
    /// Worked out only when it can be paid for, since that is slow.
    LongerRoad,
}

#[derive(Clone, Copy)]
pub(super) struct Goal {
    /// In points, counting those that more income will bring.
    worth: f32,
    /// Of all its steps.
    pub price: Cards,
    /// The first step, and its price.
    pub purchase: Purchase,
    pub first_price: Cards,
}

impl Goal {
    fn in_one_step(worth: f32, price: Cards, action: Action) -> Self {
        Self { worth, price, purchase: Purchase::Known(action), first_price: price }
    }
}

impl Standard {
    /// The goal that is worth most for the wait.
    #[inline]
    pub(super) fn goal(&mut self, view: View<'_>) -> Option<Goal> {
        self.plan(view);
        let hand = view.hand();
        let promise = |goal: &&Goal| {
            goal.worth
                / (1.2
                    + 0.1 * goal.price.total().as_f32()
                    + self.economy.wait_for(goal.price - hand))
        };
        best(self.goals.iter().flatten(), promise).copied()
    }

    /// Brings the goals up to date with the board and the deck.
    #[inline]
    pub(super) fn plan(&mut self, view: View<'_>) {
        let now = view.ground().pieces + (view.deck_size() << 16);
        if self.planned_at.replace(now) != Some(now) {
            self.plan_afresh(view);
        }
    }

    fn plan_afresh(&mut self, view: View<'_>) {
        let (rules, own) = (view.rules(), view.standing(view.seat()));
        let roads_left = rules.roads - own.roads;
        if self.economy.update(view, &self.style) || !self.route.holds(view, roads_left) {
            self.route = Route::find(view, &self.economy, roads_left);
        }
        // A pip is worth the less, the fewer rolls are still to come.
        let points_per_pip = 0.022 * rules.points.saturating_sub(view.points() + 1).min(8) as f32;
        self.goals = [
            self.city(view, points_per_pip).filter(|_| own.cities < rules.cities),
            self.settlement(view, points_per_pip).filter(|_| own.settlements < rules.settlements),
            self.longest_road(view, &own),
            self.card(view, &own),
        ];
    }

    fn city(&self, view: View<'_>, points_per_pip: f32) -> Option<Goal> {
        let yields = view
            .settlements()
            .iter()
            .map(|&corner| (corner, self.economy.yield_of(&view.map().sites[usize::from(corner)])));
        let (corner, pips) = best(yields, |&(_, pips)| pips)?;
        let worth = (1.0 + points_per_pip * pips) * self.style.inwardness;
        Some(Goal::in_one_step(worth, Cards::CITY, Action::City(CornerId(corner.into()))))
    }

    fn settlement(&self, view: View<'_>, points_per_pip: f32) -> Option<Goal> {
        let corner = self.route.target?;
        let worth = 1.2
            + points_per_pip * self.economy.worth(&view.map().sites[corner])
            + 0.25 * self.route.roads() as f32;
        let settling = Goal::in_one_step(
            worth,
            Cards::SETTLEMENT,
            Action::Settlement(CornerId(corner as u32)),
        );
        Some(self.route.next_road(view).map_or(settling, |road| Goal {
            price: Cards::SETTLEMENT + Cards::ROAD.times(self.route.roads()),
            ..Goal::in_one_step(worth, Cards::ROAD, road)
        }))
    }

    fn longest_road(&self, view: View<'_>, own: &Standing) -> Option<Goal> {
        let rules = view.rules();
        let rivals = (0..rules.players).filter(|&seat| seat != view.seat());
        let to_beat =
            rivals.map(|seat| view.road_length(seat)).fold(rules.longest_road - 1, u32::max);
        let roads = (to_beat + 1).checked_sub(own.road_length).filter(|&roads| roads > 0)?;
        let is_in_reach = own.roads + roads <= rules.roads && self.dead_end_at != Some(own.roads);
        // Taken early, the award is soon lost again, and it brings no income.
        let progress = ((view.points() + 2) as f32 / rules.points as f32).min(1.0);
        let worth = if own.has_longest_road { 0.6 } else { 2.2 } * progress * progress
            / self.style.inwardness;
        is_in_reach.then_some(Goal {
            worth,
            price: Cards::ROAD.times(roads),
            purchase: Purchase::LongerRoad,
            first_price: Cards::ROAD,
        })
    }

    fn card(&self, view: View<'_>, own: &Standing) -> Option<Goal> {
        let for_the_army =
            if own.has_largest_army { 0.0 } else { 0.08 * own.knights.min(3) as f32 };
        let worth = (0.6 + for_the_army) * self.style.inwardness;
        (view.deck_size() > 0).then_some(Goal::in_one_step(worth, Cards::DEVELOPMENT, Action::Buy))
    }
}
