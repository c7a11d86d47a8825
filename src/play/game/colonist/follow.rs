//! Making each move of the log in our engine, which so checks the replay.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::change::{Change, Event, Text};
use crate::base::hex::Hex;
use crate::base::object::brief;
use crate::map::board::{Board, Colour, Resource};
use crate::map::formats::colonist::{Map, Replay, resource};
use crate::map::rules::{Amount, Cards, Development};
use crate::play::game::action::{Action, Phase};
use crate::play::game::chance::Draw;
use crate::play::game::seats::Seat;
use crate::play::game::state::Game;

const BUYS: u64 = 1;
const PLACES: u64 = 4;
const BUILDS: u64 = 5;
const ROLLS: u64 = 10;
const MOVES_ROBBER: u64 = 11;
const STEALS: std::ops::RangeInclusive<u64> = 14..=16;
const PLAYS: u64 = 20;
const TAKES_PLENTY: u64 = 21;
const DISCARDS: u64 = 55;
const TAKES_MONOPOLY: u64 = 86;
const TRADES: u64 = 115;
const TRADES_WITH_BANK: u64 = 116;
/// By their codes, from 11.
const CARDS: [Development; 5] = {
    use Development::*;
    [Knight, Point, Monopoly, RoadBuilding, Plenty]
};

type Made = Result<(), String>;

pub(in crate::play::game) struct Followed {
    pub start: Game,
    /// By seat.
    pub names: Vec<String>,
    pub actions: Vec<(Seat, Action)>,
    pub draws: BTreeMap<usize, Draw>,
}

struct Follower<'a> {
    colours: &'a [u32],
    map: &'a Map,
    origin: Hex,
    game: Game,
    so_far: Followed,
}

pub(in crate::play::game) fn game(replay: &Replay<'_>) -> Result<Followed, String> {
    let (board, origin) = replay.board()?;
    let start = Game::new(&Board::whole(board), 0.into()).map_err(|refusal| refusal.to_string())?;
    let name = |(seat, &colour)| {
        let user = replay.player_user_states.iter().find(|it| it.selected_color == Some(colour));
        user.and_then(|user| user.username.clone()).unwrap_or(Colour::of_seat(seat).to_string())
    };
    let names = replay.play_order.iter().enumerate().map(name).collect();
    let mut follower = Follower {
        colours: &replay.play_order,
        map: &replay.event_history.initial_state.map_state,
        origin,
        game: start.clone(),
        so_far: Followed { start, names, actions: Vec::new(), draws: BTreeMap::new() },
    };
    for (event, number) in replay.event_history.events.iter().zip(1..) {
        let event = serde_json::from_str::<Event>(event.get()).map_err(|error| brief(&error));
        let followed = event.and_then(|event| follower.follow(event.state_change));
        followed.map_err(|why| format!("in event {number}, {why}"))?;
    }
    Ok(follower.so_far)
}

fn cards(codes: &[u32]) -> Result<Cards, String> {
    let card = |&code: &u32| Some((resource(code)?, Amount::ONE));
    let cards: Option<Cards> = codes.iter().take(500).map(card).collect();
    cards.ok_or("a card is hidden, or is none of the base game's".into())
}

fn development(code: u32) -> Result<Development, String> {
    let card = CARDS.get(code.wrapping_sub(11) as usize).copied();
    card.ok_or("a development card is hidden, or is none of the base game's".into())
}

