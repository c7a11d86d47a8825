//! The search for a board on which every seat wins equally often.

use std::fmt;

use super::contest::{Contest, Entrant, bounded};
use super::error::PlaytestError;
use super::job::{Job, Queue};
use super::report::Report;
use super::screen::HOPEFUL;
use super::verdict::Verdict;
use crate::base::rng::Seed;
use crate::map::board::Board;
use crate::map::shuffle::Shuffler;
use crate::play::game::Rules;

/// Shuffling takes time too, and more where the rules of balance are hard to meet.
const MOST_SHUFFLING_STEPS: usize = 40_000_000;
/// The best that are screened, and the most of those that get a verdict, until one is shown to be fair.
const SCREENED: usize = 64;
const CHANCES: usize = 8;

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
    /// Whether those games show it to be fair for casual players and for good openers, rather than
    /// just the best that was found.
    pub fn is_fair(&self) -> bool {
        self.report.joint_verdict() == Verdict::Fair
    }

    pub(crate) fn verdict(&self) -> &'static str {
        match self.is_fair() {
            true => "Fair among our bots, whether they open casually or well.",
            false => "This is the best board found, but it is not shown to be fair among our bots.",
        }
    }
}

impl fmt::Display for Fair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} In fresh games the seats won {}.", self.verdict(), self.report.shares())
    }
}

/// A search among a shuffler's boards for one that is fair among casual players and among good
/// openers.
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
}

impl<'a> FairSearch<'a> {
    /// A search for games by `rules`.
    pub fn new(shuffler: &'a Shuffler, rules: Rules) -> Self {
        Self { shuffler, rules, except: &[], effort: 1.0 }
    }

    /// Passing over boards that were given already.
    pub fn except(self, except: &'a [Board]) -> Self {
        Self { except, ..self }
    }

    /// With this many times the usual work, from 0.001 to 100.
    pub fn effort(self, effort: f64) -> Self {
        Self { effort: bounded(effort), ..self }
    }

    /// Runs the search.
    pub fn run(&self, seed: Seed) -> Result<Fair, PlaytestError> {
        self.job(seed).run()
    }

    /// The search as a job, to watch or to share out.
    pub fn job(&self, seed: Seed) -> Job<'_, Result<Fair, PlaytestError>> {
        Job::new(async move |queue| self.search(seed, &queue).await)
    }

    pub(crate) async fn search(
        &self,
        seed: Seed,
        queue: &Queue<'_>,
    ) -> Result<Fair, PlaytestError> {
        let games = seed.child(u64::MAX);
        let typical = self.shuffler.shuffle(seed);
        let contest = Contest::sized_for(&typical, self.rules, self.effort, games, queue)
            .await?
            .map_err(|report| {
                let cause = report.warning().unwrap_or_default();
                PlaytestError::Unplayable(format!("no fair board can be found: {cause}"))
            })?;
        queue.plan(contest.work() + 7 * contest.fresh_games());
        let mut entrants = self.entrants(seed, contest.places());
        contest.rank(&mut entrants, games.child(0), queue).await?;
        entrants.truncate(SCREENED);

        let (mut best, mut chances, mut reserve) = (None::<Fair>, 0, None);
        for (entrant, number) in entrants.iter().zip(1..) {
            let seed = games.child(number);
            let bias = contest.screen(entrant, seed.child(u64::MAX / 2), queue).await?;
            // If none is hopeful, the nearest gets the verdict.
            let nearest = reserve.filter(|&(least, _)| least <= bias).unwrap_or((bias, entrant));
            reserve = Some(nearest);
            let board = match bias <= HOPEFUL {
                true => entrant.board.clone(),
                false if best.is_none() && number == entrants.len() as u64 => {
                    nearest.1.board.clone()
                }
                false => continue,
            };
            let found = Fair { report: contest.confirm(&board, seed, queue).await?, board };
            if found.is_fair() {
                return Ok(found);
            }
            best = best
                .filter(|best| best.report.unevenness() <= found.report.unevenness())
                .or(Some(found));
            chances += 1;
            if chances == CHANCES {
                break;
            }
        }
        best.ok_or_else(|| {
            PlaytestError::Unplayable("no other board was found with these pieces and rules".into())
        })
    }

    fn entrants(&self, seed: Seed, count: usize) -> Vec<Entrant<()>> {
        let steps = (self.effort * MOST_SHUFFLING_STEPS as f64) as usize;
        let boards = self
            .shuffler
            .boards(seed, count + self.except.len())
            .within(steps, self.except.len() + 2);
        boards
            .filter(|board| !self.except.contains(board))
            .take(count)
            .map(|board| Entrant::new(board, ()))
            .collect()
    }
}
