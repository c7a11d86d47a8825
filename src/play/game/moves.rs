//! The one generator of legal moves. They are counted by kind, and made only when asked for, so
//! one can be picked without listing the rest.

use std::ops::ControlFlow::{self, Break, Continue};

use super::action::{Action, Phase};
use super::bits::{few_ones, nth_one};
use super::corner::Way;
use super::discards;
use super::seats::Seat;
use super::state::Game;
use crate::base::rng::Rng;
use crate::map::board::{CornerId, EdgeId, Resource};
use crate::map::rules::{Amount, Cards, Deck, Development, Purchase};

/// A hand of 20 has about 400 ways to discard; the list stops here for larger ones.
const MOST_LISTED_DISCARDS: usize = 1_000;
/// The most kinds that one decision has.
const MOST_KINDS: usize = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    Roll,
    End,
    BankTrade,
    /// Something that the player can pay for, on each of its sites.
    Purchase(Purchase),
    FreeWay(Way),
    SetupWay(Way),
    SetupSettlement,
    Card,
    ShipMove,
    Mortgage,
    Robber,
    Pirate,
    Steal,
    Discard,
    Gold,
    Answer,
    Closing,
}

impl Game {
    /// Visits the kinds of move that the decision has, for a seat that may act. It is all inlined,
    /// so that each visit knows its kind when it is compiled.
    #[inline(always)]
    fn each_kind<B>(
        &self,
        seat: Seat,
        mut visit: impl FnMut(MoveKind) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        use MoveKind as K;
        match self.phase() {
            Phase::Roll => {
                visit(K::Roll)?;
                visit(K::Card)
            }
            Phase::Main | Phase::SpecialBuild => {
                visit(K::End)?;
                visit(K::BankTrade)?;
                visit(K::Purchase(Purchase::Road))?;
                visit(K::Purchase(Purchase::Card))?;
                visit(K::Purchase(Purchase::Settlement))?;
                visit(K::Purchase(Purchase::City))?;
                visit(K::Card)?;
                if self.rules.has_ships() | (self.rules.towers > 0) | self.rules.mortgages {
                    visit(K::ShipMove)?;
                    visit(K::Purchase(Purchase::Ship))?;
                    visit(K::Purchase(Purchase::Tower))?;
                    visit(K::Mortgage)?;
                }
                Continue(())
            }
            Phase::Robber => {
                visit(K::Robber)?;
                visit(K::Pirate)
            }
            Phase::SetupRoad => {
                visit(K::SetupWay(Way::Road))?;
                visit(K::SetupWay(Way::Ship))
            }
            Phase::FreeRoad => {
                visit(K::FreeWay(Way::Road))?;
                visit(K::FreeWay(Way::Ship))
            }
            Phase::SetupSettlement => visit(K::SetupSettlement),
            Phase::Steal => visit(K::Steal),
            Phase::Discard => visit(K::Discard),
            Phase::Gold => visit(K::Gold),
            Phase::Offer if seat == self.turn.current => visit(K::Closing),
            Phase::Offer => visit(K::Answer),
            Phase::Over => Continue(()),
        }
    }

    /// Gives `visit` each legal move of the kinds that are `wanted`.
    #[inline]
    pub(super) fn for_each_legal(
        &self,
        seat: Seat,
        wanted: impl Fn(MoveKind) -> bool,
        mut visit: impl FnMut(Action),
    ) {
        if !self.may_act(seat) {
            return;
        }
        let _: ControlFlow<()> = self.each_kind(
            seat,
            #[inline(always)]
            |kind| {
                let most = match kind {
                    _ if !wanted(kind) => return Continue(()),
                    MoveKind::Discard | MoveKind::Gold => MOST_LISTED_DISCARDS,
                    _ => usize::MAX,
                };
                for n in 0..self.count(seat, kind).min(most) {
                    visit(self.nth(seat, kind, n));
                }
                Continue(())
            },
        );
    }

    /// One of the moves that are `wanted`, each as likely as any other, for a seat that may act.
    #[inline(always)]
    pub(super) fn random_action(
        &self,
        seat: Seat,
        wanted: impl Fn(MoveKind) -> bool,
        rng: &mut Rng,
    ) -> Action {
        let (mut counts, mut kinds, mut total) = ([0; MOST_KINDS], 0, 0);
        let _: ControlFlow<()> = self.each_kind(
            seat,
            #[inline(always)]
            |kind| {
                counts[kinds] = if wanted(kind) { self.count(seat, kind) } else { 0 };
                (total, kinds) = (total + counts[kinds], kinds + 1);
                Continue(())
            },
        );
        let (mut n, mut kinds) = (rng.below(total), 0);
        let chosen = self.each_kind(
            seat,
            #[inline(always)]
            |kind| match n.checked_sub(counts[kinds]) {
                Some(rest) => {
                    (n, kinds) = (rest, kinds + 1);
                    Continue(())
                }
                None => Break(self.nth(seat, kind, n)),
            },
        );
        chosen.break_value().unwrap_or(Action::End)
    }

