//! The search for a board on which every seat wins equally often.

use std::fmt;

use super::contest::{Contest, bounded};
use super::entrant::Entrant;
use super::error::PlaytestError;
use super::finals::Patience;
use super::job::{Job, Queue};
use super::report::Report;
use super::verdict::Verdict;
use crate::base::rng::Seed;
use crate::map::board::Board;
use crate::map::shuffle::Shuffler;
use crate::play::game::Rules;

/// Shuffling takes time too, and more where the rules of balance are hard to meet.
const MOST_SHUFFLING_STEPS: usize = 40_000_000;
/// The best, among which real games look for one that is fair.
const FINALISTS: usize = 48;

/// The best board that a [`FairSearch`] found. It displays as a sentence for the user.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fair {
    /// The board.
    pub board: Board,
    /// Its real games. They also chose it among the finalists, so its shares flatter it a little.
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
        write!(f, "{} In its games the seats won {}.", self.verdict(), self.report.shares())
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
        let finals = contest.finals();
        queue.plan(contest.work_of_shortlist() + contest.work_of_ranking() + 7 * finals.games);
        let mut entrants = self.entrants(seed, contest.places());
        contest.shortlist(&mut entrants, queue).await?;
        contest.rank(&mut entrants, games.child(0), queue).await?;
        entrants.truncate(FINALISTS);
        let proven = finals.prove(&mut entrants, Patience::GREAT, games.child(1), queue).await?;
        if let Some((place, report)) = proven {
            return Ok(Fair { board: entrants.swap_remove(place).board, report });
        }
        entrants.sort_by_cached_key(|entrant| entrant.cost().to_bits());
        let best = finals.runner_up(&entrants, f64::INFINITY, games.child(2), queue).await?;
        best.map(|(entrant, report)| Fair { board: entrant.board.clone(), report }).ok_or_else(
            || {
                PlaytestError::Unplayable(
                    "no other board was found with these pieces and rules".into(),
                )
            },
        )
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
