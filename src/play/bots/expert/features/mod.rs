//! One player's position as numbers that mean the same on any board and by any rules.

mod awards;
mod economy;
mod figures;
mod horizon;
mod room;

use crate::play::game::{Purchase, View};
use economy::Income;
pub(super) use figures::FEATURES;
use figures::{Sheet, best_rival, capped, lead};

pub(super) type Features = [f32; FEATURES];

/// Who plays a seat on. The same position is worth more to one than to the other, and for other reasons.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Skill {
    Standard,
    Expert,
}

/// As things would stand if the turn ended now. Most are between 0 and about 1.
pub(super) fn features(view: View<'_>, skill: Skill) -> Features {
    let (mut sheet, income, rules) = (Sheet::EMPTY, Income::of(view), view.rules());
    sheet.put([
        f32::from(skill == Skill::Expert),
        f32::from(rules.player_trade),
        f32::from(rules.has_ships()),
        f32::from(rules.special_build || rules.paired),
        f32::from(rules.friendly_robber),
        capped(rules.players as u32, 8),
    ]);
    race(view, &mut sheet);
    income.describe(view, &mut sheet);
    income.describe_hand(view, &mut sheet);
    awards::cards_and_army(view, &mut sheet);
    awards::longest_road(view, &mut sheet);
    room::describe(view, &income, &mut sheet);
    sheet.put([horizon::horizon(view)]);
    sheet.full()
}

#[inline]
fn race(view: View<'_>, sheet: &mut Sheet) {
    let (rules, shown) = (view.rules(), view.public_points(view.seat()));
    let to_go = rules.points.saturating_sub(view.points());
    let rival = best_rival(view, |seat| view.public_points(seat));
    let turns_to_wait = (view.seat() + rules.players - view.current() - 1) % rules.players;
    let cities = view.left(Purchase::City);
    sheet.put([
        capped(to_go, 16) * 2.0,
        2.0 / (1 + to_go) as f32,
        f32::from(to_go <= 1),
        f32::from(to_go <= 2),
        f32::from(to_go <= 3),
        capped(rules.points.saturating_sub(rival), 10),
        // The robber goes for the one who shows most.
        f32::from(shown > rival && rules.robber),
        lead(shown, rival, 3),
        turns_to_wait as f32 / rules.players as f32,
        capped(cities, 4),
        capped(view.left(Purchase::Settlement), 2),
        lead(cities.min(view.corners_of(Purchase::Settlement).len() as u32), to_go, 4),
    ]);
}
