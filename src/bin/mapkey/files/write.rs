//! Writing files: whole or not at all, and only where [`replace`] allows.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use mapkey::limits::MAX_BYTES;

use super::atomic::{self, Durability};
use super::replace::{self, Purpose, Verdict};
use crate::failure::{Failure, Outcome};
use crate::output;

/// Writes an [output](Purpose::Output).
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Outcome {
    write_for(Purpose::Output, path, bytes)
}

pub fn write_for(purpose: Purpose<'_>, path: &Path, bytes: impl AsRef<[u8]>) -> Outcome {
    let bytes = bytes.as_ref();
    if matches!(purpose, Purpose::Rewrite(_)) && bytes.len() > MAX_BYTES {
        return Err(Failure::Board(format!(
            "{} would grow past the limit of 4 MiB a board, so it is left as it was",
            path.display()
        )));
    }
    let is_there_already =
        path.metadata().is_ok_and(|old| old.is_file() && old.len() == bytes.len() as u64)
            && fs::read(path).is_ok_and(|old| old == bytes);
    if is_there_already {
        return Ok(());
    }
    let written = AtomicFile::create_for(purpose, path).and_then(|mut file| {
        file.write_all(bytes)?;
        file.commit()
    });
    written.map_err(|error| Failure::file("write", path, &error))
}

/// Writes to `wanted`, or if that is taken, to a name like it. Gives the name.
pub fn write_anew(wanted: &Path, bytes: impl AsRef<[u8]>) -> io::Result<PathBuf> {
    let mut draft = tempfile::tempfile_in(atomic::folder_of(wanted))?;
    draft.write_all(bytes.as_ref())?;
    atomic::install_anew(&mut draft, wanted)
}

pub fn create_folder(path: &Path) -> Outcome {
    fs::create_dir_all(path).map_err(|error| Failure::file("make the folder", path, &error))
}

/// An empty [output](Purpose::Output) that can be read while it grows.
pub fn stream(path: &Path) -> io::Result<File> {
    if fs::metadata(path).ok().is_none_or(|old| old.is_file()) {
        AtomicFile::create(path)?.commit()?;
    }
    File::options().append(true).open(path)
}

/// A file that takes its name only when it is committed.
pub struct AtomicFile {
    writer: BufWriter<File>,
    /// Absent for a device or a pipe, which must be written to rather than replaced.
    target: Option<(PathBuf, Verdict, Durability)>,
}

impl AtomicFile {
    /// Starts an [output](Purpose::Output).
    pub fn create(path: &Path) -> io::Result<Self> {
        Self::create_for(Purpose::Output, path)
    }

    /// Fails now if the file could not be committed.
    pub fn create_for(purpose: Purpose<'_>, path: &Path) -> io::Result<Self> {
        match fs::metadata(path) {
            Ok(old) if !old.is_file() => {
                return Ok(Self { writer: BufWriter::new(File::create(path)?), target: None });
            }
            Ok(old) if old.permissions().readonly() => {
                return Err(io::Error::other("the file is read-only"));
            }
            _ => {}
        }
        let (verdict, target) = (replace::decide(path, purpose)?, atomic::destination(path)?);
        let writer = BufWriter::new(atomic::draft_for(&target)?);
        let durability = match purpose {
            Purpose::Rewrite(_) | Purpose::Save { .. } => Durability::Synced,
            Purpose::Output | Purpose::Playtest => Durability::Cached,
        };
        Ok(Self { writer, target: Some((target, verdict, durability)) })
    }

    pub fn commit(mut self) -> io::Result<()> {
        self.writer.flush()?;
        let Some((target, verdict, durability)) = self.target else { return Ok(()) };
        if let Verdict::KeepACopy(game) = verdict {
            let copy = write_anew(&target, game)?;
            output::warn(format_args!(
                "{} held another game, which is now {}",
                target.display(),
                copy.display()
            ));
        }
        atomic::install(self.writer.get_mut(), &target, durability)
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
