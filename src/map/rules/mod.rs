//! Rule sets as data, and the cards that they count in. [`crate::game`] exports the public parts.

mod amount;
mod answers;
mod cards;
mod check;
mod edition;
mod fields;
mod file;
mod goods;
mod items;
mod json;
mod set;
mod settings;
mod start;
mod value;
mod words;

pub use amount::Amount;
pub(crate) use answers::MOST_BUILDINGS;
pub use cards::Cards;
pub use edition::Edition;
pub(crate) use fields::FIELDS;
pub use fields::Rules;
pub(crate) use fields::{MOST_ROADS, MOST_SHIPS};
pub use file::RuleFileError;
pub use goods::Goods;
pub(crate) use items::Deck;
pub use items::{Development, Purchase};
pub use set::RuleSet;
pub(crate) use settings::SettingName;
pub use start::Start;
pub(crate) use value::Value;
