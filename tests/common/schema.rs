//! Holds real output to the schemas in `grammar/`.

use serde_json::Value;

/// A schema that refuses unknown fields. The published ones let later releases add some.
pub struct Schema(jsonschema::Validator);

impl Schema {
    pub fn named(name: &str) -> Self {
        let path = format!("{}/grammar/{name}.schema.json", env!("CARGO_MANIFEST_DIR"));
        let mut schema = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
        close(&mut schema);
        Self(jsonschema::validator_for(&schema).unwrap())
    }

    #[track_caller]
    pub fn parse(&self, json: &str) -> Value {
        let value = serde_json::from_str(json).unwrap();
        if let Err(error) = self.0.validate(&value) {
            panic!("{error} at {}", error.instance_path());
        }
        value
    }
}

fn close(schema: &mut Value) {
    match schema {
        Value::Array(items) => items.iter_mut().for_each(close),
        Value::Object(fields) => {
            fields.values_mut().for_each(close);
            if fields.contains_key("properties") && fields.contains_key("type") {
                fields.entry("additionalProperties").or_insert(false.into());
            }
        }
        _ => {}
    }
}
