//! What everyone can see of a game.

use serde::Serialize;

use crate::app::room::clock::Time;
use crate::app::room::history::{Part, Roll, parts};
use crate::app::room::state::Room;
use crate::app::room::undo::AskedUndo;
use crate::app::room::wish::Wish;
use crate::base::hex::Hex;
use crate::base::text::listed;
use crate::map::board::{CornerId, EdgeId, Resource};
use crate::play::game::{
    Amount, Cards, Counter, Development, Goods, Outcome, Phase, Purchase, Seat, View,
};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Position {
    /// Set-up is 0.
    turn: u32,
    /// Whose turn it is.
    current: Seat,
    /// Who has a move to make.
    waiting: Vec<Seat>,
    /// What for: `setup`, `roll`, `discard`, `robber`, `steal`, `free-road`, `main`, `offer`,
    /// `special-build`, `gold` or `over`.
    phase: &'static str,
    /// That in a sentence, for this seat.
    prompt: String,
    timer: Option<Countdown>,
    roll: Option<Roll>,
    /// How often each sum from 2 to 12 has come up.
    rolls: Vec<u32>,
    /// By seat.
    standings: Vec<Standing>,
    /// Each with its owner.
    roads: Vec<(EdgeId, Seat)>,
    ships: Vec<(EdgeId, Seat)>,
    buildings: Vec<(CornerId, Seat, Purchase)>,
    robber: Option<Hex>,
    /// Whether the robber is a flock of them.
    geese: bool,
    pirate: Option<Hex>,
    /// The longest road's edges.
    route: Vec<EdgeId>,
    /// If it is hidden, only as much of each resource as this seat could take now.
    bank: Cards,
    hidden_bank: bool,
    /// The development cards that are left.
    deck: u32,
    /// A bot's is left out for a seat that was not asked.
    offer: Option<Offer>,
    /// The offers that stand.
    wishes: Vec<Wish>,
    /// The seats whose wishes this seat could take now.
    takeable: Vec<Seat>,
    undo: Option<AskedUndo>,
    ending: Option<Ending>,
}

/// In milliseconds.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Countdown {
    left: Time,
    length: Time,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Standing {
    /// Without the hidden ones, until the game is over.
    points: u32,
    resource_cards: Amount,
    /// Whether a 7 would cost them cards.
    over_limit: bool,
    development_cards: u32,
    knights: u32,
    road_length: u32,
    longest_road: bool,
    largest_army: bool,
    /// All their cards, once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    cards: Option<Goods>,
}

