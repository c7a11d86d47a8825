//! Different boards from one seed, each with the command that makes it by itself.

use serde::{Deserialize, Serialize};

use super::evidence::Evidence;
use super::recipe::Recipe;
use crate::base::rng::Seed;
use crate::map::board::Board;
use crate::map::shuffle::{ShuffleError, Shuffled, Shuffler};
use crate::play::game::Rules;
use crate::play::playtest::{Fair, FairSearch, Job, PlaytestError, Queue};

const VERSION: &str = env!("CARGO_PKG_VERSION");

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
    /// What its search showed, if that has just run.
    pub fair: Option<Box<Fair>>,
    /// The gist of that.
    pub evidence: Option<Evidence>,
}

/// A fair board, with the command that finds it. Another version's search may find another.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Found {
    #[serde(default)]
    version: String,
    command: String,
    key: String,
    evidence: Evidence,
}

impl Series {
    /// So many boards, with no search for fairness.
    pub fn shuffles(&self, count: usize) -> impl Iterator<Item = Result<Dealt, ShuffleError>> + '_ {
        self.shuffler.boards(self.seed.as_str().into(), count).zip(1..).map(|(drawn, number)| {
            let Shuffled { board, seed, is_fallback } = drawn?;
            Ok(Dealt { board, number, seed, is_fallback, fair: None, evidence: None })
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
        let seed = self.seed_of_search(place);
        let search = async |except| {
            FairSearch::new(&self.shuffler, rules).except(except).search(seed, queue).await
        };
        // A search that passes over the others' boards could not be made again by itself.
        let (fair, seed) = match search(&[]).await? {
            fair if given.contains(&fair.board) => (search(given).await?, None),
            fair => (fair, Some(seed)),
        };
        let (board, number) = (fair.board.clone(), place + 1);
        let evidence = Some(Evidence::of(&fair));
        Ok(Dealt { board, number, seed, is_fallback: false, fair: Some(fair.into()), evidence })
    }

    fn seed_of_search(&self, place: usize) -> Seed {
        let first = Seed::from(self.seed.as_str());
        if place == 0 { first } else { first.child(place as u64) }
    }

    /// What the search at `place` would give, if that is what was `found` before.
    pub(crate) fn recalled(&self, place: usize, found: &Found) -> Option<Dealt> {
        let (number, seed) = (place + 1, Some(self.seed_of_search(place)));
        if found.version != VERSION || found.command != self.command_at(number, seed) {
            return None;
        }
        let (board, evidence) = (found.key.parse().ok()?, Some(found.evidence.clone()));
        Some(Dealt { board, number, seed, is_fallback: false, fair: None, evidence })
    }

    /// For [`Series::recalled`].
    pub(crate) fn found(&self, dealt: &Dealt) -> Option<Found> {
        let evidence = dealt.evidence.clone()?;
        let (command, key) = (self.command(dealt), dealt.board.to_string());
        Some(Found { version: VERSION.into(), command, key, evidence })
    }

    /// The command that prints `dealt`, alone or last.
    pub fn command(&self, dealt: &Dealt) -> String {
        self.command_at(dealt.number, dealt.seed)
    }

    fn command_at(&self, number: usize, seed: Option<Seed>) -> String {
        match seed {
            _ if number == 1 => self.recipe.command(&self.seed, None),
            Some(own) => self.recipe.command(&own.to_string(), None),
            None => self.recipe.command(&self.seed, Some(number)),
        }
    }

    /// What a sheet says of `dealt` beside its command.
    pub fn notes(&self, dealt: &Dealt) -> impl Iterator<Item = String> + use<> {
        let is_last = dealt.seed.is_none() && dealt.number > 1;
        let wants = Vec::from_iter(self.shuffler.wants().iter().map(ToString::to_string));
        let notes = [
            dealt.evidence.as_ref().map(|evidence| evidence.note.clone()),
            wants.first().map(|_| format!("It was shuffled to have: {}.", wants.join("; "))),
            self.shuffler.borrowed_pieces(&dealt.board),
            is_last.then(|| "It is the last of the boards that the command prints.".into()),
        ];
        notes.into_iter().flatten().chain(self.shuffler.notes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::shape::usual_board;
    use crate::map::shuffle::Options;

    fn series(seed: &str, players: usize) -> Series {
        let (board, options) = (usual_board(players).unwrap(), Options::default());
        Series {
            shuffler: Shuffler::new(&board, &options).unwrap(),
            recipe: Recipe::new(&board, &options, players, Some(&[])),
            seed: seed.into(),
            fair: Some(Rules::for_players(players)),
        }
    }

    #[test]
    fn a_fair_board_is_recalled_only_for_the_search_that_found_it() {
        let own = series("cup", 3);
        let (search, seed) =
            (FairSearch::new(&own.shuffler, own.fair.unwrap()), own.seed_of_search(1));
        let fair = search.effort(0.001).run(seed).unwrap();
        let (evidence, board) = (Some(Evidence::of(&fair)), fair.board);
        let dealt =
            Dealt { board, number: 2, seed: Some(seed), is_fallback: false, fair: None, evidence };
        let found = own.found(&dealt).unwrap();

        let again = own.recalled(1, &found).unwrap();
        assert!(again.board == dealt.board && own.notes(&again).eq(own.notes(&dealt)));
        for (other, place) in [(series("cup", 3), 0), (series("mug", 3), 1), (series("cup", 4), 1)]
        {
            assert!(other.recalled(place, &found).is_none());
        }
        assert!(own.recalled(1, &Found { version: String::new(), ..found }).is_none());
    }
}
