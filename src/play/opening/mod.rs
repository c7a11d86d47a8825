//! What an opening is worth, and how casual and good players choose theirs.
//!
//! A small network, fitted to millions of games, gives each seat's chance from the settlements on
//! the board. A good opener tries each corner, imagines the rest of the draft, and asks the network.

mod best;
mod draft;
mod economy;
mod features;
mod foresight;
mod glance;
mod habits;
mod income;
mod model;
mod overseas;
mod reach;
mod room;
mod spot;
mod style;
mod survey;

pub(crate) use best::best;
pub(crate) use draft::{Draft, Picks};
pub(crate) use economy::Economy;
#[cfg(feature = "training")]
pub(crate) use features::{OF_A_PAIR, OF_A_SEAT};
pub(crate) use foresight::{Care, Prospect};
pub(crate) use habits::Picker;
pub(crate) use overseas::{PIPS_OF_FOG, opening_ship};
pub(crate) use style::Style;
pub(crate) use survey::Survey;
#[cfg(feature = "training")]
pub(crate) use survey::UNITS;
