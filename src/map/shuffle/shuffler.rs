//! A plan made once, and the board that each seed draws from it.

use super::costs::Costs;
use super::error::{ShuffleError, Unmet};
use super::options::{Mode, Options};
use super::plan::{self, LONG_SEARCH, Plan};
use super::problem::{Deal, Problem};
use super::rules::rules_in;
use super::search::Search;
use super::{asked, deserts, optimize, spiral};
use crate::base::rng::{Rng, Seed};
use crate::map::balance::Rule;
use crate::map::board::{Board, Template};

/// A whole board as it is, or a template with its holes filled by the default shuffle.
///
/// ```
/// let board = mapkey::shuffle::filled(&"M8.F?".parse()?, 1.into())?;
/// assert!(board.to_string().starts_with("M8.F"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn filled(board: &Template, seed: Seed) -> Result<Board, ShuffleError> {
    board.check_land()?;
    board
        .to_board()
        .map_or_else(|| Ok(Shuffler::new(board, &Options::default())?.shuffle(seed)), Ok)
}

/// Makes boards of one outline and one box of pieces. Make it once, and draw many.
///
/// A whole board keeps its outline, its port sites and its pieces. A template keeps what is
/// written, and its holes take what is left of its `@box`, or of the set for its size. Pieces
/// stay in their zones, and obey `@never`.
#[derive(Clone, Debug)]
pub struct Shuffler {
    pub(super) problem: Problem,
    pub(super) costs: Costs,
    /// The board of every seed whose search gives up.
    fallback: Deal,
    dropped: Vec<Unmet>,
    pub(super) optimize: bool,
}

impl Shuffler {
    /// Works out which rules the board can meet. That takes microseconds when it is all of
    /// them, and a few seconds at most when it is not.
    pub fn new(board: &Template, options: &Options) -> Result<Self, ShuffleError> {
        let (firm, soft) = asked::firm_and_soft_rules(options)?;
        board.check_land()?;
        if board.land_count() == 0 {
            return Err(ShuffleError::unsuitable("the board has no land to shuffle", vec![]));
        }
        let mut problem = Problem::new(board, options)?;
        problem.desert_places = deserts::places(&problem, options.desert)?;
        if options.mode == Mode::Official {
            problem.spirals = Some(spiral::layouts(&problem)?);
        }
        let Plan { feasible, excused, dropped } = plan::make(&problem, firm, soft)?;
        problem.excused = excused;
        let (costs, fallback) = (Costs::new(&problem, feasible.rules), feasible.witness);
        Ok(Self { problem, costs, fallback, dropped, optimize: options.optimize })
    }

    /// The rules that every board meets.
    pub fn rules(&self) -> Vec<Rule> {
        rules_in(self.costs.rules - self.problem.excused)
    }

    /// The rules of the mode that this board can't meet, and why. Tell the user. One that
    /// [is excused](Unmet::is_excused) is broken only by pieces that can't move.
    pub fn dropped(&self) -> &[Unmet] {
        &self.dropped
    }

    /// The board of `seed`. It is the same in every release, unless [`Options::optimize`] is set.
    pub fn shuffle(&self, seed: Seed) -> Board {
        let mut sampler = Sampler::new(self);
        sampler.draw(seed);
        self.problem.board(&sampler.deal)
    }
}

/// What one draw took.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub steps: usize,
    pub gave_up: bool,
}

/// Draws a shuffler's boards one after another, in the same memory.
pub(super) struct Sampler<'a> {
    shuffler: &'a Shuffler,
    search: Search<'a>,
    /// The last that was drawn.
    pub deal: Deal,
}

impl<'a> Sampler<'a> {
    pub fn new(shuffler: &'a Shuffler) -> Self {
        Self {
            shuffler,
            search: Search::new(&shuffler.problem, &shuffler.costs),
            deal: Deal::default(),
        }
    }

    pub fn draw(&mut self, seed: Seed) -> Effort {
        let rng = &mut Rng::new(seed);
        let effort = self.draw_face_up(rng);
        if let Some(stack) = &self.shuffler.problem.stack {
            // There is one fallback, whatever the seed.
            self.deal.stack = if effort.gave_up { stack.any() } else { stack.draw(rng) };
        }
        effort
    }

    #[inline]
    fn draw_face_up(&mut self, rng: &mut Rng) -> Effort {
        if !self.search.run(LONG_SEARCH, rng) {
            // The rules can only just be met, and the plan was luckier than this seed.
            self.deal.clone_from(&self.shuffler.fallback);
            return Effort { steps: self.search.steps, gave_up: true };
        }
        self.search.priced.copy_to(&mut self.deal);
        if self.shuffler.optimize {
            optimize::improve(&mut self.search.priced, &mut self.deal, rng);
        }
        let steps = if self.shuffler.optimize { LONG_SEARCH } else { self.search.steps };
        Effort { steps, gave_up: false }
    }
}
