//! Finding the fairest of many boards.
//!
//! Those whose best corners are most alike get a few imagined drafts, which take microseconds. The
//! most even go on to a round with more, by more kinds of player.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::entrant::Entrant;
use super::error::PlaytestError;
use super::estimate::{ByDrafters, Drafters, Estimate, Usual};
use super::finals::Finals;
use super::job::{MOST_BATCHES, Queue};
use super::report::Report;
use super::run::Playtest;
use super::starts::inequality;
use crate::base::rng::{Rng, Seed};
use crate::map::board::Board;
use crate::play::game::{Game, Rules};
use crate::play::opening::{Care, Draft, Picker, Survey};

/// The boards that are left, and the trials that each gets.
#[derive(Clone, Copy)]
struct Round {
    boards: usize,
    trials: ByDrafters<usize>,
}

/// When all is as cheap as with four players on the base board.
const PLACES: usize = 4_000;
const ROUNDS: [Round; 6] = [
    Round { boards: 800, trials: [8, 0, 0] },
    Round { boards: 360, trials: [16, 1, 0] },
    Round { boards: 150, trials: [24, 1, 1] },
    Round { boards: 66, trials: [40, 3, 3] },
    Round { boards: 30, trials: [60, 5, 5] },
    Round { boards: 14, trials: [100, 8, 8] },
];
/// In games: what a trial of each kind costs, and a board's tables.
const TRIAL_COSTS: ByDrafters<f64> = [0.12, 10.0, 10.0];
const BOARD_COST: f64 = 0.3;
/// The usual games of each kind on a board in the finals.
const FINAL_GAMES: usize = 4_000;
/// The moves in a game on the base board.
const USUAL_MOVES: f64 = 600.0;
const PILOT_GAMES: usize = 50;

/// The rounds, cut to what a board and its rules leave time for. Work is bounded by moves and
/// drafts, not by the clock, so a seed gives the same result on any machine.
#[derive(Clone, Copy)]
pub(super) struct Contest {
    rules: Rules,
    /// The fractions of the usual boards, drafts and games that there is time for.
    boards: f64,
    drafts: f64,
    games: f64,
}

impl Contest {
    /// Plays a few games on a typical `board`. If none ends, the error is their report.
    pub async fn sized_for(
        board: &Board,
        rules: Rules,
        effort: f64,
        seed: Seed,
        queue: &Queue<'_>,
    ) -> Result<Result<Self, Report>, PlaytestError> {
        let tally = Playtest::new(board, rules).games(PILOT_GAMES).tally(seed, queue).await?;
        if tally.finished() == 0 {
            return Ok(Err(Report::new(&tally, false)));
        }
        // Each opening weighs every corner, at about an eighth of a move each.
        let moves = tally.moves as f64 / tally.games as f64
            + (tally.openings.len() * rules.players / 4) as f64;
        let crowd = (4.0 / rules.players as f64).min(1.0);
        Ok(Ok(Self {
            rules,
            boards: effort * (54.0 / tally.openings.len() as f64).min(crowd),
            drafts: effort * crowd * crowd,
            games: effort * (USUAL_MOVES / moves).min(1.0),
        }))
    }

    /// With this fraction of the effort.
    pub fn scaled(self, by: f64) -> Self {
        Self { boards: self.boards * by, drafts: self.drafts * by, games: self.games * by, ..self }
    }

    /// How many boards may enter.
    pub fn places(&self) -> usize {
        scaled(PLACES, self.boards).max(2)
    }

    /// How many of those get drafts.
    pub fn drafted(&self) -> usize {
        self.rounds().map(|round| round.boards).max().unwrap_or(0)
    }

