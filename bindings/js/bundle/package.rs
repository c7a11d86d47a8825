//! One module of the npm package.

use std::fs;
use std::path::Path;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::wasm;

/// The bindings go inside a function, so that an instance that has trapped can be replaced.
pub fn build(input: &Path, folder: &Path) -> Result<()> {
    let mut bindgen = Bindgen::new();
    wasm::bind(bindgen.input_path(input).no_modules(true)?, folder, &["--strip-debug"])?;
    let file = |ending| anyhow::Ok(folder.join(format!("{}{ending}", bindgen.stem()?)));
    let (script, types) = (fs::read_to_string(file(".js")?)?, fs::read_to_string(file(".d.ts")?)?);
    let script = format!(
        "export default function instantiate(module, host) {{\n{script}\n\
         wasm_bindgen.initSync({{ module }});\nreturn wasm_bindgen;\n}}\n"
    );
    let types = format!(
        "{types}\nexport type {{ wasm_bindgen as Native }};\n\
         export default function instantiate(module: WebAssembly.Module, host?: object): typeof wasm_bindgen;\n"
    );
    fs::write(file(".js")?, script)?;
    fs::write(file(".d.ts")?, types)?;
    Ok(fs::remove_file(file("_bg.wasm.d.ts")?)?)
}
