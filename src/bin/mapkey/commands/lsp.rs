use crate::failure::Outcome;

const EXAMPLES: &str = "\
Examples:
  mapkey lsp

An editor starts it. docs/editors.md has the lines for VS Code, Neovim, Helix, Zed and Emacs.";

/// Serve an editor: findings, fixes, formatting, hover, completion and colours
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Lsp {
    /// It always talks on standard input and output, but some editors say so
    #[arg(long, hide = true)]
    stdio: bool,
}

impl Lsp {
    pub fn run(self) -> Outcome {
        crate::lsp::serve()
    }
}
