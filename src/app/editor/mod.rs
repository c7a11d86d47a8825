//! What an editor asks of a text, with no protocol in sight. The language server and the builder's
//! text box both ask here. Places are bytes of the text, and every query works on a broken key.

mod actions;
mod colours;
mod complete;
mod hover;
mod part;
mod preview;

pub use actions::{Action, Deal};
pub use colours::Colouring;
pub use complete::{Completion, Completions};
pub use hover::Hover;
pub use part::{Part, is_markdown, parts, rewritten};
pub use preview::Preview;
