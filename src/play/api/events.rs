//! Events as JSON, in the API's names.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::board::name_of_terrain;
use super::moves::Path;
use super::resources::{self, Each};
use super::roster::Roster;
use super::state::name_of_outcome;
use super::terms::CardTerms;
use crate::map::board::Slot;
use crate::play::game::{Award, Deed, Development, Event, Seat};

/// Numbered events, which have lost the secrets that their reader may not know.
pub(super) struct Events<'a> {
    pub roster: &'a Roster,
    pub events: &'a [(usize, Event)],
}

impl Serialize for Events<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let roster = self.roster;
        serializer.collect_seq(self.events.iter().map(|&(id, event)| Numbered {
            roster,
            id,
            event,
        }))
    }
}

struct Numbered<'a> {
    roster: &'a Roster,
    id: usize,
    event: Event,
}

impl Serialize for Numbered<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Event { turn, seat, deed, dice, .. } = self.event;
        let mut map = serializer.serialize_map(None)?;
        macro_rules! event {
            ($name:literal $(, $field:literal: $value:expr)*) => {{
                map.serialize_entry("event", $name)?;
                $(map.serialize_entry($field, &$value)?;)*
            }};
        }
        let player = |seat: Seat| self.roster.id_of(seat);
        let award = |award| match award {
            Award::LongestRoad => "longestRoad",
            Award::LargestArmy => "largestArmy",
        };
        map.serialize_entry("id", &self.id)?;
        map.serialize_entry("turn", &turn)?;
        map.serialize_entry("player", &player(seat))?;
        match deed {
            Deed::Rolled(sum) => event!("rolled", "sum": sum, "dice": dice),
            Deed::Collected(cards) => event!("collected", "resources": Each(cards)),
            Deed::WentWithout(kind) => event!("wentWithout", "resource": resources::name(kind)),
            Deed::BuiltRoad(_, [start, end]) => event!("builtRoad", "start": start, "end": end),
            Deed::BuiltSettlement(corner) => event!("builtSettlement", "coordinate": corner),
            Deed::BuiltCity(corner) => event!("builtCity", "coordinate": corner),
            Deed::BuiltTower(corner) => event!("builtTower", "coordinate": corner),
            Deed::Mortgaged(kind, corner, paid) => {
                event!("mortgaged", "type": kind, "coordinate": corner, "resources": Each(paid))
            }
            Deed::Bought(card) => event!("boughtDevCard", "card": card.map(Development::title)),
            Deed::Played(card) => event!("playedDevCard", "card": card.title()),
            Deed::Took(cards, from) => {
                event!("took", "resources": Each(cards), "from": from.map(player))
            }
            Deed::Offered(give, get, _) | Deed::Traded(give, get, _) => {
                let (trade, cards) = CardTerms::split([give, get]);
                match deed {
                    Deed::Traded(.., with) => {
                        event!("traded", "trade": trade, "with": with.map(player))
                    }
                    _ => event!("offered", "trade": trade),
                }
                if !cards.is_empty() {
                    map.serialize_entry("devCards", &cards)?;
                }
            }
            Deed::Countered(..) => event!("answered", "tradeAccepted": false),
            Deed::Answered(accepts) => event!("answered", "tradeAccepted": accepts),
            Deed::Cancelled => event!("withdrewOffer"),
            Deed::Discarded(cards) => event!("discarded", "resources": Each(cards)),
            Deed::MovedRobber(hex) => event!("movedRobber", "newLocation": hex),
            Deed::Stole(victim, loot) => {
                event!("stole", "from": player(victim), "resource": loot.map(resources::name))
            }
            Deed::StoleNothing(victim) => event!("stoleNothing", "from": player(victim)),
            Deed::Gained(gained) => event!("gainedAward", "award": award(gained)),
            Deed::Lost(lost) => event!("lostAward", "award": award(lost)),
            Deed::BuiltShip(_, [start, end]) => event!("builtShip", "start": start, "end": end),
            Deed::MovedShip([(_, from), (_, [start, end])]) => {
                event!("movedShip", "start": start, "end": end, "previous": Path::between(from))
            }
            Deed::MovedPirate(hex) => event!("movedPirate", "newLocation": hex),
            Deed::Picked(cards) => event!("pickedGold", "resources": Each(cards)),
            Deed::Found(hex, tile) => {
                let (kind, number) = (name_of_terrain(tile.terrain()), Slot::from(tile).number());
                event!("liftedFog", "hexCoordinate": hex, "type": kind, "number": number)
            }
            Deed::EarnedBonus(points) => event!("earnedBonus", "points": points),
            Deed::BeganPairedTurn => event!("beganPairedTurn"),
            Deed::EndedTurn => event!("endedTurn"),
            Deed::Finished(outcome) => event!("finished", "outcome": name_of_outcome(outcome)),
        }
        map.end()
    }
}
