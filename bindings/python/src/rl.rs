//! Games for learners, written straight into NumPy's arrays.

use mapkey::app::calls::{self, RuleChoice};
use mapkey::game::{Refusal, RefusalKind, Seat};
use mapkey::{Seed, rl, scene};
use numpy::{PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::error::{Answer, bad_option};

/// Letting other threads run costs as much as a step of a few games.
const FEW_GAMES: usize = 16;

#[pyclass(frozen, module = "mapkey._native")]
pub struct Task(rl::Task);

#[pymethods]
impl Task {
    #[new]
    fn new(
        text: Option<&str>,
        rules: &str,
        bots: Vec<Option<String>>,
        names_each_seat: bool,
        turns: u32,
        offers: u32,
    ) -> Answer<Self> {
        let kinds = bots.iter().map(|bot| bot.as_deref().map(str::parse).transpose());
        let kinds = kinds.collect::<Result<Vec<_>, _>>().map_err(bad_option)?;
        let options = rl::Options::default().bots(kinds).turns(turns).offers(offers);
        Ok(Self(calls::options::<RuleChoice>(rules)?.task(text, options, names_each_seat)?))
    }

    fn players(&self) -> usize {
        self.0.rules().players
    }

    fn feature_names(&self) -> &[String] {
        self.0.encoding().feature_names()
    }

    fn feature_bounds(&self) -> &[f32] {
        self.0.encoding().feature_bounds()
    }

    fn action_names(&self) -> Vec<String> {
        self.0.encoding().action_names().collect()
    }
}

fn action(number: i64) -> Result<u32, Refusal> {
    let unknown = |_| Refusal::new(RefusalKind::Unknown, format!("there is no action {number}"));
    number.try_into().map_err(unknown)
}

#[pyclass(module = "mapkey._native")]
pub struct Env(rl::Env, rl::Task);

#[pymethods]
impl Env {
    #[new]
    fn new(py: Python<'_>, task: &Task, seed: u64) -> Answer<Self> {
        Ok(Self(py.detach(|| rl::Env::new(&task.0, seed.into()))?, task.0.clone()))
    }

    fn seat(&self) -> Option<Seat> {
        self.0.seat()
    }

    fn is_truncated(&self) -> bool {
        self.0.is_truncated()
    }

    fn reward(&self, seat: Seat) -> f32 {
        self.0.reward(seat)
    }

    fn step(&mut self, number: i64) -> Answer<()> {
        Ok(self.0.step(action(number)?)?)
    }

    fn observe<'py>(&self, py: Python<'py>, seat: Seat) -> Bound<'py, PyArray1<f32>> {
        let mut observation = vec![0.0; self.1.encoding().observation_size()];
        self.0.observe(seat, &mut observation);
        PyArray1::from_vec(py, observation)
    }

    fn mask<'py>(&self, py: Python<'py>, seat: Seat) -> Bound<'py, PyArray1<i8>> {
        let mut mask = vec![0; self.1.encoding().action_count()];
        let legal = if self.0.seat() == Some(seat) { self.0.legal_actions() } else { &[] };
        legal.iter().for_each(|&action| mask[action as usize] = 1);
        PyArray1::from_vec(py, mask)
    }

    fn text(&self) -> Answer<String> {
        scene::game(self.0.game(), &[]).text(false).map_err(bad_option)
    }

    fn svg(&self) -> String {
        scene::game(self.0.game(), &[]).svg()
    }
}

/// As the fields of [`rl::State`].
#[derive(FromPyObject)]
pub struct Arrays(
    Py<PyArray2<f32>>,
    Py<PyArray2<bool>>,
    Py<PyArray1<i64>>,
    Py<PyArray2<f32>>,
    Py<PyArray1<bool>>,
    Py<PyArray1<bool>>,
);

impl Arrays {
    fn lend(
        &self,
        py: Python<'_>,
        write: impl FnOnce(rl::State<'_>) -> Result<(), Refusal>,
    ) -> Answer<()> {
        macro_rules! lent {
            ($($name:ident: $field:tt),+) => {{
                $(let mut $name = self.$field.bind(py).try_readwrite().map_err(bad_option)?;)+
                write(rl::State { $($name: $name.as_slice_mut().map_err(bad_option)?),+ })
            }};
        }
        Ok(lent!(observation: 0, mask: 1, seat: 2, reward: 3, done: 4, truncated: 5)?)
    }
}

#[pyclass(module = "mapkey._native")]
pub struct Batch {
    batch: rl::Batch,
    actions: Vec<u32>,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        py: Python<'_>,
        task: &Task,
        games: usize,
        seed: &str,
        round: u64,
        threads: usize,
    ) -> Answer<Self> {
        let seed = Seed::from(seed).child(round);
        let batch = py.detach(|| rl::Batch::new(&task.0, games, seed, threads))?;
        Ok(Self { batch, actions: Vec::new() })
    }

    fn show(&mut self, py: Python<'_>, arrays: Arrays) -> Answer<()> {
        arrays.lend(py, |state| py.detach(|| self.batch.show(state)))
    }

    fn step(
        &mut self,
        py: Python<'_>,
        numbers: PyReadonlyArray1<'_, i64>,
        arrays: Arrays,
    ) -> Answer<()> {
        self.actions.clear();
        for &number in numbers.as_array() {
            self.actions.push(action(number)?);
        }
        arrays.lend(py, |state| match self.actions.len() {
            ..FEW_GAMES => self.batch.step(&self.actions, state),
            _ => py.detach(|| self.batch.step(&self.actions, state)),
        })
    }

    fn svg(&self, game: usize) -> Answer<String> {
        let env = self
            .batch
            .games()
            .nth(game)
            .ok_or_else(|| bad_option(format!("there is no game {game}")))?;
        Ok(scene::game(env.game(), &[]).svg())
    }
}
