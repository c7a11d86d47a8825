//! The static site.
//!
//! All but the two pages and the service worker go into a folder that is named by their content, so
//! that no cache ever mixes two versions.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result, bail};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

use crate::split::split;
use crate::wasm;

type Files = BTreeMap<String, Vec<u8>>;

const HERE: &str = env!("CARGO_MANIFEST_DIR");
const SERVICE_WORKER: &str = "service-worker.js";
const MANIFEST: &str = "app.webmanifest";
/// Each with the way from it to the site's root.
const PAGES: [(&str, &str); 2] = [("index.html", ""), ("play/index.html", "../")];
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self' blob:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";

/// Only whole lines of them, which are a quarter of the scripts. Line numbers stay as they are.
fn without_comments(script: &str) -> String {
    let is_comment = |line: &str| {
        let is_block =
            line.starts_with("/*") || line.starts_with("* ") || ["*", "*/"].contains(&line);
        line.starts_with("//")
            || is_block && line.split_once("*/").is_none_or(|(_, rest)| rest.is_empty())
    };
    let lines = script.lines().map(str::trim).map(|line| if is_comment(line) { "" } else { line });
    Vec::from_iter(lines).join("\n")
}

fn sources() -> Result<Files> {
    let (web, mut files) = (Path::new(HERE).join("../../../web"), Files::new());
    for entry in WalkDir::new(&web) {
        let path = entry?.into_path();
        let kind = path.extension().and_then(|kind| kind.to_str());
        if matches!(kind, Some("html" | "css" | "js" | "svg" | "png" | "webmanifest")) {
            let name = path.strip_prefix(&web)?.to_string_lossy().replace('\\', "/");
            let bytes = match kind {
                Some("js") => without_comments(&fs::read_to_string(&path)?).into(),
                _ => fs::read(&path)?,
            };
            files.insert(name, bytes);
        }
    }
    // The two modules that know of the server give way to the site's own.
    files.insert("library.js".into(), br#"export * from "./site/library.js";"#.into());
    files.insert("play/host.js".into(), br#"export * from "../site/host.js";"#.into());
    Ok(files)
}

/// They stay in `folder` too, for the type checker.
fn bindings(input: &Path, folder: &Path) -> Result<Files> {
    wasm::bind(Bindgen::new().input_path(input).out_name("mapkey").web(true)?, folder, &[])?;
    let [boards, games] = split(&fs::read(folder.join("mapkey_bg.wasm"))?)?;
    let script = without_comments(&fs::read_to_string(folder.join("mapkey.js"))?).into();
    let files = [("mapkey.js", script), ("boards.wasm", boards), ("games.wasm", games)];
    Ok(files.into_iter().map(|(name, bytes)| (format!("site/{name}"), bytes)).collect())
}

fn take(files: &mut Files, name: &str) -> Result<String> {
    Ok(String::from_utf8(files.remove(name).with_context(|| format!("web/{name} is missing"))?)?)
}

/// With its links led into the folder of `version`.
fn page(html: &str, name: &str, root: &str, version: &str) -> String {
    let (assets, own) = (format!("{root}{version}/"), name.trim_end_matches("index.html"));
    let relinked = html.split('"').map(|value| {
        let is_asset = [".css", ".js", ".svg"].iter().any(|kind| value.ends_with(kind))
            && !value.contains([' ', ',']);
        match value.strip_prefix("../") {
            _ if !is_asset => value.to_owned(),
            Some(shared) => format!("{assets}{shared}"),
            None => format!("{assets}{own}{value}"),
        }
    });
    let preload =
        |file| format!(r#"<link rel="preload" href="{assets}site/{file}" as="fetch" crossorigin>"#);
    let wasm = preload("boards.wasm")
        + &if own.is_empty() { String::new() } else { preload("games.wasm") };
    let head = format!(
        r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<link rel="manifest" href="{root}{MANIFEST}">
<link rel="apple-touch-icon" href="{assets}site/icon-180.png">
{wasm}
<script type="module" src="{assets}site/offline.js"></script>
<title>"#
    );
    Vec::from_iter(relinked).join("\"").replacen("<title>", &head, 1)
}

fn site(mut assets: Files) -> Result<(String, Files)> {
    let mut hasher = DefaultHasher::new();
    (&assets, include_str!("site.rs")).hash(&mut hasher);
    let (version, mut files) = (format!("v-{:016x}", hasher.finish()), Files::new());
    for (name, root) in PAGES {
        files.insert(name.into(), page(&take(&mut assets, name)?, name, root, &version).into());
    }
    let manifest = take(&mut assets, &format!("site/{MANIFEST}"))?;
    let manifest = manifest.replace(r#""src": ""#, &format!(r#""src": "{version}/site/"#));
    files.insert(MANIFEST.into(), manifest.into());
    let script = take(&mut assets, &format!("site/{SERVICE_WORKER}"))?;
    files.extend(assets.into_iter().map(|(name, bytes)| (format!("{version}/{name}"), bytes)));
    let names = Vec::from_iter(
        files.keys().map(|name| format!("./{}", name.trim_end_matches("index.html"))),
    );
    let script = format!("const VERSION = {version:?};\nconst FILES = {names:?};\n{script}");
    files.insert(SERVICE_WORKER.into(), script.into());
    Ok((version, files))
}

/// The pages come last, so that a site that is being served is whole at every moment.
fn write(folder: &Path, version: &str, files: &Files) -> Result<()> {
    fs::create_dir_all(folder)?;
    let earlier = fs::read_to_string(folder.join(SERVICE_WORKER)).unwrap_or_default();
    let earlier = earlier.strip_prefix("const VERSION = \"v-").and_then(|rest| rest.get(..16));
    let is_in_the_way = |name: &&String| earlier.is_none() && folder.join(name).exists();
    if let Some(name) = files.keys().find(is_in_the_way) {
        bail!("{name} is there already, and is not ours; choose another folder");
    }
    let (assets, pages): (Vec<_>, Vec<_>) =
        files.iter().partition(|(name, _)| name.starts_with(version));
    for (name, bytes) in assets.into_iter().chain(pages) {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)?;
    }
    let is_stale =
        |hash: &&str| !version.ends_with(hash) && hash.bytes().all(|it| it.is_ascii_hexdigit());
    let stale = earlier.filter(is_stale).map(|hash| folder.join(format!("v-{hash}")));
    Ok(stale.filter(|stale| stale.exists()).into_iter().try_for_each(fs::remove_dir_all)?)
}

pub fn build(wasm: &Path, generated: &Path, output: &Path) -> Result<()> {
    let files = sources()?.into_iter().chain(bindings(wasm, generated)?);
    let (version, files) = site(files.collect())?;
    let folder = output.display();
    write(output, &version, &files).with_context(|| format!("can't write the site to {folder}"))?;
    println!(
        "The site is in {folder}. To try it: python3 -m http.server --bind 127.0.0.1 --directory {folder}"
    );
    Ok(())
}
