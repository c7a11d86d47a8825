//! Shell completions and man pages, both made from the command definitions.

use std::io::Write;
use std::path::PathBuf;

use crate::failure::{Failure, Outcome};
use crate::files;
use crate::output::Out;

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(mapkey completions bash)
  mapkey completions fish > ~/.config/fish/completions/mapkey.fish")]
pub struct Completions {
    /// The shell
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, mut definition: clap::Command, out: &mut Out) -> Outcome {
        // The generator panics if its writer fails, and a vector can't.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut definition, "mapkey", &mut script);
        Ok(out.write_all(&script)?)
    }
}

/// Print the man page
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mapkey man | man -l -
  mapkey man --dir ~/.local/share/man/man1")]
pub struct Man {
    /// Write it into DIR instead, with a page for each command
    #[arg(long)]
    dir: Option<PathBuf>,
}

impl Man {
    pub fn run(self, definition: clap::Command, out: &mut Out) -> Outcome {
        let Some(folder) = self.dir else {
            return Ok(clap_mangen::Man::new(definition).render(out)?);
        };
        files::create_folder(&folder)?;
        clap_mangen::generate_to(definition, &folder)
            .map_err(|error| Failure::file("write into", &folder, &error))
    }
}
