//! The fewest swaps that make a board fair.

use std::collections::HashSet;
use std::fmt;

use super::contest::{Contest, Entrant, bounded};
use super::error::PlaytestError;
use super::job::{Job, Queue};
use super::report::Report;
use super::swap::{Exchange, Exchanges, Swap};
use super::verdict::{TOLERANCES, Verdict};
use crate::base::hex::Hex;
use crate::base::rng::{Rng, Seed};
use crate::base::text::counted;
use crate::map::balance::{Bounds, Rule, violations};
use crate::map::board::{Board, Slot};
use crate::play::game::Rules;

/// The most swaps that an [`Improver`] makes.
pub const MOST_SWAPS: usize = 8;
/// The best boards of so many swaps, from which those of more are made.
const PARENTS: usize = 8;
/// The swaps that are drawn for each board that may enter a contest. Most break a rule.
const DRAWS_FOR_A_PLACE: usize = 25;
/// One more swap must leave no more than this of the unevenness.
const WORTH_A_SWAP: f64 = 0.8;

/// What an [`Improver`] made of a board. It displays as a sentence for the user.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Improvement {
    /// The board after the swaps.
    pub board: Board,
    /// In order. There are none if the board was fair, or if none helped.
    pub swaps: Vec<Swap>,
    /// Games on the board as it was.
    pub before: Report,
    /// Games on the board as it is now, which took no part in the choice.
    pub after: Report,
}

impl Improvement {
    /// Whether the board is now shown to be fair, for casual players and for good openers.
    pub fn is_fair(&self) -> bool {
        self.after.joint_verdict() == Verdict::Fair
    }
}

impl fmt::Display for Improvement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let swaps = counted(self.swaps.len(), "swap");
        match (self.swaps.is_empty(), self.is_fair()) {
            (true, true) => write!(f, "The board is fair as it is."),
            (true, false) => write!(
                f,
                "No swap that keeps its rules of balance was found to make the board fairer."
            ),
            (false, true) => write!(f, "After {swaps}, the board is fair among our bots."),
            (false, false) => {
                write!(f, "After {swaps}, the board is fairer, but it is not shown to be fair.")
            }
        }
    }
}

/// A search for the fewest swaps of tokens, tiles or ports that make a board fair. They break no
/// rule of balance that it meets, and no other in more places. Ports that the box's frame builds stay.
///
/// ```no_run
/// use mapkey::game::Rules;
/// use mapkey::playtest::Improver;
///
/// let better = Improver::new(&mapkey::Board::base(), Rules::default()).swaps(2).run(1.into())?;
/// better.swaps.iter().for_each(|swap| println!("{swap}"));
/// # Ok::<(), mapkey::playtest::PlaytestError>(())
/// ```
#[must_use]
pub struct Improver<'a> {
    board: &'a Board,
    rules: Rules,
    swaps: usize,
    locked: &'a [Hex],
    effort: f64,
}

type Variant = Entrant<Vec<Exchange>>;

impl<'a> Improver<'a> {
    /// A search with up to 3 swaps, for games by `rules`.
    pub fn new(board: &'a Board, rules: Rules) -> Self {
        Self { board, rules, swaps: 3, locked: &[], effort: 1.0 }
    }

    /// With up to this many swaps, and at most [`MOST_SWAPS`].
    pub fn swaps(self, swaps: usize) -> Self {
        Self { swaps: swaps.min(MOST_SWAPS), ..self }
    }

    /// With these tiles left as they are.
    pub fn locked(self, locked: &'a [Hex]) -> Self {
        Self { locked, ..self }
    }

    /// With this many times the usual work, from 0.001 to 100.
    pub fn effort(self, effort: f64) -> Self {
        Self { effort: bounded(effort), ..self }
    }

    /// Runs the search.
    pub fn run(&self, seed: Seed) -> Result<Improvement, PlaytestError> {
        self.job(seed).run()
    }

