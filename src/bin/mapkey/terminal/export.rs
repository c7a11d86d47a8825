//! The files of `--state-dir`, for a visualizer or a picture viewer to watch.

use std::path::{Path, PathBuf};

use mapkey::formats::{self, Format};
use mapkey::game::Game;
use mapkey::{Template, scene};

use crate::failure::{Failure, Outcome};
use crate::files::{self, AtomicFile};
use crate::output;

const STATE: &str = "state.json";

pub struct Export {
    folder: Option<PathBuf>,
    has_failed: bool,
    has_warned: bool,
}

impl Export {
    pub fn new(folder: Option<&Path>, game: &Game) -> Outcome<Self> {
        let mut export =
            Self { folder: folder.map(Path::to_owned), has_failed: false, has_warned: false };
        if let Some(folder) = folder {
            files::create_folder(folder)?;
            if scene::visualizer_state(game).is_some() {
                // Before the map is replaced, which that state may need.
                let state = folder.join(STATE);
                AtomicFile::create(&state)
                    .map_err(|error| Failure::file("write", &state, &error))?;
                write_map(folder, game)?;
            } else {
                let lack = if game.rules().players > 4 {
                    "has room for four players"
                } else {
                    "knows nothing of Seafarers"
                };
                output::warn(format_args!(
                    "the visualizer {lack}, so --state-dir gets board.svg alone"
                ));
            }
        }
        export.write_position(game)?;
        Ok(export)
    }

    /// A failure is told once, and doesn't stop the game.
    pub fn write(&mut self, game: &Game) {
        if let Err(failure) = self.write_position(game)
            && !std::mem::replace(&mut self.has_failed, true)
        {
            failure.report();
        }
    }

    pub fn finish(&self) -> Outcome {
        if self.has_failed { Err(Failure::Reported(2)) } else { Ok(()) }
    }

    fn write_position(&mut self, game: &Game) -> Outcome {
        let Some(folder) = &self.folder else { return Ok(()) };
        if let Some(state) = scene::visualizer_state(game) {
            // Roads stay cut off for many turns.
            if !state.warnings.is_empty() && !std::mem::replace(&mut self.has_warned, true) {
                state.warnings.iter().for_each(output::warn);
            }
            files::write(&folder.join(STATE), state.text)?;
        }
        files::write(&folder.join("board.svg"), scene::game(game, &[]).svg())
    }
}

fn write_map(folder: &Path, game: &Game) -> Outcome {
    // The visualizer never shows ports, so their loss is no news here.
    let land = Template::from_slots(game.board().land()).map_err(Failure::board)?.to_board();
    let map = formats::write(
        land.as_ref().unwrap_or(game.board()),
        Format::Visualizer,
        &formats::Options::default(),
    )
    .map_err(Failure::board)?;
    map.warnings.iter().for_each(output::warn);
    files::write(&folder.join("base_map.json"), map.text)
}
