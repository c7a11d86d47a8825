//! Where a bot sends the robber or the pirate, and whom it robs.

use crate::base::rng::Rng;
use crate::play::game::{Action, Amount, Seat, View, Way};
use crate::play::opening::best;

/// A player's points, with ties broken by chance, so that no seat is picked on for its number.
pub(super) fn threat(view: View<'_>, seat: Seat, rng: &mut Rng) -> f32 {
    view.public_points(seat) as f32 + rng.fraction() as f32
}

pub fn victim(view: View<'_>, seats: impl Iterator<Item = Seat>, rng: &mut Rng) -> Option<Seat> {
    best(seats, |&seat| threat(view, seat, rng))
}

/// Whom to rob, among those who have a card.
pub fn prey(view: View<'_>, rng: &mut Rng) -> Option<Seat> {
    let has_a_card = |&seat: &Seat| view.standing(seat).resource_cards >= Amount::ONE;
    victim(view, view.victims().filter(has_a_card), rng)
}

/// What a ship beside the pirate counts for, where a settlement counts its tile's pips and one.
const HARM_TO_A_SHIP: f32 = 3.0;

/// The leading opponent's tile that costs the opponents most and the bot least, or else a raid.
pub fn destination(view: View<'_>, rng: &mut Rng) -> Option<Action> {
    let rivals = (0..view.rules().players).filter(|&seat| seat != view.seat());
    let grudge = Grudge { view, leader: victim(view, rivals, rng)? };
    let by_land = view.rules().robber.then(|| grudge.by_land(rng)).flatten();
    let by_sea = view.rules().pirate.then(|| grudge.by_sea(rng)).flatten();
    best(by_land.into_iter().chain(by_sea), |&(_, gain)| gain).map(|(action, _)| action)
}

struct Grudge<'a> {
    view: View<'a>,
    leader: Seat,
}

impl Grudge<'_> {
    fn against(&self, seat: Seat) -> f32 {
        if seat == self.view.seat() { -6.0 } else { 1.0 + f32::from(seat == self.leader) }
    }

    fn harm_on_land(&self, tile: usize) -> f32 {
        let tile = &self.view.layout().tiles[tile];
        let harm = |&corner: &u16| {
            let building = self.view.pieces().building(corner.into());
            building.map_or(0.0, |building| self.against(building.seat()) * building.level() as f32)
        };
        f32::from(tile.pips + 1) * tile.corners.iter().map(harm).sum::<f32>()
    }

    /// The robber's best move, and how much more harm it does there than where it is.
    fn by_land(&self, rng: &mut Rng) -> Option<(Action, f32)> {
        let (view, layout) = (self.view, self.view.layout());
        let action = |tile: usize| Action::Robber(layout.tiles[tile].hex);
        let corners = view.buildings_of(self.leader);
        let tiles = corners
            .flat_map(|corner| layout.corners[corner].tiles.iter().map(|&tile| usize::from(tile)));
        let is_allowed = |&tile: &usize| {
            Some(tile) != view.robbed_tile()
                && (!view.rules().friendly_robber || view.is_legal(action(tile)))
        };
        let harms = tiles
            .filter(is_allowed)
            .map(|tile| (tile, self.harm_on_land(tile) + rng.fraction() as f32));
        let (tile, harm) = best(harms, |&(_, harm)| harm)?;
        Some((action(tile), harm - view.robbed_tile().map_or(0.0, |tile| self.harm_on_land(tile))))
    }

    /// The same for the pirate, among the tiles where it has somebody to rob.
    fn by_sea(&self, rng: &mut Rng) -> Option<(Action, f32)> {
        let (view, seas) = (self.view, &self.view.layout().seas);
        let owners = |sea: usize| {
            seas[sea].edges.iter().filter_map(|&edge| view.pieces().owner(edge.into(), Way::Ship))
        };
        let harm =
            |sea: usize| HARM_TO_A_SHIP * owners(sea).map(|seat| self.against(seat)).sum::<f32>();
        let has_prey = |&sea: &usize| {
            Some(sea) != view.pirates_tile() && owners(sea).any(|seat| seat != view.seat())
        };
        let harms =
            (0..seas.len()).filter(has_prey).map(|sea| (sea, harm(sea) + rng.fraction() as f32));
        let (sea, most) = best(harms, |&(_, harm)| harm)?;
        Some((Action::Pirate(seas[sea].hex), most - view.pirates_tile().map_or(0.0, harm)))
    }
}

pub(super) fn blocks_own_tile(view: View<'_>) -> bool {
    let is_own = |&corner: &u16| {
        view.pieces().building(corner.into()).is_some_and(|building| building.seat() == view.seat())
    };
    view.robbed_tile()
        .map(|tile| &view.layout().tiles[tile])
        .is_some_and(|tile| tile.pips > 0 && tile.corners.iter().any(is_own))
}