/// From the player whose turn it is.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Offer {
    /// The one that it led to, which an answer may name however many others have come since.
    step: usize,
    give: Goods,
    get: Goods,
    /// Whom it is made to.
    asked: Vec<Seat>,
    accepted: Vec<Seat>,
    counters: Vec<Counter>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Ending {
    winner: Option<Seat>,
    parts: Vec<Part>,
    /// Where the points came from.
    sources: Vec<Source>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Source {
    name: &'static str,
    /// By seat.
    points: Vec<u32>,
}

impl Room {
    pub(super) fn position(&self, seat: Option<Seat>, now: Time) -> Position {
        let view = self.public_view();
        let edges = || view.topology().edges().map(|(id, _)| id);
        let buildings = view.topology().corners().filter_map(|(id, _)| {
            view.building(id).map(|building| (id, building.seat(), building.kind()))
        });
        let countdown = |(ends, _): (Time, Seat)| Countdown {
            left: ends.saturating_sub(now),
            length: self.clock.length,
        };
        let hidden_bank = view.rules().hidden_bank && !self.is_over() && !self.is_replay;
        let picks = seat.and_then(|seat| self.table.game().view(seat).picks_due());
        let at_hand = Cards::counted([picks.map_or(0, Amount::floor).max(2); Resource::COUNT]);
        let is_spared = seat.is_some_and(|seat| self.spared.contains(&seat));
        let holder = view.standings().position(|standing| standing.has_longest_road);
        Position {
            turn: view.turn(),
            current: view.current(),
            waiting: view.waiting_for().filter(|_| !self.is_over()).collect(),
            phase: name_of(if self.is_over() { Phase::Over } else { view.phase() }),
            prompt: self.prompt(seat),
            timer: self.next_timeout().filter(|_| !self.is_replay).map(countdown),
            roll: self.roll,
            rolls: view.rolls().to_vec(),
            standings: (0..self.seats.len()).map(|seat| self.standing(seat)).collect(),
            roads: edges().filter_map(|id| Some((id, view.road(id)?))).collect(),
            ships: edges().filter_map(|id| Some((id, view.ship(id)?))).collect(),
            buildings: buildings.collect(),
            robber: view.robber(),
            geese: view.rules().geese,
            pirate: view.pirate(),
            route: holder.map(|seat| view.route(seat)).unwrap_or_default(),
            bank: if hidden_bank { view.bank().least(at_hand) } else { view.bank() },
            hidden_bank,
            deck: view.deck_size(),
            wishes: self.wishes.clone(),
            takeable: seat
                .iter()
                .flat_map(|&seat| self.wishes_for(seat))
                .map(|wish| wish.seat)
                .collect(),
            undo: self.asked_undo(),
            offer: view.offer().filter(|_| !self.is_over() && !is_spared).map(|offer| Offer {
                step: self.asked_at,
                give: offer.give,
                get: offer.get,
                asked: offer.asked().collect(),
                accepted: offer.takers().collect(),
                counters: offer.counters().collect(),
            }),
            ending: self.is_over().then(|| Ending {
                winner: if let Some(Outcome::Won(seat)) = view.outcome() {
                    Some(seat)
                } else {
                    None
                },
                parts: match view.outcome() {
                    Some(outcome) => self.ending(outcome),
                    None => parts!["The game ends here, at the table's limit of moves"],
                },
                sources: self.sources(),
            }),
        }
    }

    fn standing(&self, seat: Seat) -> Standing {
        let public = self.public_view().standing(seat);
        let open = (self.is_over() || self.is_replay).then(|| self.table.game().view(seat));
        let all_cards = |view: View<'_>| {
            let with = |goods: Goods, &card| goods.with(card, view.holds(card));
            Development::ALL.iter().fold(view.hand().into(), with)
        };
        Standing {
            points: open.map_or(public.points, View::points),
            resource_cards: public.resource_cards,
            over_limit: public.resource_cards > Amount::whole(self.setup.rules.hand_limit),
            development_cards: public.development_cards,
            knights: public.knights,
            road_length: public.road_length,
            longest_road: public.has_longest_road,
            largest_army: public.has_largest_army,
            cards: open.map(all_cards),
        }
    }

    /// Those from which anybody has a point.
    fn sources(&self) -> Vec<Source> {
        let rules = &self.setup.rules;
        let [settlements, cities, towers] = Purchase::BUILDINGS.map(|kind| rules.plural_of(kind));
        let names = [
            settlements,
            cities,
            towers,
            "longest road",
            "largest army",
            "point cards",
            "new regions",
        ];
        let mut sources = names.map(|name| Source { name, points: Vec::new() });
        for seat in 0..self.seats.len() {
            let own = self.table.game().points_by_source(seat);
            let figures = [
                own.settlements,
                own.cities,
                own.towers,
                own.longest_road,
                own.largest_army,
                own.point_cards,
                own.bonus,
            ];
            sources.iter_mut().zip(figures).for_each(|(source, points)| source.points.push(points));
        }
        sources
            .into_iter()
            .filter(|source| source.points.iter().any(|&points| points > 0))
            .collect()
    }

    fn prompt(&self, seat: Option<Seat>) -> String {
        let view = self.public_view();
        let name = |seat| self.player(seat).map_or("", |player| &player.name);
        let is_asked = |&seat: &Seat| {
            view.waiting_for().any(|due| due == seat)
                && self.player(seat).is_ok_and(|player| player.is_played_by_hand())
        };
        let own = seat.filter(is_asked).map(|seat| self.table.game().view(seat));
        let is_proposers = view.waiting_for().eq([view.current()]);
        let is_taker = |seat| view.offer().is_some_and(|offer| offer.terms_with(seat).is_some());
        let has_a_taker = (0..view.rules().players).any(is_taker);
        let task = match view.phase() {
            _ if self.is_over() => return "The game is over".into(),
            Phase::Offer if is_proposers && !has_a_taker => "withdraw the offer, which nobody took",
            Phase::Offer if is_proposers => "pick a partner or withdraw the offer",
            Phase::Offer => "answer the offer",
            phase => phase.task(view.rules()),
        };
        let Some(own) = own else {
            let awaited = listed(view.waiting_for().map(name));
            return match view.phase() {
                _ if !self.is_running() && !self.is_replay => {
                    "Paused until a person is back".into()
                }
                Phase::Main => format!("{awaited} is building and trading"),
                _ => format!("Waiting for {awaited} to {task}"),
            };
        };
        match (own.discard_due(), own.picks_due()) {
            (Some(due), _) => format!("A 7: discard {due} of your cards"),
            (_, Some(due)) => format!("Gold pays: pick {due} from the bank"),
            _ if view.phase() == Phase::SpecialBuild => format!("Between turns: {task}"),
            _ if own.seat() != view.current() => format!("{} offers a trade", name(view.current())),
            _ if view.is_paired_turn() => format!("Your paired turn: {task}"),
            _ => format!("Your turn: {task}"),
        }
    }
}

fn name_of(phase: Phase) -> &'static str {
    match phase {
        Phase::SetupSettlement | Phase::SetupRoad => "setup",
        Phase::Roll => "roll",
        Phase::Discard => "discard",
        Phase::Robber => "robber",
        Phase::Steal => "steal",
        Phase::FreeRoad => "free-road",
        Phase::Main => "main",
        Phase::Offer => "offer",
        Phase::SpecialBuild => "special-build",
        Phase::Gold => "gold",
        Phase::Over => "over",
    }
}
