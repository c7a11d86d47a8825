//! The fewest swaps that make a board fair.

use std::collections::HashSet;
use std::fmt;

use super::contest::{Contest, bounded};
use super::entrant::Entrant;
use super::error::PlaytestError;
use super::finals::{CLEARLY_FAIRER, Patience};
use super::job::{Job, Queue};
use super::remedy::Remedy;
use super::report::Report;
use super::standards::Standards;
use super::swap::{Exchange, Exchanges, Swap};
use super::verdict::Verdict;
use crate::base::hex::Hex;
use crate::base::rng::{Rng, Seed};
use crate::base::text::counted;
use crate::map::board::{Board, Slot};
use crate::map::shuffle::Part;
use crate::map::want::Want;
use crate::play::game::{Game, Rules};

/// The most swaps that an [`Improver`] makes.
pub const MOST_SWAPS: usize = 8;
/// The best boards of so many swaps, from which those of more are made.
const PARENTS: usize = 8;
/// The swaps that are drawn for each board that may enter a contest. Most break a rule.
const DRAWS_FOR_A_PLACE: usize = 25;
/// The best boards of so many swaps that get real games. The network misjudges some by several points.
const FINALISTS: usize = 16;
/// The contests for all the swaps together, as a share of one search for a fair board.
const EFFORT: f64 = 1.8;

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
    /// Games on the board as it is now.
    pub after: Report,
    remedy: Remedy,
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
                "No swap that keeps its rules of balance was found to make the board fairer. {}",
                self.remedy
            ),
            (false, true) => write!(f, "After {swaps}, the board is fair among our bots."),
            (false, false) => {
                let remedy = &self.remedy;
                write!(
                    f,
                    "After {swaps}, the board is fairer, but it is not shown to be fair. {remedy}"
                )
            }
        }
    }
}

/// A search for the fewest swaps of tokens, tiles or ports that make a board fair. They break no
/// rule of balance that it meets, and no other in more places. Ports that the box's frame builds stay.
/// On a map with a `@symmetry`, each swap is made on its mates too, and counts once.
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
    only: &'a [Part],
    wants: &'a [Want],
    effort: f64,
}

type Variant = Entrant<Vec<Exchange>>;

impl<'a> Improver<'a> {
    /// A search with up to 3 swaps, for games by `rules`.
    pub fn new(board: &'a Board, rules: Rules) -> Self {
        Self { board, rules, swaps: 3, locked: &[], only: &[], wants: &[], effort: 1.0 }
    }

    /// With up to this many swaps, and at most [`MOST_SWAPS`].
    pub fn swaps(self, swaps: usize) -> Self {
        Self { swaps: swaps.min(MOST_SWAPS), ..self }
    }

    /// With these tiles left as they are.
    pub fn locked(self, locked: &'a [Hex]) -> Self {
        Self { locked, ..self }
    }

    /// With only these parts moved. With none, all are.
    pub fn only(self, only: &'a [Part]) -> Self {
        Self { only, ..self }
    }