    /// Round by round: the boards, and what each gets.
    fn rounds(&self) -> impl Iterator<Item = Round> + '_ {
        ROUNDS.iter().map(|round| {
            let (breadth, depth) = match round.trials[Drafters::Good as usize] {
                0 => (self.boards, 1.0),
                _ => (self.drafts.sqrt(), self.drafts.sqrt()),
            };
            let boards = scaled(round.boards, breadth).max(2);
            Round { boards, trials: round.trials.map(|trials| scaled(trials, depth)) }
        })
    }

    /// In games.
    pub fn work_of_shortlist(&self) -> usize {
        scaled(self.places(), BOARD_COST)
    }

    /// In games.
    pub fn work_of_ranking(&self) -> usize {
        self.rounds().map(|round| scaled(round.boards, round.cost())).sum()
    }

    /// Keeps as many as get drafts: those whose best corners are most alike.
    pub async fn shortlist<T>(
        &self,
        entrants: &mut Vec<Entrant<T>>,
        queue: &Queue<'_>,
    ) -> Result<(), PlaytestError> {
        let rules = self.rules;
        let glance = move |entrant: &Entrant<()>, _| {
            Ok(inequality(&Game::with_rules(&entrant.board, rules, 0.into())?))
        };
        let inequalities = for_each(entrants, BOARD_COST, glance, queue).await?;
        let mut ranked = Vec::from_iter(inequalities.into_iter().zip(entrants.drain(..)));
        ranked.sort_by_cached_key(|(inequality, _)| inequality.to_bits());
        entrants.extend(ranked.into_iter().take(self.drafted()).map(|(_, entrant)| entrant));
        Ok(())
    }

    /// Puts the fairest first, and then the others in the order in which they lasted.
    pub async fn rank<T>(
        &self,
        entrants: &mut [Entrant<T>],
        seed: Seed,
        queue: &Queue<'_>,
    ) -> Result<(), PlaytestError> {
        let (contest, rules) = (*self, self.rules);
        for (number, round) in (0..).zip(self.rounds()) {
            let left = round.boards.min(entrants.len());
            let draft = move |entrant: &Entrant<()>, place| {
                contest.draft(entrant, &round, seed.child(number).child(place))
            };
            let drafted = for_each(&entrants[..left], round.cost(), draft, queue).await?;
            entrants.iter_mut().zip(drafted).for_each(|(entrant, new)| entrant.estimates = new);
            let usual = Usual::of(rules.players, entrants.iter().map(|entrant| &entrant.estimates));
            for entrant in &mut entrants[..left] {
                entrant.forecasts = usual.forecasts(&entrant.estimates);
            }
            entrants[..left].sort_by_cached_key(|entrant| entrant.cost().to_bits());
        }
        Ok(())
    }

    /// The entrant's estimates after the round's drafts.
    fn draft(
        &self,
        entrant: &Entrant<()>,
        round: &Round,
        seed: Seed,
    ) -> Result<ByDrafters<Estimate>, PlaytestError> {
        let survey = |rules| Game::with_rules(&entrant.board, rules, seed).map(Survey::new);
        let (mut estimates, rng) = (entrant.estimates.clone(), &mut Rng::new(seed));
        let (own, players) = (survey(self.rules)?, self.rules.players);
        let mut draft = Draft::new(&own, &[]);
        for _ in 0..round.trials[Drafters::Casual as usize] {
            // Each player tries every seat, so that their skill cancels out.
            let mut table = Picker::casual_table(players, rng);
            let trial = (0..players).map(|_| {
                table.rotate_left(1);
                draft.rewind(0);
                draft.finish_among(&table).map(|()| draft.chances())
            });
            estimates[Drafters::Casual as usize].add(players, trial);
        }
        let silent = Rules { player_trade: false, card_trade: false, ..self.rules };
        let is_tried = silent != self.rules && round.trials[Drafters::NoTrade as usize] > 0;
        let silent = is_tried.then(|| survey(silent)).transpose()?;
        for (kind, survey) in [(Drafters::Good, Some(&own)), (Drafters::NoTrade, silent.as_ref())] {
            // Where nobody trades anyway, those trials are good ones too.
            let counted_as = if survey.is_some() { kind } else { Drafters::Good };
            for number in 0..round.trials[kind as usize] as u64 {
                let mut draft = Draft::new(survey.unwrap_or(&own), &[]);
                let finished = draft.finish_well(Care::GOOD, seed.child(kind as u64).child(number));
                let trial = std::iter::once(finished.map(|()| draft.chances()));
                estimates[counted_as as usize].add(players, trial);
                if finished.is_some() {
                    estimates[counted_as as usize]
                        .add_pairs((0..players).map(|seat| draft.pair_of(seat)));
                }
            }
        }
        Ok(estimates)
    }

    /// For the boards that it ranks first.
    pub fn finals(&self) -> Finals {
        let games = scaled(FINAL_GAMES, self.games.sqrt().min(2.0 * self.games));
        Finals { rules: self.rules, games }
    }
}

impl Round {
    /// Of one board, in games.
    fn cost(&self) -> f64 {
        let trials = self.trials.iter().zip(TRIAL_COSTS);
        BOARD_COST + trials.map(|(&trials, cost)| trials as f64 * cost).sum::<f64>()
    }
}

/// Has `work` done for each entrant and its place, at a `cost` in games for each.
async fn for_each<'q, T, R: Serialize + DeserializeOwned>(
    entrants: &[Entrant<T>],
    cost: f64,
    work: impl Fn(&Entrant<()>, u64) -> Result<R, PlaytestError> + Sync + 'q,
    queue: &Queue<'q>,
) -> Result<Vec<R>, PlaytestError> {
    let bare = |it: &Entrant<T>| Entrant {
        estimates: it.estimates.clone(),
        ..Entrant::new(it.board.clone(), ())
    };
    let (bare, count) = (Vec::from_iter(entrants.iter().map(bare)), entrants.len());
    let size = count.div_ceil(MOST_BATCHES).max(1);
    let batch = move |batch: usize| -> Result<Vec<R>, _> {
        let places = batch * size..count.min((batch + 1) * size);
        places.map(|place| work(&bare[place], place as u64)).collect()
    };
    let results = queue.share(count.div_ceil(size), scaled(count, cost), batch).await?;
    Ok(results.into_iter().flatten().collect())
}

/// Only nothing becomes nothing.
fn scaled(count: usize, by: f64) -> usize {
    (count as f64 * by).ceil() as usize
}

/// The effort that a search is asked for, within its bounds.
pub(super) fn bounded(effort: f64) -> f64 {
    if effort.is_nan() { 1.0 } else { effort.clamp(0.001, 100.0) }
}
