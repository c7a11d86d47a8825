//! The game's events as lines of the history.

use super::history::{Line, Note, Part, Place, Roll, parts};
use super::state::Room;
use crate::base::text::counted;
use crate::map::board::Slot;
use crate::play::game::{Cards, Deed, Event, Outcome, Purchase, Seat};

impl Room {
    /// The history from line `since` on, as `seat` may see it.
    pub(super) fn lines(&self, seat: Option<Seat>, since: usize) -> impl Iterator<Item = Line> {
        self.history.iter().enumerate().skip(since).filter_map(move |(number, note)| match *note {
            Note::Other(ref line) => Some(Line::clone(line)),
            Note::Event { number: event, step } => {
                let line = self.tell(self.table.event(seat, event as usize)?);
                Some(Line { number, step: step as usize, ..line })
            }
        })
    }

    fn named(&self, seat: Seat) -> Part {
        self.player(seat).map_or("somebody".into(), Part::from)
    }

    fn tell(&self, event: Event) -> Line {
        let rules = &self.setup.rules;
        let party = |seat: Option<Seat>| seat.map_or("the bank".into(), |seat| self.named(seat));
        let built = |piece| ("built", parts![format!(" built a {}", rules.name_of(piece))]);
        let (kind, rest) = match event.deed {
            Deed::Rolled(sum) => ("rolled", parts![format!(" rolled {sum}")]),
            Deed::Collected(cards) => ("collected", parts![" got ", cards]),
            Deed::WentWithout(resource) => {
                ("went-without", parts![format!(" went without {resource}: the bank is short")])
            }
            Deed::BuiltRoad(..) => built(Purchase::Road),
            Deed::BuiltShip(..) => built(Purchase::Ship),
            Deed::BuiltSettlement(_) => built(Purchase::Settlement),
            Deed::BuiltCity(_) => built(Purchase::City),
            Deed::BuiltTower(_) => built(Purchase::Tower),
            Deed::MovedShip(_) => ("sailed", parts![" moved a ship"]),
            Deed::Mortgaged(building, _, paid) => (
                "mortgaged",
                parts![format!(" mortgaged a {} for ", rules.name_of(building)), paid],
            ),
            Deed::Bought(None) => ("bought", parts![" bought a development card"]),
            Deed::Bought(Some(card)) => {
                ("bought", parts![format!(" bought a development card: {}", card.title())])
            }
            Deed::Played(card) => ("played", parts![format!(" played {}", card.title())]),
            Deed::Took(cards, from) => ("took", parts![" took ", cards, " from ", party(from)]),
            Deed::Traded(give, get, with) => {
                ("traded", parts![" gave ", give, " to ", party(with), " for ", get])
            }
            Deed::Offered(give, get, None) => ("offered", parts![" offered ", give, " for ", get]),
            Deed::Offered(give, get, to) => {
                ("offered", parts![" offered ", party(to), " ", give, " for ", get])
            }
            Deed::Countered(give, get) => ("countered", parts![" would give ", give, " for ", get]),
            Deed::Answered(true) => ("accepted", parts![" accepted"]),
            Deed::Answered(false) => ("declined", parts![" declined"]),
            Deed::Cancelled => ("withdrew", parts![" withdrew the offer"]),
            Deed::Discarded(cards) => ("discarded", parts![" discarded ", cards]),
            Deed::MovedRobber(hex) => {
                let tile = self.view().board().get(hex).map(Slot::in_words).unwrap_or_default();
                ("robber", parts![format!(" moved the {} to {tile}", rules.name_of_robber())])
            }
            Deed::MovedPirate(_) => ("robber", parts![" moved the pirate"]),
            Deed::Stole(victim, loot) => {
                let loot = loot.map_or("a card".into(), |loot| Part::from(Cards::of(loot, 1)));
                ("stole", parts![" stole ", loot, " from ", self.named(victim)])
            }
            Deed::StoleNothing(victim) => {
                ("stole", parts![" stole nothing from ", self.named(victim)])
            }
            Deed::Picked(cards) => ("collected", parts![" picked ", cards, " for gold"]),
            Deed::Found(_, tile) => {
                ("found", parts![format!(" lifted the fog: {}", Slot::from(tile).in_words())])
            }
            Deed::EarnedBonus(points) => {
                let points = counted(points as usize, "point");
                ("gained", parts![format!(" earned {points} for a new region")])
            }
            Deed::Gained(award) => ("gained", parts![format!(" gained the {award}")]),
            Deed::Lost(award) => ("lost", parts![format!(" lost the {award}")]),
            Deed::BeganPairedTurn => ("paired", parts![" began the paired turn"]),
            Deed::EndedTurn => ("ended", parts![" ended the turn"]),
            Deed::Finished(outcome) => {
                return Line { kind: "finished", parts: self.ending(outcome), ..Line::default() };
            }
        };
        Line {
            kind,
            seat: Some(event.seat),
            parts: [self.named(event.seat)].into_iter().chain(rest).collect(),
            place: place(event.deed),
            roll: match event.deed {
                Deed::Rolled(sum) => Some(Roll { sum, dice: event.dice }),
                _ => None,
            },
            ..Line::default()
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

fn place(deed: Deed) -> Option<Place> {
    Some(match deed {
        Deed::BuiltRoad(edge, _) | Deed::BuiltShip(edge, _) | Deed::MovedShip([_, (edge, _)]) => {
            Place::Edge(edge)
        }
        Deed::BuiltSettlement(corner)
        | Deed::BuiltCity(corner)
        | Deed::BuiltTower(corner)
        | Deed::Mortgaged(_, corner, _) => Place::Corner(corner),
        Deed::MovedRobber(hex) | Deed::MovedPirate(hex) | Deed::Found(hex, _) => Place::Tile(hex),
        _ => return None,
    })
}
