//! The boards that have names.

use crate::base::names::named_enum;
use crate::map::board::Board;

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
        /// The 5–6 player extension, for six: the rulebook's frame round a balanced layout of our own.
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
                "@players(6)\n\
                 S(br_*3).S.S(bl_S2).S\n\
                 -S.G9.J8.G3.S(bl_*3)\n\
                 -S.J6.C12.F4.M10.S\n\
                 -S(r_O2).C3.M9.G11.C9.F2.S\n\
                 -S.G12.F8.D.M4.D.J10.S(l_*3)\n\
                 +S(tr_*3).J4.C10.F11.G8.F5.S\n\
                 +S(r_W2).G5.J2.M3.J11.S(tl_B2)\n\
                 +S.M6.C5.F6.S(l_S2)\n\
                 +S(tr_*3).S.S(tl_L2).S\n"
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
