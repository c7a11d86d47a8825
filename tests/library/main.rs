//! The library, through its public surface.

mod advice;
mod api;
mod api_client;
mod api_rule_sets;
mod api_state;
mod architecture;
mod at_sea;
mod balance;
mod boards;
mod bots;
mod builder;
mod edit;
mod exports;
mod fairness;
mod formats;
mod frames;
mod grammar;
mod imports;
mod lint;
mod notation;
mod pasted;
mod playtest;
mod render;
mod rule_sets;
mod sampling;
#[path = "../common/schema.rs"]
mod schema;
mod settings;
mod shuffle;
mod stalemate;
mod stored;
mod stored_games;
mod support;
mod table;
mod tournament;
mod words;
