//! The work of a review, in stages that threads or workers share.

use std::collections::HashSet;
use std::sync::Arc;

use super::luck;
use super::mistakes::{self, Trial};
use super::moments::Course;
use super::outlook::Playout;
use super::report::{Luck, Mistake, Review};
use super::walk::{at, walk};
use crate::base::order::Order;
use crate::base::rng::Seed;
use crate::base::text::{counted, printable, shortened};
use crate::play::game::{Game, Outcome, Player, Record, RecordError, Seat};
use crate::play::playtest::{Job, PlaytestError, Queue};

/// The longest game that is reviewed, in moves. One of 80 turns has about 700.
const MOST_STEPS: usize = 10_000;
/// The games from all the ends of turns together, and the least and the most from each.
const GAMES_FOR_CHANCES: [usize; 3] = [18_000, 20, 400];
/// Round by round: the suspect moves that are left, and the pairs of games for each. The last
/// round's alone are reported, since the others took part in the choice.
const TRIALS: [(usize, usize); 2] = [(40, 70), (8, 600)];
/// The moves in a game on the base board. Longer games get fewer of them.
const USUAL_MOVES: f64 = 700.0;
const BATCHES: usize = 32;
const LONGEST_NAME: usize = 40;

/// Why there is no review.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReviewError {
    /// The record does not replay.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// It has no move.
    #[error("the game has not begun, so there is nothing to review")]
    Empty,
    /// It has this many moves.
    #[error("a review takes a game of up to {MOST_STEPS} moves, and this one has {0}")]
    TooLong(usize),
    /// The seat that was asked for is not among this many.
    #[error("there is no such seat among the game's {0} players")]
    NoSuchSeat(usize),
    /// It was stopped.
    #[error(transparent)]
    Stopped(#[from] PlaytestError),
}

/// Reviews a game, whether or not it is over.
#[must_use]
pub struct Reviewer {
    record: Arc<Record>,
    seat: Option<Seat>,
}

impl Reviewer {
    /// Of every seat's moves.
    pub fn new(record: &Record) -> Self {
        Self { record: record.clone().into(), seat: None }
    }

    /// Of this seat's moves alone, which get all the time.
    pub fn seat(self, seat: Seat) -> Self {
        Self { seat: Some(seat), ..self }
    }

    /// Reviews it.
    pub fn run(&self, seed: Seed) -> Result<Review, ReviewError> {
        self.job(seed).run()
    }

