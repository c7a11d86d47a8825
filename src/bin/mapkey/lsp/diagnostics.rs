//! Publishing what `check` finds.

use std::collections::BTreeMap;

use mapkey::app::editor::Part;
use mapkey::diagnostic::{Diagnostic, Report, Severity};
use mapkey::lint;
use serde_json::{Value, json};

use super::client;
use super::file::{File, Places, Position, Range, uri_of};
use crate::config::BadConfig;

pub fn described(file: &File, places: &Places<'_>, part: &Part<'_>, finding: &Diagnostic) -> Value {
    let severity = match finding.severity {
        Severity::Error => 1,
        Severity::Warning => 2,
        _ => 3,
    };
    let related = finding.related.iter().map(|&span| {
        let location = json!({"uri": file.uri, "range": places.range(part, span)});
        json!({"location": location, "message": "this has a part in it"})
    });
    let help = finding.help.as_ref().map(|help| format!("\nhelp: {help}")).unwrap_or_default();
    json!({
        "range": places.range(part, finding.span), "severity": severity, "code": finding.rule,
        "source": "mapkey", "message": format!("{}{help}", finding.message),
        "relatedInformation": Vec::from_iter(related),
    })
}

fn send(uri: &str, version: Option<i64>, diagnostics: Vec<Value>) {
    let mut params = json!({"uri": uri});
    params["diagnostics"] = diagnostics.into();
    version.into_iter().for_each(|version| params["version"] = version.into());
    client::tell("textDocument/publishDiagnostics", params);
}

/// Remembers which open files have a bad config, so that its error goes when they no longer do.
#[derive(Default)]
pub struct Publisher(BTreeMap<String, BadConfig>);

impl Publisher {
    /// As `check` shows them: at most the gravest hundred of each board.
    pub fn publish(&mut self, file: &File) {
        let (project, places) = (file.project(), file.places());
        let options =
            project.as_ref().map(|project| project.config.lint.clone()).unwrap_or_default();
        let mut all = Vec::new();
        for part in file.parts().into_iter().filter(|_| !file.is_excluded(project.as_ref().ok())) {
            let findings = lint::check(&part.document(), &options);
            let shown = Report::new("", part.text, &findings).shown();
            all.extend(shown.into_iter().map(|finding| described(file, &places, &part, finding)));
        }
        self.note(&file.uri, project.err());
        send(&file.uri, Some(file.version), all);
    }

    pub fn clear(&mut self, uri: &str) {
        self.note(uri, None);
        send(uri, None, Vec::new());
    }

    fn note(&mut self, uri: &str, bad: Option<BadConfig>) {
        let is_news = bad.as_ref().is_some_and(|bad| !self.0.values().any(|told| told == bad));
        let old = self.0.remove(uri);
        self.0.extend(bad.clone().map(|bad| (uri.into(), bad)));
        if let Some((path, _)) = old.filter(|old| self.0.values().all(|other| other.0 != old.0)) {
            send(&uri_of(&path), None, Vec::new());
        }
        if let Some((path, error)) = bad.filter(|_| is_news) {
            let [start, end] =
                [error.line - 1, error.line].map(|line| Position { line, character: 0 });
            let range = Range { start, end };
            let finding = json!({"range": range, "severity": 1, "source": "mapkey", "message": error.message});
            send(&uri_of(&path), None, vec![finding]);
            client::warn(&format!(
                "Maps are checked without their config until this is mended: {}:{error}",
                path.display()
            ));
        }
    }
}
