//! Code actions, and the command that deals a board.

use mapkey::app::editor::{Deal, Part};
use mapkey::lint;
use serde_json::{Value, json};

use super::client::{self, Reply, field};
use super::diagnostics::described;
use super::file::{File, Position, Range};
use crate::args::fresh_seed;

pub const SHUFFLE: &str = "mapkey.shuffle";
pub const KINDS: [&str; 3] = ["quickfix", "source.fixAll.mapkey", "refactor.rewrite"];
/// A selection may hold thousands of findings, and no menu has room for them.
const MOST_FINDINGS: usize = 20;

pub fn all(file: &File, params: &Value) -> Reply {
    let (places, range) = (file.places(), field::<Range>(params, "/range")?);
    let (asked, only) =
        (places.bytes(range), field::<Option<Vec<String>>>(params, "/context/only")?);
    let options = file.project().unwrap_or_default().config.lint;
    let edit = |edits: Vec<Value>| json!({"changes": {&file.uri: edits}});
    let (mut actions, mut all_fixes) = (Vec::new(), Vec::new());
    for part in file.parts() {
        all_fixes.extend(part.fixed(&options, false).map(|new| places.replacement(&part, &new)));
        let is_asked =
            |start, end| part.start + start <= asked.end && asked.start <= part.start + end;
        if !is_asked(0, part.text.len()) {
            continue;
        }
        let document = part.document();
        let mut findings = lint::check(&document, &options);
        findings.retain(|it| {
            it.related.iter().chain([&it.span]).any(|it| is_asked(it.start(), it.end()))
        });
        for finding in findings.iter().take(MOST_FINDINGS) {
            for action in part.actions(&document, finding) {
                if actions
                    .iter()
                    .any(|it: &Value| finding.fix.is_none() && it["title"] == action.title)
                {
                    continue;
                }
                actions.push(json!({
                    "title": action.title, "kind": KINDS[0], "isPreferred": action.is_safe_fix,
                    "diagnostics": [described(file, &places, &part, finding)],
                    "edit": edit(places.edits(&part, &action.edits)),
                }));
            }
        }
        // It is a command, since it may take seconds, and editors ask at every move of the caret.
        actions.extend(Part::deal(&document).map(|deal| {
            let title = if deal == Deal::Fill { "Fill the holes" } else { "Shuffle the board" };
            let arguments = json!([file.uri, places.position(part.start)]);
            let command = json!({"title": title, "command": SHUFFLE, "arguments": arguments});
            json!({"title": title, "kind": KINDS[2], "command": command})
        }));
    }
    actions
        .sort_by_key(|action| action["title"].as_str().is_some_and(|it| it.starts_with("Allow")));
    if !all_fixes.is_empty() {
        actions.push(json!({"title": "Fix all that keeps the board", "kind": KINDS[1], "edit": edit(all_fixes)}));
    }
    let is_of = |action: &Value, kind: &String| {
        action["kind"].as_str().is_some_and(|it| it.starts_with(kind))
    };
    actions.retain(|action| {
        only.as_ref().is_none_or(|only| only.iter().any(|kind| is_of(action, kind)))
    });
    Ok(actions.into())
}

/// The edit that deals the board at `position`. The user is told of anything that stands in the way.
pub fn shuffle(file: &File, position: Position) -> Option<Value> {
    let (part, _) = file.part_at(position)?;
    let wants = file.project().unwrap_or_default().config.lint.wants;
    let (text, warnings) =
        part.dealt(&wants, fresh_seed()).inspect_err(|why| client::warn(why)).ok()?;
    warnings.iter().for_each(|warning| client::warn(warning));
    Some(file.places().replacement(&part, &text))
}
