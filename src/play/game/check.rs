//! Whether an action is legal, and if not, what is wrong with it.

use super::action::{Action, Phase};
use super::corner::Way;
use super::fault::{Checked, Fault, ensure};
use super::offer::Offer;
use super::seats::{Seat, Seats};
use super::state::Game;
use super::wording::Vocabulary;
use crate::base::hex::Hex;
use crate::base::refusal::Refusal;
use crate::map::board::{CornerId, EdgeId, Resource};
use crate::map::rules::{Amount, Cards, Development, Goods, Purchase};

impl Game {
    /// Why [`Game::apply`] would refuse `action`, if it would. The reason tells `seat` no secret.
    #[inline]
    pub fn check(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.check_in(&Vocabulary::OURS, seat, action)
    }

    #[inline]
    pub(crate) fn check_in(
        &self,
        words: &Vocabulary,
        seat: Seat,
        action: Action,
    ) -> Result<(), Refusal> {
        self.verify(seat, action).map_err(|fault| self.refusal(words, seat, action, fault))
    }

    #[inline]
    pub(super) fn verify(&self, seat: Seat, action: Action) -> Checked {
        use {Action as A, Phase as P};
        if let A::Counter { give, get } = action {
            self.verify_countering(seat)?;
            return self.verify_terms(seat, give, get);
        }
        ensure(self.may_act(seat), Fault::OutOfTurn)?;
        let is_proposer = seat == self.turn.current;
        match (action, self.phase()) {
            (A::Roll, P::Roll) | (A::End, P::Main | P::SpecialBuild) => Ok(()),
            (A::LoadedRoll(sum), P::Roll) => {
                ensure(self.rules.loaded_dice, Fault::NoLoadedDice)?;
                ensure((2..=12).contains(&sum), Fault::NoSuchRoll)
            }
            (A::Road(edge), P::Main | P::SpecialBuild | P::SetupRoad | P::FreeRoad) => {
                self.verify_edge_for(seat, edge)?;
                self.verify_cost_of(seat, Purchase::Road)
            }
            (A::Ship(edge), P::Main | P::SpecialBuild | P::SetupRoad | P::FreeRoad) => {
                self.verify_berth(seat, edge, None)?;
                self.verify_cost_of(seat, Purchase::Ship)
            }
            (A::MoveShip { from, to }, P::Main) => self.verify_ship_move(seat, from, to),
            (A::Pirate(hex), P::Robber) => self.verify_pirate(hex),
            (A::Gold(cards), P::Gold) => {
                self.verify_fractions(cards)?;
                ensure(cards.total() == self.picks_due(), Fault::NotThePicks)?;
                ensure(self.bank.covers(cards), Fault::BankShort)
            }
            (A::Settlement(corner), P::SetupSettlement) => self.verify_corner_for(seat, corner),
            (A::Settlement(corner), P::Main | P::SpecialBuild) => {
                self.verify_corner_for(seat, corner)?;
                self.verify_means(seat, Purchase::Settlement)
            }
            (A::City(corner), P::Main | P::SpecialBuild) => {
                self.verify_upgrade(seat, corner, Purchase::City)
            }
            (A::Tower(corner), P::Main | P::SpecialBuild) => {
                self.verify_upgrade(seat, corner, Purchase::Tower)
            }
            (A::Mortgage(corner), P::Main) => {
                ensure(self.rules.mortgages, Fault::NoMortgages)?;
                let building = self.pieces.building(self.corner(corner)?);
                ensure(building.is_some_and(|own| own.seat() == seat), Fault::NotOwn(None))
            }
            (A::Buy, P::Main | P::SpecialBuild) => self.verify_means(seat, Purchase::Card),
            (A::Knight, P::Roll | P::Main) => self.verify_card(seat, Development::Knight),
            (A::RoadBuilding, P::Roll | P::Main) => {
                self.verify_card(seat, Development::RoadBuilding)
            }
            (A::Monopoly(_), P::Roll | P::Main) => self.verify_card(seat, Development::Monopoly),
            (A::Plenty(cards), P::Roll | P::Main) => {
                self.verify_card(seat, Development::Plenty)?;
                self.verify_fractions(cards)?;
                ensure(cards.total() == Amount::whole(2), Fault::NotTwoCards)?;
                ensure(self.bank.covers(cards), Fault::BankShort)
            }
            (A::Bank { give, get, amount }, P::Main) => {
                self.verify_bank_trade(seat, give, get, amount)
            }
            (A::Offer { give, get, to }, P::Main) => {
                ensure(self.rules.player_trade, Fault::NoPlayerTrade)?;
                ensure(!self.is_paired_turn(), Fault::NoTradeInPairedTurn)?;
                to.map_or(Ok(()), |to| self.verify_among(to, self.all_but(seat), Fault::OwnOffer))?;
                self.verify_terms(seat, give, get)
            }
            (A::Accept, P::Offer) if !is_proposer => {
                self.offer().map_or(Ok(()), |offer| self.verify_holding(seat, offer.get))
            }
            (A::Decline, P::Offer) if !is_proposer => Ok(()),
            (A::Cancel, P::Offer) if is_proposer => Ok(()),
            (A::TradeWith(other), P::Offer) if is_proposer => self.verify_closing(other),
            (A::Discard(cards), P::Discard) => {
                self.verify_fractions(cards)?;
                ensure(cards.total() == self.discard_due(seat), Fault::NotHalf)?;
                ensure(self.players[seat].hand.covers(cards), Fault::HandShort)
            }
            (A::Robber(hex), P::Robber) => self.verify_robber(hex),
            (A::Steal(victim), P::Steal) => {
                self.verify_among(victim, self.victims(), Fault::NoVictim(victim))
            }
            _ => Err(Fault::Untimely),
        }
    }

