//! Putting new content in a file's place, so that its owner, its mode and its links survive.

use std::fs::{self, File, Metadata};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::signals;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;
const MOST_NAMES: usize = 100_000;

/// Where a chain of symbolic links ends, whether or not a file is there.
pub(super) fn destination(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) => path = folder_of(&path).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A file with no name, which goes with the process however that ends.
pub(super) fn draft_for(target: &Path) -> io::Result<File> {
    let beside = tempfile::tempfile_in(folder_of(target));
    if target.exists() { beside.or_else(|_| tempfile::tempfile()) } else { beside }
}

/// Whether a write waits for the disk, so that it outlasts a power cut.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Durability {
    Synced,
    /// For what a command can make again.
    Cached,
}

/// Gives `target` the content of `draft`. A reader sees the old file or the new, never a part,
/// unless only writing in place keeps its other names or its owner.
pub(super) fn install(draft: &mut File, target: &Path, durability: Durability) -> io::Result<()> {
    let _undisturbed = signals::hold();
    let stand_in = match fs::metadata(target) {
        Ok(old) => match twin_of(&old, target) {
            Some(twin) => twin,
            None => return overwrite(draft, target, durability),
        },
        Err(_) => temporary_beside(target)?,
    };
    copy(draft, stand_in.as_file(), durability)?;
    stand_in.persist(target)?;
    if durability == Durability::Synced { sync_name(target) } else { Ok(()) }
}

/// Gives `draft` the first free name of `name.json`, `name-2.json` and so on, and syncs it.
pub(super) fn install_anew(draft: &mut File, wanted: &Path) -> io::Result<PathBuf> {
    let _undisturbed = signals::hold();
    let mut file = temporary_beside(wanted)?;
    copy(draft, file.as_file(), Durability::Synced)?;
    for number in 1..=MOST_NAMES {
        let path = if number == 1 { wanted.to_owned() } else { numbered(wanted, number) };
        match file.persist_noclobber(&path) {
            Ok(_) => return sync_name(&path).map(|()| path),
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => file = taken.file,
            Err(failed) => return Err(failed.error),
        }
    }
    Err(io::Error::other("every name like it is taken"))
}

/// A new name is on the disk only once its folder is. Windows, a folder that can't be read and
/// some network file systems offer no way to wait for that.
fn sync_name(path: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    match File::open(folder_of(path)).and_then(|folder| folder.sync_all()) {
        Err(error) if matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported) => {
            Ok(())
        }
        synced => synced,
    }
}

fn numbered(path: &Path, number: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(ending) = path.extension() {
        name.extend([".".as_ref(), ending]);
    }
    path.with_file_name(name)
}

/// In the target's folder, since a rename can't cross file systems.
fn temporary_beside(target: &Path) -> io::Result<NamedTempFile> {
    let builder = &mut tempfile::Builder::new();
    builder.prefix(".mapkey-").make_in(folder_of(target), |path| File::create_new(path))
}

/// An empty file that can take the place of `old` unnoticed, if there can be one.
fn twin_of(old: &Metadata, target: &Path) -> Option<NamedTempFile> {
    let twin = temporary_beside(target).ok()?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        if old.nlink() > 1 {
            return None;
        }
        fchown(&twin, Some(old.uid()), Some(old.gid())).ok()?;
    }
    twin.as_file().set_permissions(old.permissions()).ok()?;
    Some(twin)
}

/// If the new content doesn't fit, the old is put back.
fn overwrite(draft: &mut File, target: &Path, durability: Durability) -> io::Result<()> {
    let mut file = File::options().read(true).write(true).open(target)?;
    let mut old = tempfile::tempfile()?;
    copy(&mut file, &old, Durability::Cached)?;
    copy(draft, &file, durability).inspect_err(|_| drop(copy(&mut old, &file, durability)))
}

fn copy(from: &mut File, mut to: &File, durability: Durability) -> io::Result<()> {
    from.rewind()?;
    to.rewind()?;
    let length = io::copy(from, &mut to)?;
    to.set_len(length)?;
    if durability == Durability::Synced { to.sync_all() } else { Ok(()) }
}
