//! The search for a board on which every seat wins equally often.
//!
//! Many boards get a few games each. The most even go on to a round with more games, and so on.
//! The last one standing then plays fresh games, which took no part in the choice.

use std::fmt;
use std::ops::ControlFlow;

use rayon::prelude::*;

use super::progress::{GameCounter, PlaytestError, Progress, Watcher};
use super::report::Report;
use super::run::Playtest;
use super::tally::Tally;
use super::verdict::Verdict;
use crate::board::Board;
use crate::game::Rules;
use crate::rng::Seed;
use crate::shuffle::Shuffler;
use crate::text::listed;

/// The boards in each round, when games are as cheap as on the base board.
const ROUNDS: [usize; 6] = [480, 170, 56, 18, 6, 2];
const GAMES_IN_A_ROUND: usize = 36_000;
const FRESH_GAMES: usize = 24_000;
/// The moves in a game on the base board. Longer games mean fewer, so that the time stays.
const USUAL_MOVES: f64 = 750.0;
/// Boards and games to measure that with.
const PILOT: (usize, usize) = (4, 25);
/// Shuffling takes time too.
const MOST_TILES_DEALT: usize = 15_000;

/// The best board that a [`FairSearch`] found. It displays as a sentence for the user.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fair {
    /// The board.
    pub board: Board,
    /// Its games that took no part in the choice.
    pub report: Report,
}

impl Fair {
    /// Whether those games show it to be fair, rather than just the best that was found.
    pub fn is_fair(&self) -> bool {
        self.report.verdict == Verdict::Fair
    }
}

impl fmt::Display for Fair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shares =
            listed(self.report.seats.iter().map(|seat| format!("{:.1}%", 100.0 * seat.share)));
        let lead = if self.is_fair() {
            "Fair among our bots"
        } else {
            "This is the best board found, but it is not shown to be within 2 points of fair among our bots"
        };
        write!(f, "{lead}: in {} fresh games the seats won {shares}.", self.report.finished)
    }
}

/// A search among a shuffler's boards for one that is fair among `standard` bots.
///
/// It is bounded by moves, not by the clock, so a seed gives the same board on any machine.
///
/// ```no_run
/// use mapkey::game::Rules;
/// use mapkey::playtest::FairSearch;
/// use mapkey::shuffle::{Options, Shuffler};
///
/// let shuffler = Shuffler::new(&mapkey::Board::base(), &Options::default())?;
/// let fair = FairSearch::new(&shuffler, Rules::default()).run("friday".into())?;
/// println!("{}\n{fair}", fair.board);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct FairSearch<'a> {
    shuffler: &'a Shuffler,
    rules: Rules,
    except: &'a [Board],
    effort: f64,
    watcher: Box<Watcher<'a>>,
}

struct Entrant {
    board: Board,
    seed: Seed,
    tally: Option<Tally>,
}

impl<'a> FairSearch<'a> {
    /// A search for games by `rules`.
    pub fn new(shuffler: &'a Shuffler, rules: Rules) -> Self {
        Self {
            shuffler,
            rules,
            except: &[],
            effort: 1.0,
            watcher: Box::new(|_| ControlFlow::Continue(())),
        }
    }

    /// Passing over boards that were given already.
    pub fn except(self, except: &'a [Board]) -> Self {
        Self { except, ..self }
    }

    /// With this many times the usual games, from 0.001 to 100.
    pub fn effort(self, effort: f64) -> Self {
        Self { effort: if effort.is_nan() { 1.0 } else { effort.clamp(0.001, 100.0) }, ..self }
    }

    /// With a watcher, as [`Playtest::watch`].
    pub fn watch(self, watcher: impl Fn(Progress) -> ControlFlow<()> + Sync + 'a) -> Self {
        Self { watcher: Box::new(watcher), ..self }
    }

