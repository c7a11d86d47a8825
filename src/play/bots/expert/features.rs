//! One player's position as numbers that mean the same on any board and by any rules.

use arrayvec::ArrayVec;

use crate::map::board::Resource;
use crate::play::game::{Amount, Award, Cards, Development, Purchase, Seat, View, Way};

pub(super) const FEATURES: usize = 64;
pub(super) type Features = [f32; FEATURES];
type ByResource = [f32; Resource::COUNT];
type List = ArrayVec<f32, FEATURES>;

/// As things would stand if the turn ended now. Most are between 0 and about 1.
pub(super) fn features(view: View<'_>) -> Features {
    let mut list = List::new();
    let income = Income::of(view);
    race(view, &mut list);
    economy(view, &income, &mut list);
    cards_and_army(view, &mut list);
    roads_and_room(view, &income, &mut list);
    debug_assert!(list.is_full());
    list.into_inner().unwrap_or([0.0; FEATURES])
}

fn rivals(view: View<'_>) -> impl Iterator<Item = Seat> {
    (0..view.rules().players).filter(move |&seat| seat != view.seat())
}

fn capped(count: u32, cap: u32) -> f32 {
    count.min(cap) as f32 / cap as f32
}

fn race(view: View<'_>, list: &mut List) {
    let rules = view.rules();
    let to_go = rules.points.saturating_sub(view.points());
    let best_rival = rivals(view).map(|seat| view.public_points(seat)).max().unwrap_or(0);
    let turns_to_wait = (view.seat() + rules.players - view.current() - 1) % rules.players;
    list.extend([
        capped(to_go, 16) * 2.0,
        1.0 / (1 + to_go) as f32 * 2.0,
        f32::from(to_go <= 1),
        f32::from(to_go <= 2),
        capped(rules.points.saturating_sub(best_rival), 10),
        // The robber goes for the one who shows most.
        f32::from(view.public_points(view.seat()) > best_rival) * f32::from(rules.robber),
        turns_to_wait as f32 / rules.players as f32,
        capped(rules.players as u32, 8),
    ]);
}

struct Income {
    /// With what the robber blocks.
    pips: ByResource,
    blocked: f32,
    rates: Cards,
}

impl Income {
    fn of(view: View<'_>) -> Self {
        let mut income = Self { pips: [0.0; Resource::COUNT], blocked: 0.0, rates: view.rates() };
        let level = |corner: usize| {
            let own =
                view.pieces().building(corner).filter(|building| building.seat() == view.seat());
            own.map_or(0.0, |building| building.level() as f32)
        };
        for corner in view.buildings_of(view.seat()) {
            let (pips, level) = (view.layout().corners[corner].yields(), level(corner));
            income.pips.iter_mut().zip(pips).for_each(|(sum, pips)| *sum += level * pips);
        }
        if let Some(tile) = view.robbed_tile().map(|tile| &view.layout().tiles[tile]) {
            income.blocked =
                f32::from(tile.pips) * tile.corners.iter().map(|&at| level(at.into())).sum::<f32>();
        }
        income
    }
}

fn economy(view: View<'_>, income: &Income, list: &mut List) {
    let (rules, hand) = (view.rules(), view.hand());
    let by_bank = |amounts: ByResource| -> f32 {
        income.rates.iter().map(|(resource, rate)| amounts[resource as usize] / rate.as_f32()).sum()
    };
    let traded = by_bank(income.pips);
    let wait = income.pips.map(|pips| 9.0 / (pips + 0.45 * traded + 0.1));
    let ease = |cards: Cards| {
        let rounds: f32 =
            cards.iter().map(|(resource, amount)| amount.as_f32() * wait[resource as usize]).sum();
        3.0 / (3.0 + rounds)
    };
    let held: ByResource = std::array::from_fn(|at| hand[Resource::ALL[at]].as_f32());
    let size = hand.total().as_f32();
    list.extend(income.pips.map(|pips| pips.sqrt() / 3.0));
    list.extend([income.pips.iter().sum::<f32>() / 30.0, traded / 10.0, income.blocked / 8.0]);
    list.extend(held.map(|cards| cards.min(4.0) / 3.0));
    list.extend([
        size.min(20.0) / 8.0,
        by_bank(held).min(6.0) / 3.0,
        (size - rules.hand_limit as f32 + 3.0).clamp(0.0, 4.0) / 4.0,
        f32::from(size > rules.hand_limit as f32),
    ]);
    let has = |building| !view.corners_of(building).is_empty();
    let upgrade = match view.left(Purchase::City) > 0 && has(Purchase::Settlement) {
        true => Some(Purchase::City),
        false => Some(Purchase::Tower).filter(|&tower| view.left(tower) > 0 && has(Purchase::City)),
    };
    let others = [Purchase::Road, Purchase::Settlement, Purchase::Card]
        .map(|own| Some(own).filter(|&own| view.left(own) > 0));
    for purchase in others.into_iter().chain([upgrade]) {
        let price = purchase.map(|purchase| rules.price(purchase));
        list.extend(price.map_or([0.0; 2], |price| [2.0 * ease(price), ease(price - hand)]));
    }
    let settled = view.corners_of(Purchase::Settlement);
    let pips_at = |&corner: &u16| view.layout().corners[usize::from(corner)].all_pips();
    // The pips of the scarcest part of a price.
    let flow = |purchase| {
        let parts = rules
            .price(purchase)
            .held()
            .map(|(resource, amount)| income.pips[resource as usize] / amount.as_f32());
        parts.fold(8.0, f32::min) / 4.0
    };
    list.extend([Purchase::Road, Purchase::Settlement, Purchase::City, Purchase::Card].map(flow));
    list.extend([
        capped(settled.len() as u32, 5),
        f32::from(settled.iter().map(pips_at).max().unwrap_or(0)) / 12.0,
    ]);
}

