//! Many different boards, made on all cores, in an order that depends on the seed alone.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::{ControlFlow, Range};

use rayon::prelude::*;

use super::error::ShuffleError;
use super::exact;
use super::optimize::objective;
use super::problem::Deal;
use super::shuffler::{Effort, Sampler, Shuffler};
use super::stack::Stack;
use crate::base::order::Order;
use crate::base::rng::{Rng, Seed};
use crate::map::board::{Board, Slot};

/// Steps of the sampler that may go by without a new board before it gives up.
const PATIENCE: usize = 2 * super::plan::LONG_SEARCH;
/// Steps of the exact walk, deals that fail a want, and bytes, that listing every board may take.
const LISTING_STEPS: usize = 30_000_000;
const MOST_UNWANTED: usize = 100_000;
const LISTING_BYTES: usize = 48 << 20;

/// A board from [`Shuffler::boards`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shuffled {
    /// The board.
    pub board: Board,
    /// The seed that gives it by itself. The last boards of a small supply are listed rather
    /// than drawn, and have none.
    pub seed: Option<Seed>,
    /// Whether the search gave up, as it may when the rules can only just be met. Every seed on
    /// which it does gives this same board. Tell the user.
    pub is_fallback: bool,
}

impl Shuffler {
    /// `count` different boards, starting with that of `seed`, or as many as there are and then
    /// an error. They are made on rayon's current pool, and are the same whatever its size.
    ///
    /// ```
    /// use mapkey::shuffle::{Options, ShuffleErrorKind, Shuffler};
    ///
    /// let shuffler = Shuffler::new(&"M5.G9".parse()?, &Options::default())?;
    /// let last = shuffler.boards(1.into(), 10).last().unwrap();
    /// assert_eq!(last.unwrap_err().kind, ShuffleErrorKind::Exhausted(4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn boards(&self, seed: Seed, count: usize) -> Boards<'_> {
        Boards::new(self, seed, count)
    }
}

/// Fingerprints are hashes already.
#[derive(Default)]
struct AsIs(u64);

impl Hasher for AsIs {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.try_into().map_or(0, u64::from_ne_bytes);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

struct Draw {
    shuffled: Shuffled,
    fingerprint: u64,
    steps: usize,
}

/// The iterator of [`Shuffler::boards`]. It ends after its first error.
pub struct Boards<'a> {
    shuffler: &'a Shuffler,
    seed: Seed,
    wanted: usize,
    next_job: u64,
    drawn: std::iter::Flatten<std::vec::IntoIter<Vec<Draw>>>,
    seen: HashSet<u64, BuildHasherDefault<AsIs>>,
    repeats: usize,
    steps: usize,
    steps_since_new: usize,
    has_tried_listing: bool,
    /// All the boards not yet given, once they are known.
    rest: Option<Vec<Deal>>,
}

impl<'a> Boards<'a> {
    fn new(shuffler: &'a Shuffler, seed: Seed, wanted: usize) -> Self {
        Self {
            shuffler,
            seed,
            wanted,
            next_job: 0,
            drawn: Vec::new().into_iter().flatten(),
            seen: HashSet::default(),
            repeats: 0,
            steps: 0,
            steps_since_new: 0,
            has_tried_listing: false,
            rest: None,
        }
    }

