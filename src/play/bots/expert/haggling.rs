//! The expert's trades with the others: few, and never one that could give a rival the game.

use super::search::{Search, Variation};
use crate::base::order::Order;
use crate::map::board::Resource;
use crate::play::bots::standard::{Manners, could_win, is_safe};
use crate::play::game::{Action, Amount, Cards, Game, Seat, View};

/// The least gain in its chance, as a share of that chance, for which it troubles the others.
const WORTH_ASKING: f32 = 0.02;
/// And for which it helps a rival along.
const WORTH_AGREEING: f32 = 0.01;

/// The offer that would help it most, if any beats the `usual` chance of its turn.
pub(super) fn offer(
    view: View<'_>,
    game: &Game,
    manners: &Manners,
    search: &mut Search<'_>,
    usual: f32,
) -> Option<Variation> {
    let (seat, hand) = (view.seat(), view.hand());
    if !manners.may_ask(view) || could_win(view, seat, 0) {
        return None;
    }
    let mut best: Option<Variation> = None;
    for &wanted in Resource::ALL {
        let get = Cards::of(wanted, 1);
        let holds_it = |&other: &Seat| {
            other != seat && game.view(other).hand().covers(get) && !could_win(view, other, 1)
        };
        let Some(partner) = (0..view.rules().players)
            .filter(holds_it)
            .min_by_key(|&other| view.public_points(other))
        else {
            continue;
        };
        for (given, _) in
            hand.iter().filter(|&(given, held)| given != wanted && held >= Amount::ONE)
        {
            let Some(give) = manners
                .price(view, given, wanted)
                .map(|count| Cards::of(given, count))
                .filter(|&give| hand.covers(give))
            else {
                continue;
            };
            let mut after = game.clone();
            after.swap_cards([seat, partner], [give, get]);
            let chance = search.outlook(&after, seat);
            if chance > best.as_ref().map_or(usual * (1.0 + WORTH_ASKING), |best| best.chance) {
                best = Some(Variation { actions: vec![Action::offer(give, get)], chance });
            }
        }
    }
    best
}

/// Both answers to the offer on the table, by what the proposer would then make of their turn.
pub(super) fn answers(view: View<'_>, game: &Game, search: &mut Search<'_>) -> Vec<Variation> {
    let (seat, proposer) = (view.seat(), view.current());
    search.seat = proposer;
    let mut after = |actions: &[(Seat, Action)]| {
        let mut game = game.clone();
        actions.iter().try_for_each(|&(seat, action)| game.apply(seat, action)).ok()?;
        Some(search.outlook(&game, seat))
    };
    let declined = after(&[(proposer, Action::Cancel)]).unwrap_or(0.0);
    let is_safe = view.offer().is_some_and(|offer| {
        is_safe(view, proposer, offer.get, offer.give) && !offer.get.has_cards()
    });
    let accepted = is_safe
        .then(|| after(&[(seat, Action::Accept), (proposer, Action::TradeWith(seat))]))
        .flatten();
    let mut lines = vec![Variation { actions: vec![Action::Decline], chance: declined }];
    if let Some(chance) = accepted {
        let place = usize::from(chance < declined * (1.0 + WORTH_AGREEING));
        lines.insert(place, Variation { actions: vec![Action::Accept], chance });
    }
    lines
}

/// The ways to close its own offer, best first.
pub(super) fn closings(view: View<'_>, game: &Game, search: &mut Search<'_>) -> Vec<Variation> {
    let safe = (0..view.rules().players).filter(|&other| {
        let terms = view.offer().and_then(|offer| offer.terms_with(other));
        terms.is_some_and(|[give, get]| is_safe(view, other, give, get) && !give.has_cards())
    });
    let line = |action| {
        let mut after = game.clone();
        after.apply(view.seat(), action).ok()?;
        Some(Variation { actions: vec![action], chance: search.outlook(&after, view.seat()) })
    };
    let mut lines: Vec<Variation> =
        safe.map(Action::TradeWith).chain([Action::Cancel]).filter_map(line).collect();
    lines.order_by(|a, b| b.chance.total_cmp(&a.chance));
    lines
}