    /// Runs the search.
    pub fn run(&self, seed: Seed) -> Result<Fair, PlaytestError> {
        let (scale, land) = self.pilot(seed)?;
        let scaled = |count: usize, by: f64| ((count as f64 * by) as usize).max(1);
        let (in_a_round, fresh) =
            (scaled(GAMES_IN_A_ROUND, scale), scaled(FRESH_GAMES, scale.sqrt().min(3.0 * scale)));
        let counter = GameCounter::new(ROUNDS.len() * in_a_round + fresh, &*self.watcher);
        let breadth = scale.sqrt().min((MOST_TILES_DEALT / land) as f64 / ROUNDS[0] as f64);

        let mut entrants = self.entrants(seed, scaled(ROUNDS[0], breadth))?;
        for boards in ROUNDS {
            entrants.truncate(scaled(boards, breadth).max(2));
            if entrants.len() > 1 {
                let games = in_a_round.div_ceil(entrants.len());
                entrants
                    .par_iter_mut()
                    .try_for_each(|entrant| entrant.play(self.rules, games, &counter))?;
                entrants.sort_by(|a, b| a.unevenness().total_cmp(&b.unevenness()));
            }
        }
        let Entrant { board, seed, .. } = entrants.swap_remove(0);
        let tally =
            Playtest::new(&board, self.rules).play(seed.child(u64::MAX), 0..fresh, &counter)?;
        Ok(Fair { report: Report::new(&tally, false), board })
    }

    /// What fraction of the usual games there is time for, and the size of the board.
    fn pilot(&self, seed: Seed) -> Result<(f64, usize), PlaytestError> {
        let (boards, games) = PILOT;
        let mut entrants = self.entrants(seed, boards)?;
        let counter =
            GameCounter::new(ROUNDS.len() * GAMES_IN_A_ROUND + FRESH_GAMES, &*self.watcher);
        entrants.iter_mut().try_for_each(|entrant| entrant.play(self.rules, games, &counter))?;
        let tallies = entrants.iter().filter_map(|entrant| entrant.tally.clone());
        let (board, tally) = (
            &entrants[0].board,
            tallies.reduce(|sum, more| sum.plus(&more)).ok_or(PlaytestError::Cancelled)?,
        );
        if tally.finished() == 0 {
            let cause = Report::new(&tally, false).warning().unwrap_or_default();
            return Err(PlaytestError::Unplayable(format!("no fair board can be found: {cause}")));
        }
        // Each opening weighs every corner, at about an eighth of a move each.
        let moves = tally.moves as f64 / tally.games as f64
            + (tally.openings.len() * self.rules.players / 4) as f64;
        Ok((self.effort * (USUAL_MOVES / moves).min(1.0), board.land_count()))
    }

    /// At least one.
    fn entrants(&self, seed: Seed, count: usize) -> Result<Vec<Entrant>, PlaytestError> {
        let boards = self
            .shuffler
            .boards(seed, count + self.except.len())
            .map_while(Result::ok)
            .map(|drawn| drawn.board);
        let entrant = |(board, number)| Entrant {
            board,
            seed: seed.child(u64::MAX).child(number),
            tally: None,
        };
        let entrants: Vec<Entrant> = boards
            .filter(|board| !self.except.contains(board))
            .take(count)
            .zip(0..)
            .map(entrant)
            .collect();
        if entrants.is_empty() {
            return Err(PlaytestError::Unplayable(
                "no other board was found with these pieces and rules".into(),
            ));
        }
        Ok(entrants)
    }
}

impl Entrant {
    fn play(
        &mut self,
        rules: Rules,
        games: usize,
        counter: &GameCounter<'_>,
    ) -> Result<(), PlaytestError> {
        let played = self.tally.as_ref().map_or(0, |tally| tally.games);
        let more =
            Playtest::new(&self.board, rules).play(self.seed, played..played + games, counter)?;
        self.tally = Some(self.tally.iter().fold(more, Tally::plus));
        Ok(())
    }

    /// The squared distance from even shares. Unfinished games pull every seat under its share.
    fn unevenness(&self) -> f64 {
        let Some(Tally { wins, games, .. }) = &self.tally else { return f64::INFINITY };
        wins.iter()
            .map(|&won| won as f64 / *games as f64 - 1.0 / wins.len() as f64)
            .map(|gap| gap * gap)
            .sum()
    }
}
