//! What wants know of a board's places, whatever lies on them.

use super::sentence::{Want, Word};
use crate::map::balance::land::Land;
use crate::map::board::{Template, Zone};

/// Places are numbered: the land in reading order, then the sea as one, then the ports' sites.
#[derive(Clone, Debug)]
pub(crate) struct Geography {
    pub land: Land,
    pub(super) situations: Vec<Situation>,
    /// For each tile and the sea, the sites whose corners it touches.
    pub sites_beside: Vec<Vec<usize>>,
}

/// Where a tile lies.
#[derive(Clone, Copy, Debug)]
pub(super) struct Situation {
    pub is_coast: bool,
    pub is_center: bool,
    pub row: i32,
    pub zone: Zone,
}

impl Geography {
    /// A zone's center is as large as its `deserts` need.
    pub fn new(board: &Template, deserts: impl Fn(Zone) -> usize) -> Self {
        let land = Land::of(board);
        let situation = |tile: usize| Situation {
            is_coast: land.touching(tile).count() < 6,
            is_center: false,
            row: land.hexes[tile].r + 1,
            zone: board.zone_at(land.slots[tile]),
        };
        let mut situations = Vec::from_iter((0..land.len()).map(situation));
        for zone in board.zones() {
            let tiles =
                Vec::from_iter((0..land.len()).filter(|&tile| situations[tile].zone == zone));
            land.middle(&tiles, deserts(zone))
                .into_iter()
                .for_each(|at| situations[at].is_center = true);
        }
        let mut sites_beside = vec![Vec::new(); land.len() + 1];
        for (index, site) in land.sites.iter().enumerate() {
            site.tiles.iter().for_each(|&tile| sites_beside[tile].push(index));
        }
        Self { land, situations, sites_beside }
    }

    #[inline]
    pub fn place_of_site(&self, site: usize) -> usize {
        self.land.len() + 1 + site
    }

    pub fn place_count(&self) -> usize {
        self.place_of_site(self.land.sites.len())
    }

    /// Says so if `want` names a row or a zone that has no land, which is surely a slip.
    pub fn missing_place(&self, want: &Want) -> Option<String> {
        let has = |is_there: &dyn Fn(&Situation) -> bool| self.situations.iter().any(is_there);
        want.words().find_map(|word| match word {
            Word::Row(row) if !has(&|tile| tile.row == row) => {
                Some(format!("`{want}` names row {row}, which has no land; rows count the sea too"))
            }
            Word::Zone(zone) if !has(&|tile| tile.zone == zone) => {
                Some(format!("`{want}` names {}, and the map has no land there", zone.in_words()))
            }
            _ => None,
        })
    }
}
