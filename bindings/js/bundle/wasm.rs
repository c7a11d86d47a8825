//! A module's bindings, and making it small.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

const WASM_OPT: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../node_modules/binaryen/bin/wasm-opt");

/// Whether it is one of std's functions that only word a panic.
fn is_panic(name: &str) -> bool {
    let path = name.strip_prefix("core").map(|rest| rest.split("::").skip(1));
    path.into_iter().flatten().any(|part| {
        ["panicking", "unwrap_failed", "expect_failed"].contains(&part) || part.ends_with("_fail")
    })
}

/// Writes the bindings and `NAME_bg.wasm` into `folder`. `last` has more flags for wasm-opt.
pub fn bind(bindgen: &mut Bindgen, folder: &Path, last: &[&str]) -> Result<()> {
    let mut output = bindgen.typescript(true).remove_producers_section(true).generate_output()?;
    // A panic is a trap here, and nobody sees its message.
    let functions = &mut output.wasm_mut().funcs;
    let panics = functions.iter().filter(|it| it.name.as_deref().is_some_and(is_panic));
    let panics = Vec::from_iter(panics.map(|it| it.id()));
    for (_, function) in functions.iter_local_mut().filter(|(id, _)| panics.contains(id)) {
        let mut body = function.builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
    output.emit(folder)?;

    let file = folder.join(format!("{}_bg.wasm", bindgen.stem()?));
    let mut command = Command::new("node");
    // In the order of their names, the copies of a generic function are in one window of gzip's.
    command.args([WASM_OPT, "-Os", "--debuginfo", "--reorder-functions-by-name"]).args(last);
    let status = command.arg(&file).arg("--output").arg(&file).status();
    ensure!(status.context("can't run node")?.success(), "wasm-opt failed");
    Ok(())
}
