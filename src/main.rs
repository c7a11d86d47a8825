//! The `mapkey` command. All I/O, clocks and entropy are here, over the library's public surface.

mod cli;
mod server;

fn main() -> std::process::ExitCode {
    cli::main()
}
