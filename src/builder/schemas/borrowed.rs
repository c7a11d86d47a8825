//! The schemas of other modules' types. A `remote` copy stops compiling when its original changes.

#![allow(dead_code, reason = "the copies are described, and never made")]

use std::ops::RangeInclusive;

use schemars::{JsonSchema, Schema, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::balance::{Rule, Score};
use crate::board::{Colour, Number, Resource, Terrain, Zone};
use crate::builder::refusal::RefusalKind;
use crate::diagnostic::Severity;
use crate::edit::Change;
use crate::hex::Hex;
use crate::notation::Preset;
use crate::render::Theme;
use crate::shape::{Scenario, Shape};
use crate::shuffle::{Desert, Mode, Options, Part, Ports};

macro_rules! described {
    ($($type:ident by $describe:expr;)+) => {$(
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                $describe(generator)
            }
        }
    )+};
}

macro_rules! described_by_names {
    ($($type:ident),+) => {
        described! { $($type by |_| json_schema!({"enum": $type::ALL});)+ }
    };
}

pub(crate) use {described, described_by_names};

described_by_names!(Colour, Desert, Mode, Part, Ports, Preset, RefusalKind);
described_by_names!(Resource, Rule, Scenario, Severity, Shape, Terrain, Theme);
described! {
    Change by ChangeFields::json_schema;
    Hex by HexFields::json_schema;
    Number by |_| json_schema!({"enum": (2..=12).filter_map(Number::new).collect::<Vec<_>>()});
    Options by OptionsFields::json_schema;
    Score by |_| score();
    Zone by |_| json_schema!({"type": "string", "pattern": "^(home|fog|[a-z])$"});
}

/// A line of `mapkey score`, without what the command adds.
fn score() -> Schema {
    const FIELDS: [&str; 5] = ["broken_rules", "resources", "best_corners", "cibi", "skew"];
    let line: Value =
        serde_json::from_str(include_str!("../../../grammar/score.schema.json")).unwrap();
    let properties: Value =
        FIELDS.iter().map(|&field| (field, line["properties"][field].clone())).collect();
    json_schema!({"type": "object", "required": FIELDS, "properties": properties})
}

#[derive(Deserialize, JsonSchema)]
#[serde(remote = "Hex")]
struct HexFields {
    q: i32,
    r: i32,
}

#[derive(Serialize, JsonSchema)]
#[serde(remote = "Change", tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
enum ChangeFields {
    Terrain {
        at: Hex,
        terrain: Terrain,
    },
    Number {
        at: Hex,
        number: Number,
    },
    Swap {
        at: Hex,
        with: Hex,
    },
    AddLand {
        at: Hex,
    },
    Port {
        at: Hex,
        resource: Option<Resource>,
    },
    TurnPort {
        at: Hex,
    },
    Zone {
        at: Hex,
        #[serde(serialize_with = "by_name")]
        zone: Zone,
    },
}

fn by_name<S: serde::Serializer>(zone: &Zone, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(zone)
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(remote = "Options", default, deny_unknown_fields)]
struct OptionsFields {
    mode: Mode,
    only: Vec<Part>,
    locked: Vec<Hex>,
    allow: Vec<Rule>,
    require: Vec<Rule>,
    corner_pips: Option<RangeInclusive<u8>>,
    resource_slack: Option<u8>,
    desert: Desert,
    optimize: bool,
    ports: Ports,
}
