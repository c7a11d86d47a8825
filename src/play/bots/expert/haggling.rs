//! The expert's trades with the others: those that they seem to want, and never one that could give a rival the game.

use super::search::{Search, Variation};
use crate::base::order::Order;
use crate::base::rng::Rng;
use crate::map::board::Resource;
use crate::play::bots::standard::{Standard, is_safe};
use crate::play::game::{Action, Cards, Game, Seat, View};
use crate::play::opening::best;

/// The least gain in its odds, as a share of them, for which it troubles the others.
const WORTH_ASKING: f32 = 0.02;
/// And for which it helps a rival along.
const WORTH_AGREEING: f32 = 0.01;

/// The trades that look best at a glance, for which the rest of the turn is searched.
const SHORT_LIST: usize = 8;

/// One card or two.
fn bundles(of: Cards) -> impl Iterator<Item = Cards> + Clone {
    let one = |resource: &Resource| Cards::of(*resource, 1);
    let with_another = move |(at, first)| {
        let seconds = Resource::ALL[at..].iter().map(move |second| one(first) + one(second));
        std::iter::once(one(first)).chain(seconds)
    };
    Resource::ALL.iter().enumerate().flat_map(with_another).filter(move |&it| of.covers(it))
}

/// What `seat` could give and get that `partner` seems to want: a `standard` bot with those cards would.
fn welcome_terms(game: &Game, seat: Seat, partner: Seat, rng: &mut Rng) -> Vec<[Cards; 2]> {
    let (view, theirs) = (game.view(seat), game.view(partner));
    let mut model = Standard::new(rng.seed());
    let pairs =
        bundles(view.hand()).flat_map(|give| bundles(theirs.hand()).map(move |get| [give, get]));
    let is_welcome = |&[give, get]: &[Cards; 2]| {
        give.least(get).is_empty()
            && model.would_trade(theirs, get, give)
            && is_safe(view, partner, give.into(), get.into())
            && is_safe(theirs, seat, get.into(), give.into())
    };
    pairs.filter(is_welcome).collect()
}

/// The offer that would help it most and seems welcome, if any beats the `usual` chance of its turn.
pub(super) fn offer(
    game: &Game,
    is_allowed: impl Fn(Action) -> bool,
    search: &mut Search<'_>,
    usual: f32,
) -> Option<Variation> {
    let (seat, mut trades) = (search.seat, Vec::new());
    let mut after = game.clone();
    for partner in (0..game.rules().players).filter(|&other| other != seat) {
        let terms = welcome_terms(game, seat, partner, search.rng);
        for [give, get] in
            terms.into_iter().filter(|&[give, get]| is_allowed(Action::offer(give, get)))
        {
            after.swap_cards([seat, partner], [give, get]);
            trades.push((search.network.chance(&after, seat), partner, [give, get]));
            after.swap_cards([partner, seat], [give, get]);
        }
    }
    trades.order_by(|a, b| b.0.total_cmp(&a.0));
    let line = |&(_, partner, [give, get]): &(f32, Seat, [Cards; 2])| {
        after.swap_cards([seat, partner], [give, get]);
        let chance = search.outlook(&after, seat);
        after.swap_cards([partner, seat], [give, get]);
        Variation { actions: vec![Action::offer(give, get)], chance }
    };
    let lines = trades.iter().take(SHORT_LIST).map(line);
    best(lines, |line| line.chance).filter(|line| is_gain(usual, line.chance, WORTH_ASKING))
}

/// Whether the odds grow by so large a share.
fn is_gain(from: f32, to: f32, share: f32) -> bool {
    to * (1.0 - from) > (1.0 + share) * from * (1.0 - to)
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
        let place = usize::from(!is_gain(declined, chance, WORTH_AGREEING));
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
