//! Real games on the best boards of a search. They always go to the board with the most promise.

use super::entrant::Entrant;
use super::error::PlaytestError;
use super::estimate::Drafters;
use super::forecast::Forecast;
use super::job::Queue;
use super::proof::Proof;
use super::report::Report;
use super::verdict::Verdict;
use crate::base::rng::Seed;
use crate::map::board::Board;
use crate::play::game::Rules;
use crate::play::opening::best;

/// How far a seat tends to be from an even share: among casual players, and among good openers.
const SPREADS: [f64; 2] = [0.013, 0.04];
/// No games are played without trade, so a board is favoured by its chance of being this close there.
const CLOSE_WITHOUT_TRADE: f64 = 0.025;
/// When no board is shown to be fair, so many of the best may get the usual games.
const RUNNERS_UP: u64 = 3;
/// A board is clearly fairer than another if it has no more than this of its unevenness.
pub(super) const CLEARLY_FAIRER: f64 = 0.8;

/// When to give up.
#[derive(Clone, Copy)]
pub(super) struct Patience {
    least_hope: f64,
    /// For all the boards together, as a multiple of the usual games of a kind.
    most_games: usize,
}

impl Patience {
    /// Where there is nothing else to try. A finalist's hope begins at about 0.015.
    pub const GREAT: Self = Self { least_hope: 0.0002, most_games: 40 };
    /// Where another swap may be tried.
    pub const SOME: Self = Self { least_hope: 0.001, most_games: 10 };
    /// With a board that has had its usual games.
    const LITTLE: Self = Self { least_hope: 0.02, most_games: 10 };
}

#[derive(Clone, Copy)]
pub(super) struct Finals {
    pub rules: Rules,
    /// The usual games of each kind on one board.
    pub games: usize,
}

impl Finals {
    /// The place of the first entrant that games show to be fair, and those games. If there is
    /// none, they correct each one's forecasts.
    pub async fn prove<T>(
        &self,
        entrants: &mut [Entrant<T>],
        patience: Patience,
        seed: Seed,
        queue: &Queue<'_>,
    ) -> Result<Option<(usize, Report)>, PlaytestError> {
        let begin = |(entrant, number): (&Entrant<T>, u64)| {
            let [casual, good, _] = entrant.forecasts.clone();
            Proof::new(&entrant.board, self.rules, [casual, good], self.games, seed.child(number))
        };
        let mut proofs = entrants.iter().zip(0..).map(begin).collect::<Result<Vec<_>, _>>()?;
        let favour = |entrant: &Entrant<T>| {
            entrant.forecasts[Drafters::NoTrade as usize].chance_within(CLOSE_WITHOUT_TRADE)
        };
        let favours = Vec::from_iter(entrants.iter().map(favour));
        if let Some(place) = self.pursue(&mut proofs, &favours, patience, queue).await? {
            return Ok(Some((place, proofs[place].report())));
        }
        for (Entrant { forecasts: [casual, good, _], .. }, proof) in entrants.iter_mut().zip(proofs)
        {
            [*casual, *good] = proof.forecasts();
        }
        Ok(None)
    }

    /// The usual games, and more while they may yet show it to be fair.
    pub async fn judge(
        &self,
        board: &Board,
        seed: Seed,
        queue: &Queue<'_>,
    ) -> Result<Report, PlaytestError> {
        let expected = SPREADS.map(|spread| Forecast::even(self.rules.players, spread));
        let mut proof = Proof::new(board, self.rules, expected, self.games, seed)?;
        proof.play_usual(queue).await?;
        self.pursue(std::slice::from_mut(&mut proof), &[1.0], Patience::LITTLE, queue).await?;
        Ok(proof.report())
    }

    /// Judges the first few that seem clearly under this `unevenness`, and gives the best that is.
    pub async fn runner_up<'e, T>(
        &self,
        entrants: &'e [Entrant<T>],
        mut unevenness: f64,
        seed: Seed,
        queue: &Queue<'_>,
    ) -> Result<Option<(&'e Entrant<T>, Report)>, PlaytestError> {
        let (mut best, mut entrants) = (None, entrants.iter());
        for number in 0..RUNNERS_UP {
            let Some(entrant) = entrants.find(|it| it.unevenness() < CLEARLY_FAIRER * unevenness)
            else {
                break;
            };
            let report = self.judge(&entrant.board, seed.child(number), queue).await?;
            if report.joint_verdict() == Verdict::Fair {
                return Ok(Some((entrant, report)));
            }
            if report.unevenness() < CLEARLY_FAIRER * unevenness {
                unevenness = report.unevenness();
                best = Some((entrant, report));
            }
        }
        Ok(best)
    }

    /// The place of the proof that succeeds, if one does.
    async fn pursue(
        &self,
        proofs: &mut [Proof],
        favours: &[f64],
        patience: Patience,
        queue: &Queue<'_>,
    ) -> Result<Option<usize>, PlaytestError> {
        if let Some(place) = proofs.iter().position(Proof::is_fair) {
            return Ok(Some(place));
        }
        let (mut hopes, mut games) = (Vec::from_iter(proofs.iter().map(Proof::hope)), 0);
        while games < patience.most_games * self.games {
            let hopeful = (0..hopes.len()).filter(|&place| hopes[place] >= patience.least_hope);
            let Some(place) = best(hopeful, |&place| (hopes[place] * favours[place]) as f32) else {
                break;
            };
            queue.plan_at_least(self.games);
            games += proofs[place].step(queue).await?;
            if proofs[place].is_fair() {
                return Ok(Some(place));
            }
            hopes[place] = proofs[place].hope();
        }
        Ok(None)
    }
}
