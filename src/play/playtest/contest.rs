//! Finding the fairest of many boards.
//!
//! All get a few imagined drafts, which take microseconds. The most even go on to a round with
//! more, and the last few play real games.

use super::error::PlaytestError;
use super::estimate::Estimate;
use super::good::{GoodTally, Venue};
use super::job::{MOST_BATCHES, Queue};
use super::report::Report;
use super::run::{DEFAULT_TURNS, Playtest};
use super::share::SeatShare;
use super::verdict::Sample;
use crate::base::rng::{Rng, Seed};
use crate::map::board::Board;
use crate::play::game::{Game, Rules};
use crate::play::opening::{Care, Draft, Survey};

/// The boards that are left, and what each gets: drafts by casual and by good players, and games
/// among each.
#[derive(Clone, Copy)]
struct Round {
    boards: usize,
    drafts: [usize; 2],
    games: [usize; 2],
}

/// When all is as cheap as with four players on the base board.
const ROUNDS: [Round; 7] = [
    Round { boards: 4_000, drafts: [24, 0], games: [0, 0] },
    Round { boards: 1_200, drafts: [80, 0], games: [0, 0] },
    Round { boards: 500, drafts: [120, 2], games: [0, 0] },
    Round { boards: 150, drafts: [200, 5], games: [0, 0] },
    Round { boards: 45, drafts: [400, 14], games: [0, 0] },
    Round { boards: 14, drafts: [800, 36], games: [0, 0] },
    Round { boards: 4, drafts: [800, 0], games: [3_000, 2_000] },
];
/// What a draft of each kind costs, in games.
const DRAFT_COSTS: [f64; 2] = [0.04, 15.0];
/// The games of each kind that confirm a result, before any doubling.
const FRESH_GAMES: usize = 6_000;
/// Casual players' shares lie closer together, and are held to a closer bound.
const WEIGHT_OF_CASUAL: f64 = 3.0;
/// One table plays one draft, so a board that is even only on average counts for less.
const WEIGHT_OF_STEADINESS: f64 = 0.25;
/// The moves in a game on the base board.
const USUAL_MOVES: f64 = 600.0;
const PILOT_GAMES: usize = 50;

/// A board in the running, with whatever its finder wants to remember of it.
#[derive(Clone)]
pub(super) struct Entrant<T> {
    pub board: Board,
    pub tag: T,
    /// Among casual players, and among good openers.
    estimates: [Estimate; 2],
}

impl<T> Entrant<T> {
    pub fn new(board: Board, tag: T) -> Self {
        Self { board, tag, estimates: Default::default() }
    }

    fn bare(&self) -> Entrant<()> {
        Entrant { board: self.board.clone(), tag: (), estimates: self.estimates.clone() }
    }

    /// What it seems to be, as [`Report::unevenness`].
    pub fn unevenness(&self) -> f64 {
        WEIGHT_OF_CASUAL * self.estimates[0].unevenness() + self.estimates[1].unevenness()
    }

    /// Lower is fairer.
    fn cost(&self) -> f64 {
        self.unevenness() + WEIGHT_OF_STEADINESS * self.estimates[1].unsteadiness().max(0.0)
    }

