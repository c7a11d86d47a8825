//! Finding the `mapkey.toml` that steers a file.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use mapkey::app::config::{Config, ConfigError};
use mapkey::app::text::decode;

use super::failure::{Failure, Outcome};
use super::files;

/// Where a folder is, and its config's file.
type Folder = (PathBuf, Option<PathBuf>);

#[derive(clap::Args)]
#[command(next_help_heading = "Config")]
pub struct ConfigArgs {
    /// Use this file [default: the nearest mapkey.toml above each map]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Use no mapkey.toml
    #[arg(long, conflicts_with = "config")]
    no_config: bool,
}

/// A config, and the files that it leaves out.
pub struct Project {
    pub config: Config,
    exclude: Gitignore,
}

/// A config's file, and what is wrong with it.
pub type BadConfig = (PathBuf, ConfigError);

impl Default for Project {
    fn default() -> Self {
        Self { config: Config::default(), exclude: Gitignore::empty() }
    }
}

impl Project {
    /// That of the nearest config in `folder` or above it.
    pub fn above(folder: &Path) -> Result<Self, BadConfig> {
        nearest(&resolved(folder)).map_or(Ok(Self::default()), |file| Self::read(&file))
    }

    fn read(file: &Path) -> Result<Self, BadConfig> {
        let bad = |line, message| (file.to_owned(), ConfigError { line, message });
        let bytes = std::fs::File::open(file).and_then(files::read_bounded);
        let bytes = bytes.map_err(|error| bad(1, error.to_string()))?;
        let text = decode(&bytes).map_err(|error| bad(1, error.to_string()))?;
        let config = Config::from_toml(&text).map_err(|error| (file.to_owned(), error))?;
        let mut exclude = GitignoreBuilder::new(resolved(folder_of(file)));
        for (pattern, line) in &config.exclude {
            let pattern =
                pattern.strip_prefix('.').filter(|it| it.starts_with('/')).unwrap_or(pattern);
            exclude.add_line(None, pattern).map_err(|error| bad(*line, error.to_string()))?;
        }
        Ok(Self { config, exclude: exclude.build().map_err(|error| bad(1, error.to_string()))? })
    }

    pub fn excludes_file(&self, file: &Path) -> bool {
        let whole = || resolved(folder_of(file)).join(file.file_name().unwrap_or_default());
        !self.exclude.is_empty() && self.excludes(&whole())
    }

    /// `file` has no links or dots in its folder.
    fn excludes(&self, file: &Path) -> bool {
        let inside = file.strip_prefix(self.exclude.path());
        inside.is_ok_and(|file| self.exclude.matched_path_or_any_parents(file, false).is_ignore())
    }
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn resolved(folder: &Path) -> PathBuf {
    folder.canonicalize().or_else(|_| std::path::absolute(folder)).unwrap_or(folder.into())
}

fn nearest(folder: &Path) -> Option<PathBuf> {
    folder.ancestors().map(|folder| folder.join(Config::FILE)).find(|file| file.is_file())
}

/// The configs of one run, each read once.
pub struct Projects {
    /// For every file, if a flag says so.
    given: Option<Rc<Project>>,
    /// By a folder as it was named.
    folders: RefCell<HashMap<PathBuf, Rc<Folder>>>,
    /// `None` for one that is wrong, which the user has been told of.
    files: RefCell<HashMap<Option<PathBuf>, Option<Rc<Project>>>>,
}

fn refusal((file, error): BadConfig) -> Failure {
    let here = std::env::current_dir().unwrap_or_default();
    Failure::Usage(format!("{}:{error}", files::shown(file.strip_prefix(here).unwrap_or(&file))))
}

impl ConfigArgs {
    pub fn projects(&self) -> Outcome<Projects> {
        let given = match &self.config {
            Some(file) => {
                file.metadata().map_err(|error| Failure::file("read", file, &error))?;
                Some(Project::read(file).map_err(refusal)?)
            }
            None => self.no_config.then(Project::default),
        };
        let (folders, files) = Default::default();
        Ok(Projects { given: given.map(Rc::new), folders, files })
    }
}

impl Projects {
    fn folder(&self, file: Option<&Path>) -> Rc<Folder> {
        let (named, mut folders) =
            (file.map_or(Path::new("."), folder_of), self.folders.borrow_mut());
        if let Some(known) = folders.get(named) {
            return known.clone();
        }
        let folder = resolved(named);
        let config = nearest(&folder);
        folders.entry(named.into()).or_insert((folder, config).into()).clone()
    }

    /// A board that is in no file takes that of the current folder.
    pub fn of(&self, file: Option<&Path>) -> Outcome<Rc<Project>> {
        if let Some(given) = &self.given {
            return Ok(given.clone());
        }
        let (config, mut files) = (&self.folder(file).1, self.files.borrow_mut());
        if let Some(known) = files.get(config) {
            return known.clone().ok_or(Failure::Reported(2));
        }
        let read = config.as_deref().map_or(Ok(Project::default()), Project::read).map(Rc::new);
        files.insert(config.clone(), read.as_ref().ok().cloned());
        read.map_err(refusal)
    }

    pub fn excludes(&self, file: &Path) -> Outcome<bool> {
        let project = self.of(Some(file))?;
        let whole = || self.folder(Some(file)).0.join(file.file_name().unwrap_or_default());
        Ok(!project.exclude.is_empty() && project.excludes(&whole()))
    }
}