    #[inline(always)]
    fn count(&self, seat: Seat, kind: MoveKind) -> usize {
        let (player, is_own_turn) = (&self.players[seat], self.phase() != Phase::SpecialBuild);
        match kind {
            MoveKind::Roll | MoveKind::End => 1,
            MoveKind::BankTrade => {
                let [givable, stocked] = self.bank_trade_sides(seat);
                let pairs = few_ones(givable) * few_ones(stocked) - few_ones(givable & stocked);
                usize::from(is_own_turn) * pairs
            }
            MoveKind::Purchase(purchase) => {
                let can_pay = player.hand.covers(self.rules.price(purchase));
                match purchase {
                    // These are cheaper to count than a branch is to guess.
                    Purchase::Card | Purchase::City | Purchase::Tower => {
                        usize::from(can_pay) * self.count_sites(seat, purchase)
                    }
                    _ if can_pay => self.count_sites(seat, purchase),
                    _ => 0,
                }
            }
            MoveKind::FreeWay(way) => self.count_sites(seat, way.purchase()),
            // No neighbour is settled, so all its edges are empty.
            MoveKind::SetupWay(way) if player.left(way.purchase()) > 0 => {
                self.setup_edges(seat, way).count()
            }
            MoveKind::SetupSettlement => self.pieces.starting_corners().len(),
            MoveKind::Card if self.has_card_to_play(seat) & is_own_turn => self.count_cards(seat),
            MoveKind::ShipMove
                if self.rules.has_ships() & self.turn.may_move_ship & is_own_turn =>
            {
                self.count_ship_moves(seat)
            }
            MoveKind::Mortgage if self.rules.mortgages & is_own_turn => player.buildings().count(),
            MoveKind::Robber => self.count_robber_tiles(),
            MoveKind::Pirate => self.count_pirate_tiles(),
            MoveKind::Steal => self.victims().len(),
            MoveKind::Discard => discards::count(player.hand, self.discard_due(seat)),
            MoveKind::Gold => discards::count(self.bank, self.picks_due()),
            MoveKind::Answer => 1 + usize::from(self.verify(seat, Action::Accept).is_ok()),
            MoveKind::Closing => 1 + self.partners().count(),
            MoveKind::SetupWay(_) | MoveKind::Card | MoveKind::ShipMove | MoveKind::Mortgage => 0,
        }
    }

    /// `n` must be under the count.
    #[inline(always)]
    fn nth(&self, seat: Seat, kind: MoveKind, n: usize) -> Action {
        let player = &self.players[seat];
        let corner = |corner: usize| CornerId(corner as u32);
        match kind {
            MoveKind::Roll => Action::Roll,
            MoveKind::End => Action::End,
            MoveKind::BankTrade => nth_bank_trade(self.bank_trade_sides(seat), n),
            MoveKind::Purchase(purchase) => self.nth_site(seat, purchase, n),
            MoveKind::FreeWay(way) => self.nth_site(seat, way.purchase(), n),
            MoveKind::SetupWay(way) => way.on(self.setup_edges(seat, way).nth(n).unwrap_or(0)),
            MoveKind::SetupSettlement => {
                Action::Settlement(corner(self.pieces.starting_corners().nth(n)))
            }
            MoveKind::Card => self.nth_card(seat, n),
            MoveKind::ShipMove => {
                let [from, to] = self.nth_ship_move(seat, n).map(|edge| EdgeId(edge as u32));
                Action::MoveShip { from, to }
            }
            MoveKind::Mortgage => Action::Mortgage(corner(player.buildings().nth(n).unwrap_or(0))),
            MoveKind::Robber => Action::Robber(self.layout.tiles[self.nth_robber_tile(n)].hex),
            MoveKind::Pirate => Action::Pirate(self.layout.seas[self.nth_pirate_tile(n)].hex),
            MoveKind::Steal => Action::Steal(self.victims().nth(n)),
            MoveKind::Discard => {
                Action::Discard(discards::nth(player.hand, self.discard_due(seat), n))
            }
            MoveKind::Gold => Action::Gold(discards::nth(self.bank, self.picks_due(), n)),
            MoveKind::Answer => [Action::Decline, Action::Accept][n],
            MoveKind::Closing => self.partners().nth(n).map_or(Action::Cancel, Action::TradeWith),
        }
    }

