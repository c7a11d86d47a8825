//! A fault in words, and in the terms of whoever asked.

use super::action::{Action, Phase};
use super::corner::Way;
use super::decision::Decision;
use super::fault::Fault;
use super::offer::Offer;
use super::seats::{Seat, Seats};
use super::state::Game;
use crate::base::refusal::Refusal;
use crate::base::text::listed;
use crate::map::board::{CornerId, EdgeId, Resource};
use crate::map::rules::{Amount, Cards, Purchase, Rules, Start};

/// What a front end calls the things on which front ends differ.
pub(crate) struct Vocabulary<'a> {
    pub resource: fn(Resource) -> &'static str,
    pub corner: &'static str,
    pub edge: fn(EdgeId, [CornerId; 2]) -> String,
    /// Whether places are pointed at, so that their ids would mean nothing.
    pub is_pointing: bool,
    /// By seat. A player without a name goes by their colour.
    pub players: &'a [&'a str],
}

impl Vocabulary<'_> {
    pub const OURS: Self = Self {
        resource: Resource::name,
        corner: "node",
        edge: |edge, _| format!("edge {edge}"),
        is_pointing: false,
        players: &[],
    };
}

impl Phase {
    /// What a player has to do, such as "roll the dice".
    pub fn task(self, rules: &Rules) -> &'static str {
        match self {
            Self::SetupSettlement if rules.basements => "place a basement",
            Self::SetupSettlement => "place a settlement",
            Self::SetupRoad | Self::FreeRoad if rules.has_ships() => "place a road or a ship",
            Self::SetupRoad | Self::FreeRoad => "place a road",
            Self::Roll => "roll the dice",
            Self::Discard => "discard",
            Self::Robber if rules.pirate && !rules.robber => "move the pirate",
            Self::Robber if rules.pirate && rules.geese => "move the geese or the pirate",
            Self::Robber if rules.pirate => "move the robber or the pirate",
            Self::Robber if rules.geese => "move the geese",
            Self::Robber => "move the robber",
            Self::Steal => "choose whom to rob",
            Self::Main => "build, trade or end the turn",
            Self::Offer => "settle the offer",
            Self::SpecialBuild => "build, buy or pass",
            Self::Over => "do nothing",
            Self::Gold => "pick cards for gold",
        }
    }
}

/// A move that was refused.
struct Refused<'a> {
    game: &'a Game,
    words: &'a Vocabulary<'a>,
    seat: Seat,
    action: Action,
}

impl Game {
    /// Out of line, so that legal moves pay nothing for the wording.
    #[cold]
    #[inline(never)]
    pub(super) fn refusal(
        &self,
        words: &Vocabulary,
        seat: Seat,
        action: Action,
        fault: Fault,
    ) -> Refusal {
        let fault = match fault {
            Fault::OutOfTurn if seat >= self.players.len() => Fault::NoSuchSeat(seat),
            fault => fault,
        };
        Refusal::new(fault.kind(), Refused { game: self, words, seat, action }.reason(fault))
    }
}

