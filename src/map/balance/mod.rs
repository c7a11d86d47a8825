//! The nine balance rules and the scores, defined once for the linter, `score` and the shuffler.
//!
//! ```
//! use mapkey::Board;
//! use mapkey::balance::{Rule, Score};
//!
//! let score = Score::of(&Board::base());
//! assert!(score.broken_rules.contains(&Rule::AdjacentSameTerrain));
//! assert_eq!(score.cibi.map(|cibi| cibi.resource_clustering), Some(25));
//! ```

mod cibi;
pub(crate) mod land;
pub(crate) mod rule;
mod score;
mod skew;
pub(crate) mod sums;
pub(crate) mod symmetry;
mod violation;

pub use cibi::Cibi;
pub(crate) use rule::is_scarce;
pub use rule::{Bounds, Rule};
pub use score::{CornerYield, ResourceYield, Score, corner_pips};
pub use skew::Skew;
pub use violation::{Violation, broken_rules, violations};
