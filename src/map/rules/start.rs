//! Where the players begin.

use crate::base::names::named_enum;

named_enum! {
    /// Where the settlements of set-up may go.
    #[derive(Default)]
    pub enum Start as "start" {
        /// On any land that lies face up.
        #[default]
        Anywhere = "anywhere",
        /// On land of the home zone, and not beside a token of a zone with a letter.
        Home = "home",
    }
}