impl Refused<'_> {
    fn player(&self, seat: Seat) -> &str {
        self.words.players.get(seat).copied().unwrap_or(self.game.colour(seat).name())
    }

    fn players(&self, seats: Seats) -> String {
        listed(seats.iter().map(|seat| self.player(seat)))
    }

    fn reason(&self, fault: Fault) -> String {
        let Self { game, seat, words, .. } = *self;
        let (rules, place, robber) = (&game.rules, self.place(), game.rules.name_of_robber());
        let piece =
            if matches!(self.action, Action::Road(_)) { Purchase::Road } else { Purchase::Ship };
        let last = |count: usize| format!("they are 0 to {}", count - 1);
        match fault {
            Fault::OutOfTurn if game.phase() == Phase::Over => "the game is over".into(),
            Fault::OutOfTurn => {
                format!(
                    "it is not your move: {} must {}",
                    self.players(game.due.seats),
                    game.phase().task(rules)
                )
            }
            Fault::Untimely => self.untimely(),
            Fault::NoOffer => "there is no offer on the table".into(),
            Fault::OwnOffer => "the offer is your own".into(),
            Fault::Accepted => "you have accepted the offer".into(),
            Fault::NoCountersLeft => {
                format!("an offer may be countered {} times", Offer::MOST_COUNTERS)
            }
            Fault::FreshCard => "a card can't be played in the turn that it was bought".into(),
            Fault::SecondCard => "you have played a card this turn already".into(),
            Fault::NoTradeInPairedTurn => {
                "in a paired turn you may trade only with the bank".into()
            }

            Fault::NoSuchSeat(seat) => {
                format!("there is no seat {seat}; {}", last(game.players.len()))
            }
            Fault::NoSuchCorner => {
                format!("there is no {place}; {}", last(game.layout.corners.len()))
            }
            Fault::NoSuchEdge => format!("there is no {place}; {}", last(game.layout.ends.len())),
            Fault::NoSuchTile => format!("the {robber} must stand on land, and {place} is not"),

            Fault::NoSuchSea => format!("the pirate must stand on sea, and {place} is not"),
            Fault::EdgeTaken => {
                match self.edge().and_then(|edge| game.pieces.owner(edge.0 as usize, Way::Ship)) {
                    Some(_) => format!("{place} has a ship already"),
                    None => format!("{place} has a road already"),
                }
            }
            Fault::EdgeUnfit if piece == Purchase::Road => {
                format!("a road needs land beside it, and {place} shows none")
            }
            Fault::EdgeUnfit if self.is_along_the_frame() => {
                format!("a ship needs a tile of sea beside it, and {place} has only the frame")
            }
            Fault::EdgeUnfit => format!("a ship needs sea beside it, and {place} shows none"),
            Fault::NewShip => "a ship can't move in the turn that it was built".into(),
            Fault::SecondShipMove => "you have moved a ship this turn already".into(),
            Fault::NoOwnShip => format!("you have no ship at {}", self.origin()),
            Fault::ClosedLine => {
                format!("the ship at {} is not at the open end of a line", self.origin())
            }
            Fault::ShipStays => "the ship must move to another edge".into(),
            Fault::PirateHolds => format!("the pirate holds the ship at {}", self.origin()),
            Fault::PirateBars => format!("the pirate keeps ships off {place}"),
            Fault::PirateStays => "the pirate must move to another tile".into(),
            Fault::CornerOffLand => format!("a building needs land, and {place} shows none"),
            Fault::CornerNoStart if rules.start == Start::Home => {
                format!("everyone starts in the home zone, and {place} is not in it")
            }
            Fault::CornerNoStart => {
                format!("nobody starts on land from under the fog, as at {place}")
            }
            Fault::NotThePicks => {
                format!("you must pick exactly {}, not {}", game.picks_due(), self.cards().total())
            }
            Fault::NoRobber => "this game has no robber".into(),
            Fault::NoPirate => "this game has no pirate".into(),
            Fault::EdgeAwayFromSettlement if words.is_pointing => {
                format!("the {piece} must touch your new {}", rules.name_of(Purchase::Settlement))
            }
            Fault::EdgeAwayFromSettlement => format!(
                "the {piece} must touch your new {} at {} {}",
                rules.name_of(Purchase::Settlement),
                words.corner,
                game.setup_corner(seat).unwrap_or(0)
            ),
            Fault::EdgeBlocked => format!("a {piece} can't go on through an opponent's building"),
            Fault::EdgeUnjoined => self.unjoined(piece),
            Fault::CornerTaken => format!("{place} has a building already"),
            Fault::CornerTooNear => format!("{place} is right beside a building"),
            Fault::CornerUnreached if rules.has_ships() => {
                format!("none of your roads or ships reaches {place}")
            }
            Fault::CornerUnreached => format!("none of your roads reaches {place}"),
            Fault::NotOwn(kind) => {
                format!(
                    "you have no {} at {place}",
                    kind.map_or("building", |kind| rules.name_of(kind))
                )
            }
            Fault::RobberStays => format!("the {robber} must move to another tile"),
            Fault::RobberSpares(other) => {
                format!("the {robber} must spare {}, who has under 3 points", self.player(other))
            }
            Fault::NoVictim(other) => format!(
                "you can't rob {}; beside the {}: {}",
                self.player(other),
                if matches!(game.due.decision, Decision::Steal { by_pirate: true, .. }) {
                    "pirate"
                } else {
                    robber
                },
                self.players(game.victims())
            ),
            Fault::NoTaker(other) => {
                format!("{} has not accepted the offer", self.player(other))
            }

            Fault::NoneLeft(purchase) => self.none_left(purchase),
            Fault::NotHeld(card) => match game.players[seat].holds(card) {
                0 => format!("you have no {} card", card.title()),
                held => format!("you have only {held} of the {} cards", card.title()),
            },
            Fault::CannotPay(purchase) => {
                self.short(&format!("a {} costs", rules.name_of(purchase)), rules.price(purchase))
            }
            Fault::HandShort => self.hand_short(),
            Fault::BankShort => {
                format!("the bank has {}", self.what_is_short(game.bank, self.cards()))
            }

            Fault::NoSuchRoll => format!("two dice make 2 to 12, not {place}"),
            Fault::NotTwoCards => {
                format!("Year of Plenty takes exactly 2 cards, not {}", self.cards().total())
            }
            Fault::NotHalf => {
                format!(
                    "you must discard exactly {}, not {}",
                    game.discard_due(seat),
                    self.cards().total()
                )
            }
            Fault::SameResource(both) => {
                format!("the bank won't trade {0} for {0}", (words.resource)(both))
            }
            Fault::NothingAsked => "ask the bank for more than 0".into(),
            Fault::OneSided => "a trade must have cards on both sides".into(),
            Fault::OnBothSides => "a trade can't have one kind of card on both sides".into(),
            Fault::MoreThanThereIs => "the game has fewer such cards than you ask for".into(),

            Fault::NoFractions => "fractions of a card need the decimal variant".into(),
            Fault::NoLoadedDice => "the dice are not loaded in this game".into(),
            Fault::NoPlayerTrade => "in this game you may trade only with the bank".into(),
            Fault::NoCardTrade => "development cards can't be traded in this game".into(),
            Fault::NoMortgages => "there are no mortgages in this game".into(),
            Fault::NoSuchPurchase(purchase) => {
                format!("this game has no {}", rules.plural_of(purchase))
            }
            Fault::Unplayable(card) => {
                format!("in this game a {} is held, not played", card.title())
            }
        }
    }

    /// The edge that the action puts a piece on.
    fn edge(&self) -> Option<EdgeId> {
        match self.action {
            Action::Road(edge) | Action::Ship(edge) | Action::MoveShip { to: edge, .. } => {
                Some(edge)
            }
            _ => None,
        }
    }

    fn is_along_the_frame(&self) -> bool {
        let edge = self.edge().and_then(|id| self.game.topology().edge(id));
        edge.is_some_and(|edge| edge.hexes().iter().any(|&hex| self.game.board().is_frame(hex)))
    }

    fn name_of(&self, edge: EdgeId) -> String {
        match (edge.0 as usize) < self.game.layout.ends.len() {
            true => (self.words.edge)(edge, self.game.layout.ends_of(edge)),
            false => format!("edge {edge}"),
        }
    }

    /// The edge that a ship would leave.
    fn origin(&self) -> String {
        if let Action::MoveShip { from, .. } = self.action {
            self.name_of(from)
        } else {
            String::new()
        }
    }

    fn unjoined(&self, piece: Purchase) -> String {
        let (game, place) = (self.game, self.place());
        let ends = self.edge().into_iter().flat_map(|edge| game.layout.ends_of(edge));
        let other = if piece == Purchase::Road { Way::Ship } else { Way::Road };
        let meets_other = ends
            .into_iter()
            .any(|end| game.pieces.has_way_at(&game.layout, self.seat, end.0 as usize, other));
        let own = if matches!(self.action, Action::MoveShip { .. }) {
            "other ships"
        } else {
            game.rules.plural_of(piece)
        };
        let why = if meets_other { "; a road and a ship join only at your building" } else { "" };
        format!("{place} joins none of your {own} or buildings{why}")
    }

    /// The place or the number that the action names.
    fn place(&self) -> String {
        match self.action {
            Action::Road(edge) | Action::Ship(edge) | Action::MoveShip { to: edge, .. } => {
                self.name_of(edge)
            }
            Action::Settlement(id)
            | Action::City(id)
            | Action::Tower(id)
            | Action::Mortgage(id) => {
                let is_known = (id.0 as usize) < self.game.layout.corners.len();
                match self.words.is_pointing && is_known {
                    true => format!("that {}", self.words.corner),
                    false => format!("{} {id}", self.words.corner),
                }
            }
            Action::Robber(_) | Action::Pirate(_) if self.words.is_pointing => "that tile".into(),
            Action::Robber(hex) | Action::Pirate(hex) => hex.to_string(),
            Action::LoadedRoll(sum) => sum.to_string(),
            _ => String::new(),
        }
    }

    /// The cards that the action takes from the bank, or gives it.
    fn cards(&self) -> Cards {
        match self.action {
            Action::Plenty(cards) | Action::Discard(cards) | Action::Gold(cards) => cards,
            Action::Bank { get, amount, .. } => Cards::only(get, amount),
            _ => Cards::NONE,
        }
    }

    fn untimely(&self) -> String {
        let (game, rules) = (self.game, &self.game.rules);
        match (game.phase(), self.action) {
            (Phase::Offer, _) if self.seat == game.turn.current => {
                "first trade with someone who accepted, or cancel the offer"
            }
            (Phase::Offer, _) => "first accept or decline the offer",
            (_, Action::Accept | Action::Decline | Action::TradeWith(_) | Action::Cancel) => {
                "there is no offer on the table"
            }
            (Phase::SpecialBuild, _) => {
                "in the special build phase you may only build, buy or pass"
            }
            (Phase::Main, Action::Roll | Action::LoadedRoll(_)) if game.is_paired_turn() => {
                "a paired turn has no roll"
            }
            (Phase::Main, Action::Roll | Action::LoadedRoll(_)) => "you have rolled already",
            (Phase::Main, Action::Discard(_)) => "you have nothing to discard",
            (Phase::Main, Action::Gold(_)) => "you have no cards to pick for gold",
            (Phase::Main, Action::Pirate(_)) if !rules.pirate => "this game has no pirate",
            (Phase::Main, action)
                if matches!(action, Action::Pirate(_)) || rules.pirate && !rules.robber =>
            {
                "the pirate moves and steals only after a 7 or a knight"
            }
            (Phase::Main, _) if !rules.robber => "this game has no robber",
            (Phase::Main, _) if rules.geese => {
                "the geese move and steal only after a 7 or a knight"
            }
            (Phase::Main, _) => "the robber moves and steals only after a 7 or a knight",
            (phase, _) => return format!("first {}", phase.task(rules)),
        }
        .into()
    }

    fn none_left(&self, purchase: Purchase) -> String {
        let rules = &self.game.rules;
        let all = format!("all your {} {}", rules.stock(purchase), rules.plural_of(purchase));
        match purchase {
            Purchase::Card => "no development card is left".into(),
            Purchase::Settlement if rules.cities > 0 => {
                format!("{all} are on the board; a {} frees one", rules.name_of(Purchase::City))
            }
            _ => format!("{all} are built"),
        }
    }

    fn hand_short(&self) -> String {
        match self.action {
            Action::Bank { give, amount, .. } => {
                let price = self.game.bank_price(self.seat, give, amount);
                self.short("the bank asks", Cards::only(give, price))
            }
            Action::Offer { give, .. } | Action::Counter { give, .. } => {
                self.short("you offer", give.resources())
            }
            Action::Accept => {
                let asked = self.game.offer().map(|offer| offer.get.resources());
                self.short("the offer asks for", asked.unwrap_or_default())
            }
            Action::TradeWith(other) => {
                let terms = self.game.offer().and_then(|offer| offer.terms_with(other));
                self.short("the counter-offer asks for", terms.unwrap_or_default()[0].resources())
            }
            _ => self.short("that is", self.cards()),
        }
    }

    fn short(&self, phrase: &str, price: Cards) -> String {
        let held = self.what_is_short(self.game.players[self.seat].hand, price);
        format!("{phrase} {}; you have {held}", price.in_words(self.words.resource))
    }

    /// What there is of the resources that don't suffice, such as "1 ore and no wheat".
    fn what_is_short(&self, held: Cards, price: Cards) -> String {
        listed((price - held).held().map(|(resource, _)| {
            let name = (self.words.resource)(resource);
            match held[resource] {
                Amount::ZERO => format!("no {name}"),
                amount => format!("{amount} {name}"),
            }
        }))
    }
}
