//! Whether an action is legal, and if not, why.

use super::{Action, Amount, Cards, Development, Game, Phase, Refusal, Seat};
use crate::board::{Colour, CornerId, EdgeId};
use crate::text::listed;

type Verdict = Result<(), Refusal>;

impl Game {
    /// Why [`Game::apply`] would refuse `action`, if it would. The reason tells `seat` no secret.
    #[inline]
    pub fn check(&self, seat: Seat, action: Action) -> Verdict {
        use {Action as A, Phase as P};
        if !self.may_act(seat) {
            return Err(self.out_of_turn(seat));
        }
        let is_proposer = seat == self.current;
        match (action, self.phase) {
            (A::Roll, P::Roll) | (A::End, P::Main | P::SpecialBuild) => Ok(()),
            (A::LoadedRoll(sum), P::Roll) => {
                require!(self.rules.loaded_dice, "the dice are not loaded in this game");
                require!((2..=12).contains(&sum), "two dice make 2 to 12, not {sum}");
                Ok(())
            }
            (A::Road(edge), P::Main | P::SpecialBuild | P::SetupRoad | P::FreeRoad) => {
                self.check_road(seat, edge)
            }
            (A::Settlement(corner), P::Main | P::SpecialBuild | P::SetupSettlement) => {
                self.check_settlement(seat, corner)
            }
            (A::City(corner), P::Main | P::SpecialBuild) => self.check_city(seat, corner),
            (A::Buy, P::Main | P::SpecialBuild) => {
                require!(self.deck_size() > 0, "no development card is left");
                self.check_price(seat, "a development card costs", Cards::DEVELOPMENT)
            }
            (A::Knight, P::Roll | P::Main) => self.check_card(seat, Development::Knight),
            (A::RoadBuilding, P::Roll | P::Main) => {
                self.check_card(seat, Development::RoadBuilding)
            }
            (A::Monopoly(_), P::Roll | P::Main) => self.check_card(seat, Development::Monopoly),
            (A::Plenty(cards), P::Roll | P::Main) => {
                self.check_card(seat, Development::Plenty)?;
                self.check_fractions(cards)?;
                require!(
                    cards.total() == Amount::whole(2),
                    "Year of Plenty takes exactly 2 cards, not {}",
                    cards.total()
                );
                self.check_bank(cards)
            }
            (A::Bank { give, get, amount }, P::Main) => {
                require!(give != get, "the bank won't trade {give} for {get}");
                require!(amount > Amount::ZERO, "ask the bank for more than 0");
                let (wanted, price) =
                    (Cards::only(get, amount), self.bank_price(seat, give, amount));
                if !amount.is_whole() {
                    self.check_fractions(wanted)?;
                }
                self.check_bank(wanted)?;
                self.check_price(seat, "the bank asks", Cards::only(give, price))
            }
            (A::Offer { give, get }, P::Main) => self.check_offer(seat, give, get),
            (A::Accept, P::Offer) if !is_proposer => {
                self.check_price(seat, "the offer asks for", self.offer.get)
            }
            (A::Decline, P::Offer) if !is_proposer => Ok(()),
            (A::Cancel, P::Offer) if is_proposer => Ok(()),
            (A::TradeWith(other), P::Offer) if is_proposer => {
                self.check_seat(other)?;
                require!(
                    self.offer.accepted >> other & 1 == 1,
                    "{} has not accepted the offer",
                    Colour::of_seat(other)
                );
                Ok(())
            }
            (A::Discard(cards), P::Discard) => {
                self.check_fractions(cards)?;
                let due = self.discard_due(seat);
                require!(
                    cards.total() == due,
                    "you must discard exactly {due}, not {}",
                    cards.total()
                );
                self.check_price(seat, "that is", cards)
            }
            (A::Robber(hex), P::Robber) => {
                let field = self.map.field_at(hex);
                require!(field.is_some(), "the robber must stand on land, and {hex} is not");
                require!(field != self.robber, "the robber must move to another tile");
                Ok(())
            }
            (A::Steal(victim), P::Steal) => {
                self.check_seat(victim)?;
                let victims =
                    || listed(super::bits::ones(self.victims.into()).map(Colour::of_seat));
                require!(
                    self.victims >> victim & 1 == 1,
                    "you can't rob {}; beside the robber with a card: {}",
                    Colour::of_seat(victim),
                    victims()
                );
                Ok(())
            }
            _ => Err(self.untimely(seat, action)),
        }
    }

    /// A proposer may pick a taker, or cancel, before all have answered.
    #[inline]
    pub(super) fn may_act(&self, seat: Seat) -> bool {
        seat < self.players.len() && self.waiting >> seat & 1 == 1
            || self.phase == Phase::Offer && seat == self.current
    }

    #[cold]
    fn out_of_turn(&self, seat: Seat) -> Refusal {
        let waited_for = listed(super::bits::ones(self.waiting.into()).map(Colour::of_seat));
        match self.check_seat(seat) {
            Err(refusal) => refusal,
            Ok(()) if self.phase == Phase::Over => refusal!("the game is over"),
            Ok(()) => refusal!("it is not your move: {waited_for} must {}", self.phase.task()),
        }
    }

