//! What a bot could save for, by its rule set's prices and points.

use arrayvec::ArrayVec;

use super::goal::{Goal, Step};
use super::route::{self, Route};
use crate::map::board::CornerId;
use crate::play::game::{Action, Cards, Development, Purchase, Rules, Standing, View, Way};
use crate::play::network::Bounded;
use crate::play::opening::{Economy, Style, best};

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub style: Style,
    pub economy: Economy,
    /// By [`Way`].
    pub routes: [Route; 2],
    pub goals: ArrayVec<Goal, 6>,
    /// The changes to the board, the size of the deck and the pirate's place, when the goals were made.
    made_at: Option<(u32, u32, Option<usize>)>,
    /// The buildings and the fog that had left the board when the routes were found.
    clearings: u32,
    /// By [`Way`]: its roads and ships when it last found that none would lengthen its longest.
    dead_ends_at: [Option<u32>; 2],
}

impl Plan {
    pub fn new(style: Style) -> Self {
        let ((economy, goals), routes) = (Default::default(), Way::BOTH.map(Route::nowhere));
        Self { style, economy, routes, goals, made_at: None, clearings: 0, dead_ends_at: [None; 2] }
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
        let now = (view.pieces().changes, view.deck_size(), view.pirates_tile());
        if self.made_at.replace(now) != Some(now) {
            self.make(view);
        }
    }

    pub fn note_dead_end(&mut self, view: View<'_>, way: Way) {
        let own = view.standing(view.seat());
        (self.dead_ends_at[way as usize], self.made_at) = (Some(own.roads + own.ships), None);
    }

    fn review_routes(&mut self, view: View<'_>) {
        let clearings = view.pieces().removals + view.pieces().finds;
        let has_new_room = std::mem::replace(&mut self.clearings, clearings) != clearings;
        let is_stale = self.economy.update(view, &self.style) || has_new_room;
        for route in &mut self.routes[..1 + usize::from(view.rules().has_ships())] {
            // Ships and the pirate move, so a way by sea may open at any time.
            let may_have_opened = route.way == Way::Ship && route.target.is_none();
            if is_stale || may_have_opened || !route.holds(view) {
                *route = Route::find(view, &self.economy, route.way);
            }
        }
    }

    fn make(&mut self, view: View<'_>) {
        let own = view.standing(view.seat());
        self.review_routes(view);
        // A pip is worth the less, the fewer rolls are still to come.
        let points_per_pip =
            0.022 * view.rules().points.saturating_sub(view.points() + 1).min(8) as f32;
        let goals = [
            self.upgrade(view, Purchase::City, Action::City, points_per_pip),
            self.upgrade(view, Purchase::Tower, Action::Tower, points_per_pip),
            self.settlement(view, &self.routes[0], points_per_pip),
            self.settlement(view, &self.routes[1], points_per_pip),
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

    fn settlement(&self, view: View<'_>, route: &Route, points_per_pip: f32) -> Option<Goal> {
        let corner = route.target.filter(|_| view.left(Purchase::Settlement) > 0)?;
        let [piece, settlement] =
            [route.way.purchase(), Purchase::Settlement].map(|piece| view.rules().price(piece));
        let worth = 1.2 * view.rules().points_of(Purchase::Settlement) as f32
            + points_per_pip * route::worth(view, &self.economy, corner)
            + 0.25 * route.steps() as f32
            + view.bonus_at(corner) as f32;
        Some(match route.next_piece() {
            Some(next) => Goal {
                price: settlement + piece.times(route.steps()),
                ..Goal::in_one_step(worth, piece, next)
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
        let is_in_reach = |&way: &Way| {
            roads <= view.left(way.purchase())
                && self.dead_ends_at[way as usize] != Some(own.roads + own.ships)
        };
        let way = best(Way::BOTH.into_iter().filter(is_in_reach), |way| {
            -self.economy.wait_for(rules.price(way.purchase()))
        })?;
        // Taken early, the award is soon lost again, and it brings no income.
        let progress = ((view.points() + 2) as f32 / rules.points as f32).at_most(1.0);
        let points =
            rules.longest_road_points as f32 * if own.has_longest_road { 0.3 } else { 1.1 };
        let price = rules.price(way.purchase());
        Some(Goal {
            worth: points * progress * progress / self.style.inwardness,
            price: price.times(roads),
            step: Step::LongerRoad(way),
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
    let knight =
        0.25 * f32::from(rules.robber || rules.pirate) + 0.125 * rules.largest_army_points as f32;
    let progress = 3 * rules.progress_cards;
    (rules.point_cards as f32 + knight * rules.knights as f32 + 0.5 * progress as f32)
        / (rules.point_cards + rules.knights + progress) as f32
}
