//! Semantic tokens. They have the protocol's own types, so that any theme colours them, and a
//! modifier for each terrain, for a theme that knows the game.

use mapkey::app::editor::Colouring;
use mapkey::{Resource, Terrain};
use serde_json::{Value, json};

use super::file::File;

const TYPES: [&str; 7] =
    ["type", "number", "variable", "operator", "function", "keyword", "comment"];
const TERRAIN: [Terrain; 7] = {
    use Terrain::*;
    [Jungle, Clay, Grassland, Fields, Mountain, Desert, Gold]
};

pub fn legend() -> Value {
    let modifiers =
        TERRAIN.map(|terrain| terrain.resource().map_or(terrain.name(), Resource::name));
    json!({"tokenTypes": TYPES, "tokenModifiers": modifiers})
}

fn kind(colouring: Colouring) -> [usize; 2] {
    match colouring {
        Colouring::Land(terrain) => {
            [0, TERRAIN.iter().position(|&it| it == terrain).map_or(0, |it| 1 << it)]
        }
        Colouring::Red => [1, 0],
        Colouring::Hole => [2, 0],
        Colouring::Sea => [3, 0],
        Colouring::Port => [4, 0],
        Colouring::Setting => [5, 0],
        Colouring::Comment => [6, 0],
    }
}

/// Each is placed from the start of the one before.
pub fn all(file: &File) -> Value {
    let (places, mut data) = (file.places(), Vec::new());
    let units = |from: usize, to: usize| file.text[from..to].encode_utf16().count();
    let (mut last_line, mut last_start) = (0, 0);
    for part in file.parts() {
        for (span, colouring) in part.colours() {
            let (start, end) = (part.start + span.start(), part.start + span.end());
            let (lines, column) = match file.text[last_start..start].contains(['\n', '\r']) {
                true => {
                    let at = places.position(start);
                    (at.line - last_line, at.character)
                }
                false => (0, units(last_start, start)),
            };
            data.extend([lines, column, units(start, end)].into_iter().chain(kind(colouring)));
            (last_line, last_start) = (last_line + lines, start);
        }
    }
    json!({"data": data})
}