    #[cold]
    fn untimely(&self, seat: Seat, action: Action) -> Refusal {
        match (self.phase, action) {
            (Phase::Offer, _) if seat == self.current => {
                refusal!("first trade with someone who accepted, or cancel the offer")
            }
            (Phase::Offer, _) => refusal!("first accept or decline the offer"),
            (_, Action::Accept | Action::Decline | Action::TradeWith(_) | Action::Cancel) => {
                refusal!("there is no offer on the table")
            }
            (Phase::SpecialBuild, _) => {
                refusal!("in the special build phase you may only build, buy or pass")
            }
            (Phase::Main, Action::Roll | Action::LoadedRoll(_)) => {
                refusal!("you have rolled already")
            }
            (Phase::Main, Action::Discard(_)) => refusal!("you have nothing to discard"),
            (Phase::Main, _) => refusal!("the robber moves and steals only after a 7 or a knight"),
            (phase, _) => refusal!("first {}", phase.task()),
        }
    }

    fn check_seat(&self, seat: Seat) -> Verdict {
        require!(
            seat < self.players.len(),
            "there is no seat {seat}; they are 0 to {}",
            self.players.len() - 1
        );
        Ok(())
    }

    fn check_fractions(&self, cards: Cards) -> Verdict {
        require!(
            self.rules.decimal || cards.iter().all(|(_, amount)| amount.is_whole()),
            "fractions of a card need the decimal variant"
        );
        Ok(())
    }

    #[inline]
    fn check_price(&self, seat: Seat, phrase: &str, price: Cards) -> Verdict {
        let hand = self.players[seat].hand;
        require!(hand.covers(price), "{phrase} {price}; you have {}", what_is_short(hand, price));
        Ok(())
    }

    #[inline]
    fn check_bank(&self, wanted: Cards) -> Verdict {
        require!(self.bank.covers(wanted), "the bank has {}", what_is_short(self.bank, wanted));
        Ok(())
    }

    fn check_card(&self, seat: Seat, card: Development) -> Verdict {
        let player = &self.players[seat];
        require!(player.holds(card) > 0, "you have no {} card", card.title());
        require!(
            player.ready[card as usize] > 0,
            "a card can't be played in the turn that it was bought"
        );
        require!(self.may_play_card, "you have played a card this turn already");
        Ok(())
    }

    fn check_offer(&self, seat: Seat, give: Cards, get: Cards) -> Verdict {
        require!(!give.is_empty() && !get.is_empty(), "a trade must have cards on both sides");
        require!(give.least(get).is_empty(), "a trade can't have one resource on both sides");
        self.check_fractions(give + get)?;
        require!(
            Cards::counted([self.rules.bank; 5]).covers(get),
            "the game has only {} cards of each resource",
            self.rules.bank
        );
        self.check_price(seat, "you offer", give)
    }

    fn check_road(&self, seat: Seat, edge: EdgeId) -> Verdict {
        let (index, edges) = (edge.0 as usize, self.map.ends.len());
        require!(index < edges, "there is no edge {edge}; they are 0 to {}", edges - 1);
        require!(self.ground.road(index).is_none(), "edge {edge} has a road already");
        if self.phase == Phase::SetupRoad {
            let corner = self.newest_settlement(seat);
            require!(
                self.map.ends[index].contains(&corner),
                "the road must touch your new settlement at node {corner}"
            );
            return Ok(());
        }
        require!(self.roads_left(seat) > 0, "all your {} roads are built", self.rules.roads);
        if !self.ground.joins(seat, index) {
            let is_blocked =
                self.map.ends[index].iter().any(|&end| self.ground.reaches(seat, end.into()));
            require!(!is_blocked, "a road can't go on through an opponent's building");
            return Err(refusal!("edge {edge} joins none of your roads or buildings"));
        }
        if self.phase == Phase::FreeRoad {
            Ok(())
        } else {
            self.check_price(seat, "a road costs", Cards::ROAD)
        }
    }

    fn check_corner(&self, corner: CornerId) -> Result<usize, Refusal> {
        let corners = self.map.sites.len();
        require!(
            (corner.0 as usize) < corners,
            "there is no node {corner}; they are 0 to {}",
            corners - 1
        );
        Ok(corner.0 as usize)
    }

    fn check_settlement(&self, seat: Seat, corner: CornerId) -> Verdict {
        let index = self.check_corner(corner)?;
        require!(self.ground.building(index).is_none(), "node {corner} has a building already");
        require!(self.ground.is_open(index), "node {corner} is right beside a building");
        if self.phase == Phase::SetupSettlement {
            return Ok(());
        }
        require!(
            self.settlements_left(seat) > 0,
            "all your {} settlements are on the board; a city frees one",
            self.rules.settlements
        );
        require!(self.ground.reaches(seat, index), "none of your roads reaches node {corner}");
        self.check_price(seat, "a settlement costs", Cards::SETTLEMENT)
    }

    fn check_city(&self, seat: Seat, corner: CornerId) -> Verdict {
        let index = self.check_corner(corner)? as u16;
        require!(
            self.players[seat].settlements.contains(&index),
            "you have no settlement at node {corner}"
        );
        require!(self.cities_left(seat) > 0, "all your {} cities are built", self.rules.cities);
        self.check_price(seat, "a city costs", Cards::CITY)
    }
}

/// What there is of the resources that don't suffice, such as "1 ore and no wheat".
#[cold]
fn what_is_short(held: Cards, price: Cards) -> String {
    listed((price - held).held().map(|(resource, _)| match held[resource] {
        Amount::ZERO => format!("no {resource}"),
        amount => format!("{amount} {resource}"),
    }))
}
