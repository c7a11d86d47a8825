//! Writes the schemas of the requests and replies, and holds `grammar/` to them.

use std::path::Path;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

use super::advising::{AdviseRequest, DraftAdvice};
use super::completing::{CompleteRequest, Completed, TypedWant, WantRequest};
use super::editing::{EditRequest, Edited, FixRequest, Key, NewRequest};
use super::entering::{Entered, WordsRequest};
use super::export::{ExportRequest, Link, LinkRequest};
use super::games::{FairBoard, PlaytestRequest, Shares};
use super::improving::{ImproveRequest, Improved};
use super::opening::{PasteRequest, Pasted};
use super::packing::{PackRequest, Packed};
use super::ranking::{Ranked, ResultsRequest};
use super::reply::JobMessage;
use super::reviewing::{ReviewRequest, Reviewed};
use super::roster::Roster;
use super::route::Route;
use super::sea::SettingsRequest;
use super::shuffling::{ShuffleRequest, Shuffled};
use super::start::Start;
use super::view::{View, ViewRequest};

use crate::map::balance::Score;

/// A line of `mapkey score`, without what the command adds.
impl JsonSchema for Score {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Score".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        const FIELDS: [&str; 6] =
            ["broken_rules", "resources", "best_corners", "cibi", "skew", "wants"];
        let line: Value =
            serde_json::from_str(include_str!("../../../grammar/score.schema.json")).unwrap();
        let properties: Value =
            FIELDS.iter().map(|&field| (field, line["properties"][field].clone())).collect();
        schemars::json_schema!({"type": "object", "required": FIELDS, "properties": properties})
    }
}

type Describer = fn(&mut SchemaGenerator) -> Schema;

pub(crate) fn of<T: JsonSchema>() -> Option<Describer> {
    Some(SchemaGenerator::subschema_for::<T>)
}

/// A route's request and reply. A file has no schema.
fn messages(route: Route) -> (Option<Describer>, Option<Describer>) {
    match route {
        Route::View => (of::<ViewRequest>(), of::<View>()),
        Route::Edit => (of::<EditRequest>(), of::<Edited>()),
        Route::New => (of::<NewRequest>(), of::<Key>()),
        Route::Import | Route::Open => (None, of::<Key>()),
        Route::Paste => (of::<PasteRequest>(), of::<Pasted>()),
        Route::Shuffle => (of::<ShuffleRequest>(), of::<Shuffled>()),
        Route::Export => (of::<ExportRequest>(), None),
        Route::Link => (of::<LinkRequest>(), of::<Link>()),
        Route::Playtest => (of::<PlaytestRequest>(), of::<JobMessage<Shares>>()),
        Route::Fair => (of::<ShuffleRequest>(), of::<JobMessage<FairBoard>>()),
        Route::Advise => (of::<AdviseRequest>(), of::<DraftAdvice>()),
        Route::Improve => (of::<ImproveRequest>(), of::<JobMessage<Improved>>()),
        Route::Complete => (of::<CompleteRequest>(), of::<Completed>()),
        Route::Want => (of::<WantRequest>(), of::<TypedWant>()),
        Route::Review => (of::<ReviewRequest>(), of::<JobMessage<Reviewed>>()),
        Route::Fix => (of::<FixRequest>(), of::<Key>()),
        Route::Words => (of::<WordsRequest>(), of::<Entered>()),
        Route::Names => (None, of::<Roster>()),
        Route::Pack => (of::<PackRequest>(), of::<JobMessage<Packed>>()),
        Route::Results => (of::<ResultsRequest>(), of::<Ranked>()),
        Route::Settings => (of::<SettingsRequest>(), of::<Key>()),
    }
}

pub(crate) fn check(
    name: &str,
    title: &str,
    settings: SchemaSettings,
    routes: impl Iterator<Item = (&'static str, Option<Describer>)>,
) {
    let mut generator = settings.into_generator();
    let properties: Map<String, Value> = routes
        .filter_map(|(route, describe)| Some((route.to_owned(), describe?(&mut generator).into())))
        .collect();
    let schema = json!({
        "$schema": generator.settings().meta_schema,
        "title": title,
        "description": "By route. Generated from the types in src/app.",
        "type": "object",
        "properties": properties,
        "definitions": generator.take_definitions(true),
    });
    hold(name, &schema);
}

fn hold(name: &str, schema: &Value) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("grammar/{name}.schema.json"));
    if std::env::var_os("GENERATE").is_some() {
        std::fs::write(&path, format!("{schema:#}\n")).unwrap();
    }
    let committed: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    assert!(committed == *schema, "{name} is stale: run `npm run generate` in tests/browser");
}

// Draft 7, since the generator of the page's types reads no later tuples.
#[test]
fn the_schema_of_requests_is_up_to_date() {
    let routes = Route::ALL.iter().map(|&route| (route.name(), messages(route).0));
    check("builder-request", "Requests", SchemaSettings::draft07().for_deserialize(), routes);
}

#[test]
fn the_schema_of_replies_is_up_to_date() {
    let routes = Route::ALL.iter().map(|&route| (route.name(), messages(route).1));
    let routes = routes.chain([("start", of::<Start>())]);
    check("builder-reply", "Replies", SchemaSettings::draft07().for_serialize(), routes);
}

/// A line of a command's JSON, with the `fields` of simulate's that the command adds.
fn hold_line<T: JsonSchema>(name: &str, fields: &[&str]) {
    let generator = SchemaSettings::draft07().for_serialize().into_generator();
    let mut schema = generator.into_root_schema_for::<T>().to_value();
    let others: Value =
        serde_json::from_str(include_str!("../../../grammar/simulate.schema.json")).unwrap();
    for &field in fields {
        schema["properties"][field] = others["properties"][field].clone();
    }
    hold(name, &schema);
}

#[test]
fn the_schemas_of_a_review_and_a_standing_are_up_to_date() {
    hold_line::<crate::play::review::Review>(
        "review",
        &["version", "mapkey", "source", "line", "seed"],
    );
    hold_line::<crate::app::tournament::Standing>("standings", &["version"]);
}