    /// The ways to make a purchase after set-up, whatever it costs.
    #[inline(always)]
    pub(super) fn count_sites(&self, seat: Seat, purchase: Purchase) -> usize {
        let player = &self.players[seat];
        let sites = match purchase {
            Purchase::Card => return usize::from(self.deck != Deck::default()),
            Purchase::Road => self.pieces.sites(seat, Way::Road).len(),
            Purchase::Ship => self.pieces.sites(seat, Way::Ship).len(),
            Purchase::Settlement => self.pieces.settleable_corners(seat).len(),
            Purchase::City => player.corners_of(Purchase::Settlement).len(),
            Purchase::Tower => player.corners_of(Purchase::City).len(),
        };
        usize::from(player.left(purchase) > 0) * sites
    }

    #[inline(always)]
    pub(super) fn nth_site(&self, seat: Seat, purchase: Purchase, n: usize) -> Action {
        let own = |building| CornerId(self.players[seat].corners_of(building)[n].into());
        match purchase {
            Purchase::Card => Action::Buy,
            Purchase::Road => Way::Road.on(self.pieces.sites(seat, Way::Road).nth(n)),
            Purchase::Ship => Way::Ship.on(self.pieces.sites(seat, Way::Ship).nth(n)),
            Purchase::Settlement => {
                Action::Settlement(CornerId(self.pieces.settleable_corners(seat).nth(n) as u32))
            }
            Purchase::City => Action::City(own(Purchase::Settlement)),
            Purchase::Tower => Action::Tower(own(Purchase::City)),
        }
    }

    fn setup_edges(&self, seat: Seat, way: Way) -> impl Iterator<Item = usize> + '_ {
        let home = &self.layout.corners[self.setup_corner(seat).map_or(0, usize::from)];
        home.ways(way).iter().map(|link| link.edge.into())
    }

    /// Those with whom the proposer can close the offer.
    fn partners(&self) -> impl Iterator<Item = Seat> + '_ {
        (0..self.players.len()).filter(|&other| self.verify_closing(other).is_ok())
    }

    /// A bit for each resource that the player can pay in, and for each that the bank has.
    #[inline(always)]
    fn bank_trade_sides(&self, seat: Seat) -> [u32; 2] {
        [self.players[seat].hand.at_least(self.rates(seat)), self.bank.at_least(Cards::ONE_OF_EACH)]
    }

    /// True at least when there is one.
    #[inline]
    fn has_card_to_play(&self, seat: Seat) -> bool {
        let ready = |card: Development| self.players[seat].ready[card as usize];
        let progress = ready(Development::RoadBuilding)
            | ready(Development::Plenty)
            | ready(Development::Monopoly);
        self.turn.may_play_card & (ready(Development::Knight) | progress != 0)
    }

    #[inline(never)]
    fn count_cards(&self, seat: Seat) -> usize {
        self.card_plays(seat).count()
    }

    #[inline(never)]
    fn nth_card(&self, seat: Seat, n: usize) -> Action {
        self.card_plays(seat).nth(n).unwrap_or(Action::End)
    }

    fn card_plays(&self, seat: Seat) -> impl Iterator<Item = Action> + '_ {
        let has = move |card: Development| {
            self.players[seat].ready[card as usize] > 0 && self.rules.allows_playing(card)
        };
        let resources_if = move |card| if has(card) { Resource::ALL } else { &[] }.iter().copied();
        let pairs = resources_if(Development::Plenty).flat_map(|first| {
            Resource::ALL[first as usize..]
                .iter()
                .map(move |&second| Cards::of(first, 1) + Cards::of(second, 1))
        });
        (has(Development::Knight).then_some(Action::Knight).into_iter())
            .chain(has(Development::RoadBuilding).then_some(Action::RoadBuilding))
            .chain(resources_if(Development::Monopoly).map(Action::Monopoly))
            .chain(pairs.filter(|&cards| self.bank.covers(cards)).map(Action::Plenty))
    }
}

#[inline]
fn nth_bank_trade([givable, stocked]: [u32; 2], n: usize) -> Action {
    let gets_for =
        |give: usize| u64::from((givable >> give & 1) * (stocked & !(1 << give))) << (8 * give);
    let pair = nth_one((0..Resource::COUNT).map(gets_for).sum(), n);
    Action::Bank {
        give: Resource::ALL[pair / 8],
        get: Resource::ALL[pair % 8],
        amount: Amount::ONE,
    }
}
