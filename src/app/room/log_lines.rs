//! The game's events as lines of the history.

use super::history::{LogLine, Note, Part, Place, Roll, parts};
use super::state::Room;
use crate::base::text::counted;
use crate::map::board::Slot;
use crate::play::game::{Cards, Event, EventKind, Outcome, Purchase, Seat};

impl Room {
    /// The history from line `since` on, as `seat` may see it.
    pub(super) fn lines(&self, seat: Option<Seat>, since: usize) -> impl Iterator<Item = LogLine> {
        self.history.iter().enumerate().skip(since).filter_map(move |(number, note)| match *note {
            Note::Other(ref line) => Some(LogLine::clone(line)),
            Note::Event { number: event, step } => {
                let line = self.line_of(self.table.event(seat, event as usize)?);
                Some(LogLine { number, step: step as usize, ..line })
            }
        })
    }

    fn named(&self, seat: Seat) -> Part {
        self.player(seat).map_or("somebody".into(), Part::from)
    }

    fn line_of(&self, event: Event) -> LogLine {
        let rules = &self.setup.rules;
        let party = |seat: Option<Seat>| seat.map_or("the bank".into(), |seat| self.named(seat));
        let built = |piece| ("built", parts![format!(" built a {}", rules.name_of(piece))]);
        let (kind, rest) = match event.kind {
            EventKind::Rolled(sum) => ("rolled", parts![format!(" rolled {sum}")]),
            EventKind::Collected(cards) => ("collected", parts![" got ", cards]),
            EventKind::WentWithout(resource) => {
                ("went-without", parts![format!(" went without {resource}: the bank is short")])
            }
            EventKind::BuiltRoad(..) => built(Purchase::Road),
            EventKind::BuiltShip(..) => built(Purchase::Ship),
            EventKind::BuiltSettlement(_) => built(Purchase::Settlement),
            EventKind::BuiltCity(_) => built(Purchase::City),
            EventKind::BuiltTower(_) => built(Purchase::Tower),
            EventKind::MovedShip(_) => ("sailed", parts![" moved a ship"]),
            EventKind::Mortgaged(building, _, paid) => (
                "mortgaged",
                parts![format!(" mortgaged a {} for ", rules.name_of(building)), paid],
            ),
            EventKind::Bought(None) => ("bought", parts![" bought a development card"]),
            EventKind::Bought(Some(card)) => {
                ("bought", parts![format!(" bought a development card: {}", card.title())])
            }
            EventKind::Played(card) => ("played", parts![format!(" played {}", card.title())]),
            EventKind::Took(cards, from) => {
                ("took", parts![" took ", cards, " from ", party(from)])
            }
            EventKind::Traded(give, get, with) => {
                ("traded", parts![" gave ", give, " to ", party(with), " for ", get])
            }
            EventKind::Offered(give, get, None) => {
                ("offered", parts![" offered ", give, " for ", get])
            }
            EventKind::Offered(give, get, to) => {
                ("offered", parts![" offered ", party(to), " ", give, " for ", get])
            }
            EventKind::Countered(give, get) => {
                ("countered", parts![" would give ", give, " for ", get])
            }
            EventKind::Answered(true) => ("accepted", parts![" accepted"]),
            EventKind::Answered(false) => ("declined", parts![" declined"]),
            EventKind::Cancelled => ("withdrew", parts![" withdrew the offer"]),
            EventKind::Discarded(cards) => ("discarded", parts![" discarded ", cards]),
            EventKind::MovedRobber(hex) => {
                let tile =
                    self.public_view().board().get(hex).map(Slot::in_words).unwrap_or_default();
                ("robber", parts![format!(" moved the {} to {tile}", rules.name_of_robber())])
            }
            EventKind::MovedPirate(_) => ("robber", parts![" moved the pirate"]),
            EventKind::Stole(victim, loot) => {
                let loot = loot.map_or("a card".into(), |loot| Part::from(Cards::of(loot, 1)));
                ("stole", parts![" stole ", loot, " from ", self.named(victim)])
            }
            EventKind::StoleNothing(victim) => {
                ("stole", parts![" stole nothing from ", self.named(victim)])
            }
            EventKind::Picked(cards) => ("collected", parts![" picked ", cards, " for gold"]),
            EventKind::Found(_, tile) => {
                ("found", parts![format!(" lifted the fog: {}", Slot::from(tile).in_words())])
            }
            EventKind::EarnedBonus(points) => {
                let points = counted(points as usize, "point");
                ("gained", parts![format!(" earned {points} for a new region")])
            }
            EventKind::Gained(award) => ("gained", parts![format!(" gained the {award}")]),
            EventKind::Lost(award) => ("lost", parts![format!(" lost the {award}")]),
            EventKind::BeganPairedTurn => ("paired", parts![" began the paired turn"]),
            EventKind::EndedTurn => ("ended", parts![" ended the turn"]),
            EventKind::Finished(outcome) => {
                return LogLine {
                    kind: "finished",
                    parts: self.ending(outcome),
                    ..LogLine::default()
                };
            }
        };
        LogLine {
            kind,
            seat: Some(event.seat),
            parts: [self.named(event.seat)].into_iter().chain(rest).collect(),
            place: place(event.kind),
            roll: Roll::of(event),
            ..LogLine::default()
        }
    }

    pub(super) fn ending(&self, outcome: Outcome) -> Vec<Part> {
        match outcome {
            Outcome::Won(seat) => parts![self.named(seat), " won the game"],
            Outcome::NoRoom => parts!["The board is too small: no corner was left to start on"],
            Outcome::Stalemate => parts!["Nobody can reach the points any more"],
        }
    }
}

fn place(kind: EventKind) -> Option<Place> {
    Some(match kind {
        EventKind::BuiltRoad(edge, _)
        | EventKind::BuiltShip(edge, _)
        | EventKind::MovedShip([_, (edge, _)]) => Place::Edge(edge),
        EventKind::BuiltSettlement(corner)
        | EventKind::BuiltCity(corner)
        | EventKind::BuiltTower(corner)
        | EventKind::Mortgaged(_, corner, _) => Place::Corner(corner),
        EventKind::MovedRobber(hex) | EventKind::MovedPirate(hex) | EventKind::Found(hex, _) => {
            Place::Tile(hex)
        }
        _ => return None,
    })
}
