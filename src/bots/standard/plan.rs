//! What a bot could save for, by its rule set's prices and points.

use arrayvec::ArrayVec;

use super::goal::{Goal, Step};
use super::route::Route;
use crate::board::CornerId;
use crate::game::{Action, Cards, Development, Purchase, Rules, Standing, View};
use crate::opening::{Economy, Style, best};

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub style: Style,
    pub economy: Economy,
    pub route: Route,
    pub goals: ArrayVec<Goal, 5>,
    /// The changes to the board and the size of the deck, when the goals were made.
    made_at: Option<(u32, u32)>,
    /// The buildings that had left the board when the route was found.
    removals: u32,
    /// The number of its roads when it last found that no road would lengthen its longest.
    dead_end_at: Option<u32>,
}

impl Plan {
    pub fn new(style: Style) -> Self {
        let (economy, route, goals) = Default::default();
        Self { style, economy, route, goals, made_at: None, removals: 0, dead_end_at: None }
    }

    /// The goal that is worth most for the wait.
    #[inline]
    pub fn goal(&mut self, view: View<'_>) -> Option<Goal> {
        self.update(view);
        let hand = view.hand();
        let promise = |goal: &&Goal| {
            goal.worth
                / (1.2
                    + 0.1 * goal.price.total().as_f32()
                    + self.economy.wait_for(goal.price - hand))
        };
        best(&self.goals, promise).copied()
    }

    /// Brings the goals up to date with the board and the deck.
    #[inline]
    pub fn update(&mut self, view: View<'_>) {
        let now = (view.pieces().changes, view.deck_size());
        if self.made_at.replace(now) != Some(now) {
            self.make(view);
        }
    }

    pub fn note_dead_end(&mut self, view: View<'_>) {
        (self.dead_end_at, self.made_at) = (Some(view.standing(view.seat()).roads), None);
    }

    fn make(&mut self, view: View<'_>) {
        let (own, roads_left) = (view.standing(view.seat()), view.left(Purchase::Road));
        let removals = view.pieces().removals;
        let has_new_room = std::mem::replace(&mut self.removals, removals) != removals;
        if self.economy.update(view, &self.style)
            || has_new_room
            || !self.route.holds(view, roads_left)
        {
            self.route = Route::find(view, &self.economy, roads_left);
        }
        // A pip is worth the less, the fewer rolls are still to come.
        let points_per_pip =
            0.022 * view.rules().points.saturating_sub(view.points() + 1).min(8) as f32;
        let goals = [
            self.upgrade(view, Purchase::City, Action::City, points_per_pip),
            self.upgrade(view, Purchase::Tower, Action::Tower, points_per_pip),
            self.settlement(view, points_per_pip),
            self.longest_road(view, &own),
            self.card(view, &own),
        ];
        self.goals.clear();
        // One that the whole bank couldn't pay for would be saved for in vain.
        let supply = Cards::ONE_OF_EACH.times(view.rules().bank);
        self.goals
            .extend(goals.into_iter().flatten().filter(|goal| supply.covers(goal.first_price)));
    }

    #[inline]
    fn upgrade(
        &self,
        view: View<'_>,
        building: Purchase,
        action: fn(CornerId) -> Action,
        points_per_pip: f32,
    ) -> Option<Goal> {
        let (rules, below) = (view.rules(), Purchase::PIECES[building.level() - 1]);
        let corners = if view.left(building) > 0 { view.corners_of(below) } else { &[] };
        let pips_at =
            |corner: u16| self.economy.yield_of(&view.layout().corners[usize::from(corner)]);
        let (corner, pips) = best(corners.iter().map(|&at| (at, pips_at(at))), |&(_, pips)| pips)?;
        let points = (rules.points_of(building) - rules.points_of(below)) as f32;
        let worth = (points + points_per_pip * pips) * self.style.inwardness;
        Some(Goal::in_one_step(worth, rules.price(building), action(CornerId(corner.into()))))
    }

    fn settlement(&self, view: View<'_>, points_per_pip: f32) -> Option<Goal> {
        let corner = self.route.target.filter(|_| view.left(Purchase::Settlement) > 0)?;
        let [road, settlement] =
            [Purchase::Road, Purchase::Settlement].map(|piece| view.rules().price(piece));
        let worth = 1.2 * view.rules().points_of(Purchase::Settlement) as f32
            + points_per_pip * self.economy.worth(&view.layout().corners[corner])
            + 0.25 * self.route.roads() as f32;
        Some(match self.route.next_road(view) {
            Some(next) => Goal {
                price: settlement + road.times(self.route.roads()),
                ..Goal::in_one_step(worth, road, next)
            },
            None => {
                Goal::in_one_step(worth, settlement, Action::Settlement(CornerId(corner as u32)))
            }
        })
    }

    fn longest_road(&self, view: View<'_>, own: &Standing) -> Option<Goal> {
        let rules = Some(view.rules()).filter(|rules| rules.has_longest_road())?;
        let rivals = (0..rules.players).filter(|&seat| seat != view.seat());
        let to_beat =
            rivals.map(|seat| view.road_length(seat)).fold(rules.longest_road - 1, u32::max);
        let roads = (to_beat + 1).checked_sub(own.road_length).filter(|&roads| roads > 0)?;
        let is_in_reach = roads <= view.left(Purchase::Road) && self.dead_end_at != Some(own.roads);
        // Taken early, the award is soon lost again, and it brings no income.
        let progress = ((view.points() + 2) as f32 / rules.points as f32).min(1.0);
        let points =
            rules.longest_road_points as f32 * if own.has_longest_road { 0.3 } else { 1.1 };
        let price = rules.price(Purchase::Road);
        is_in_reach.then(|| Goal {
            worth: points * progress * progress / self.style.inwardness,
            price: price.times(roads),
            step: Step::LongerRoad,
            first_price: price,
        })
    }

    fn card(&self, view: View<'_>, own: &Standing) -> Option<Goal> {
        let rules = Some(view.rules()).filter(|_| view.deck_size() > 0)?;
        let knights =
            if rules.army_in_hand { view.holds(Development::Knight) } else { own.knights };
        let has_army = own.has_largest_army || rules.points_of_knights_held(knights) > 0;
        let for_the_army =
            if has_army { 0.0 } else { 0.04 * (rules.largest_army_points * knights.min(3)) as f32 };
        let worth = (worth_of_a_card(rules) + for_the_army) * self.style.inwardness;
        Some(Goal::in_one_step(worth, rules.price(Purchase::Card), Action::Buy))
    }
}

/// In points, over the whole deck.
fn worth_of_a_card(rules: &Rules) -> f32 {
    let knight = 0.25 * f32::from(rules.robber) + 0.125 * rules.largest_army_points as f32;
    let progress = 3 * rules.progress_cards;
    (rules.point_cards as f32 + knight * rules.knights as f32 + 0.5 * progress as f32)
        / (rules.point_cards + rules.knights + progress) as f32
}
