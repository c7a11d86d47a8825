//! The boards that have names.

use crate::board::Board;
use crate::names::named_enum;

named_enum! {
    /// A board that comes with mapkey.
    ///
    /// ```
    /// use mapkey::Preset;
    ///
    /// assert_eq!(Preset::Extension.board().land_count(), 30);
    /// ```
    pub enum Preset as "preset" {
        /// The rulebook's beginner board, for up to 4 players.
        Base = "base",
        /// The pieces of the 5–6 player extension, in a balanced layout of our own.
        Extension = "extension",
    }
}

impl Preset {
    /// Its key.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Base => {
                "S(br_*3).S.S(bl_W2).S\n\
                 -S.M10.G2.J9.S(bl_O2)\n\
                 -S(r_L2).F12.C6.G4.C10.S\n\
                 -S.F9.J11.D.J3.M8.S(l_*3)\n\
                 +S(r_B2).J8.M3.F4.G5.S\n\
                 +S.C5.F6.G11.S(tl_S2)\n\
                 +S(tr_*3).S.S(tl_*3).S\n"
            }
            Self::Extension => {
                "S.S(bl_S2).S(br_B2).S\n\
                 -S.F6.J5.F3.S(bl_L2)\n\
                 -S(r_O2).M12.G3.M8.J12.S\n\
                 -S(br_*3).C9.J6.C2.G4.C8.S(bl_S2)\n\
                 -S.F11.G2.F10.M9.J10.F4.S\n\
                 +S.M5.C3.G11.C5.D.S(l_*3)\n\
                 +S(tr_*3).G6.D.M10.J11.S\n\
                 +S(r_*3).F9.J4.G8.S(l_W2)\n\
                 +S.S.S(tl_*3).S\n"
            }
        }
    }

    /// Its board.
    pub fn board(self) -> Board {
        self.key().parse().expect("the presets' keys are valid, and tested")
    }
}

impl Board {
    /// The rulebook's beginner board.
    pub fn base() -> Self {
        Preset::Base.board()
    }
}
