//! What a field of a rule set holds.

use std::fmt;

use serde::Serialize;

use super::cards::Cards;
use super::start::Start;
use crate::map::board::Bonus;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(crate) enum Value {
    Number(u32),
    Switch(bool),
    Cards(Cards),
    Start(Start),
    Bonus(Bonus),
}

/// As TOML.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Switch(is_on) => is_on.fmt(f),
            Self::Start(start) => write!(f, "\"{start}\""),
            Self::Bonus(bonus) => write!(f, "{:?}", bonus.figures().collect::<Vec<_>>()),
            Self::Cards(cards) => {
                let parts =
                    cards.held().map(|(resource, amount)| format!(" {resource} = {amount}"));
                write!(f, "{{{} }}", parts.collect::<Vec<_>>().join(","))
            }
        }
    }
}

/// The type of a field.
pub(super) trait Holds: Copy {
    fn value(self) -> Value;

    /// Does nothing with a value of another type.
    fn take(&mut self, value: Value);
}

macro_rules! holds {
    ($($type:ty: $variant:ident),+) => {$(
        impl Holds for $type {
            fn value(self) -> Value {
                Value::$variant(self)
            }

            fn take(&mut self, value: Value) {
                if let Value::$variant(held) = value {
                    *self = held;
                }
            }
        }
    )+};
}

holds!(u32: Number, bool: Switch, Cards: Cards, Start: Start, Bonus: Bonus);

impl Holds for usize {
    fn value(self) -> Value {
        Value::Number(self.try_into().unwrap_or(u32::MAX))
    }

    fn take(&mut self, value: Value) {
        if let Value::Number(number) = value {
            *self = number as usize;
        }
    }
}
