//! `mapkey._native`, which the Python in `mapkey/` wraps. `_native.pyi` has its types.

mod boards;
mod error;
mod game;
mod jobs;
mod rl;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::boards::{
        Dealer, check, convert, decode, fix, format, key, png, score, svg, template, tiles,
    };
    #[pymodule_export]
    use crate::game::{Action, Game};
    #[pymodule_export]
    use crate::jobs::{advise, fair, improve, review, simulate};
    #[pymodule_export]
    use crate::rl::{Batch, Env, Task};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const ENCODING_VERSION: u32 = mapkey::rl::Encoding::VERSION;
}
