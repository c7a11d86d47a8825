//! The calls on a board's text.

use mapkey::app::{calls, text};
use pyo3::prelude::*;

use crate::error::{Answer, bad_option};

/// A text, and its warnings.
pub type Warned = (String, Vec<String>);

pub fn warned(result: calls::Text) -> Warned {
    (result.text, result.warnings)
}

#[pyfunction]
pub fn decode(bytes: &[u8]) -> Answer<String> {
    Ok(text::decode(bytes).map_err(bad_option)?.into())
}

#[pyfunction]
pub fn key(text: &str) -> Answer<Warned> {
    Ok(warned(calls::key(text)?))
}

#[pyfunction]
pub fn check(text: &str, options: &str) -> Answer<String> {
    Ok(calls::check(text, options)?)
}

#[pyfunction]
pub fn fix(text: &str, options: &str, unsafe_fixes: bool) -> Answer<String> {
    Ok(calls::fix(text, options, unsafe_fixes)?)
}

#[pyfunction]
pub fn format(text: &str, style: &str) -> Answer<String> {
    Ok(calls::format(text, style)?)
}

#[pyfunction]
pub fn convert(text: &str, to: &str) -> Answer<Warned> {
    Ok(warned(calls::convert(text, to)?))
}

#[pyfunction]
pub fn tiles(text: &str) -> Answer<String> {
    Ok(calls::tiles(text)?)
}

#[pyfunction]
pub fn score(text: &str, wants: &str) -> Answer<String> {
    Ok(calls::score(text, wants)?)
}

#[pyfunction]
pub fn template(options: &str, seed: &str) -> Answer<String> {
    Ok(calls::template(options, seed.into())?)
}

#[pyfunction]
pub fn svg(text: &str, look: &str) -> Answer<String> {
    Ok(calls::render(text, look, |picture| picture.svg())?)
}

#[pyfunction]
pub fn png(py: Python<'_>, text: &str, look: &str, width: u32) -> Answer<Vec<u8>> {
    py.detach(|| calls::render(text, look, |picture| picture.png(width)))?.map_err(bad_option)
}

#[pyclass(frozen, module = "mapkey._native")]
pub struct Dealer(pub calls::Dealer);

#[pymethods]
impl Dealer {
    #[new]
    fn new(py: Python<'_>, text: Option<&str>, order: &str) -> Answer<Self> {
        Ok(Self(py.detach(|| calls::Dealer::new(text, order))?))
    }

    fn warnings(&self, py: Python<'_>) -> Vec<String> {
        py.detach(|| self.0.warnings())
    }

    fn shuffle(&self, py: Python<'_>, seed: &str) -> String {
        py.detach(|| self.0.shuffle(seed.into()))
    }

    fn boards(&self, py: Python<'_>, seed: &str, count: usize) -> Answer<Vec<Warned>> {
        py.detach(|| {
            let (mut all, mut checked) = (Vec::new(), std::time::Instant::now());
            for board in self.0.boards(seed.into(), count)? {
                all.push(warned(board?));
                if checked.elapsed() > crate::jobs::POLL {
                    Python::attach(|py| py.check_signals())?;
                    checked = std::time::Instant::now();
                }
            }
            Ok(all)
        })
    }
}
