//! The modules keep to the layers of docs/architecture.md, and no files import each other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Such as `["play", "game", "view"]`.
type Module = Vec<String>;
type Sources = BTreeMap<Module, String>;

/// Each file's code, without comments and tests.
fn sources(folder: &Path, module: &Module, found: &mut Sources) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let own = if name == "mod" { module.clone() } else { [&module[..], &[name]].concat() };
        let own = if own == ["lib"] { vec![] } else { own };
        if own.iter().any(|name| ["tests", "main"].contains(&name.as_str())) {
            continue;
        } else if path.is_dir() {
            sources(&path, &own, found);
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let text = std::fs::read_to_string(path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let code: Vec<_> = code.filter(|line| !line.trim_start().starts_with("//")).collect();
            found.insert(own, code.join("\n"));
        }
    }
}

/// The paths in what `text` starts with, such as `a::{b, c::d}`, and the rest of the text.
fn paths(text: &str) -> (Vec<Module>, &str) {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        let mut all = Vec::new();
        loop {
            let (found, after) = paths(rest);
            all.extend(found);
            let (end, after) = after.split_at(after.find([',', '}']).unwrap() + 1);
            if end.ends_with('}') {
                return (all, after);
            }
            rest = after;
        }
    }
    let (name, rest) =
        text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(0));
    let (tails, rest) = rest.strip_prefix("::").map_or((vec![vec![]], rest), paths);
    (tails.into_iter().map(|tail| [vec![name.to_owned()], tail].concat()).collect(), rest)
}

/// The file that defines what `path` names in `module`, past any re-export.
fn definer(sources: &Sources, module: &[String], path: &[String]) -> Module {
    let Some((first, rest)) = path.split_first() else { return module.to_vec() };
    let child = [module, std::slice::from_ref(first)].concat();
    let statements = sources.get(module).into_iter().flat_map(|code| code.split("use ").skip(1));
    match first.as_str() {
        "crate" if module.starts_with(&["bin".to_owned()]) => definer(sources, &module[..2], rest),
        "crate" => definer(sources, &[], rest),
        "super" => definer(sources, &module[..module.len().saturating_sub(1)], rest),
        _ if sources.contains_key(&child) => definer(sources, &child, rest),
        _ => statements
            .flat_map(|statement| paths(statement).0)
            .find(|imported| imported.len() > 1 && imported.last() == Some(first))
            .map_or(module.to_vec(), |imported| definer(sources, module, &imported)),
    }
}

fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut all = Sources::new();
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &vec![], &mut all);
    let imports_of = |(module, code): (&Module, &String)| {
        // A re-export is no use of the thing.
        let statements = code
            .split_inclusive(';')
            .filter(|part| !part.contains("pub use ") && !part.contains(") use "));
        let code: String = statements.collect();
        let children =
            all.keys().filter(|other| other.len() == module.len() + 1 && other.starts_with(module));
        let starts = children.map(|child| child.last().unwrap().as_str()).chain(["crate", "super"]);
        let is_start =
            |&at: &usize| !code[..at].ends_with(|c: char| c.is_alphanumeric() || "_:".contains(c));
        let places = starts.flat_map(|start| {
            code.match_indices(&format!("{start}::")).map(|found| found.0).collect::<Vec<_>>()
        });
        let used = places.filter(is_start).flat_map(|at| paths(&code[at..]).0);
        let used = used.map(|path| definer(&all, module, &path));
        (module.clone(), used.filter(|other| other != module && !other.is_empty()).collect())
    };
    all.iter().map(imports_of).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    assert!(
        left[&["play", "game", "view"].map(String::from)[..]].len() > 5,
        "imports are not found"
    );
    // Whatever imports nothing that is left, or is imported by nothing that is, is on no circle.
    while let Some(outside) = left.iter().find_map(|(module, used)| {
        let is_used = left.values().any(|used| used.contains(module));
        (!is_used || !used.iter().any(|other| left.contains_key(other))).then(|| module.clone())
    }) {
        left.remove(&outside);
    }
    let circles = left.iter().map(|(module, used)| {
        let within =
            used.iter().filter(|other| left.contains_key(*other)).map(|other| other.join("::"));
        format!("{} uses {}", module.join("::"), within.collect::<Vec<_>>().join(", "))
    });
    assert!(left.is_empty(), "{}", circles.collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_layer_uses_only_those_below_it() {
    let layers = ["base", "map", "play", "app", "bin"];
    let place = |module: &Module| layers.iter().position(|layer| *layer == module[0]).unwrap();
    let mut upward = BTreeSet::new();
    for (module, used) in imports().into_iter().filter(|(module, _)| !module.is_empty()) {
        let later = used.iter().filter(|other| place(other) > place(&module));
        upward
            .extend(later.map(|other| format!("{} uses {}", module.join("::"), other.join("::"))));
    }
    assert!(upward.is_empty(), "{upward:#?}");
}
