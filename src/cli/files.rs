//! Finding files, and writing them so that a reader sees the old one or the new, never a part.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use mapkey::limits::MAX_BYTES;
use tempfile::NamedTempFile;

use super::failure::{Failure, Outcome};

/// Every `*.mapkey` under a folder, in order. Hidden folders are passed over.
pub fn keys_under(folder: &Path) -> Vec<Outcome<PathBuf>> {
    ending_in(folder, ".mapkey")
}

pub fn ending_in(folder: &Path, ending: &str) -> Vec<Outcome<PathBuf>> {
    let is_hidden_folder = |entry: &walkdir::DirEntry| {
        entry.depth() > 0
            && entry.file_type().is_dir()
            && entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| !is_hidden_folder(entry));
    let is_wanted = |path: &Path| {
        path.to_string_lossy().to_ascii_lowercase().ends_with(ending) && !path.is_dir()
    };
    let found = entries.filter_map(|entry| match entry {
        Ok(entry) => is_wanted(entry.path()).then(|| Ok(entry.into_path())),
        Err(error) => {
            let path = error.path().unwrap_or(folder).to_owned();
            Some(Err(Failure::file(
                "read",
                &path,
                &error.into_io_error().unwrap_or(io::ErrorKind::Other.into()),
            )))
        }
    });
    found.collect()
}

/// Reads one byte past the limit at most, which is enough to refuse it.
pub fn read_bounded(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_text(path: &Path) -> Outcome<String> {
    let bytes = File::open(path)
        .and_then(read_bounded)
        .map_err(|error| Failure::file("read", path, &error))?;
    let text = mapkey::text::Encoding::detect(&bytes).decode(&bytes);
    Ok(text.map_err(|error| Failure::Board(format!("{}: {error}", path.display())))?.into_owned())
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Outcome {
    let written = AtomicFile::create(path).and_then(|mut file| {
        file.write_all(bytes.as_ref())?;
        file.commit()
    });
    written.map_err(|error| Failure::file("write", path, &error))
}

pub fn create_folder(path: &Path) -> Outcome {
    fs::create_dir_all(path).map_err(|error| Failure::file("make the folder", path, &error))
}

/// A file that takes its name only when it is committed.
pub struct AtomicFile {
    writer: BufWriter<File>,
    /// Absent for a device or a pipe, which must be written to rather than replaced.
    rename: Option<(tempfile::TempPath, PathBuf)>,
}

impl AtomicFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return Ok(Self { writer: BufWriter::new(File::create(path)?), rename: None });
        }
        // Through a link, so that the link stays.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let permissions = existing.map(|existing| existing.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::other("the file is read-only"));
        }
        let (file, temporary) = temporary_beside(&target)?.into_parts();
        permissions.into_iter().try_for_each(|permissions| file.set_permissions(permissions))?;
        Ok(Self { writer: BufWriter::new(file), rename: Some((temporary, target)) })
    }

    pub fn commit(mut self) -> io::Result<()> {
        self.writer.flush()?;
        drop(self.writer);
        self.rename.map_or(Ok(()), |(temporary, target)| {
            temporary.persist(target).map_err(|failed| failed.error)
        })
    }
}

/// An ordinary new file in the target's folder, since a rename can't cross file systems.
pub fn temporary_beside(target: &Path) -> io::Result<NamedTempFile> {
    let folder =
        target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    tempfile::Builder::new().prefix(".mapkey-").make_in(folder, |path| File::create_new(path))
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
