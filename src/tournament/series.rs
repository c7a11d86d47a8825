//! Different boards from one seed, each with the command that makes it by itself.

use std::ops::ControlFlow;

use super::recipe::Recipe;
use crate::board::Board;
use crate::game::Rules;
use crate::playtest::{Fair, FairSearch, PlaytestError, Progress};
use crate::rng::Seed;
use crate::shuffle::{Obstacle, Shuffled, Shuffler};

/// The boards of one shuffle.
pub struct Series {
    /// What draws them.
    pub shuffler: Shuffler,
    /// The command for that shuffler, and for `fair`.
    pub recipe: Recipe,
    /// As the user wrote it.
    pub seed: String,
    /// The games for which each must be fair.
    pub fair: Option<Rules>,
}

/// One of them.
pub struct Dealt {
    /// The board.
    pub board: Board,
    /// From 1.
    pub number: usize,
    /// The seed that gives it by itself, if one does.
    pub seed: Option<Seed>,
    /// As [`Shuffled::is_fallback`].
    pub is_fallback: bool,
    /// What its search showed.
    pub fair: Option<Box<Fair>>,
}

/// Why there are no more.
#[derive(Debug)]
pub enum Stop {
    /// The shuffler has none.
    Shuffle(Obstacle),
    /// A search failed, or was cancelled.
    Search(PlaytestError),
}

impl Series {
    /// `watch` gives a watcher for each search, by its number.
    pub fn boards<'a, W: Fn(Progress) -> ControlFlow<()> + Sync>(
        &'a self,
        count: usize,
        watch: impl Fn(usize) -> W + 'a,
    ) -> impl Iterator<Item = Result<Dealt, Stop>> + 'a {
        let (mut drawn, mut given) =
            (self.shuffler.boards(self.seed.as_str().into(), count), Vec::new());
        (1..=count).map_while(move |number| match self.fair {
            Some(rules) => {
                Some(self.search(rules, &mut given, watch(number)).map_err(Stop::Search))
            }
            None => Some(match drawn.next()? {
                Ok(Shuffled { board, seed, is_fallback }) => {
                    Ok(Dealt { board, number, seed, is_fallback, fair: None })
                }
                Err(error) => Err(Stop::Shuffle(error.into())),
            }),
        })
    }

    fn search(
        &self,
        rules: Rules,
        given: &mut Vec<Board>,
        watcher: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Result<Dealt, PlaytestError> {
        let first = Seed::from(self.seed.as_str());
        let seed = if given.is_empty() { first } else { first.child(given.len() as u64) };
        let search = |except| {
            FairSearch::new(&self.shuffler, rules).except(except).watch(&watcher).run(seed)
        };
        // A search that passes over the others' boards could not be made again by itself.
        let (fair, seed) = match search(&[])? {
            fair if given.contains(&fair.board) => (search(given)?, None),
            fair => (fair, Some(seed)),
        };
        given.push(fair.board.clone());
        Ok(Dealt {
            board: fair.board.clone(),
            number: given.len(),
            seed,
            is_fallback: false,
            fair: Some(fair.into()),
        })
    }

    /// The command that prints `dealt`, alone or last.
    pub fn command(&self, dealt: &Dealt) -> String {
        match dealt.seed {
            _ if dealt.number == 1 => self.recipe.command(&self.seed, None),
            Some(own) => self.recipe.command(&own.to_string(), None),
            None => self.recipe.command(&self.seed, Some(dealt.number)),
        }
    }
}

impl Dealt {
    /// What a sheet says of it beside its command.
    pub fn notes(&self) -> impl Iterator<Item = String> + '_ {
        let is_last = self.seed.is_none() && self.number > 1;
        let last = is_last.then(|| "It is the last of the boards that the command prints.".into());
        self.fair.iter().map(|fair| fair.to_string()).chain(last)
    }
}