impl Follower<'_> {
    fn follow(&mut self, mut change: Change) -> Made {
        let lines = std::mem::take(&mut change.game_log_state).into_values();
        for text in lines.filter_map(|line| line?.text) {
            if self.game.outcome().is_none() {
                let kind = text["type"].as_u64().unwrap_or(0);
                let text = || Text::deserialize(&text).map_err(|error| brief(&error));
                self.follow_line(kind, text, &mut change)?;
            }
        }
        // A replay that our rules would go on from otherwise is refused, and not misread.
        match self.differences(&change)?.first() {
            Some(&(seat, theirs)) if self.game.outcome().is_none() => Err(format!(
                "{} holds {theirs}, and by the rules would hold {}",
                self.so_far.names[seat],
                self.game.view(seat).hand()
            )),
            _ => Ok(()),
        }
    }

    fn follow_line(
        &mut self,
        kind: u64,
        text: impl Fn() -> Result<Text, String>,
        change: &mut Change,
    ) -> Made {
        let (action, draw) = match kind {
            BUYS => (Action::Buy, Some(Draw::Card(self.bought(text()?.player_color, change)?))),
            PLACES | BUILDS => (self.built(text()?.piece_enum, change)?, None),
            ROLLS => (Action::Roll, Some(Draw::Dice([text()?.first_dice, text()?.second_dice]))),
            MOVES_ROBBER => {
                let id = change.mechanic_robber_state.location_tile_index;
                let tile = id.and_then(|id| self.map.tile_hex_states.get(&id));
                (Action::Robber(tile.ok_or("the robber has no tile")?.hex(self.origin)), None)
            }
            // Each theft has a line for the thief, for the victim and for the others.
            _ if STEALS.contains(&kind) && self.game.phase() == Phase::Steal => {
                return self.steal(change);
            }
            PLAYS => match development(text()?.card_enum)? {
                Development::Knight => (Action::Knight, None),
                Development::RoadBuilding => (Action::RoadBuilding, None),
                // The next line says what they take.
                _ => return Ok(()),
            },
            TAKES_PLENTY => (Action::Plenty(cards(&text()?.card_enums)?), None),
            TAKES_MONOPOLY => (
                Action::Monopoly(resource(text()?.card_enum).ok_or("Monopoly names no resource")?),
                None,
            ),
            DISCARDS => (Action::Discard(cards(&text()?.card_enums)?), None),
            TRADES => return self.trade(&text()?),
            TRADES_WITH_BANK => return self.trade_with_bank(&text()?),
            _ => return Ok(()),
        };
        self.make(self.seat(text()?.player_color)?, action, draw)
    }

    fn seat(&self, colour: u32) -> Result<Seat, String> {
        let seat = self.colours.iter().position(|&own| own == colour);
        seat.ok_or_else(|| format!("the colour {colour} is not in `playOrder`"))
    }

    /// The log has no line for a pass between turns or for a theft of nothing, so those are made
    /// as they are needed, and the ends of turns too.
    fn make(&mut self, seat: Seat, action: Action, draw: Option<Draw>) -> Made {
        for _ in 0..=self.colours.len() + 1 {
            let Some(due) = self.game.next_to_act() else { return Ok(()) };
            let (view, is_legal) = (self.game.view(due), self.game.view(seat).is_legal(action));
            let penniless = view.victims().find(|&it| self.game.view(it).hand().is_empty());
            let first = match (view.phase(), penniless) {
                _ if is_legal => break,
                (Phase::Steal, Some(victim)) => Action::Steal(victim),
                (Phase::Main, _) if due != seat => Action::End,
                (Phase::SpecialBuild, _) => Action::End,
                _ => break,
            };
            self.apply(due, first, None)?;
        }
        self.apply(seat, action, draw)
    }

    fn apply(&mut self, seat: Seat, action: Action, draw: Option<Draw>) -> Made {
        let given = draw.map_or(Ok(()), |draw| self.game.give(action, draw));
        given.and_then(|()| self.game.apply(seat, action)).map_err(|refusal| {
            format!("{}'s {} is refused: {refusal}", self.so_far.names[seat], action.parts().0)
        })?;
        self.so_far.draws.extend(draw.map(|draw| (self.so_far.actions.len(), draw)));
        self.so_far.actions.push((seat, action));
        Ok(())
    }

    /// The seats whose hands after the event are not those that they have now, with those hands.
    fn differences(&self, change: &Change) -> Result<Vec<(Seat, Cards)>, String> {
        let mut found = Vec::new();
        for (&colour, player) in &change.player_states {
            let Some(codes) = &player.resource_cards.cards else { continue };
            let (seat, theirs) = (self.seat(colour)?, cards(codes)?);
            found.extend((theirs != self.game.view(seat).hand()).then_some((seat, theirs)));
        }
        Ok(found)
    }

    fn bought(&self, colour: u32, change: &Change) -> Result<Development, String> {
        let player = change.mechanic_development_cards_state.players.get(&colour);
        let codes = player.and_then(|it| it.development_cards.cards.as_ref()).into_iter().flatten();
        let held = codes.map(|&code| development(code)).collect::<Result<Vec<_>, _>>()?;
        let view = self.game.view(self.seat(colour)?);
        let is_new =
            |&card: &_| held.iter().filter(|&&it| it == card).count() > view.holds(card) as usize;
        CARDS.into_iter().find(is_new).ok_or("the card that was bought is not shown".into())
    }

    fn built(&self, piece: Option<u32>, change: &mut Change) -> Result<Action, String> {
        let (places, topology) = (&mut change.map_state, self.game.topology());
        let mut corner = || {
            let place =
                self.map.tile_corner_states.get(&places.tile_corner_states.pop_first()?.0)?;
            topology.corner_id(place.corner(self.origin)?)
        };
        let mut edge = || {
            let place = self.map.tile_edge_states.get(&places.tile_edge_states.pop_first()?.0)?;
            topology.edge_id(place.hex(self.origin).edge(place.side()?))
        };
        let action = match piece {
            Some(0) => edge().map(Action::Road),
            Some(2) => corner().map(Action::Settlement),
            Some(3) => corner().map(Action::City),
            _ => return Err("a piece is none of the base game's".into()),
        };
        action.ok_or("a piece has no place on the board".into())
    }

    fn steal(&mut self, change: &Change) -> Made {
        let loss = |(seat, theirs): (Seat, Cards)| {
            Some((seat, (self.game.view(seat).hand() - theirs).held().next()?.0))
        };
        let (victim, loot): (Seat, Resource) = self
            .differences(change)?
            .into_iter()
            .find_map(loss)
            .ok_or("a theft changes no hand")?;
        let thief = self.game.public_view().current();
        self.make(thief, Action::Steal(victim), Some(Draw::Loot(loot)))
    }

    /// As an offer from the player whose turn it is, whoever proposed it.
    fn trade(&mut self, text: &Text) -> Made {
        let mut seats = [self.seat(text.player_color)?, self.seat(text.accepting_player_color)?];
        let (given, received) = (cards(&text.given_card_enums)?, cards(&text.received_card_enums)?);
        let mut sides = [given - received, received - given];
        if seats[1] == self.game.public_view().current() {
            seats.reverse();
            sides.reverse();
        }
        let offer =
            Action::Offer { give: sides[0].into(), get: sides[1].into(), to: Some(seats[1]) };
        self.make(seats[0], offer, None)?;
        self.make(seats[1], Action::Accept, None)?;
        self.make(seats[0], Action::TradeWith(seats[1]), None)
    }

    /// One line may hold several trades.
    fn trade_with_bank(&mut self, text: &Text) -> Made {
        let (seat, mut left) = (self.seat(text.player_color)?, cards(&text.given_card_enums)?);
        for get in text.received_card_enums.iter().filter_map(|&code| resource(code)) {
            let rates = self.game.view(seat).rates();
            let paid = left.held().find(|&(give, held)| give != get && held >= rates[give]);
            let (give, _) = paid.ok_or("the bank is paid too little")?;
            left -= Cards::only(give, rates[give]);
            self.make(seat, Action::Bank { give, get, amount: Amount::ONE }, None)?;
        }
        Ok(())
    }
}
