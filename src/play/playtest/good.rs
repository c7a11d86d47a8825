//! Games in which every seat opens well, and `standard` bots play on from there.

use std::ops::Range;
use std::sync::Arc;

use serde::Serialize;

use super::error::PlaytestError;
use super::game::{Trace, play_from};
use super::job::{MOST_BATCHES, Queue};
use super::profile::{Profile, add_each};
use super::share::SeatShare;
use super::tally::Tally;
use super::verdict::{Sample, TOLERANCES, Verdict};
use crate::base::rng::Seed;
use crate::map::board::Board;
use crate::map::shuffle::Shuffler;
use crate::play::game::{Game, Rules};
use crate::play::opening::{Care, Draft, Survey};

/// A draft costs about as much as this many games.
const MOST_GAMES_OF_A_DRAFT: usize = 25;
/// With fewer drafts, how much they differ can't be told well.
const ENOUGH_DRAFTS: usize = 100;

/// What a playtest found when every seat opened well.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GoodOpenings {
    /// How often the settlements were chosen afresh.
    pub drafts: usize,
    /// The games played from them.
    pub games: usize,
    /// Those that somebody won.
    pub finished: usize,
    /// Each seat's wins. The intervals cover the choice of openings as well as the dice.
    pub seats: Vec<SeatShare>,
    /// What those show.
    pub verdict: Verdict,
    /// How each seat opened.
    pub profiles: Vec<Profile>,
    #[serde(skip)]
    pub(super) samples: Vec<Sample>,
}

/// A tally, with what it takes to tell how much its drafts differ.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub(super) struct GoodTally {
    pub tally: Tally,
    drafts: usize,
    /// By seat, over the drafts: wins × wins, wins × finished games, and those squared.
    products: Vec<[u64; 3]>,
}

/// Where the drafts are made.
#[derive(Clone)]
pub(super) enum Venue<'a> {
    One(Arc<Survey>),
    /// A fresh board for each draft.
    Fresh(&'a Shuffler, Box<Rules>),
}

impl Venue<'_> {
    fn survey(&self, seed: Seed) -> Result<Arc<Survey>, PlaytestError> {
        Ok(match self {
            Self::One(survey) => survey.clone(),
            Self::Fresh(shuffler, rules) => {
                Survey::new(Game::with_rules(&shuffler.shuffle(seed), **rules, seed)?).into()
            }
        })
    }
}

impl GoodTally {
    pub fn new(game: &Game) -> Self {
        Self {
            tally: Tally::with_profiles(game),
            drafts: 0,
            products: vec![[0; 3]; game.rules().players],
        }
    }

    /// Plays so many `games` of at most so many `turns`. They are shared among drafts so that
    /// `planned` games would have enough.
    pub async fn play<'q>(
        venue: Venue<'q>,
        games: usize,
        planned: usize,
        turns: u32,
        seed: Seed,
        queue: &Queue<'q>,
    ) -> Result<Self, PlaytestError> {
        let each = (planned / ENOUGH_DRAFTS).clamp(1, MOST_GAMES_OF_A_DRAFT);
        let mut sum = Self::new(&venue.survey(seed)?.game);
        for first in (0..games.div_ceil(each)).step_by(MOST_BATCHES) {
            let (venue, games) = (venue.clone(), (games - first * each).min(each * MOST_BATCHES));
            let play_draft = move |batch: usize| {
                let seed = seed.child((first + batch) as u64);
                let survey = venue.survey(seed)?;
                Self::of_draft(&survey, 0..each.min(games - batch * each), turns, seed)
            };
            let drafts = queue.share(games.div_ceil(each), games, play_draft).await?;
            sum = drafts.iter().fold(sum, Self::plus);
        }
        Ok(sum)
    }

    fn of_draft(
        survey: &Survey,
        games: Range<usize>,
        turns: u32,
        seed: Seed,
    ) -> Result<Self, PlaytestError> {
        let (mut draft, mut tally) = (Draft::new(survey, &[]), Tally::with_profiles(&survey.game));
        // Where the board runs out of room, the games say so.
        draft.finish_well(Care::GOOD, seed.child(u64::MAX));
        for seed in games.map(|number| seed.child(number as u64)) {
            let (mut game, mut trace) = (survey.game.rematch(seed), Trace::default());
            play_from(&mut game, draft.picks(), seed, turns, &mut trace)?;
            tally.add(&game, &trace, turns, 0);
        }
        let finished = tally.finished() as u64;
        let products = |wins: u64| [wins * wins, wins * finished, finished * finished];
        let products = tally.wins.iter().map(|&wins| products(wins as u64)).collect();
        Ok(Self { tally, drafts: 1, products })
    }

    pub fn plus(mut self, other: &Self) -> Self {
        add_each(self.products.as_flattened_mut(), other.products.as_flattened());
        Self { tally: self.tally.plus(&other.tally), drafts: self.drafts + other.drafts, ..self }
    }

    pub fn verdict(&self) -> Verdict {
        match Verdict::of(&self.samples(), TOLERANCES[1]) {
            Verdict::Fair if self.drafts < ENOUGH_DRAFTS => Verdict::Inconclusive,
            verdict => verdict,
        }
    }

    /// Games from one draft are alike, and so worth fewer independent ones: Kish's design effect.
    pub fn samples(&self) -> Vec<Sample> {
        let discounted = |(Sample { share, games }, products): (Sample, &[u64; 3])| {
            let [wins, both, finished] = products.map(|sum| sum as f64);
            let between_drafts = wins - 2.0 * share * both + share * share * finished;
            let if_independent = games * share * (1.0 - share);
            let effect = if if_independent > 0.0 {
                between_drafts / if_independent
            } else {
                games / self.drafts.max(1) as f64
            };
            Sample { share, games: games / effect.max(1.0) }
        };
        Sample::of_each(&self.tally.wins).into_iter().zip(&self.products).map(discounted).collect()
    }

    /// `board` is that of all the games, if they had one.
    pub fn report(&self, board: Option<&Board>) -> GoodOpenings {
        let (tally, samples) = (&self.tally, self.samples());
        GoodOpenings {
            drafts: self.drafts,
            games: tally.games,
            finished: tally.finished(),
            seats: SeatShare::of_each(&tally.wins, &samples),
            verdict: self.verdict(),
            profiles: tally.profiles.iter().map(|sums| sums.profile(board)).collect(),
            samples,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 100 drafts of 20 games for two, in which the first seat wins as `wins` says.
    fn worth(wins: impl Fn(u64) -> u64) -> f64 {
        let mut sum = GoodTally::new(
            &Game::with_rules(&Board::base(), Rules::for_players(2), 0.into()).unwrap(),
        );
        for wins in (0..100).map(wins) {
            for (seat, wins) in [wins, 20 - wins].into_iter().enumerate() {
                sum.tally.wins[seat] += wins as usize;
                add_each(&mut sum.products[seat], &[wins * wins, wins * 20, 400]);
            }
            sum.drafts += 1;
        }
        sum.samples()[0].games
    }

    #[test]
    fn games_that_their_draft_decides_count_as_one() {
        assert_eq!(worth(|draft| 20 * (draft % 2)), 100.0);
        assert_eq!(worth(|_| 20), 100.0);
        assert_eq!(worth(|_| 10), 2_000.0);
    }
}
