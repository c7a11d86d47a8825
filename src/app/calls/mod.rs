//! Each job as one call on plain text and options that are read from JSON. The Python and npm
//! packages are thin leaves over these, and the command line shares their defaults and their JSON.

mod action;
mod boards;
mod drawing;
mod error;
mod game;
mod playtests;
mod position;
mod rows;
mod rules;
mod shuffling;

pub use action::action;
pub use boards::{Text, check, convert, fix, format, key, score, template, tiles};
pub use drawing::{Look, Overlay, places, render};
pub use error::{Error, options};
pub use game::{Game, Outsider};
pub use playtests::{
    Advised, Reviewed, Simulation, Watcher, advise, fair, improve, improvement, review, simulate,
};
pub use rows::{Subject, versioned};
pub use rules::RuleChoice;
pub use shuffling::{Dealer, locked, usual_ports, warnings};
