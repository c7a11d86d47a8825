//! A game and its moves.

use mapkey::app::calls;
use mapkey::game::{self, Outcome, Seat};
use pyo3::prelude::*;
use pyo3::types::PyType;
use serde_json::{Value, json};

use crate::error::{Answer, bad_option};

/// An action's kind and its value.
type Parts<'py> = (String, Bound<'py, PyAny>);

/// One move, spelt as in a save: Action("end"), Action("road", 12) or Action("discard", {"ore": 4}).
#[pyclass(frozen, eq, hash, from_py_object, module = "mapkey")]
#[derive(Clone, Copy, PartialEq, Hash)]
pub struct Action(pub game::Action);

#[pymethods]
impl Action {
    #[new]
    #[pyo3(signature = (kind, value = None))]
    fn new(kind: &str, value: Option<&Bound<'_, PyAny>>) -> Answer<Self> {
        let spelt = match value {
            None => json!(kind),
            Some(value) => match value.extract::<u32>() {
                Ok(number) => json!({kind: number}),
                Err(_) => {
                    let text =
                        value.py().import("json")?.call_method1("dumps", (value,))?.to_string();
                    json!({kind: serde_json::from_str::<Value>(&text).map_err(bad_option)?})
                }
            },
        };
        Ok(Self(calls::action(&spelt)?))
    }

    /// Such as "road" or "end".
    #[getter]
    fn kind(&self) -> String {
        self.0.parts().0
    }

    /// What goes with the kind, such as a road's edge, or None.
    #[getter]
    fn value<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let value = self.0.parts().1;
        match value.as_u64() {
            Some(number) => Ok(number.into_pyobject(py)?.into_any()),
            None => py.import("json")?.call_method1("loads", (value.to_string(),)),
        }
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let (kind, value) = (self.kind(), self.value(py)?);
        Ok(match value.is_none() {
            true => format!("Action('{kind}')"),
            false => format!("Action('{kind}', {})", value.repr()?),
        })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, Parts<'py>)> {
        Ok((py.get_type::<Self>(), (self.kind(), self.value(py)?)))
    }
}

#[pyclass(module = "mapkey._native")]
pub struct Game(pub calls::Game);

#[pymethods]
impl Game {
    #[new]
    fn new(py: Python<'_>, text: Option<&str>, rules: &str, seed: &str) -> Answer<Self> {
        Ok(Self(py.detach(|| calls::Game::new(text, rules, seed.into()))?))
    }

    #[staticmethod]
    fn load(text: &str) -> Answer<Self> {
        Ok(Self(calls::Game::load(text)?))
    }

    fn save(&self) -> Answer<String> {
        Ok(self.0.save()?)
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn resample(&self, seat: Option<Seat>, seed: &str) -> Answer<Self> {
        Ok(Self(self.0.resample(self.0.seat(seat)?, seed.into())))
    }

    fn seat(&self) -> Option<Seat> {
        self.0.inner().next_to_act()
    }

    fn phase(&self) -> &'static str {
        self.0.inner().phase().name()
    }

    fn turn(&self) -> u32 {
        self.0.inner().turn()
    }

    fn winner(&self) -> Option<Seat> {
        if let Some(Outcome::Won(seat)) = self.0.inner().outcome() { Some(seat) } else { None }
    }

    fn points(&self) -> Vec<u32> {
        let game = self.0.inner();
        (0..game.rules().players).map(|seat| game.points(seat)).collect()
    }

    fn key(&self) -> String {
        format!("{:#}", self.0.inner().board())
    }

    fn legal_actions(&self, seat: Option<Seat>) -> Answer<Vec<Action>> {
        if seat.is_none() && self.seat().is_none() {
            return Ok(Vec::new());
        }
        Ok(self
            .0
            .inner()
            .view(self.0.seat(seat)?)
            .legal_actions()
            .into_iter()
            .map(Action)
            .collect())
    }

    fn step(&mut self, action: Action, seat: Option<Seat>) -> Answer<()> {
        Ok(self.0.step(seat, action.0)?)
    }

    fn suggest(&self, py: Python<'_>, bot: &str, seed: &str) -> Answer<Action> {
        let bot = bot.parse().map_err(bad_option)?;
        Ok(Action(py.detach(|| self.0.suggest(bot, seed.into()))?))
    }

    fn view(&self, seat: Option<Seat>) -> Answer<String> {
        Ok(self.0.view(seat)?)
    }

    fn svg(&self, look: &str) -> Answer<String> {
        Ok(self.0.svg(look)?)
    }
}