    /// The search as a job, to watch or to share out.
    pub fn job(&self, seed: Seed) -> Job<'_, Result<Improvement, PlaytestError>> {
        Job::new(async move |queue| self.search(seed, &queue).await)
    }

    pub(crate) async fn search(
        &self,
        seed: Seed,
        queue: &Queue<'_>,
    ) -> Result<Improvement, PlaytestError> {
        let whole = Contest::sized_for(self.board, self.rules, self.effort, seed, queue)
            .await?
            .map_err(|report| {
                let cause = report.warning().unwrap_or_default();
                PlaytestError::Unplayable(format!("no swap can mend this board: {cause}"))
            })?;
        let contest = whole.scaled((1.2 / self.swaps as f64).min(0.6));
        queue.plan(self.swaps * contest.work() + 4 * whole.fresh_games());
        let before = whole.confirm(self.board, seed.child(0), queue).await?;
        let mut best = Improvement {
            board: self.board.clone(),
            swaps: Vec::new(),
            after: before.clone(),
            before,
        };
        let (mut to_beat, mut levels) =
            (best.before.unevenness(), vec![vec![Variant::new(self.board.clone(), Vec::new())]]);
        let (mut seen, mut unconfirmed) = (HashSet::from([self.board.slot_list().to_vec()]), None);
        for swaps in 1..=self.swaps {
            if best.is_fair() {
                break;
            }
            let seed = seed.child(swaps as u64);
            let mut variants =
                self.variants(&levels, contest.places(), &mut seen, &mut Rng::new(seed));
            contest.rank(&mut variants, seed.child(0), queue).await?;
            variants.truncate(PARENTS);
            if let Some(winner) =
                variants.first().filter(|winner| winner.unevenness() < WORTH_A_SWAP * to_beat)
            {
                to_beat = winner.unevenness();
                unconfirmed = Some((winner.board.clone(), winner.tag.clone(), seed.child(1)));
            }
            let seems_fair = |winner: &Variant| {
                winner
                    .biases()
                    .into_iter()
                    .zip(TOLERANCES)
                    .all(|(bias, most)| 100.0 * bias < f64::from(most) - 1.0)
            };
            let is_due = swaps == self.swaps || variants.first().is_some_and(seems_fair);
            if let Some((board, exchanges, seed)) = unconfirmed.take_if(|_| is_due) {
                let after = whole.confirm(&board, seed, queue).await?;
                to_beat = after.unevenness();
                if after.joint_verdict() == Verdict::Fair
                    || to_beat < WORTH_A_SWAP * best.after.unevenness()
                {
                    best = Improvement { swaps: self.described(&exchanges), board, after, ..best };
                }
            }
            levels.push(variants);
        }
        Ok(best)
    }

    /// New boards with one swap more than the last level's. Some come by two swaps from the level
    /// before, since a pair may keep the rules where neither does by itself.
    fn variants(
        &self,
        levels: &[Vec<Variant>],
        places: usize,
        seen: &mut HashSet<Vec<Slot>>,
        rng: &mut Rng,
    ) -> Vec<Variant> {
        let (exchanges, bounds) = (Exchanges::on(self.board, self.locked), Bounds::default());
        let broken = |board: &Board, rule: Rule| violations(board, rule, &bounds).len();
        let allowed: Vec<usize> = Rule::ALL.iter().map(|&rule| broken(self.board, rule)).collect();
        let bans = self.board.settings().bans();
        let banned = |board: &Board| board.land().filter(|&(_, slot)| bans.rule_out(slot)).count();
        let banned_at_first = banned(self.board);
        let mut draw = || {
            let more = 1 + usize::from(levels.len() > 1 && rng.below(8) > 0);
            let parents = &levels[levels.len() - more];
            let parent = parents.get(rng.below(parents.len()))?;
            let (mut board, mut made) = (parent.board.clone(), parent.tag.clone());
            for _ in 0..more {
                made.push(exchanges.draw(rng)?);
                board = made.last()?.applied(&board)?;
            }
            let keeps_rules = || {
                banned(&board) <= banned_at_first
                    && Rule::ALL
                        .iter()
                        .zip(&allowed)
                        .all(|(&rule, &most)| broken(&board, rule) <= most)
            };
            (!seen.contains(board.slot_list())
                && keeps_rules()
                && seen.insert(board.slot_list().to_vec()))
            .then(|| Variant::new(board, made))
        };
        let draws = DRAWS_FOR_A_PLACE * places / if levels.len() > 1 { 1 } else { 10 };
        (0..draws).filter_map(|_| draw()).take(places).collect()
    }

    fn described(&self, exchanges: &[Exchange]) -> Vec<Swap> {
        let describe = |board: &mut Board, exchange: &Exchange| {
            let swap = exchange.described(board);
            *board = exchange.applied(board)?;
            swap
        };
        exchanges.iter().scan(self.board.clone(), describe).collect()
    }
}
