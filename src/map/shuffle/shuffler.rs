//! A plan made once, and the board that each seed draws from it.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::bargain::{self, SEARCH_FOR_WANTS};
use super::costs::Costs;
use super::error::{ShuffleError, Unmet};
use super::options::{Mode, Options};
use super::plan::{self, Feasible, LONG_SEARCH, Plan};
use super::priced::PricedDeal;
use super::problem::{Deal, Problem};
use super::rules::{RuleBits, rules_in};
use super::search::Search;
use super::want_tables::WantTables;
use super::{asked, coast, deserts, optimize, orbits, spiral, symmetric};
use crate::base::limits::{LimitError, MAX_WANTS};
use crate::base::rng::{Rng, Seed};
use crate::base::text::listed;
use crate::map::balance::Rule;
use crate::map::board::{Board, Resource, Symmetry, Template};
use crate::map::tabletop::{BoxSet, differences};
use crate::map::want::Want;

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
    /// The rules that are never dropped.
    pub(super) firm: RuleBits,
    pub(super) optimize: bool,
    /// What it was made from, if each seed draws its own coast.
    pub(super) open_coast: Option<Box<(Template, Options)>>,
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
        let open_coast = coast::is_open(board).then(|| Box::new((board.clone(), options.clone())));
        let drawn = open_coast.as_ref().map(|_| coast::draw(board, &mut Rng::new(Seed::from(0))));
        let mut problem = problem_for(drawn.as_ref().unwrap_or(board), options)?;
        let wants = WantTables::of(&problem);
        if let Some(tables) = &wants {
            check_wants(&problem, tables, options.symmetry_of(board))?;
        }
        let mut plan = plan::make(&problem, firm, soft)?;
        problem.excused = plan.excused;
        if let Some(tables) = &wants {
            bargain::fit_wants(&problem, tables, firm, &mut plan)?;
        }
        let Plan { feasible: Feasible { rules, witness: fallback }, dropped, .. } = plan;
        let costs = Costs::new(&problem, rules).with_wants(wants);
        Ok(Self { problem, costs, fallback, dropped, firm, optimize: options.optimize, open_coast })
    }

    /// The wants that every board meets: the map's own, and then those of the options.
    pub fn wants(&self) -> &[Want] {
        &self.problem.wants
    }

    /// What the user should know of its pieces: which to leave in a box that has
    /// [lost some](Options::without), and any resource for which a symmetry has no room.
    pub fn notes(&self) -> Vec<String> {
        let census = self.problem.census();
        let lacking =
            Vec::from_iter(Resource::ALL.iter().filter(|&&it| census.tiles[it as usize] == 0));
        let is_crowded = self.problem.mates.is_some() && !lacking.is_empty();
        let lacking =
            is_crowded.then(|| format!("With this symmetry, the board lacks {}.", listed(lacking)));
        self.problem.note.clone().into_iter().chain(lacking).collect()
    }

    /// If one of its boards takes pieces from a second box for the sake of a symmetry: that, in a sentence.
    pub fn borrowed_pieces(&self, board: &Board) -> Option<String> {
        let set = BoxSet::for_tiles(board.land_count());
        let is_of_one_box = self.problem.mates.is_some() && !board.is_of_seafarers();
        let differences =
            differences(board, set).filter(|_| is_of_one_box && board.land_count() <= set.tiles());
        let words = Vec::from_iter(differences.map(|difference| difference.words));
        words.first().map(|_| {
            format!(
                "The symmetry needs pieces from a second box. Unlike {}, the board has {}.",
                set.name(),
                words.join("; ")
            )
        })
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
        Sampler::new(self).board(seed).0
    }

    /// [`Shuffler::shuffle`] for many seeds, with its tables made once.
    pub(crate) fn shuffling(&self) -> impl FnMut(Seed) -> Board {
        let mut sampler = Sampler::new(self);
        move |seed| sampler.board(seed).0
    }

    /// The same rules on a coast that `rng` draws, unless that leaves no room for the pieces.
    fn on_another_coast(&self, rng: &mut Rng) -> Option<Self> {
        let (board, options) = self.open_coast.as_deref()?;
        let problem = problem_for(&coast::draw(board, rng), options).ok()?;
        let problem = Problem { excused: self.problem.excused, ..problem };
        let costs = Costs::new(&problem, self.costs.rules).with_wants(WantTables::of(&problem));
        let (fallback, dropped, open_coast) = Default::default();
        Some(Self { problem, costs, fallback, dropped, open_coast, ..*self })
    }
}