    /// The boards that so many steps of the sampler give, or the `least` if they take more.
    pub(crate) fn within(mut self, steps: usize, least: usize) -> impl Iterator<Item = Board> + 'a {
        std::iter::from_fn(move || {
            let has_time = self.steps < steps || self.seen.len() < least;
            Some(has_time.then(|| self.next())??.ok()?.board)
        })
    }

    /// Batches start small and double, so that the first boards come at once.
    fn draw_batch(&mut self) {
        let slots = self.shuffler.problem.template.slot_list().len();
        let largest = if self.shuffler.optimize { 1 } else { (150_000 / slots).max(1) };
        let jobs = (self.wanted - self.seen.len()).min(self.next_job as usize + 1) as u64;
        let threads = if jobs == 1 { 1 } else { rayon::current_num_threads() as u64 };
        let jobs = self.next_job..self.next_job + jobs.min(largest as u64 * threads);
        self.next_job = jobs.end;
        let (shuffler, seed) = (self.shuffler, self.seed);
        let batches = if threads == 1 {
            vec![draw(shuffler, seed, jobs)]
        } else {
            let size = (jobs.end - jobs.start).div_ceil(8 * threads);
            let starts: Vec<u64> = jobs.clone().step_by(size as usize).collect();
            starts
                .into_par_iter()
                .map(|start| draw(shuffler, seed, start..jobs.end.min(start + size)))
                .collect()
        };
        self.drawn = batches.into_iter().flatten();
    }

    /// Every board that was not given yet, if there are few enough to list.
    fn list_the_rest(&self) -> Option<Vec<Deal>> {
        let problem =
            Some(&self.shuffler.problem).filter(|_| self.shuffler.open_coast.is_none())?;
        let stacks = problem.stack.as_ref().map_or(Some(vec![Vec::new()]), Stack::all)?;
        let hidden = size_of::<Slot>() * problem.template.stack().len();
        let most =
            LISTING_BYTES / (96 + 2 * (problem.land.len() + problem.land.sites.len()) + hidden);
        let (mut rest, mut listed, mut unwanted) = (Vec::new(), self.seen.clone(), 0);
        let is_whole = exact::for_each_deal(
            problem,
            self.shuffler.costs.rules,
            &mut { LISTING_STEPS },
            &mut |deal| {
                if !problem.is_wanted(deal) {
                    unwanted += 1;
                    let is_endless = unwanted * problem.wants.len().max(1) > MOST_UNWANTED;
                    return if is_endless {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    };
                }
                let deals =
                    stacks.iter().map(|stack| Deal { stack: stack.clone(), ..deal.clone() });
                rest.extend(deals.filter(|deal| listed.insert(deal.fingerprint())));
                if rest.len() > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            },
        );
        Rng::new(self.seed.child(0)).shuffle(&mut rest);
        if self.shuffler.optimize && is_whole {
            rest.order_by_key(|deal| std::cmp::Reverse(objective(problem, deal).to_bits()));
        }
        is_whole.then_some(rest)
    }

    fn next_board(&mut self) -> Result<Shuffled, ShuffleError> {
        loop {
            let found = self.seen.len();
            if let Some(rest) = &mut self.rest {
                let deal = rest.pop().ok_or_else(|| ShuffleError::exhausted(found))?;
                self.seen.insert(deal.fingerprint());
                return Ok(Shuffled {
                    board: self.shuffler.problem.board(&deal),
                    seed: None,
                    is_fallback: false,
                });
            }
            let Some(draw) = self.drawn.next() else {
                self.draw_batch();
                continue;
            };
            self.steps += draw.steps;
            if self.seen.insert(draw.fingerprint) {
                self.steps_since_new = 0;
                return Ok(draw.shuffled);
            }
            self.repeats += 1;
            self.steps_since_new += draw.steps + 16;
            let is_stuck = self.steps_since_new > PATIENCE;
            // So many repeats mean that a good part of all boards has been seen.
            let is_running_out = 16 * self.repeats > found + 64;
            if (is_stuck || is_running_out) && !std::mem::replace(&mut self.has_tried_listing, true)
            {
                self.rest = self.list_the_rest();
            } else if is_stuck {
                return Err(ShuffleError::gave_up(found));
            }
        }
    }
}

impl Iterator for Boards<'_> {
    type Item = Result<Shuffled, ShuffleError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = (self.seen.len() < self.wanted).then(|| self.next_board())?;
        if next.is_err() {
            self.wanted = 0;
        }
        Some(next)
    }
}

fn draw(shuffler: &Shuffler, seed: Seed, jobs: Range<u64>) -> Vec<Draw> {
    let mut sampler = Sampler::new(shuffler);
    let draw_one = |job| {
        let seed = if job == 0 { seed } else { seed.child(job) };
        let (board, fingerprint, Effort { steps, gave_up }) = sampler.board(seed);
        let shuffled = Shuffled { board, seed: Some(seed), is_fallback: gave_up };
        Draw { shuffled, fingerprint, steps }
    };
    jobs.map(draw_one).collect()
}
