//! What an observation holds. Each part is written once, to a [`Sink`] that takes either its values
//! or its names.

use std::fmt::{self, Display};

use super::grid::Grid;
use super::pending::{Good, Pending};
use crate::base::hex::Hex;
use crate::map::board::{Resource, Slot, Template};
use crate::map::rules::{Amount, Cards, Development, Goods, Purchase};
use crate::play::game::{Phase, Seat, View};

const NUMBERS: [u8; 10] = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12];
const PHASES: [Phase; 11] = {
    use Phase::*;
    [
        SetupSettlement,
        SetupRoad,
        Roll,
        Discard,
        Robber,
        Steal,
        FreeRoad,
        Main,
        Offer,
        SpecialBuild,
        Gold,
    ]
};

pub(super) trait Sink {
    /// A value from 0 to `most`.
    fn put(&mut self, name: impl Display, most: u32, value: f32);

    #[inline(always)]
    fn count(&mut self, name: impl Display, most: u32, value: u32) {
        self.put(name, most, value as i32 as f32);
    }

    #[inline(always)]
    fn flag(&mut self, name: impl Display, value: bool) {
        self.count(name, 1, value.into());
    }

    #[inline(always)]
    fn cards(&mut self, name: impl Display, most: u32, cards: Cards) {
        for (resource, value) in Resource::ALL.iter().zip(cards.exactly()) {
            self.put(At(&name, resource), most, value);
        }
    }
}

/// As `name[label]`. Unlike `format_args!`, it costs nothing when it is not shown.
pub(super) struct At<N, L>(pub N, pub L);

impl<N: Display, L: Display> Display for At<N, L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{}]", self.0, self.1)
    }
}

/// As `player[1].points`, for the seat so many after the viewer's.
#[derive(Clone, Copy)]
pub(super) struct Of(pub usize, pub &'static str);

impl Display for Of {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "player[{}].{}", self.0, self.1)
    }
}

pub(super) struct Place(pub Hex);

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0.q, self.0.r)
    }
}

/// What one seat knows.
#[derive(Clone, Copy)]
pub(super) struct Seen<'a> {
    pub view: View<'a>,
    pub pending: Pending,
    /// How many the game has had. Between two, only [`deal`] changes.
    pub moves: u32,
    /// Of this turn's.
    pub offers_left: u32,
    pub most_offers: u32,
    pub most_turns: u32,
}

/// The tiles and the ports, which change only when fog lifts.
pub(super) fn board(view: View<'_>, grid: &Grid, out: &mut impl Sink) {
    let board: &Template = view.board();
    let slot = |&hex: &Hex| (hex, board.get(hex).unwrap_or(Slot::SEA));
    let tiles = Vec::from_iter(grid.hexes.iter().map(slot));
    let has_number = |slot: Slot, number| slot.number().is_some_and(|it| it.get() == number);
    for &terrain in &grid.terrains {
        for &(hex, slot) in &tiles {
            let name = At(At("terrain", terrain.common_name()), Place(hex));
            out.flag(name, slot.terrain() == Some(terrain));
        }
    }
    for number in NUMBERS {
        for &(hex, slot) in &tiles[..grid.ashore] {
            out.flag(At(At("number", number), Place(hex)), has_number(slot, number));
        }
    }
    for &(hex, slot) in &tiles[..grid.ashore] {
        out.count(At("pips", Place(hex)), 5, slot.pips().into());
    }
    let layout = view.layout();
    for &resource in Resource::ALL {
        for (corner, facts) in layout.corners.iter().enumerate() {
            let saved = layout.bank_rates[resource] - facts.rates[resource];
            out.count(At(At("port", resource), corner), view.rules().bank_rate, saved.floor());
        }
    }
    if grid.has_fog {
        let most = grid.ashore as u32;
        let hidden =
            |fits: &dyn Fn(Slot) -> bool| board.stack().filter(|&it| fits(it)).count() as u32;
        for &terrain in &grid.terrains {
            let name = At("under_fog", terrain.common_name());
            out.count(name, most, hidden(&|it| it.terrain() == Some(terrain)));
        }
        for number in NUMBERS {
            out.count(At("under_fog", number), most, hidden(&|it| has_number(it, number)));
        }
    }
}