fn cards_and_army(view: View<'_>, list: &mut List) {
    let (rules, seat) = (view.rules(), view.seat());
    let (played, held) = (view.knights(seat), view.holds(Development::Knight));
    let best_rival = rivals(view).map(|rival| view.knights(rival)).max().unwrap_or(0);
    let worth = rules.largest_army_points as f32 / 2.0;
    let (holds, to_beat) = match rules.army_in_hand {
        true => (held >= rules.largest_army, rules.largest_army),
        false => (view.holds_award(Award::LargestArmy), rules.largest_army.max(best_rival + 1)),
    };
    let wanting = if holds { 0.0 } else { worth };
    list.extend(
        [Development::RoadBuilding, Development::Plenty, Development::Monopoly]
            .map(|card| capped(view.holds(card), 2) * 2.0),
    );
    list.extend([
        capped(held, 3) * f32::from(rules.robber),
        capped(played, 5) * worth,
        f32::from(holds) * worth,
        f32::from(holds) * worth * capped((played + held).saturating_sub(best_rival), 3),
        wanting / (1 + to_beat.saturating_sub(played)) as f32,
        wanting / (1 + to_beat.saturating_sub(played + held)) as f32,
        capped(view.deck_size(), 10),
    ]);
}

fn roads_and_room(view: View<'_>, income: &Income, list: &mut List) {
    let (rules, length) = (view.rules(), view.road_length(view.seat()));
    let best_rival = rivals(view).map(|rival| view.road_length(rival)).max().unwrap_or(0);
    let (holds, worth) =
        (view.holds_award(Award::LongestRoad), rules.longest_road_points as f32 / 2.0);
    let needed = rules.longest_road.max(best_rival + 1).saturating_sub(length);
    let can_take = !holds
        && needed <= view.left(Purchase::Road)
        && !view.pieces().sites(view.seat(), Way::Road).is_empty();
    list.extend([
        capped(length, 12),
        f32::from(holds) * worth,
        f32::from(holds) * worth * capped(length.saturating_sub(best_rival), 4),
        f32::from(can_take) * worth * 2.0 / (1 + needed) as f32,
        f32::from(can_take && needed <= 2) * worth,
        capped(view.left(Purchase::Road), 10),
    ]);
    let [here, near, far] = room(view, income);
    let may_settle = f32::from(view.left(Purchase::Settlement) > 0);
    list.extend(
        [here, near, far].into_iter().flat_map(|spots| [spots.best / 10.0, capped(spots.count, 3)]),
    );
    let nearest =
        [(here, 1.0), (near, 0.7), (far, 0.5)].map(|(spots, share)| spots.best * share / 10.0);
    list.extend([
        f32::from(here.count > 0) * may_settle,
        f32::from(here.count + near.count > 0) * may_settle,
        nearest.into_iter().fold(0.0, f32::max) * may_settle,
    ]);
}

/// Open corners at one distance from a player's roads. One that two ways lead to counts twice.
#[derive(Clone, Copy, Default)]
struct Spots {
    count: u32,
    /// In pips, of which those that the player lacks count for more.
    best: f32,
}

/// At 0, 1 and 2 roads or ships away.
fn room(view: View<'_>, income: &Income) -> [Spots; 3] {
    let (pieces, corners, seat) = (view.pieces(), &view.layout().corners, view.seat());
    let per_pip = income.pips.map(|pips| 1.3 / (1.0 + 0.05 * pips));
    let mut spots = [Spots::default(); 3];
    let mut visit = |corner: usize, roads: usize, way: Way| {
        if pieces.is_open(corner) && roads as u32 <= view.left(way.purchase()) {
            let facts = &corners[corner];
            let pips: f32 =
                facts.yields().iter().zip(per_pip).map(|(pips, worth)| pips * worth).sum();
            let saved = |(resource, rate): (Resource, Amount)| {
                income.pips[resource as usize]
                    * (1.0 / rate.as_f32() - 1.0 / income.rates[resource].as_f32())
            };
            let port: f32 = if facts.rates.covers(income.rates) {
                0.0
            } else {
                facts.rates.least(income.rates).iter().map(saved).sum()
            };
            spots[roads] = Spots {
                count: spots[roads].count + 1,
                best: spots[roads].best.max(2.0 + pips + port),
            };
        }
    };
    let onward = |corner: usize, way: Way| {
        let links = if pieces.is_passable(seat, corner) { corners[corner].ways(way) } else { &[] };
        let free = links.iter().filter(move |link| view.is_clear(link.edge, way));
        free.map(|link| usize::from(link.to)).filter(|&next| !pieces.reaches(seat, next))
    };
    for corner in view.own_corners() {
        visit(corner, 0, Way::Road);
        let leads_on = |&way: &Way| {
            if view.rules().has_ships() { view.leads_on(corner, way) } else { way == Way::Road }
        };
        for way in Way::BOTH.into_iter().filter(leads_on) {
            for next in onward(corner, way) {
                visit(next, 1, way);
                onward(next, way).for_each(|last| visit(last, 2, way));
            }
        }
    }
    spots
}