    /// A proposer may pick a taker, or cancel, before all have answered.
    #[inline]
    pub(super) fn may_act(&self, seat: Seat) -> bool {
        self.due.seats.contains(seat) || self.offer().is_some() && seat == self.turn.current
    }

    fn verify_among(&self, seat: Seat, seats: Seats, otherwise: Fault) -> Checked {
        ensure(seat < self.players.len(), Fault::NoSuchSeat(seat))?;
        ensure(seats.contains(seat), otherwise)
    }

    /// Whether `seat` may make a counter-offer now, whatever its terms.
    pub(super) fn verify_countering(&self, seat: Seat) -> Checked {
        let offer = self.offer().ok_or(Fault::NoOffer)?;
        let made = offer.counters.iter().filter(|counter| counter.seat == seat).count();
        ensure(seat != self.turn.current, Fault::OwnOffer)?;
        ensure(offer.to.contains(seat), Fault::OutOfTurn)?;
        ensure(!offer.accepted.contains(seat), Fault::Accepted)?;
        ensure(made < Offer::MOST_COUNTERS, Fault::NoCountersLeft)
    }

    pub(super) fn verify_closing(&self, other: Seat) -> Checked {
        ensure(other < self.players.len(), Fault::NoSuchSeat(other))?;
        let terms = self.offer().and_then(|offer| offer.terms_with(other));
        self.verify_holding(self.turn.current, terms.ok_or(Fault::NoTaker(other))?[0])
    }

    fn verify_fractions(&self, cards: Cards) -> Checked {
        let is_whole = || cards.iter().all(|(_, amount)| amount.is_whole());
        ensure(self.rules.decimal || is_whole(), Fault::NoFractions)
    }

    /// Whether `seat` has the piece and the cards.
    #[inline]
    pub(super) fn verify_means(&self, seat: Seat, purchase: Purchase) -> Checked {
        self.verify_supply(seat, purchase)?;
        ensure(
            self.players[seat].hand.covers(self.rules.price(purchase)),
            Fault::CannotPay(purchase),
        )
    }

    #[inline]
    fn verify_supply(&self, seat: Seat, purchase: Purchase) -> Checked {
        match self.left(seat, purchase) {
            0 if self.rules.stock(purchase) == 0 => Err(Fault::NoSuchPurchase(purchase)),
            0 => Err(Fault::NoneLeft(purchase)),
            _ => Ok(()),
        }
    }

    #[inline]
    pub(super) fn left(&self, seat: Seat, purchase: Purchase) -> u32 {
        match purchase {
            Purchase::Card => self.deck_size(),
            piece => self.players[seat].left(piece),
        }
    }

    pub(super) fn verify_card(&self, seat: Seat, card: Development) -> Checked {
        let player = &self.players[seat];
        ensure(player.holds(card) > 0, Fault::NotHeld(card))?;
        ensure(self.rules.allows_playing(card), Fault::Unplayable(card))?;
        ensure(player.ready[card as usize] > 0, Fault::FreshCard)?;
        ensure(self.turn.may_play_card, Fault::SecondCard)
    }

    #[inline]
    fn verify_bank_trade(
        &self,
        seat: Seat,
        give: Resource,
        get: Resource,
        amount: Amount,
    ) -> Checked {
        ensure(give != get, Fault::SameResource(give))?;
        ensure(amount > Amount::ZERO, Fault::NothingAsked)?;
        ensure(amount.is_whole() || self.rules.decimal, Fault::NoFractions)?;
        ensure(self.bank[get] >= amount, Fault::BankShort)?;
        ensure(
            self.players[seat].hand[give] >= self.bank_price(seat, give, amount),
            Fault::HandShort,
        )
    }