/// What everyone can see of the seat that is `after` so many from the viewer's.
#[inline(always)]
pub(super) fn player(view: View<'_>, seat: Seat, after: usize, out: &mut impl Sink) {
    let (rules, it, of) = (view.rules(), view.standing(seat), |name| Of(after, name));
    let deck = rules.knights + 3 * rules.progress_cards + rules.point_cards;
    out.put(of("cards"), 5 * rules.bank, it.resource_cards.exactly());
    out.count(of("development_cards"), deck, it.development_cards);
    out.count(of("new_development_cards"), deck, view.fresh_cards(seat));
    out.count(of("points"), 2 * rules.points + 60, it.points);
    out.count(of("knights"), rules.knights, it.knights);
    out.count(of("road_length"), 60, it.road_length);
    out.flag(of("longest_road"), it.has_longest_road);
    out.flag(of("largest_army"), it.has_largest_army);
    out.cards(of("rate"), rules.bank_rate.max(6), it.rates);
    let mut built =
        |name, piece, count| out.count(of(name), rules.stock(piece).min(1 << 16), count);
    built("roads", Purchase::Road, it.roads);
    built("settlements", Purchase::Settlement, it.settlements);
    built("cities", Purchase::City, it.cities);
    if rules.towers > 0 {
        built("towers", Purchase::Tower, it.towers);
    }
    if rules.has_ships() {
        built("ships", Purchase::Ship, it.ships);
    }
    if rules.has_bonus() {
        out.count(of("new_regions"), 90, view.new_regions(seat));
    }
    out.flag(of("starts"), seat == 0);
    out.flag(of("has_the_turn"), seat == view.current());
    out.flag(of("is_awaited"), view.is_awaited(seat));
    out.flag(of("has_accepted"), view.offer().is_some_and(|offer| offer.is_accepted_by(seat)));
}

/// The viewer's cards, the bank, and how far the turn has come.
#[inline(always)]
pub(super) fn table(seen: &Seen<'_>, out: &mut impl Sink) {
    let (view, rules) = (seen.view, seen.view.rules());
    out.cards("hand", rules.bank, view.hand());
    out.cards("bank", rules.bank, view.bank());
    let (deck, unseen) = (rules.deck(), view.unseen_cards());
    for &card in Development::ALL {
        let most = deck[card as usize].into();
        out.count(At("held", card), most, view.holds(card));
        out.count(At("ready", card), most, view.holds_ready(card));
        out.count(At("unseen", card), most, unseen[card as usize].into());
    }
    out.count("deck", deck.into_iter().map(u32::from).sum(), view.deck_size());
    out.count("points", 2 * rules.points + 160, view.points());
    for phase in PHASES {
        out.flag(At("phase", phase), view.phase() == phase);
    }
    out.put("turns", 1, view.turn().min(seen.most_turns) as f32 / seen.most_turns as f32);
    out.flag("has_rolled", view.has_rolled());
    out.flag("may_play_card", view.may_play_a_card());
    out.count("free_roads", 2, view.free_roads());
    if rules.paired {
        out.flag("is_paired_turn", view.is_paired_turn());
    }
    if rules.has_ships() {
        out.flag("may_move_ship", view.may_move_a_ship());
    }
    if rules.balanced_dice {
        for (ago, sum) in view.recent_rolls().into_iter().enumerate() {
            out.count(At("recent_roll", ago), 12, sum.into());
        }
    }
    // A named roll uses up a throw that nobody sees.
    if (rules.dice_deck || rules.balanced_dice) && !rules.loaded_dice {
        for (sum, throws) in (2..).zip(view.throws_left()) {
            out.count(At("throws_left", sum), 6, throws);
        }
    }
}

/// The cards that are being picked, and an offer that is being made or is on the table.
#[inline(always)]
pub(super) fn deal(seen: &Seen<'_>, out: &mut impl Sink) {
    let (view, rules) = (seen.view, seen.view.rules());
    let (picked, draft) = match seen.pending {
        Pending::Picked(cards) => (cards, None),
        Pending::Offer(terms) => (Cards::NONE, Some(terms)),
        _ => (Cards::NONE, None),
    };
    let due = view.discard_due().or(view.picks_due()).unwrap_or(Amount::ZERO);
    out.cards("picked", rules.bank, picked);
    out.put("to_pick", 5 * rules.bank, (due - picked.total()).exactly());
    out.count("offers_left", seen.most_offers, seen.offers_left);
    out.flag("is_drafting", draft.is_some());
    let terms: [Goods; 2] = draft.or(view.offer().map(|it| [it.give, it.get])).unwrap_or_default();
    for (name, goods) in ["offer_gives", "offer_gets"].into_iter().zip(terms) {
        out.cards(name, rules.bank, goods.resources());
        for good in Good::cards(rules) {
            out.count(At(name, good), good.in_the_game(rules).floor(), good.among(goods).floor());
        }
    }
}
