//! The real games on one board of a search, a few at a time, and how likely they are to show it fair.

use super::entrant::PROVABLE;
use super::error::PlaytestError;
use super::estimate::Drafters;
use super::forecast::Forecast;
use super::good::{GoodTally, Venue};
use super::job::Queue;
use super::report::Report;
use super::run::{DEFAULT_TURNS, Playtest};
use super::tally::Tally;
use super::verdict::{Sample, TOLERANCES, Verdict};
use crate::base::rng::Seed;
use crate::map::board::Board;
use crate::play::game::{Game, Rules};
use crate::play::opening::Survey;

const CASUAL: usize = Drafters::Casual as usize;
const GOOD: usize = Drafters::Good as usize;
/// The games between two looks. All three are multiples of the usual games of a kind.
const STEP: f64 = 0.125;
/// The good openers' games before any casual one, since most boards fail among them.
const HEAD_START: usize = 2;
/// Of each kind.
const MOST_GAMES: usize = 7;

pub(super) struct Proof {
    game: Game,
    playtest: Playtest<'static>,
    venue: Venue<'static>,
    casual: Tally,
    good: GoodTally,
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
        let venue = Venue::One(Survey::new(game.clone()).into());
        let (casual, good) = (Tally::with_profiles(&game), GoodTally::new(&game));
        Ok(Self { game, playtest, venue, casual, good, expected, games, seed })
    }

    pub fn is_fair(&self) -> bool {
        self.next_kind().is_none()
    }

    /// The chance that more games will soon show it to be fair. With over four seats, as if there were four.
    pub fn hope(&self) -> f64 {
        let of_kind = |kind: usize| match self.verdict(kind) {
            Verdict::Fair => 1.0,
            _ if self.played(kind) >= MOST_GAMES * self.games => 0.0,
            Verdict::Uneven => 0.0,
            Verdict::Unplayable if self.played(kind) > 0 => 0.0,
            _ => self.forecast(kind).chance_within(PROVABLE * f64::from(TOLERANCES[kind]) / 100.0),
        };
        let seats = self.game.rules().players.max(4);
        libm::pow(of_kind(CASUAL) * of_kind(GOOD), 4.0 / seats as f64)
    }

    /// By the games and by what was expected, together.
    pub fn forecasts(&self) -> [Forecast; 2] {
        [CASUAL, GOOD].map(|kind| self.forecast(kind))
    }

    pub fn report(&self) -> Report {
        let (rules, board) = (self.game.rules(), self.game.board());
        Report::thorough(&self.casual, &self.good, false, rules, Some(board))
    }

    /// Plays the usual games of each kind.
    pub async fn play_usual(&mut self, queue: &Queue<'_>) -> Result<(), PlaytestError> {
        self.play(CASUAL, self.games, queue).await?;
        self.play(GOOD, self.games, queue).await
    }

    /// Plays a few games of a kind that is not yet shown to be fair, and says how many.
    pub async fn step(&mut self, queue: &Queue<'_>) -> Result<usize, PlaytestError> {
        let games = (STEP * self.games as f64).ceil() as usize;
        self.play(self.next_kind().unwrap_or(GOOD), games, queue).await.map(|()| games)
    }

    fn next_kind(&self) -> Option<usize> {
        let open = [GOOD, CASUAL].into_iter().filter(|&kind| self.verdict(kind) != Verdict::Fair);
        open.min_by_key(|&kind| self.played(kind) + [HEAD_START * self.games, 0][kind])
    }

    fn played(&self, kind: usize) -> usize {
        [self.casual.games, self.good.tally.games][kind]
    }

    fn samples(&self, kind: usize) -> Vec<Sample> {
        if kind == GOOD { self.good.samples() } else { Sample::of_each(&self.casual.wins) }
    }

    fn verdict(&self, kind: usize) -> Verdict {
        match Verdict::of(&self.samples(kind), TOLERANCES[kind]) {
            Verdict::Fair if kind == GOOD && !self.good.has_enough_drafts() => {
                Verdict::Inconclusive
            }
            verdict => verdict,
        }
    }

    fn forecast(&self, kind: usize) -> Forecast {
        self.expected[kind].after(&self.samples(kind))
    }

    async fn play(
        &mut self,
        kind: usize,
        games: usize,
        queue: &Queue<'_>,
    ) -> Result<(), PlaytestError> {
        let first = self.played(kind);
        if kind == GOOD {
            let (venue, seed) = (self.venue.clone(), self.seed.child(u64::MAX - first as u64));
            let more =
                GoodTally::play(venue, games, self.games, DEFAULT_TURNS, seed, queue).await?;
            self.good = more.plus(&self.good);
        } else {
            let more = self.playtest.tally_of(first..first + games, self.seed, queue).await?;
            self.casual = more.plus(&self.casual);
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
        (proof.casual.wins, proof.casual.games) = (wins.into(), wins.iter().sum());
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
