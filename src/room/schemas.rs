//! Writes the schema of a table's replies, and holds `grammar/` to it.

use schemars::generate::SchemaSettings;
use schemars::json_schema;

use super::{Chart, Choices, Listing, Price, Sight};
use crate::board::{CornerId, EdgeId};
use crate::bots::Kind;
use crate::builder::schemas::{check, described, described_by_names, of};
use crate::game::{Amount, Cards, Development, Edition, Goods, Purchase};

described_by_names!(Development, Edition, Kind, Purchase);
described! {
    Amount by |_| json_schema!({"type": "number", "minimum": 0});
    Cards by |_| json_schema!({"type": "object", "additionalProperties": {"type": "number"}});
    Goods by |_| json_schema!({"type": "object", "additionalProperties": {"type": "number"}});
    CornerId by |_| json_schema!({"type": "integer", "minimum": 0});
    EdgeId by |_| json_schema!({"type": "integer", "minimum": 0});
}

#[test]
fn the_schema_of_replies_is_up_to_date() {
    let replies = [
        ("table", of::<Sight>()),
        ("board", of::<Chart>()),
        ("listing", of::<Listing>()),
        ("price", of::<Price>()),
        ("choices", of::<Choices>()),
    ];
    check("table-reply", "Table", SchemaSettings::draft07().for_serialize(), replies.into_iter());
}