    /// The same as a job, to watch or to share out.
    pub fn job(&self, seed: Seed) -> Job<'_, Result<Review, ReviewError>> {
        Job::new(async move |queue| self.review(seed, &queue).await)
    }

    pub(crate) async fn review(
        &self,
        seed: Seed,
        queue: &Queue<'_>,
    ) -> Result<Review, ReviewError> {
        let (rules, steps) = (&self.record.rules, self.record.actions.len());
        let mut course = match steps {
            0 => Err(ReviewError::Empty),
            _ if self.seat.is_some_and(|seat| seat >= rules.players) => {
                Err(ReviewError::NoSuchSeat(rules.players))
            }
            1..=MOST_STEPS => Ok(Course::of(&self.record)?),
            _ => Err(ReviewError::TooLong(steps)),
        }?;
        let (effort, players) = (effort(&course.end, seed), self.players(&course.end));
        let scaled = |games: usize, least| ((games as f64 * effort) as usize).max(least);
        let [all, least, most] = GAMES_FOR_CHANCES;
        let games = scaled(all / course.moments.len().max(1), least).min(most);
        let trials = TRIALS.map(|(moves, pairs)| (moves, scaled(pairs, 20)));
        queue.plan(
            games * course.moments.len() + trials.iter().map(|it| 2 * it.0 * it.1).sum::<usize>(),
        );

        let (suspects, luck) = self.screen(seed, queue).await?;
        let steps = Vec::from_iter(course.moments.iter().map(|moment| moment.step));
        let shares = self.shares(steps, games, seed.child(u64::MAX), queue).await?;
        course.moments.iter_mut().zip(shares).for_each(|(moment, shares)| moment.shares = shares);
        let winner =
            if let Some(Outcome::Won(seat)) = course.end.outcome() { Some(seat) } else { None };
        Ok(Review {
            winner,
            summary: summary(&course.end, &players),
            mistakes: self.mistakes(suspects, trials, &players, seed, queue).await?,
            turning_points: course.turning_points(rules, &players),
            chances: course.moments,
            players,
            luck,
        })
    }

    fn players(&self, game: &Game) -> Vec<Player> {
        let player = |seat| {
            let (colour, given) = (game.colour(seat), self.record.players.get(seat));
            let name = given.map(|player| shortened(&printable(&player.name), LONGEST_NAME));
            Player { name: name.unwrap_or(colour.to_string()), colour }
        };
        (0..game.rules().players).map(player).collect()
    }

    /// The steps that may be mistakes, the likeliest first; and each seat's luck.
    async fn screen(
        &self,
        seed: Seed,
        queue: &Queue<'_>,
    ) -> Result<(Vec<Suspect>, Vec<Luck>), PlaytestError> {
        let (record, only) = (self.record.clone(), self.seat);
        let (steps, mut luck) = (record.actions.len(), vec![Luck::default(); record.rules.players]);
        let screen = move |batch: usize| {
            let (mut suspects, mut luck) =
                (Vec::new(), vec![Luck::default(); record.rules.players]);
            walk(&record, batch * steps / BATCHES..(batch + 1) * steps / BATCHES, |step| {
                luck::note(&step, &mut luck);
                let is_asked = only.is_none_or(|seat| seat == step.seat);
                let loss = is_asked.then(|| mistakes::suspicion(&step, seed)).flatten();
                let suspect =
                    Suspect { step: step.number, turn: mistakes::turn_of_spending(&step) };
                suspects.extend(loss.map(|loss| (suspect, loss)));
            });
            Ok((suspects, luck))
        };
        let mut suspects = Vec::new();
        for (found, more) in queue.share(BATCHES, 0, screen).await? {
            suspects.extend(found);
            luck.iter_mut().zip(&more).for_each(|(own, more)| own.add(more));
        }
        suspects.order_by(|a: &(Suspect, f32), b| b.1.total_cmp(&a.1));
        Ok((suspects.into_iter().map(|(suspect, _)| suspect).collect(), luck))
    }

    /// Each seat's chance at each of `steps`, from so many `games`.
    async fn shares(
        &self,
        steps: Vec<usize>,
        games: usize,
        seed: Seed,
        queue: &Queue<'_>,
    ) -> Result<Vec<Vec<f64>>, PlaytestError> {
        let (record, count) = (self.record.clone(), steps.len());
        let of = move |step: usize| {
            let mut shares = vec![0.0; record.rules.players];
            let position = record.until_step(step).replay();
            for (game, seed) in
                position.iter().flat_map(|it| (0..games as u64).map(move |n| (it, seed.child(n))))
            {
                let outlook = Playout::new(game.reseeded(seed), seed).outlook();
                shares
                    .iter_mut()
                    .zip(outlook)
                    .for_each(|(sum, share)| *sum += f64::from(share) / games as f64);
            }
            Vec::from_iter(shares.iter().map(|share| (share * 1e4).round() / 1e4))
        };
        let size = count.div_ceil(4 * BATCHES).max(1);
        let batch = move |batch: usize| {
            Ok(Vec::from_iter(steps.iter().skip(batch * size).take(size).copied().map(&of)))
        };
        Ok(queue.share(count.div_ceil(size), count * games, batch).await?.concat())
    }

    async fn mistakes(
        &self,
        suspects: Vec<Suspect>,
        trials: [(usize, usize); 2],
        players: &[Player],
        seed: Seed,
        queue: &Queue<'_>,
    ) -> Result<Vec<Mistake>, PlaytestError> {
        let mut tried = Vec::from_iter(suspects.into_iter().map(|it| (it, Trial::default())));
        for (round, (moves, pairs)) in (1..).zip(trials) {
            tried.truncate(moves);
            let (record, steps) =
                (self.record.clone(), Vec::from_iter(tried.iter().map(|it| it.0.step)));
            let (count, parts) = (steps.len(), (BATCHES / moves).max(1));
            let play = move |batch: usize| {
                let dice = seed.child(u64::MAX - round).child(batch as u64);
                let trial = at(&record, steps[batch / parts], |step| {
                    Trial::play(&step, seed, pairs / parts, dice)
                });
                Ok(trial.unwrap_or_default())
            };
            let played = queue.share(count * parts, 2 * moves * pairs, play).await?;
            for ((_, trial), parts) in tried.iter_mut().zip(played.chunks(parts)) {
                *trial = parts.iter().copied().fold(Trial::default(), Trial::plus);
            }
            tried.order_by(|a, b| b.1.loss().total_cmp(&a.1.loss()));
            // A chance that a turn's purchases passed over again and again is one mistake.
            let mut turns = HashSet::new();
            tried.retain(|(suspect, _)| suspect.turn.is_none_or(|turn| turns.insert(turn)));
        }
        let mistake = |(suspect, trial): (Suspect, Trial)| {
            let later = &self.record.actions[suspect.step + 1..];
            at(&self.record, suspect.step, |it| trial.mistake(&it, later, seed, players))?
        };
        Ok(tried.into_iter().filter_map(mistake).collect())
    }
}

/// A step that may be a mistake.
#[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
struct Suspect {
    step: usize,
    /// As [`mistakes::turn_of_spending`].
    turn: Option<(Seat, u32)>,
}

/// The fraction of the usual games that there is time for. It counts moves, not seconds, so that
/// a seed gives the same review on any machine.
fn effort(game: &Game, seed: Seed) -> f64 {
    const PILOT_GAMES: u64 = 4;
    let moves = (0..PILOT_GAMES).map(|number| seed.child(number)).map(|seed| {
        let mut playout = Playout::new(game.rematch(seed), seed);
        playout.outlook();
        playout.moves
    });
    let size = 1.0 + game.topology().corners().len().saturating_sub(54) as f64 / 400.0;
    (USUAL_MOVES * PILOT_GAMES as f64 / (size * moves.sum::<usize>().max(1) as f64)).min(1.0)
}

fn summary(end: &Game, players: &[Player]) -> String {
    match (end.outcome(), end.turn()) {
        (Some(Outcome::Won(seat)), turn) => {
            let points = counted(end.points(seat) as usize, "point");
            format!("{} won with {points}, in turn {turn}.", players[seat].name)
        }
        (Some(_), _) => "The game ended with no winner.".into(),
        (None, 0) => "The game is unfinished: it stops in set-up.".into(),
        (None, turn) => format!("The game is unfinished: it stops in turn {turn}."),
    }
}
