//! Findings as SARIF 2.1, for code scanning.

use mapkey::diagnostic::Report;
use mapkey::lint;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

/// What a path in a URI can't hold as it is.
pub const NOT_IN_A_PATH: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

#[derive(Default)]
pub struct Sarif(Vec<Value>);

impl Sarif {
    pub fn add(&mut self, name: &str, report: &Report<'_>) {
        let path = name.replace(std::path::MAIN_SEPARATOR, "/");
        let uri = utf8_percent_encode(path.trim_start_matches("./"), NOT_IN_A_PATH).to_string();
        for found in report.located() {
            let help = found.help.map(|help| format!(" ({help})")).unwrap_or_default();
            let region = json!({
                "startLine": found.line, "startColumn": found.column,
                "endLine": found.end_line, "endColumn": found.end_column,
            });
            self.0.push(json!({
                "ruleId": found.rule,
                "level": found.severity,
                "message": {"text": format!("{}{help}", found.message)},
                "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
            }));
        }
    }

    pub fn finish(self) -> Value {
        let used =
            lint::rules().filter(|rule| self.0.iter().any(|found| found["ruleId"] == rule.name));
        let rule = |rule: &lint::Rule| {
            json!({
                "id": rule.name,
                "shortDescription": {"text": rule.what},
                "help": {"text": rule.why},
                "defaultConfiguration": {"level": rule.severity},
            })
        };
        let rules = Vec::from_iter(used.map(rule));
        let driver =
            json!({"name": "mapkey", "version": env!("CARGO_PKG_VERSION"), "rules": rules});
        json!({
            "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
            "version": "2.1.0",
            "runs": [{"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": self.0}],
        })
    }
}
