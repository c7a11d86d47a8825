//! The players' colours.

use crate::base::names::named_enum;

named_enum! {
    /// A player's colour. Their initials differ, and pieces carry them.
    pub enum Colour as "colour" {
        /// The first seat.
        Red = "Red",
        /// The second seat.
        Blue = "Blue",
        /// The third seat.
        Orange = "Orange",
        /// The fourth seat.
        White = "White",
        /// The fifth seat.
        Green = "Green",
        /// The sixth seat.
        Purple = "Purple",
        /// The seventh seat.
        Yellow = "Yellow",
        /// The eighth seat.
        Cyan = "Cyan",
        /// The ninth seat.
        Magenta = "Magenta",
        /// The tenth seat.
        Teal = "Teal",
    }
}

impl Colour {
    /// The colour of a seat, counted from 0.
    pub const fn of_seat(seat: usize) -> Self {
        Self::ALL[seat % Self::ALL.len()]
    }

    pub(crate) fn initial(self) -> char {
        char::from(self.name().as_bytes()[0])
    }
}
