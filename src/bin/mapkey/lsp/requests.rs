//! The requests that only read a file.

use lsp_server::ErrorCode;
use mapkey::render::{Theme, hex_outline};
use serde_json::{Value, json};

use super::client::{Reply, field};
use super::file::File;
use super::{actions, tokens};

/// The protocol's kinds of completion.
const VALUE: u8 = 12;
const KEYWORD: u8 = 14;

type Handler = fn(&File, &Value) -> Reply;

pub fn capabilities() -> Value {
    json!({
        "positionEncoding": "utf-16",
        "textDocumentSync": {"openClose": true, "change": 2, "save": true},
        "hoverProvider": true,
        "completionProvider": {"triggerCharacters": ["@", "(", "_", " ", ","]},
        "documentFormattingProvider": true,
        "documentHighlightProvider": true,
        "codeActionProvider": {"codeActionKinds": actions::KINDS},
        "executeCommandProvider": {"commands": [actions::SHUFFLE]},
        "semanticTokensProvider": {"legend": tokens::legend(), "full": true},
    })
}

pub fn handler(method: &str) -> Result<Handler, (ErrorCode, String)> {
    Ok(match method {
        "textDocument/hover" => hover,
        "textDocument/completion" => completion,
        "textDocument/formatting" => formatting,
        "textDocument/documentHighlight" => highlight,
        "textDocument/codeAction" => actions::all,
        "textDocument/semanticTokens/full" => |file, _| Ok(tokens::all(file)),
        "mapkey/preview" => preview,
        _ => return Err((ErrorCode::MethodNotFound, format!("mapkey has no {method}"))),
    })
}

fn hover(file: &File, params: &Value) -> Reply {
    let hover = file.part_at(field(params, "/position")?).and_then(|(part, offset)| {
        let hover = part.hover(offset)?;
        let contents = json!({"kind": "markdown", "value": hover.text});
        Some(json!({"contents": contents, "range": file.places().range(&part, hover.span)}))
    });
    Ok(hover.into())
}

fn completion(file: &File, params: &Value) -> Reply {
    let Some((part, offset)) = file.part_at(field(params, "/position")?) else {
        return Ok(Value::Null);
    };
    let mut found = part.completions(offset);
    // A space leads on to a want's next word or a rule, but needn't open a list of tiles.
    if params.pointer("/context/triggerCharacter").is_some_and(|it| it == " ") && found.are_tiles {
        found.items.clear();
    }
    let range = file.places().range(&part, found.span);
    let items = found.items.iter().enumerate().map(|(rank, item)| {
        json!({
            "label": item.text, "kind": if found.are_tiles { VALUE } else { KEYWORD }, "detail": item.detail, "sortText": format!("{rank:03}"),
            "textEdit": {"range": range, "newText": item.text},
        })
    });
    Ok(json!({"isIncomplete": true, "items": Vec::from_iter(items)}))
}

/// With a bad config the style is unknown, so nothing is touched.
fn formatting(file: &File, _: &Value) -> Reply {
    let bad = |(path, error): (std::path::PathBuf, _)| {
        (ErrorCode::RequestFailed, format!("{}:{error}", path.display()))
    };
    let (project, places) = (file.project().map_err(bad)?, file.places());
    let parts = if file.is_excluded(Some(&project)) { Vec::new() } else { file.parts() };
    let style = project.config.style;
    Ok(parts
        .iter()
        .filter_map(|part| Some(places.replacement(part, &part.formatted(style)?)))
        .collect())
}

fn highlight(file: &File, params: &Value) -> Reply {
    let Some((part, offset)) = file.part_at(field(params, "/position")?) else {
        return Ok(Value::Null);
    };
    let (places, spans) = (file.places(), part.neighbours(offset));
    let kinds = [3].into_iter().chain(std::iter::repeat(2));
    Ok(spans
        .into_iter()
        .zip(kinds)
        .map(|(span, kind)| json!({"range": places.range(&part, span), "kind": kind}))
        .collect())
}

/// Of the board at the position, or else of the nearest.
fn preview(file: &File, params: &Value) -> Reply {
    let (places, parts) = (file.places(), file.parts());
    let offset = places.offset(field(params, "/position")?);
    let theme = field::<Option<Theme>>(params, "/theme")?.unwrap_or_default();
    let distance =
        |start: usize, end: usize| start.saturating_sub(offset).max(offset.saturating_sub(end));
    let part = parts.iter().min_by_key(|part| distance(part.start, part.start + part.text.len()));
    let preview = part.and_then(|part| {
        let preview = part.preview(&file.project().unwrap_or_default().config.lint, theme)?;
        let tile = |&([x, y], span): &([i64; 2], _)| json!({"x": x, "y": y, "range": places.range(part, span)});
        let tiles = Vec::from_iter(preview.tiles.iter().map(tile));
        Some(json!({"svg": preview.svg, "outline": hex_outline(), "tiles": tiles}))
    });
    Ok(preview.into())
}
