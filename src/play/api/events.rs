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
use crate::play::game::{Award, Development, Event, EventKind, Seat};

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
        let Event { turn, seat, kind, dice, .. } = self.event;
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
        match kind {
            EventKind::Rolled(sum) => event!("rolled", "sum": sum, "dice": dice),
            EventKind::Collected(cards) => event!("collected", "resources": Each(cards)),
            EventKind::WentWithout(kind) => {
                event!("wentWithout", "resource": resources::name(kind))
            }
            EventKind::BuiltRoad(_, [start, end]) => {
                event!("builtRoad", "start": start, "end": end)
            }
            EventKind::BuiltSettlement(corner) => event!("builtSettlement", "coordinate": corner),
            EventKind::BuiltCity(corner) => event!("builtCity", "coordinate": corner),
            EventKind::BuiltTower(corner) => event!("builtTower", "coordinate": corner),
            EventKind::Mortgaged(kind, corner, paid) => {
                event!("mortgaged", "type": kind, "coordinate": corner, "resources": Each(paid))
            }
            EventKind::Bought(card) => {
                event!("boughtDevCard", "card": card.map(Development::title))
            }
            EventKind::Played(card) => event!("playedDevCard", "card": card.title()),
            EventKind::Took(cards, from) => {
                event!("took", "resources": Each(cards), "from": from.map(player))
            }
            EventKind::Offered(give, get, _) | EventKind::Traded(give, get, _) => {
                let (trade, cards) = CardTerms::split([give, get]);
                match kind {
                    EventKind::Traded(.., with) => {
                        event!("traded", "trade": trade, "with": with.map(player))
                    }
                    _ => event!("offered", "trade": trade),
                }
                if !cards.is_empty() {
                    map.serialize_entry("devCards", &cards)?;
                }
            }
            EventKind::Countered(..) => event!("answered", "tradeAccepted": false),
            EventKind::Answered(accepts) => event!("answered", "tradeAccepted": accepts),
            EventKind::Cancelled => event!("withdrewOffer"),
            EventKind::Discarded(cards) => event!("discarded", "resources": Each(cards)),
            EventKind::MovedRobber(hex) => event!("movedRobber", "newLocation": hex),
            EventKind::Stole(victim, loot) => {
                event!("stole", "from": player(victim), "resource": loot.map(resources::name))
            }
            EventKind::StoleNothing(victim) => event!("stoleNothing", "from": player(victim)),
            EventKind::Gained(gained) => event!("gainedAward", "award": award(gained)),
            EventKind::Lost(lost) => event!("lostAward", "award": award(lost)),
            EventKind::BuiltShip(_, [start, end]) => {
                event!("builtShip", "start": start, "end": end)
            }
            EventKind::MovedShip([(_, from), (_, [start, end])]) => {
                event!("movedShip", "start": start, "end": end, "previous": Path::between(from))
            }
            EventKind::MovedPirate(hex) => event!("movedPirate", "newLocation": hex),
            EventKind::Picked(cards) => event!("pickedGold", "resources": Each(cards)),
            EventKind::Found(hex, tile) => {
                let (kind, number) = (name_of_terrain(tile.terrain()), Slot::from(tile).number());
                event!("liftedFog", "hexCoordinate": hex, "type": kind, "number": number)
            }
            EventKind::EarnedBonus(points) => event!("earnedBonus", "points": points),
            EventKind::BeganPairedTurn => event!("beganPairedTurn"),
            EventKind::EndedTurn => event!("endedTurn"),
            EventKind::Finished(outcome) => event!("finished", "outcome": name_of_outcome(outcome)),
        }
        map.end()
    }
}
