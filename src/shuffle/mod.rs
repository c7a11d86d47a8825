//! Shuffling a board, or filling a template, so that it meets the balance rules.
//!
//! ```
//! use mapkey::Board;
//! use mapkey::balance::Score;
//! use mapkey::shuffle::{Options, Shuffler};
//!
//! let shuffler = Shuffler::new(&Board::base(), &Options::default())?;
//! let board = shuffler.shuffle("friday".into());
//! assert!(Score::of(&board).broken_rules.is_empty());
//! # Ok::<(), mapkey::shuffle::ShuffleError>(())
//! ```

mod costs;
mod counting;
mod dealer;
mod error;
mod exact;
mod hint;
mod hold;
mod optimize;
mod options;
mod plan;
mod problem;
mod rules;
mod search;
mod set;
mod spiral;
mod stream;
mod table;
mod wishes;

use crate::balance::Rule;
use crate::board::{Board, Template};
use crate::limits::check_land;
use crate::rng::{Rng, Seed};
use costs::Costs;
pub use error::{Obstacle, ObstacleKind, ShuffleError, Unmet};
pub use hint::Hint;
pub use options::{Desert, Mode, Options, Part};
use problem::{Deal, Problem};
use search::Search;
pub use stream::{Boards, Shuffled};

/// A whole board as it is, or a template with its holes filled by the default shuffle.
///
/// ```
/// let board = mapkey::shuffle::filled(&"M8.F?".parse()?, 1.into())?;
/// assert!(board.to_string().starts_with("M8.F"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn filled(board: &Template, seed: Seed) -> Result<Board, ShuffleError> {
    check_land(board.land_count())?;
    board
        .to_board()
        .map_or_else(|| Ok(Shuffler::new(board, &Options::default())?.shuffle(seed)), Ok)
}

/// Makes boards of one outline and one box of pieces. Make it once, and draw many.
///
/// A whole board keeps its outline, its port sites and its pieces. A template keeps what is
/// written, and its holes take what is left of the set for its size.
#[derive(Clone, Debug)]
pub struct Shuffler {
    problem: Problem,
    costs: Costs,
    dropped: Vec<Unmet>,
    witness: Deal,
    optimize: bool,
}

impl Shuffler {
    /// Works out which rules the board can meet. That takes microseconds when it is all of
    /// them, and a few seconds at most when it is not.
    pub fn new(board: &Template, options: &Options) -> Result<Self, ShuffleError> {
        Ok(Self::plan(board, options)?)
    }

    /// As [`Shuffler::new`], with the error's cause and hints apart.
    pub fn plan(board: &Template, options: &Options) -> Result<Self, Obstacle> {
        let (firm, soft) = wishes::firm_and_soft_rules(options)?;
        check_land(board.land_count()).map_err(ShuffleError::from)?;
        if board.land_count() == 0 {
            return Err(Obstacle::unsuitable("the board has no land to shuffle", vec![]));
        }
        let problem = Problem::new(board, options)?;
        let plan::Plan { rules, dropped, witness } = plan::make(&problem, firm, soft)?;
        Ok(Self {
            costs: Costs::new(&problem, rules),
            problem,
            dropped,
            witness,
            optimize: options.optimize,
        })
    }

    /// The rules that every board meets.
    pub fn rules(&self) -> Vec<Rule> {
        self.costs.rules.iter().collect()
    }

    /// The rules of the mode that this board can't meet, and why. Tell the user.
    pub fn dropped(&self) -> &[Unmet] {
        &self.dropped
    }

    /// The board of `seed`. It is the same in every release, unless [`Options::optimize`] is set.
    pub fn shuffle(&self, seed: Seed) -> Board {
        let mut deal = Deal::default();
        self.draw(&mut Search::new(&self.problem, &self.costs), seed, &mut deal);
        self.problem.board(&deal)
    }

    /// `count` different boards, starting with that of `seed`, or as many as there are and then
    /// an error. They are made on rayon's current pool, and are the same whatever its size.
    ///
    /// ```
    /// use mapkey::shuffle::{Options, ShuffleError, Shuffler};
    ///
    /// let shuffler = Shuffler::new(&"M5.G9".parse()?, &Options::default())?;
    /// let last = shuffler.boards(1.into(), 10).last();
    /// assert_eq!(last, Some(Err(ShuffleError::Exhausted { found: 4 })));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn boards(&self, seed: Seed, count: usize) -> Boards<'_> {
        Boards::new(self, seed, count)
    }

    /// Leaves the board of `seed` in `deal`, and gives the steps that it took.
    fn draw(&self, search: &mut Search<'_>, seed: Seed, deal: &mut Deal) -> usize {
        let mut rng = Rng::new(seed);
        if !search.run(plan::LONG_SEARCH, &mut rng) {
            // The rules can only just be met, and the plan was luckier than this seed.
            deal.clone_from(&self.witness);
        } else if self.optimize {
            optimize::anneal(&mut search.table, deal, &mut rng);
            return plan::LONG_SEARCH;
        } else {
            search.table.copy_to(deal);
        }
        search.steps
    }
}
