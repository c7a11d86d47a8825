//! The library's errors as Python's.

use mapkey::app::calls;
use pyo3::PyErr;

pyo3::import_exception!(mapkey._errors, Error);

pub struct Raised(pub PyErr);

pub type Answer<T> = Result<T, Raised>;

impl From<calls::Error> for Raised {
    fn from(error: calls::Error) -> Self {
        let diagnostics = error.diagnostics.map_or("[]".into(), |json| json.get().to_owned());
        Self(Error::new_err((error.message, error.kind, diagnostics)))
    }
}

impl From<mapkey::game::Refusal> for Raised {
    fn from(refusal: mapkey::game::Refusal) -> Self {
        calls::Error::from(refusal).into()
    }
}

impl From<PyErr> for Raised {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Raised> for PyErr {
    fn from(Raised(error): Raised) -> Self {
        error
    }
}

pub fn bad_option(cause: impl std::fmt::Display) -> Raised {
    calls::Error::bad_option(cause).into()
}
