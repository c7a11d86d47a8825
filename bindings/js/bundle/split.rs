//! The site's module in two files: one that runs without the games, and the rest of it.
//!
//! Two modules would each have all the code for boards. So the first file is the whole module with
//! a trap for each function that only games need, and the second has the edits that put them back.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::{Context, Result};
use wasm_encoder::{CustomSection, Encode};
use wasmparser::{
    ElementItems, ExternalKind, FunctionBody, KnownCustom, Name, Operator, Parser, Payload, TypeRef,
};

/// A body with its length: no locals, `unreachable`, `end`.
const TRAP: [u8; 4] = [3, 0, 0, 0x0B];
/// A shorter function may have been merged with its equal, and so bear another's name.
const SHORT: usize = 150;

fn is_for_games(name: &str) -> bool {
    let is_shared = ["play::scene", "playtest::job", "playtest::error"].map(|it| name.contains(it));
    let is_games = ["mapkey::play::", "mapkey::app::room::"].map(|it| name.contains(it));
    name.starts_with("table_") || is_games.contains(&true) && !is_shared.contains(&true)
}

#[derive(Default)]
struct Module<'a> {
    imports: usize,
    /// The functions that are exported, or called through a table.
    roots: Vec<u32>,
    bodies: Vec<FunctionBody<'a>>,
    names: HashMap<u32, &'a str>,
    /// From the code section's length to its end.
    code: Range<usize>,
    /// Only names and the like come after it.
    end: usize,
}

impl<'a> Module<'a> {
    fn read(bytes: &'a [u8]) -> Result<Self> {
        let mut module = Self::default();
        for payload in Parser::new(0).parse_all(bytes) {
            let payload = payload?;
            let section = payload.as_section().filter(|&(id, _)| id != 0);
            match payload {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        module.imports += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        module
                            .roots
                            .extend((export.kind == ExternalKind::Func).then_some(export.index));
                    }
                }
                Payload::ElementSection(elements) => {
                    for element in elements {
                        let ElementItems::Functions(functions) = element?.items else { continue };
                        module.roots.extend(functions.into_iter().flatten());
                    }
                }
                Payload::CodeSectionStart { range, .. } => module.code = module.end + 1..range.end,
                Payload::CodeSectionEntry(body) => module.bodies.push(body),
                Payload::CustomSection(custom) => {
                    let KnownCustom::Name(names) = custom.as_known() else { continue };
                    for names in names {
                        let Name::Function(names) = names? else { continue };
                        module
                            .names
                            .extend(names.into_iter().flatten().map(|it| (it.index, it.name)));
                    }
                }
                _ => {}
            }
            module.end = section.map_or(module.end, |(_, range)| range.end);
        }
        Ok(module)
    }

    /// For each body, whether anything but a game leads to it.
    fn needed(&self) -> Result<Vec<bool>> {
        let (mut needed, mut waiting) = (vec![false; self.bodies.len()], self.roots.clone());
        while let Some(function) = waiting.pop() {
            let Some(at) = (function as usize).checked_sub(self.imports) else { continue };
            let is_for_games = self.names.get(&function).is_some_and(|name| is_for_games(name));
            if needed[at] || is_for_games && self.bodies[at].range().len() > SHORT {
                continue;
            }
            needed[at] = true;
            for operator in self.bodies[at].get_operators_reader()? {
                if let Operator::Call { function_index } = operator? {
                    waiting.push(function_index);
                }
            }
        }
        Ok(needed)
    }
}

/// A module whose one section has them. Each is three numbers of 32 bits, and then some bytes: how
/// many of the first file's to keep, how many to skip after those, and how many follow in their place.
fn written(edits: &[(usize, usize, Vec<u8>)]) -> Vec<u8> {
    let edit = |(kept, skipped, bytes): &(usize, usize, Vec<u8>)| {
        let numbers = [*kept, *skipped, bytes.len()].map(|number| (number as u32).to_le_bytes());
        [numbers.as_flattened(), bytes].concat()
    };
    let mut module = wasm_encoder::Module::new();
    module.section(&CustomSection {
        name: "edits".into(),
        data: edits.iter().flat_map(edit).collect(),
    });
    module.finish()
}

/// `bytes` must have its functions' names, which neither file keeps.
pub fn split(bytes: &[u8]) -> Result<[Vec<u8>; 2]> {
    let module = Module::read(bytes)?;
    let (mut code, mut edits) = (Vec::new(), Vec::<(usize, usize, Vec<u8>)>::new());
    module.bodies.len().encode(&mut code);
    let (mut kept, mut whole_length) = (code.len(), code.len());
    for (body, is_needed) in module.bodies.iter().zip(module.needed()?) {
        let mut whole = Vec::new();
        body.as_bytes().encode(&mut whole);
        whole_length += whole.len();
        code.extend(if is_needed { &whole[..] } else { &TRAP });
        match edits.last_mut() {
            _ if is_needed => kept += whole.len(),
            Some((_, skipped, bytes)) if kept == 0 => {
                *skipped += TRAP.len();
                bytes.extend(whole);
            }
            _ => edits.push((std::mem::take(&mut kept), TRAP.len(), whole)),
        }
    }
    let [short, long] = [code.len(), whole_length].map(|length| {
        let mut bytes = Vec::new();
        length.encode(&mut bytes);
        bytes
    });
    edits.insert(0, (module.code.start, short.len(), long));
    let after = bytes.get(module.code.end..module.end).context("the module has no code")?;
    Ok([[&bytes[..module.code.start], &short, &code, after].concat(), written(&edits)])
}