fn problem_for(board: &Template, options: &Options) -> Result<Problem, ShuffleError> {
    let mut problem = Problem::new(board, options)?;
    problem.desert_places = deserts::places(&problem, options.desert)?;
    if options.mode == Mode::Official {
        problem.spirals = Some(spiral::layouts(&problem, options.clockwise)?);
    }
    Ok(problem)
}

/// Refuses what needs no search to see.
fn check_wants(
    problem: &Problem,
    tables: &WantTables,
    symmetry: Option<Symmetry>,
) -> Result<(), ShuffleError> {
    /// With orbits of two sizes the first deal shows it, and with more, one of these.
    const DEALS: usize = 50;
    if problem.wants.len() > MAX_WANTS {
        return Err(LimitError::Wants.into());
    }
    if let Some(cause) = problem.wants.iter().find_map(|want| tables.geography.missing_place(want))
    {
        return Err(ShuffleError::unsuitable(cause, vec![]));
    }
    let Some(symmetry) = symmetry else { return Ok(()) };
    let (costs, rng) = (Costs::new(problem, RuleBits::empty()), &mut Rng::new(Seed::from(0)));
    let mut priced = PricedDeal::new(problem, &costs);
    match (0..DEALS).any(|_| symmetric::deal(&mut priced, rng)) {
        true => Ok(()),
        false => Err(orbits::odd_pieces(&problem.piles, symmetry)),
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
    deal: Deal,
}

impl<'a> Sampler<'a> {
    pub fn new(shuffler: &'a Shuffler) -> Self {
        Self {
            shuffler,
            search: Search::new(&shuffler.problem, &shuffler.costs),
            deal: Deal::default(),
        }
    }

    /// With the board's fingerprint.
    #[inline]
    pub fn board(&mut self, seed: Seed) -> (Board, u64, Effort) {
        let (shuffler, rng) = (self.shuffler, &mut Rng::new(seed));
        if shuffler.open_coast.is_some() {
            let (board, effort) = self.board_with_coast(rng);
            let fingerprint = BuildHasherDefault::<DefaultHasher>::default().hash_one(&board);
            return (board, fingerprint, effort);
        }
        let budget = if shuffler.costs.wants.is_some() { SEARCH_FOR_WANTS } else { LONG_SEARCH };
        let effort = self.draw(budget, rng);
        (shuffler.problem.board(&self.deal), self.deal.fingerprint(), effort)
    }

    /// A coast on which the rules are hard to meet is passed over. The last resort is the plan's own.
    #[cold]
    fn board_with_coast(&mut self, rng: &mut Rng) -> (Board, Effort) {
        const COASTS: usize = 20;
        let (budget, mut steps) = (SEARCH_FOR_WANTS / COASTS, 0);
        for _ in 0..COASTS {
            let Some(shuffler) = self.shuffler.on_another_coast(rng) else { continue };
            let mut sampler = Sampler::new(&shuffler);
            let effort = sampler.draw(budget, rng);
            // Making its tables takes about as long as these steps.
            steps += effort.steps + 500;
            if !effort.gave_up {
                return (shuffler.problem.board(&sampler.deal), Effort { steps, ..effort });
            }
        }
        let effort = self.draw(SEARCH_FOR_WANTS, rng);
        (self.shuffler.problem.board(&self.deal), Effort { steps: steps + effort.steps, ..effort })
    }

    fn draw(&mut self, budget: usize, rng: &mut Rng) -> Effort {
        let effort = self.draw_face_up(budget, rng);
        if let Some(stack) = &self.shuffler.problem.stack {
            // There is one fallback, whatever the seed.
            self.deal.stack = if effort.gave_up { stack.any() } else { stack.draw(rng) };
        }
        effort
    }

    #[inline]
    fn draw_face_up(&mut self, budget: usize, rng: &mut Rng) -> Effort {
        if !self.search.run(budget, rng) {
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