    fn verify_terms(&self, seat: Seat, give: Goods, get: Goods) -> Checked {
        ensure(self.rules.card_trade || !give.has_cards() && !get.has_cards(), Fault::NoCardTrade)?;
        ensure(!give.is_empty() && !get.is_empty(), Fault::OneSided)?;
        let (given, asked) = (give.resources(), get.resources());
        let is_apart =
            given.least(asked).is_empty() && give.cards().all(|(card, _)| get.count(card) == 0);
        ensure(is_apart, Fault::OnBothSides)?;
        self.verify_fractions(given + asked)?;
        let is_in_the_deck =
            |(card, count): (Development, u32)| count <= self.rules.deck()[card as usize].into();
        let exists = asked.iter().all(|(_, amount)| amount <= Amount::whole(self.rules.bank));
        ensure(exists && get.cards().all(is_in_the_deck), Fault::MoreThanThereIs)?;
        self.verify_holding(seat, give)
    }

    pub(super) fn verify_holding(&self, seat: Seat, goods: Goods) -> Checked {
        let player = &self.players[seat];
        ensure(player.hand.covers(goods.resources()), Fault::HandShort)?;
        goods
            .cards()
            .try_for_each(|(card, count)| ensure(player.holds(card) >= count, Fault::NotHeld(card)))
    }

    fn verify_robber(&self, hex: Hex) -> Checked {
        ensure(self.rules.robber, Fault::NoRobber)?;
        let tile = self.layout.tile_at(hex).ok_or(Fault::NoSuchTile)?;
        ensure(Some(tile) != self.robber, Fault::RobberStays)?;
        match self.spared() {
            Seats::NONE => Ok(()),
            spared => self.spared_at(tile, spared).map(Fault::RobberSpares).map_or(Ok(()), Err),
        }
    }

    /// Of a road or a ship, which may be free.
    #[inline]
    fn verify_cost_of(&self, seat: Seat, piece: Purchase) -> Checked {
        match self.phase() {
            Phase::SetupRoad | Phase::FreeRoad => self.verify_supply(seat, piece),
            _ => self.verify_means(seat, piece),
        }
    }

    /// The ends of an empty edge that can hold this kind of piece.
    #[inline]
    pub(super) fn verify_empty_edge(&self, edge: EdgeId, way: Way) -> Result<[u16; 2], Fault> {
        let edge = edge.0 as usize;
        let ends = *self.layout.ends.get(edge).ok_or(Fault::NoSuchEdge)?;
        ensure(self.pieces.is_free(edge), Fault::EdgeTaken)?;
        ensure(self.layout.is_plain || self.layout.bears(edge, way), Fault::EdgeUnfit)?;
        Ok(ends)
    }

    /// Whether the place suits a road, whatever it costs.
    pub(super) fn verify_edge_for(&self, seat: Seat, edge: EdgeId) -> Checked {
        let ends = self.verify_empty_edge(edge, Way::Road)?;
        let has_road =
            |&end: &u16| self.pieces.has_way_at(&self.layout, seat, end.into(), Way::Road);
        if let Some(corner) = self.setup_corner(seat) {
            return ensure(ends.contains(&corner), Fault::EdgeAwayFromSettlement);
        }
        match self.pieces.joins(seat, edge.0 as usize) {
            true => Ok(()),
            false if ends.iter().any(has_road) => Err(Fault::EdgeBlocked),
            false => Err(Fault::EdgeUnjoined),
        }
    }

    /// Whether the place suits a settlement, whatever it costs.
    pub(super) fn verify_corner_for(&self, seat: Seat, id: CornerId) -> Checked {
        let corner = self.corner(id)?;
        ensure(self.pieces.building(corner).is_none(), Fault::CornerTaken)?;
        let facts = &self.layout.corners[corner];
        ensure(!facts.tiles.is_empty(), Fault::CornerOffLand)?;
        ensure(self.turn.number > 0 || facts.is_start, Fault::CornerNoStart)?;
        ensure(self.pieces.is_open(corner), Fault::CornerTooNear)?;
        ensure(self.turn.number == 0 || self.pieces.reaches(seat, corner), Fault::CornerUnreached)
    }

    fn verify_upgrade(&self, seat: Seat, id: CornerId, building: Purchase) -> Checked {
        ensure(self.rules.stock(building) > 0, Fault::NoSuchPurchase(building))?;
        let (there, below) =
            (self.pieces.building(self.corner(id)?), Purchase::PIECES[building.level() - 1]);
        let is_own = there.is_some_and(|there| there.seat() == seat && there.kind() == below);
        ensure(is_own, Fault::NotOwn(Some(below)))?;
        self.verify_means(seat, building)
    }

    fn corner(&self, id: CornerId) -> Result<usize, Fault> {
        Some(id.0 as usize)
            .filter(|&corner| corner < self.layout.corners.len())
            .ok_or(Fault::NoSuchCorner)
    }
}
