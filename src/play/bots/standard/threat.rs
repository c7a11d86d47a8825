//! How near a player is to winning, by what everyone can see.

use crate::play::game::{Cards, Purchase, Seat, View};

/// Nobody trades with a player who shows so few points under the goal, whatever they hold.
const TOO_NEAR: u32 = 2;
/// More points than this in one turn are too rare to reckon with.
const MOST_IN_A_TURN: u32 = 7;

/// Whether `seat` might win in its turn, with `more` cards than it holds now.
#[inline]
pub(super) fn could_win(view: View<'_>, seat: Seat, more: u32) -> bool {
    let (shown, goal) = (view.public_points(seat), view.rules().points);
    // In a short game everyone starts near the goal.
    shown + TOO_NEAR >= goal.max(2 * TOO_NEAR + 1)
        || shown + MOST_IN_A_TURN >= goal && shown + points_in_reach(view, seat, more) >= goal
}

/// How many more cards a trade leaves the one who gets `got`.
pub(crate) fn gain(got: Cards, paid: Cards) -> u32 {
    (got.total() - paid.total()).hundredths().div_ceil(100)
}

/// Takes each development card for a point, and each resource for the one that is needed.
fn points_in_reach(view: View<'_>, seat: Seat, more: u32) -> u32 {
    let (rules, own) = (view.rules(), view.standing(seat));
    let cards = own.resource_cards.floor() + more;
    let size = |purchase| rules.price(purchase).total().floor();
    let built = |cards: u32| cards / size(Purchase::Settlement).min(size(Purchase::City));
    let rivals = || (0..rules.players).filter(move |&rival| rival != seat);

    let longest =
        rivals().map(|rival| view.road_length(rival) + 1).fold(rules.longest_road, u32::max);
    let for_roads = longest.saturating_sub(own.road_length).min(2) * size(Purchase::Road);
    let is_road_near = !own.has_longest_road && own.road_length + 3 >= longest;
    let with_road = cards.checked_sub(for_roads).filter(|_| is_road_near);

    let largest = rivals().map(|rival| view.knights(rival) + 1).fold(rules.largest_army, u32::max);
    let is_army_near =
        !own.has_largest_army && own.development_cards > 0 && own.knights + 1 >= largest;

    let (corners, can_settle) =
        (view.pieces().settleable_corners(seat), cards >= size(Purchase::Settlement));
    let bonus = match rules.has_bonus() && can_settle {
        true => corners.iter().map(|corner| view.bonus_for(seat, corner)).max().unwrap_or(0),
        false => 0,
    };

    own.development_cards
        + bonus
        + u32::from(is_army_near) * rules.largest_army_points.saturating_sub(1)
        + with_road.map_or(0, |rest| rules.longest_road_points + built(rest)).max(built(cards))
}
