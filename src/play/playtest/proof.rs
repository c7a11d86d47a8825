//! The real games on one board of a search, a few at a time, and how likely they are to show it fair.

use std::sync::Arc;

use super::entrant::PROVABLE;
use super::error::PlaytestError;
use super::forecast::Forecast;
use super::good::{GoodTally, Venue};
use super::job::Queue;
use super::report::Report;
use super::run::{DEFAULT_TURNS, Playtest};
use super::tallies::Openers::{self, Casual, Good};
use super::tallies::Tallies;
use super::tally::Tally;
use super::verdict::{TOLERANCES, Verdict};
use crate::base::rng::Seed;
use crate::map::board::Board;
use crate::play::game::{Game, Rules};
use crate::play::opening::Survey;

/// The games between two looks. All three are multiples of the usual games of a kind.
const STEP: f64 = 0.125;
/// The good openers' games before any casual one, since most boards fail among them.
const HEAD_START: usize = 2;
/// Of each kind.
const MOST_GAMES: usize = 7;

pub(super) struct Proof {
    survey: Arc<Survey>,
    playtest: Playtest<'static>,
    tallies: Tallies,
    /// Before any game, by kind.
    expected: [Forecast; 2],
    /// The usual games of a kind.
    games: usize,
    seed: Seed,
}

impl Proof {
    pub fn new(
        board: &Board,
        rules: Rules,
        expected: [Forecast; 2],
        games: usize,
        seed: Seed,
    ) -> Result<Self, PlaytestError> {
        let game = Game::with_rules(board, rules, seed)?;
        let playtest = Playtest::new(board, rules).good_openings(true);
        let tallies = Tallies { casual: Tally::with_profiles(&game), good: GoodTally::new(&game) };
        Ok(Self { survey: Survey::new(game).into(), playtest, tallies, expected, games, seed })
    }

    pub fn is_fair(&self) -> bool {
        self.next_kind().is_none()
    }

    /// The chance that more games will soon show it to be fair. With over four seats, as if there were four.
    pub fn hope(&self) -> f64 {
        let seats = self.survey.game.rules().players.max(4);
        libm::pow(self.hope_among(Casual) * self.hope_among(Good), 4.0 / seats as f64)
    }

    /// By the games and by what was expected, together.
    pub fn forecasts(&self) -> [Forecast; 2] {
        [Casual, Good].map(|kind| self.forecast(kind))
    }

    pub fn report(&self) -> Report {
        let game = &self.survey.game;
        Report::thorough(&self.tallies, false, game.rules(), Some(game.board()))
    }

    /// Plays the usual games of each kind.
    pub async fn play_usual(&mut self, queue: &Queue<'_>) -> Result<(), PlaytestError> {
        self.play(Casual, self.games, queue).await?;
        self.play(Good, self.games, queue).await
    }

    /// Plays a few games of a kind that is not yet shown to be fair, and says how many.
    pub async fn step(&mut self, queue: &Queue<'_>) -> Result<usize, PlaytestError> {
        let games = (STEP * self.games as f64).ceil() as usize;
        self.play(self.next_kind().unwrap_or(Good), games, queue).await.map(|()| games)
    }

    fn next_kind(&self) -> Option<Openers> {
        let is_open = |&kind: &Openers| self.tallies.verdict(kind) != Verdict::Fair;
        let wait = |kind| if kind == Casual { HEAD_START * self.games } else { 0 };
        let open = [Good, Casual].into_iter().filter(is_open);
        open.min_by_key(|&kind| self.tallies.games(kind) + wait(kind))
    }

    fn hope_among(&self, kind: Openers) -> f64 {
        let (played, tolerance) = (self.tallies.games(kind), TOLERANCES[kind as usize]);
        match self.tallies.verdict(kind) {
            Verdict::Fair => 1.0,
            _ if played >= MOST_GAMES * self.games => 0.0,
            Verdict::Uneven => 0.0,
            Verdict::Unplayable if played > 0 => 0.0,
            _ => self.forecast(kind).chance_within(PROVABLE * f64::from(tolerance) / 100.0),
        }
    }

    fn forecast(&self, kind: Openers) -> Forecast {
        self.expected[kind as usize].after(&self.tallies.samples(kind))
    }

    async fn play(
        &mut self,
        kind: Openers,
        games: usize,
        queue: &Queue<'_>,
    ) -> Result<(), PlaytestError> {
        let first = self.tallies.games(kind);
        if kind == Good {
            let venue = Venue::One(self.survey.clone());
            let seed = self.seed.child(u64::MAX - first as u64);
            let more =
                GoodTally::play(venue, games, self.games, DEFAULT_TURNS, seed, queue).await?;
            self.tallies.good = more.plus(&self.tallies.good);
        } else {
            let more = self.playtest.tally_of(first..first + games, self.seed, queue).await?;
            self.tallies.casual = more.plus(&self.tallies.casual);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hope_after(wins: [usize; 4]) -> f64 {
        let expected = [0.005, 0.001].map(|error| Forecast::even(4, error));
        let mut proof =
            Proof::new(&Board::base(), Rules::default(), expected, 4_000, 1.into()).unwrap();
        let casual = &mut proof.tallies.casual;
        (casual.wins, casual.games) = (wins.into(), wins.iter().sum());
        proof.hope()
    }

    #[test]
    fn hope_fades_near_the_line_and_ends_past_it_or_after_the_most_games() {
        assert!(hope_after([1_010, 1_000, 1_000, 990]) > 0.7);
        assert!((1e-9..0.01).contains(&hope_after([5_380, 5_000, 5_000, 4_620])));
        assert_eq!(hope_after([1_400, 1_000, 1_000, 600]), 0.0);
        assert_eq!(hope_after([7_500, 7_000, 7_000, 6_500]), 0.0);
    }
}
