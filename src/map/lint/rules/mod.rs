//! One file for each rule, named for the problem, with its what, why and example.

mod adjacent_rares;
mod adjacent_reds;
mod adjacent_same_number;
mod adjacent_same_terrain;
mod asymmetric;
mod corner_pips;
mod leading_whitespace;
mod missing_resource;
mod no_desert;
mod no_land;
mod not_in_box;
mod open_coast;
mod open_start;
mod port_faces_no_land;
mod ports_share_corner;
mod prelude;
mod reading;
mod red_gold;
mod repeated_number;
mod resource_pips;
mod rich_port;
mod scarce_resource;
mod separate_islands;
mod stacked_reds;
mod too_small;
mod unearnable_bonus;
mod unfillable;
mod unknown_rule;
mod unmet_want;
mod unplayable_settings;
mod unreachable_land;
mod unused_allow;

pub(super) use reading::READING;
pub(super) use unused_allow::RULE as UNUSED_ALLOW;

/// The rules that look at a board that was read.
pub(super) static LAYOUT: [prelude::Rule; 30] = [
    no_land::RULE,
    too_small::RULE,
    unplayable_settings::RULE,
    unfillable::RULE,
    unmet_want::RULE,
    asymmetric::RULE,
    adjacent_reds::RULE,
    port_faces_no_land::RULE,
    ports_share_corner::RULE,
    missing_resource::RULE,
    scarce_resource::RULE,
    separate_islands::RULE,
    unreachable_land::RULE,
    unearnable_bonus::RULE,
    open_start::RULE,
    red_gold::RULE,
    no_desert::RULE,
    open_coast::RULE,
    leading_whitespace::RULE,
    unknown_rule::RULE,
    unused_allow::RULE,
    not_in_box::RULE,
    adjacent_same_number::RULE,
    adjacent_rares::RULE,
    adjacent_same_terrain::RULE,
    corner_pips::RULE,
    stacked_reds::RULE,
    repeated_number::RULE,
    resource_pips::RULE,
    rich_port::RULE,
];
