//! A game driven by requests: as typed calls, or as the JSON lines of `mapkey api`.
//!
//! The names follow the CatanAPI of <https://github.com/seansegal/tincisnotcatan>. For speed, or
//! to write a bot, use [`game`](crate::game) itself.
//!
//! ```
//! use mapkey::api::{Move, Session, Settings};
//!
//! let mut settings = Settings::default();
//! settings.num_players = 2;
//! let mut session = Session::new("friday".into());
//! session.set_settings(settings)?;
//! let (ann, _) = (session.add_player("Ann")?, session.add_player("Bo")?);
//! session.perform_action(ann, Move::StartGame)?;
//! assert_eq!(session.legal_actions(ann)?.len(), 54);
//!
//! let reply = session.answer(r#"{"request": "removePlayer", "id": 0}"#);
//! assert!(reply.starts_with(r#"{"ok":false,"error":"the game has started, so nobody can leave""#));
//! # Ok::<(), mapkey::game::Refusal>(())
//! ```

mod board;
mod events;
mod follow_up;
mod moves;
mod outside;
mod request;
mod resources;
mod roster;
mod session;
mod settings;
mod state;
mod terms;
mod translate;

pub use board::{
    BoardState, BuildingState, IntersectionState, PathState, PortState, RoadState, TileState,
};
pub use follow_up::FollowUp;
pub use moves::{Move, Path};
pub use outside::{Channel, OutsideBot};
pub use roster::PlayerId;
pub use session::Session;
pub use settings::Settings;
pub use state::{Hand, PlayerState, State, Stats};
pub use terms::{CardTerms, Proposal};
