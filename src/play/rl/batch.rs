//! Many games, stepped together.

use std::sync::{Mutex, PoisonError};

use super::env::Env;
use super::row::{MOST_TO_WIPE, Row};
use super::task::Task;
use crate::base::refusal::{Refusal, refusal, require};
use crate::base::rng::Seed;

/// The most numbers in a batch's observations: 4 GiB.
const MOST_VALUES: usize = 1 << 30;
/// Threads take games in runs of this many.
const RUN: usize = 16;

/// Where a batch writes. Each slice has a row for each game.
///
/// Only what has changed is written, so every call must be given the same `observation`, untouched.
pub struct State<'a> {
    /// What the learner that must act sees.
    pub observation: &'a mut [f32],
    /// Which actions are legal.
    pub mask: &'a mut [bool],
    /// The learner that must act.
    pub seat: &'a mut [i64],
    /// Each seat's [reward](Env::reward), from a game that the step ended.
    pub reward: &'a mut [f32],
    /// Whether the step ended a game. The first three are then of the next.
    pub done: &'a mut [bool],
    /// Whether that game was cut short.
    pub truncated: &'a mut [bool],
}

/// Games that restart as they end. What happens depends only on the seed and the actions.
pub struct Batch {
    task: Task,
    games: Vec<Slot>,
    /// The caller's thread works too.
    helpers: Option<rayon::ThreadPool>,
}

struct Slot {
    env: Env,
    row: Row,
    seed: Seed,
    dealt: u64,
}

impl Batch {
    /// So many games, which [`Batch::show`] then shows.
    pub fn new(task: &Task, games: usize, seed: Seed, threads: usize) -> Result<Self, Refusal> {
        let most = (MOST_VALUES / task.encoding().observation_size()).min(1 << 17);
        require!((1..=most).contains(&games), OverLimit, "a batch of these has 1 to {most} games");
        require!((1..=256).contains(&threads), OverLimit, "a batch has 1 to 256 threads");
        let pool = |count| rayon::ThreadPoolBuilder::new().num_threads(count).build();
        let helpers = (threads > 1 && games > RUN).then(|| pool(threads - 1)).transpose();
        let helpers =
            helpers.map_err(|error| refusal!(OverLimit, "threads can't start: {error}"))?;
        let slot = |game| {
            let seed = seed.child(game as u64);
            Ok(Slot { env: Env::new(task, seed.child(0))?, row: Row::default(), seed, dealt: 1 })
        };
        let games = (0..games).map(slot).collect::<Result<_, Refusal>>()?;
        Ok(Self { task: task.clone(), games, helpers })
    }

    /// Its games as they stand.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &Env> {
        self.games.iter().map(|slot| &slot.env)
    }

    /// Writes all of the state, with no rewards.
    pub fn show(&mut self, state: State<'_>) -> Result<(), Refusal> {
        self.check_sizes(&state)?;
        self.games.iter_mut().for_each(|slot| slot.row.forget());
        run(&self.task, &mut self.games, None, state)
    }

    /// Takes an action in each game. If any is illegal, nothing changes.
    pub fn step(&mut self, actions: &[u32], state: State<'_>) -> Result<(), Refusal> {
        self.check_sizes(&state)?;
        let games = self.games.len();
        require!(
            actions.len() == games,
            BadAmount,
            "{} actions came for {games} games",
            actions.len()
        );
        let masks = state.mask.chunks_exact(self.task.encoding().action_count());
        // The caller has just read the masks, so they are nearer at hand than the games.
        for (game, (mask, &action)) in masks.zip(actions).enumerate() {
            if mask.get(action as usize) != Some(&true) {
                let named =
                    |why: Refusal| Refusal::new(why.kind(), format!("in game {game}, {why}"));
                self.games[game].env.check(action).map_err(named)?;
            }
        }
        let Some(helpers) = &self.helpers else {
            return run(&self.task, &mut self.games, Some(actions), state);
        };
        let runs = self.games.chunks_mut(RUN).zip(actions.chunks(RUN)).zip(state.runs());
        let (runs, failure) = (Mutex::new(runs), Mutex::new(Ok(())));
        // The helpers start from the far end, so a game mostly stays in one core's cache.
        let work = |is_helper: bool| loop {
            let mut left = runs.lock().unwrap_or_else(PoisonError::into_inner);
            let next = if is_helper { left.next_back() } else { left.next() };
            drop(left);
            let Some(((games, actions), state)) = next else { return };
            if let Err(refusal) = run(&self.task, games, Some(actions), state) {
                *failure.lock().unwrap_or_else(PoisonError::into_inner) = Err(refusal);
            }
        };
        helpers.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, _| work(true));
            work(false);
        });
        failure.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    fn check_sizes(&self, state: &State<'_>) -> Result<(), Refusal> {
        let (encoding, players) = (self.task.encoding(), self.task.rules().players);
        let rows = [
            (state.observation.len(), encoding.observation_size()),
            (state.mask.len(), encoding.action_count()),
            (state.reward.len(), players),
            (state.seat.len(), 1),
            (state.done.len(), 1),
            (state.truncated.len(), 1),
        ];
        let fits = rows.into_iter().all(|(size, row)| size == row * self.games.len());
        require!(fits, BadAmount, "the state needs a row for each game, of the encoding's sizes");
        Ok(())
    }
}

impl<'a> State<'a> {
    fn runs(self) -> impl DoubleEndedIterator<Item = State<'a>> + ExactSizeIterator {
        fn cut<T>(all: &mut [T], games: usize) -> std::slice::ChunksMut<'_, T> {
            all.chunks_mut(all.len() / games * RUN)
        }
        let games = self.seat.len();
        let now =
            cut(self.observation, games).zip(cut(self.mask, games)).zip(cut(self.seat, games));
        let ends =
            cut(self.reward, games).zip(cut(self.done, games)).zip(cut(self.truncated, games));
        now.zip(ends).map(|(((observation, mask), seat), ((reward, done), truncated))| State {
            observation,
            mask,
            seat,
            reward,
            done,
            truncated,
        })
    }
}

fn run(
    task: &Task,
    games: &mut [Slot],
    actions: Option<&[u32]>,
    state: State<'_>,
) -> Result<(), Refusal> {
    let (encoding, players) = (task.encoding(), task.rules().players);
    let observations = state.observation.chunks_exact_mut(encoding.observation_size());
    let rows = observations.zip(state.mask.chunks_exact_mut(encoding.action_count()));
    state.reward.fill(0.0);
    for (game, (slot, (observation, mask))) in games.iter_mut().zip(rows).enumerate() {
        match actions.is_none() || mask.len() <= MOST_TO_WIPE {
            true => mask.fill(false),
            false => {
                slot.env.legal_actions().iter().for_each(|&action| mask[action as usize] = false)
            }
        }
        if let Some(actions) = actions {
            slot.env.step(actions[game])?;
        }
        (state.done[game], state.truncated[game]) =
            (slot.env.seat().is_none(), slot.env.is_truncated());
        if state.done[game] {
            (0..players)
                .for_each(|seat| state.reward[game * players + seat] = slot.env.reward(seat));
            slot.env = Env::new(task, slot.seed.child(slot.dealt))?;
            slot.dealt += 1;
            slot.row.forget();
        }
        slot.env.show(&mut slot.row, observation);
        slot.env.legal_actions().iter().for_each(|&action| mask[action as usize] = true);
        state.seat[game] = slot.env.seat().unwrap_or(0) as i64;
    }
    Ok(())
}
