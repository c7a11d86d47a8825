//! Holds real output to the schemas in `grammar/`.

use serde_json::Value;

/// A schema that refuses unknown fields. The published ones let later releases add some.
pub struct Schema(jsonschema::Validator);

/// Where one schema finds another that it refers to.
struct Grammar;

impl jsonschema::Retrieve for Grammar {
    fn retrieve(
        &self,
        uri: &jsonschema::Uri<String>,
    ) -> Result<Value, Box<dyn std::error::Error + Send + Sync>> {
        Ok(closed(uri.path().as_str().trim_start_matches('/')))
    }
}

impl Schema {
    pub fn named(name: &str) -> Self {
        let file = format!("{name}.schema.json");
        let options = jsonschema::options().with_base_uri(format!("file:///{file}"));
        Self(options.with_retriever(Grammar).build(&closed(&file)).unwrap())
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

fn closed(file: &str) -> Value {
    let path = format!("{}/grammar/{file}", env!("CARGO_MANIFEST_DIR"));
    let mut schema = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    close(&mut schema);
    schema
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