    /// With these wants besides the map's own. The first swaps meet any that the board breaks.
    pub fn wants(self, wants: &'a [Want]) -> Self {
        Self { wants, ..self }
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
        let exchanges = Exchanges::on(self.board, self.locked, self.only);
        let (start, made) =
            Standards::of(self.board, self.wants).met(self.board, &exchanges, self.swaps)?;
        let (standards, first) = (Standards::of(&start, self.wants), made.len() + 1);
        let whole = Contest::sized_for(self.board, self.rules, self.effort, seed, queue)
            .await?
            .map_err(|report| {
                let cause = report.warning().unwrap_or_default();
                PlaytestError::Unplayable(format!("no swap can mend this board: {cause}"))
            })?;
        let (contest, finals) =
            (whole.scaled((EFFORT / self.swaps as f64).min(1.0)), whole.finals());
        queue.plan(self.swaps * contest.work_of_ranking() + 8 * finals.games);
        let before = finals.judge(self.board, seed.child(0), queue).await?;
        let after = match made.is_empty() {
            true => before.clone(),
            false => finals.judge(&start, seed.child(u64::MAX), queue).await?,
        };
        let swaps = self.described(&exchanges, &made);
        let remedy = Remedy::for_game(&Game::with_rules(&start, self.rules, seed)?);
        let plain = Improvement { board: start.clone(), swaps, after, before, remedy };
        if plain.is_fair() {
            return Ok(plain);
        }
        let improved = |variant: &Variant, after| {
            let (board, swaps) = (variant.board.clone(), self.described(&exchanges, &variant.tag));
            Improvement { board, swaps, after, ..plain.clone() }
        };
        let mut seen = HashSet::from([start.slot_list().to_vec()]);
        let mut levels = vec![vec![Variant::new(start, made)]];
        for swaps in first..=self.swaps {
            let seed = seed.child(swaps as u64);
            let (rules, rng) = ((&exchanges, &standards), &mut Rng::new(seed));
            let mut variants = variants(rules, &levels, contest.drafted(), &mut seen, rng);
            contest.rank(&mut variants, seed.child(0), queue).await?;
            variants.truncate(FINALISTS);
            let proven = finals.prove(&mut variants, Patience::SOME, seed.child(1), queue).await?;
            if let Some((place, after)) = proven {
                return Ok(improved(&variants[place], after));
            }
            variants.sort_by_cached_key(|variant| variant.cost().to_bits());
            variants.truncate(PARENTS);
            levels.push(variants);
        }
        let mut tried = levels[1..].concat();
        // Each further swap must be worth its trouble.
        let trouble = |it: &Variant| (1.0 / CLEARLY_FAIRER - 1.0) * it.tag.len() as f64;
        let cost = |it: &Variant| it.cost() + trouble(it) * it.unevenness();
        tried.sort_by_cached_key(|variant| cost(variant).to_bits());
        let (unevenness, seed) = (plain.after.unevenness(), seed.child(u64::MAX - 1));
        let best = finals.runner_up(&tried, unevenness, seed, queue).await?;
        Ok(best.map_or_else(|| plain.clone(), |(variant, after)| improved(variant, after)))
    }

    fn described(&self, exchanges: &Exchanges, made: &[Exchange]) -> Vec<Swap> {
        let describe = |board: &mut Board, &exchange: &Exchange| {
            let swaps = exchanges.described(exchange, board);
            *board = exchanges.applied(exchange, board)?;
            Some(swaps)
        };
        made.iter().scan(self.board.clone(), describe).flatten().collect()
    }
}

/// New boards with one swap more than the last level's. Some come by two swaps from the level
/// before, since a pair may keep the rules where neither does by itself.
fn variants(
    (exchanges, standards): (&Exchanges, &Standards),
    levels: &[Vec<Variant>],
    places: usize,
    seen: &mut HashSet<Vec<Slot>>,
    rng: &mut Rng,
) -> Vec<Variant> {
    let mut draw = || {
        let more = 1 + usize::from(levels.len() > 1 && rng.below(8) > 0);
        let parents = &levels[levels.len() - more];
        let parent = parents.get(rng.below(parents.len()))?;
        let (mut board, mut made) = (parent.board.clone(), parent.tag.clone());
        for _ in 0..more {
            made.push(exchanges.draw(rng)?);
            board = exchanges.applied(*made.last()?, &board)?;
        }
        let is_new = !seen.contains(board.slot_list()) && standards.are_kept_by(&board);
        (is_new && seen.insert(board.slot_list().to_vec())).then(|| Variant::new(board, made))
    };
    let draws = DRAWS_FOR_A_PLACE * places / if levels.len() > 1 { 1 } else { 10 };
    (0..draws).filter_map(|_| draw()).take(places).collect()
}
