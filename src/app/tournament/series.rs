//! Different boards from one seed, each with the command that makes it by itself.

use super::recipe::Recipe;
use crate::base::rng::Seed;
use crate::map::board::Board;
use crate::map::shuffle::{ShuffleError, Shuffled, Shuffler};
use crate::play::game::Rules;
use crate::play::playtest::{Fair, FairSearch, Job, PlaytestError, Queue};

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

impl Series {
    /// So many boards, with no search for fairness.
    pub fn shuffles(&self, count: usize) -> impl Iterator<Item = Result<Dealt, ShuffleError>> + '_ {
        self.shuffler.boards(self.seed.as_str().into(), count).zip(1..).map(|(drawn, number)| {
            let Shuffled { board, seed, is_fallback } = drawn?;
            Ok(Dealt { board, number, seed, is_fallback, fair: None })
        })
    }

    /// The search for the fair board at `place` in the series, from 0, which is none of those `given`.
    pub fn job<'a>(
        &'a self,
        rules: Rules,
        place: usize,
        given: &'a [Board],
    ) -> Job<'a, Result<Dealt, PlaytestError>> {
        Job::new(async move |queue| self.search(rules, place, given, &queue).await)
    }

    pub(crate) async fn search(
        &self,
        rules: Rules,
        place: usize,
        given: &[Board],
        queue: &Queue<'_>,
    ) -> Result<Dealt, PlaytestError> {
        let first = Seed::from(self.seed.as_str());
        let seed = if place == 0 { first } else { first.child(place as u64) };
        let search = async |except| {
            FairSearch::new(&self.shuffler, rules).except(except).search(seed, queue).await
        };
        // A search that passes over the others' boards could not be made again by itself.
        let (fair, seed) = match search(&[]).await? {
            fair if given.contains(&fair.board) => (search(given).await?, None),
            fair => (fair, Some(seed)),
        };
        let (board, number) = (fair.board.clone(), place + 1);
        Ok(Dealt { board, number, seed, is_fallback: false, fair: Some(fair.into()) })
    }

    /// The command that prints `dealt`, alone or last.
    pub fn command(&self, dealt: &Dealt) -> String {
        match dealt.seed {
            _ if dealt.number == 1 => self.recipe.command(&self.seed, None),
            Some(own) => self.recipe.command(&own.to_string(), None),
            None => self.recipe.command(&self.seed, Some(dealt.number)),
        }
    }

    /// What a sheet says of `dealt` beside its command.
    pub fn notes(&self, dealt: &Dealt) -> impl Iterator<Item = String> + use<> {
        let is_last = dealt.seed.is_none() && dealt.number > 1;
        let wants = Vec::from_iter(self.shuffler.wants().iter().map(ToString::to_string));
        let notes = [
            dealt.fair.as_ref().map(ToString::to_string),
            wants.first().map(|_| format!("It was shuffled to have: {}.", wants.join("; "))),
            self.shuffler.borrowed_pieces(&dealt.board),
            is_last.then(|| "It is the last of the boards that the command prints.".into()),
        ];
        notes.into_iter().flatten().chain(self.shuffler.notes())
    }
}
