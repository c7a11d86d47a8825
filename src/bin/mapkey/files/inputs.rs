//! The files that this run has read, by whatever name, so that no output replaces one.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

#[cfg(unix)]
type Identity = (u64, u64);
#[cfg(not(unix))]
type Identity = std::path::PathBuf;

fn inputs() -> MutexGuard<'static, BTreeSet<Identity>> {
    static INPUTS: Mutex<BTreeSet<Identity>> = Mutex::new(BTreeSet::new());
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|metadata| (metadata.dev(), metadata.ino()))
}

#[cfg(not(unix))]
fn identity(path: &Path) -> Option<Identity> {
    path.canonicalize().ok()
}

pub fn note_file(path: &Path) {
    inputs().extend(identity(path));
}

/// Standard input may be a file too.
pub fn note_stdin() {
    note_file(Path::new("/dev/stdin"));
}

pub(super) fn is_input(path: &Path) -> bool {
    identity(path).is_some_and(|identity| inputs().contains(&identity))
}