    /// How far the worst seat seems to be off: among casual players, and among good openers.
    pub fn biases(&self) -> [f64; 2] {
        self.estimates.each_ref().map(|estimate| estimate.gaps().map(f64::abs).fold(0.0, f64::max))
    }
}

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
        scaled(ROUNDS[0].boards, self.boards).max(2)
    }

    /// Round by round: the boards, and what each gets.
    fn rounds(&self) -> impl Iterator<Item = Round> + '_ {
        ROUNDS.iter().map(|round| {
            let (breadth, depth) = match round.drafts[1] + round.games[1] {
                0 => (self.boards, 1.0),
                _ => (self.drafts.sqrt(), self.drafts.sqrt()),
            };
            let boards = scaled(round.boards, breadth).max(2);
            let games = round
                .games
                .map(|games| scaled(games, self.games * round.boards as f64 / boards as f64));
            Round { boards, drafts: round.drafts.map(|drafts| scaled(drafts, depth)), games }
        })
    }

    /// The work of [`Contest::rank`], in games.
    pub fn work(&self) -> usize {
        self.rounds()
            .map(|round| round.boards * (round.drafting() + round.games.iter().sum::<usize>()))
            .sum()
    }

    /// Puts the fairest first, and the others in the order in which they lasted.
    pub async fn rank<T>(
        &self,
        entrants: &mut [Entrant<T>],
        seed: Seed,
        queue: &Queue<'_>,
    ) -> Result<(), PlaytestError> {
        for (number, round) in (0..).zip(self.rounds()) {
            let left = round.boards.min(entrants.len());
            let (seed, size) = (seed.child(number), left.div_ceil(MOST_BATCHES).max(1));
            let seed_of = move |place: usize| seed.child(place as u64);
            let (contest, bare) =
                (*self, Vec::from_iter(entrants[..left].iter().map(Entrant::bare)));
            let draft = move |batch: usize| -> Result<Vec<_>, _> {
                let places = batch * size..left.min((batch + 1) * size);
                places.map(|place| contest.draft(&bare[place], &round, seed_of(place))).collect()
            };
            let drafted = queue.share(left.div_ceil(size), left * round.drafting(), draft).await?;
            for (entrant, estimates) in entrants.iter_mut().zip(drafted.into_iter().flatten()) {
                entrant.estimates = estimates;
            }
            if round.games[0] > 0 {
                for (place, entrant) in entrants[..left].iter_mut().enumerate() {
                    self.play(entrant, round.games, seed_of(place), queue).await?;
                }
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
    ) -> Result<[Estimate; 2], PlaytestError> {
        let survey = Survey::new(Game::with_rules(&entrant.board, self.rules, seed)?);
        let (mut draft, mut rng) = (Draft::new(&survey, &[]), Rng::new(seed));
        let [mut casual, mut good] = entrant.estimates.clone();
        for _ in 0..round.drafts[0] {
            casual
                .add(self.rules.players, draft.finish_casually(&mut rng).map(|()| draft.chances()));
            draft.rewind(0);
        }
        for _ in 0..round.drafts[1] {
            let finished = draft.finish_well(Care::GOOD, seed.child(good.drafts().into()));
            good.add(self.rules.players, finished.map(|()| draft.chances()));
            draft.rewind(0);
        }
        Ok([casual, good])
    }

    async fn play<T>(
        &self,
        entrant: &mut Entrant<T>,
        [casual, good]: [usize; 2],
        seed: Seed,
        queue: &Queue<'_>,
    ) -> Result<(), PlaytestError> {
        let survey = Survey::new(Game::with_rules(&entrant.board, self.rules, seed)?);
        let seed = seed.child(u64::MAX);
        let tally =
            Playtest::new(&entrant.board, self.rules).games(casual).tally(seed, queue).await?;
        entrant.estimates[0].games = Sample::of_each(&tally.wins);
        let tally =
            GoodTally::play(Venue::One(survey.into()), good, DEFAULT_TURNS, seed, queue).await?;
        entrant.estimates[1].games = tally.samples();
        Ok(())
    }

    /// The games of each kind in [`Contest::confirm`].
    pub fn fresh_games(&self) -> usize {
        scaled(FRESH_GAMES, self.games.sqrt().min(2.0 * self.games))
    }

    /// Games that took no part in the choice.
    pub async fn confirm(
        &self,
        board: &Board,
        seed: Seed,
        queue: &Queue<'_>,
    ) -> Result<Report, PlaytestError> {
        Playtest::new(board, self.rules)
            .games(self.fresh_games())
            .good_openings(true)
            .until_sure(true)
            .report(seed, queue)
            .await
    }
}

impl Report {
    /// The squared distance from even shares, in both kinds of game, and from every game having a winner.
    pub(super) fn unevenness(&self) -> f64 {
        let of = |seats: &[SeatShare]| -> f64 {
            seats
                .iter()
                .map(|seat| seat.share - 1.0 / seats.len() as f64)
                .map(|gap| gap * gap)
                .sum()
        };
        WEIGHT_OF_CASUAL * of(&self.seats)
            + self.good_openings.as_ref().map_or(0.0, |good| {
                let unfinished = 1.0
                    - (self.finished + good.finished) as f64
                        / (self.games + good.games).max(1) as f64;
                of(&good.seats) + WEIGHT_OF_CASUAL * unfinished * unfinished
            })
    }
}

impl Round {
    /// One board's drafts, in games.
    fn drafting(&self) -> usize {
        self.drafts
            .iter()
            .zip(DRAFT_COSTS)
            .map(|(&drafts, cost)| drafts as f64 * cost)
            .sum::<f64>()
            .ceil() as usize
    }
}

/// Only nothing becomes nothing.
fn scaled(count: usize, by: f64) -> usize {
    (count as f64 * by).ceil() as usize
}

/// The effort that a search is asked for, within its bounds.
pub(super) fn bounded(effort: f64) -> f64 {
    if effort.is_nan() { 1.0 } else { effort.clamp(0.001, 100.0) }
}
