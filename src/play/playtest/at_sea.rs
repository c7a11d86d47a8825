//! How much of a playtest was won at sea.

use serde::Serialize;

use super::profile::add_each;
use crate::map::board::CornerId;
use crate::play::game::{Game, Seat};

/// What the winners did at sea. Abroad is any region in which a player did not start.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AtSea {
    /// The fraction of the winners who had settled abroad.
    pub winners_abroad: f64,
    /// An average winner's points from buildings abroad and from the bonus.
    pub points_abroad: f64,
    /// An average winner's ships.
    pub ships: f64,
    /// The tiles of fog that had lifted in an average finished game.
    pub fog_lifted: f64,
}

/// Over the finished games, in the order of [`AtSea`].
#[derive(Clone, Copy, Default, serde::Serialize, serde::Deserialize)]
pub(super) struct SeaSums([u64; 4]);

impl SeaSums {
    pub fn add(&mut self, game: &Game, winner: Seat, openings: &[(Seat, CornerId)]) {
        let (view, own) = (game.view(winner), game.view(winner).standing(winner));
        let regions = |corner: usize| &view.layout().corners[corner].regions;
        let is_home = |region: &u16| {
            openings.iter().any(|&(seat, corner)| {
                seat == winner && regions(corner.0 as usize).contains(region)
            })
        };
        let abroad =
            view.buildings_of(winner).filter(|&corner| !regions(corner).iter().all(is_home));
        let buildings = abroad.filter_map(|corner| view.pieces().building(corner));
        let (count, points) = buildings.fold((0, 0), |(count, points), building| {
            (count + 1, points + view.rules().points_of(building.kind()))
        });
        let sums = [u32::from(count > 0), points + own.bonus, own.ships, view.pieces().finds];
        add_each(&mut self.0, &sums.map(u64::from));
    }

    pub fn merge(&mut self, other: &Self) {
        add_each(&mut self.0, &other.0);
    }

    pub fn means(self, finished: usize) -> AtSea {
        let [winners_abroad, points_abroad, ships, fog_lifted] =
            self.0.map(|sum| sum as f64 / finished.max(1) as f64);
        AtSea { winners_abroad, points_abroad, ships, fog_lifted }
    }
}
