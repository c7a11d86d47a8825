//! The expert's answer to each phase of the game.

use std::collections::VecDeque;

use super::effort::Effort;
use super::judge::{FITTED, Judge};
use super::refusals::Refusals;
use super::search::{Search, Variation};
use super::{haggling, lookahead, setup};
use crate::base::rng::{Rng, Seed};
use crate::play::bots::bot::Bot;
use crate::play::bots::counting::CardCount;
use crate::play::bots::standard::{Manners, Standard};
use crate::play::game::{Action, Event, Game, Phase, View};

#[derive(Clone, Debug)]
pub(crate) struct Expert {
    rng: Rng,
    count: CardCount,
    manners: Manners,
    refusals: Refusals,
    /// The rest of the line that it is on, and the turn that it was made for.
    line: (u32, VecDeque<Action>),
    /// For what needs no thought.
    habit: Standard,
}

impl Expert {
    pub fn new(seed: Seed) -> Self {
        let (count, manners, refusals, line) = Default::default();
        Self { rng: Rng::new(seed), count, manners, refusals, line, habit: Standard::new(seed) }
    }

    /// With what its seat has counted so far.
    pub fn counting(self, count: CardCount) -> Self {
        Self { count, ..self }
    }

    /// The ways to go on that need nobody's consent, best first. Before the roll it weighs none.
    pub fn lines(&mut self, view: View<'_>) -> Vec<Variation> {
        self.weigh(view, &FITTED, Effort::OF_A_HINT)
    }

    /// The offer that it would make, if somebody would likely take it.
    pub fn likely_trade(&mut self, view: View<'_>) -> Option<Variation> {
        const DEALS: u64 = 8;
        let best = self
            .weigh(view, &FITTED, Effort { makes_offers: true, ..Effort::OF_A_HINT })
            .into_iter()
            .next()?;
        let offer =
            best.actions.first().copied().filter(|it| matches!(it, Action::Offer { .. }))?;
        let is_taken = |&deal: &u64| {
            let mut game = self.imagine(view);
            let accepts = |game: &Game, seat| {
                Standard::new(deal.into()).act(game.view(seat)) == Action::Accept
            };
            game.apply(view.seat(), offer).is_ok()
                && game.public_view().waiting_for().any(|seat| accepts(&game, seat))
        };
        (2 * (0..DEALS).filter(is_taken).count() as u64 >= DEALS).then_some(best)
    }

    /// The best line that begins with `actions`, if they are legal. `lines` are [`Expert::lines`].
    pub fn price(
        &mut self,
        view: View<'_>,
        lines: &[Variation],
        actions: &[Action],
    ) -> Option<Variation> {
        if let Some(line) = lines.iter().find(|line| line.actions.starts_with(actions)) {
            return Some(line.clone());
        }
        let (seat, mut game) = (view.seat(), self.imagine(view));
        actions.iter().try_for_each(|&action| game.apply(seat, action)).ok()?;
        if let Some(Action::Offer { .. }) = actions.last() {
            let taker =
                game.public_view().waiting_for().find(|&it| game.apply(it, Action::Accept).is_ok());
            let _ = game.apply(seat, taker.map_or(Action::Cancel, Action::TradeWith));
        }
        let rest = self.lines(game.view(seat)).into_iter().next();
        let as_it_stands = || match game.turn() {
            0 => setup::chances(&game)[seat],
            _ => FITTED.chance(&game, seat),
        };
        let rest =
            rest.unwrap_or_else(|| Variation { actions: Vec::new(), chance: as_it_stands() });
        // What chance brought was only imagined, and so is all that follows from it.
        let is_sure = !actions.iter().any(|it| matches!(it, Action::Roll | Action::Offer { .. }));
        let more = rest.actions.into_iter().filter(|_| is_sure && view.turn() > 0);
        Some(Variation {
            actions: actions.iter().copied().chain(more).collect(),
            chance: rest.chance,
        })
    }

    /// A game that fits all that its seat has seen.
    pub fn imagine(&mut self, view: View<'_>) -> Game {
        self.count.imagine(view, &mut self.rng)
    }

    /// Takes note of moves that its seat has made in this turn, so as not to repeat an offer.
    pub fn recall(&mut self, view: View<'_>, moves: impl Iterator<Item = Action>) {
        moves.for_each(|action| self.note(view, action));
    }

    fn note(&mut self, view: View<'_>, action: Action) {
        self.manners.note(view, action);
        self.refusals.note(view, action);
    }

    fn weigh(&mut self, view: View<'_>, network: &Judge, effort: Effort) -> Vec<Variation> {
        match view.phase() {
            _ if !view.may_act() => return Vec::new(),
            Phase::Roll => return Vec::new(),
            Phase::SetupSettlement | Phase::SetupRoad if effort.looks_ahead => {
                return setup::lines_played_on(view, &self.imagine(view), network, self.rng.seed());
            }
            Phase::SetupSettlement | Phase::SetupRoad => {
                return setup::lines(view, self.rng.seed());
            }
            _ => {}
        }
        let (seat, game) = (view.seat(), self.count.imagine(view, &mut self.rng));
        let mut search = Search::new(view, network, effort, &mut self.rng);
        let budget = search.budget;
        if view.phase() == Phase::Offer {
            search.width = 1;
            return match seat == view.current() {
                true => haggling::closings(view, &game, &mut search),
                false => haggling::answers(view, &game, &mut search),
            };
        }
        let mut lines = search.lines(&game);
        if effort.makes_offers
            && self.manners.may_ask(view)
            && let Some(best) = lines.first()
        {
            (search.width, search.budget) = (effort.width.min(2), budget);
            let is_allowed = |offer| self.refusals.allow(view, offer);
            if let Some(offer) = haggling::offer(&game, is_allowed, &mut search, best.chance) {
                lines.insert(0, offer);
                return lines;
            }
        }
        if effort.looks_ahead {
            let seed = self.rng.seed();
            lookahead::review(&mut lines, view, &mut self.count, network, seed);
        }
        lines
    }

    pub(super) fn decide(&mut self, view: View<'_>, network: &Judge, effort: Effort) -> Action {
        let (turn, line) = &mut self.line;
        let planned =
            line.pop_front().filter(|&action| *turn == view.turn() && view.is_legal(action));
        let action = planned.unwrap_or_else(|| {
            let best = self.weigh(view, network, effort).into_iter().next();
            let moves = best.iter().flat_map(|best| best.to_play(view.phase()));
            // With more care, it looks again for a trade or a purchase before it ends the turn.
            let moves = moves.filter(|&action| effort.is_hasty || action != Action::End);
            self.line = (view.turn(), moves.collect());
            let first = self.line.1.pop_front().filter(|&action| view.is_legal(action));
            first.unwrap_or_else(|| self.by_habit(view))
        });
        self.note(view, action);
        action
    }

    fn by_habit(&mut self, view: View<'_>) -> Action {
        match view.phase() {
            Phase::Main | Phase::SpecialBuild => Action::End,
            _ => self.habit.act(view),
        }
    }
}

impl Bot for Expert {
    fn act(&mut self, view: View<'_>) -> Action {
        self.decide(view, &FITTED, Effort::FULL)
    }

    fn is_observant(&self) -> bool {
        true
    }

    fn observe(&mut self, event: Event) {
        self.count.note(event);
    }
}
