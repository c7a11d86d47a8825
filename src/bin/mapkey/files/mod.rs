//! Finding, reading and writing files.

mod atomic;
mod find;
mod inputs;
mod read;
mod replace;
mod write;

pub use find::{MAPS, MAPS_AND_PAGES, ending_in, has_ending};
pub use inputs::{note_file, note_stdin};
pub use read::{read_bounded, read_bytes, read_text, shown};
pub use replace::Purpose;
pub use write::{AtomicFile, create_folder, stream, write, write_anew, write_for};
