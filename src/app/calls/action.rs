//! Reading a move as a program spells it.

use serde::Deserialize;
use serde_json::Value;

use super::error::Error;
use crate::base::text::listed;
use crate::play::game::Action;

/// The kinds of move, what goes with them, and an example of that.
const SPELLINGS: [(&[&str], &str, &str); 12] = [
    (
        &["roll", "end", "buy", "knight", "road_building", "accept", "decline", "cancel"],
        "no value",
        "",
    ),
    (&["road", "ship"], "an edge's id", "12"),
    (&["settlement", "city", "tower", "mortgage"], "a corner's id", "12"),
    (&["steal", "trade_with"], "a seat", "1"),
    (&["loaded_roll"], "a roll", "8"),
    (&["monopoly"], "a resource", r#""ore""#),
    (&["plenty", "discard", "gold"], "cards", r#"{"ore": 2}"#),
    (&["robber", "pirate"], "a tile", r#"{"q": 1, "r": 2}"#),
    (&["move_ship"], "two edges", r#"{"from": 12, "to": 20}"#),
    (&["bank"], "a trade", r#"{"give": "ore", "get": "brick", "amount": 1}"#),
    (&["offer"], "terms", r#"{"give": {"ore": 1}, "get": {"brick": 1}, "to": 2}"#),
    (&["counter"], "terms", r#"{"give": {"ore": 1}, "get": {"brick": 1}}"#),
];

/// A move as a save spells it, such as `"end"` or `{"road": 12}`.
pub fn action(spelt: &Value) -> Result<Action, Error> {
    let refused = |_| Error::bad_option(format!("that is no move: {}", cause(spelt)));
    Action::deserialize(spelt).map_err(refused)
}

fn cause(spelt: &Value) -> String {
    let only_field = spelt.as_object().filter(|it| it.len() == 1).and_then(|it| it.iter().next());
    let (kind, given) = match (spelt, only_field) {
        (Value::String(kind), _) => (kind, None),
        (_, Some((kind, value))) => (kind, Some(value)),
        _ => return r#"a move is such as "end" or {"road": 12}"#.into(),
    };
    let Some((_, takes, example)) = SPELLINGS.iter().find(|it| it.0.contains(&kind.as_str()))
    else {
        let kinds = SPELLINGS.iter().flat_map(|it| it.0).map(|kind| format!("`{kind}`"));
        return format!("`{kind}` is not a kind of move; the kinds are {}", listed(kinds));
    };
    match (*example, given) {
        ("", _) => format!("`{kind}` takes {takes}"),
        (_, None) => format!("`{kind}` takes {takes}, such as {example}"),
        (_, Some(given)) => format!("`{kind}` takes {takes}, such as {example}, and not {given}"),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn every_kind_of_move_has_an_example_that_is_read() {
        let mut read = 0;
        for (kinds, _, example) in SPELLINGS {
            for kind in kinds {
                let value = serde_json::from_str::<Value>(example);
                let spelt = value.map_or(json!(kind), |value| json!({ *kind: value }));
                assert_eq!(action(&spelt).unwrap().parts().0, *kind);
                read += 1;
            }
        }
        assert_eq!(json!(schemars::schema_for!(Action))["oneOf"].as_array().unwrap().len(), read);
    }

    #[test]
    fn a_refusal_says_what_the_move_takes() {
        let cause = |spelt| action(&spelt).unwrap_err().message;
        assert!(
            cause(json!({"city": -1})).ends_with("takes a corner's id, such as 12, and not -1")
        );
        assert!(cause(json!({"roll": 3})).ends_with("`roll` takes no value"));
        assert!(cause(json!("jump")).contains("`jump` is not a kind of move"));
        assert!(cause(json!([1])).contains("a move is such as"));
    }
}
