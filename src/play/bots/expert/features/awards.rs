//! A player's development cards, and their part in the races for the two awards.

use super::figures::{Sheet, best_rival, capped, lead};
use crate::play::game::{Award, Development, Purchase, View, Way};

#[inline]
pub(super) fn cards_and_army(view: View<'_>, sheet: &mut Sheet) {
    let rules = view.rules();
    let (played, held) = (view.knights(view.seat()), view.holds(Development::Knight));
    let rival = best_rival(view, |seat| view.knights(seat));
    let at_most = best_rival(view, |seat| view.knights(seat) + view.development_cards(seat));
    let worth = rules.largest_army_points as f32 / 2.0;
    let (holds, to_beat) = match rules.army_in_hand {
        true => (held >= rules.largest_army, rules.largest_army),
        false => (view.holds_award(Award::LargestArmy), rules.largest_army.max(rival + 1)),
    };
    let wanting = if holds { 0.0 } else { worth };
    let biggest_pile = view.held_by_others().whole_cards().into_iter().max().unwrap_or(0);
    sheet.put(
        [Development::RoadBuilding, Development::Plenty, Development::Monopoly]
            .map(|card| capped(view.holds(card), 2) * 2.0),
    );
    sheet.put([
        capped(view.holds(Development::Monopoly), 1) * capped(biggest_pile, 10),
        capped(held, 3) * f32::from(rules.robber),
        f32::from(held > 0 && rules.robber),
        capped(played, 5) * worth,
        f32::from(holds) * worth,
        f32::from(holds) * worth * capped((played + held).saturating_sub(rival), 3),
        wanting / (1 + to_beat.saturating_sub(played)) as f32,
        wanting / (1 + to_beat.saturating_sub(played + held)) as f32,
        worth * lead(played + held, at_most, 4),
        capped(view.deck_size(), 10),
    ]);
}

#[inline]
pub(super) fn longest_road(view: View<'_>, sheet: &mut Sheet) {
    let (rules, seat, pieces) = (view.rules(), view.seat(), view.pieces());
    let (length, rival) = (view.road_length(seat), best_rival(view, |it| view.road_length(it)));
    let (holds, worth) =
        (view.holds_award(Award::LongestRoad), rules.longest_road_points as f32 / 2.0);
    let left = view.left(Purchase::Road);
    let needed = rules.longest_road.max(rival + 1).saturating_sub(length);
    let can_take = !holds && needed <= left && !pieces.sites(seat, Way::Road).is_empty();
    let can_grow = |tip: u16| {
        let links = &view.layout().corners[usize::from(tip)].links;
        pieces.is_passable(seat, tip.into())
            && links.iter().any(|it| pieces.is_free(it.edge.into()))
    };
    let open_tips = view.road_tips().into_iter().filter(|&tip| can_grow(tip)).count();
    sheet.put([
        capped(length, 12),
        f32::from(holds) * worth,
        f32::from(holds) * worth * capped(length.saturating_sub(rival), 4),
        f32::from(can_take) * worth * 2.0 / (1 + needed) as f32,
        f32::from(can_take && needed <= 2) * worth,
        worth * lead(length, rival, 5),
        capped(open_tips as u32, 2),
        capped(left, 10),
    ]);
}
