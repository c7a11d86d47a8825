//! Writes the schema of a table's replies, and holds `grammar/` to it.

use schemars::generate::SchemaSettings;

use super::{Chart, Choices, Listing, Price, RoomView};
use crate::app::builder::schemas::{check, of};

#[test]
fn the_schema_of_replies_is_up_to_date() {
    let replies = [
        ("table", of::<RoomView>()),
        ("board", of::<Chart>()),
        ("listing", of::<Listing>()),
        ("price", of::<Price>()),
        ("choices", of::<Choices>()),
    ];
    check("table-reply", "Table", SchemaSettings::draft07().for_serialize(), replies.into_iter());
}
