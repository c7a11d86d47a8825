//! Makes what is shipped out of the WebAssembly that `compile` built.
//!
//! - `bundle site WASM BINDINGS DIR` writes the site into `DIR`, and its bindings into `BINDINGS`.
//! - `bundle package WASM DIR` writes one module of the npm package into `DIR`.

mod package;
mod site;
mod split;
mod wasm;

use std::path::PathBuf;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    match &Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from))[..] {
        [what, wasm, bindings, folder] if what.as_os_str() == "site" => {
            site::build(wasm, bindings, folder)
        }
        [what, wasm, folder] if what.as_os_str() == "package" => package::build(wasm, folder),
        _ => bail!("usage: bundle site WASM BINDINGS DIR, or bundle package WASM DIR"),
    }
}
