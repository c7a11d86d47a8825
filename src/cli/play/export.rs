//! The files of `--state-dir`, for a visualizer or a picture viewer to watch.

use std::path::{Path, PathBuf};

use mapkey::formats::{self, Format};
use mapkey::game::Game;
use mapkey::scene;

use crate::cli::failure::{Failure, Outcome};
use crate::cli::{files, output};

pub struct Export {
    folder: Option<PathBuf>,
    has_failed: bool,
}

impl Export {
    pub fn new(folder: Option<&Path>, game: &Game) -> Outcome<Self> {
        if let Some(folder) = folder {
            files::create_folder(folder)?;
            if scene::visualizer_state(game).is_some() {
                let map =
                    formats::write(game.board(), Format::Visualizer, &formats::Options::default());
                files::write(&folder.join("base_map.json"), map.map_err(Failure::board)?.text)?;
            } else {
                output::warn(
                    "the visualizer has room for four players, so --state-dir gets board.svg alone",
                );
            }
            write_position(folder, game)?;
        }
        Ok(Self { folder: folder.map(Path::to_owned), has_failed: false })
    }

    /// A failure is told once, and doesn't stop the game.
    pub fn write(&mut self, game: &Game) {
        let written = self.folder.as_ref().map_or(Ok(()), |folder| write_position(folder, game));
        if let Err(failure) = written
            && !std::mem::replace(&mut self.has_failed, true)
        {
            failure.report();
        }
    }

    pub fn finish(&self) -> Outcome {
        if self.has_failed { Err(Failure::Reported(2)) } else { Ok(()) }
    }
}

fn write_position(folder: &Path, game: &Game) -> Outcome {
    scene::visualizer_state(game)
        .map_or(Ok(()), |state| files::write(&folder.join("state.json"), state))?;
    files::write(&folder.join("board.svg"), scene::game(game).svg())
}
