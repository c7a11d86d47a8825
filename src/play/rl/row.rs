//! Writing an observation over the last one. Most of it stays as it is from move to move.

use std::fmt::Display;

use super::encoding::Encoding;
use super::features::{self, Seen, Sink};
use super::pending::Pending;
use crate::map::board::EdgeId;
use crate::play::game::{Game, Seat, Way};

struct Values<'a>(std::slice::IterMut<'a, f32>);

impl Sink for Values<'_> {
    #[inline(always)]
    fn put(&mut self, _: impl Display, _: u32, value: f32) {
        self.0.next().into_iter().for_each(|place| *place = value);
    }
}

/// What a row holds now. The default is a row that may hold anything.
#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    /// How often fog had lifted, and how often a piece had changed.
    finds: Option<u32>,
    changes: Option<u32>,
    viewer: Seat,
    /// For each seat, the places of its pieces in its run, with their values.
    pieces: Vec<Vec<(u32, f32)>>,
    /// The robber, the pirate, and ships that are new or lifted.
    marks: Vec<usize>,
}

impl Row {
    /// For another game.
    pub fn forget(&mut self) {
        (self.finds, self.changes) = (None, None);
    }

    #[inline]
    pub fn write(&mut self, game: &Game, seen: &Seen<'_>, encoding: &Encoding, row: &mut [f32]) {
        let (view, starts, players) = (seen.view, &encoding.starts, game.rules().players);
        if self.finds != Some(view.pieces().finds) {
            self.write_board(seen, encoding, row);
        }
        let has_changed = self.changes != Some(view.pieces().changes);
        if has_changed || self.viewer != view.seat() {
            let planes = &mut row[starts.pieces..starts.players];
            self.draw_pieces(planes, starts.per_seat, 0.0);
            if has_changed {
                self.list_pieces(seen, encoding);
            }
            self.viewer = view.seat();
            self.draw_pieces(planes, starts.per_seat, 1.0);
        }
        self.write_marks(game, seen, encoding, row);
        let mut values = Values(row[starts.players..].iter_mut());
        for (after, seat) in (view.seat()..players).chain(0..view.seat()).enumerate() {
            features::player(view, seat, after, &mut values);
        }
        features::table(seen, &mut values);
        features::deal(seen, &mut values);
    }

    #[cold]
    fn write_board(&mut self, seen: &Seen<'_>, encoding: &Encoding, row: &mut [f32]) {
        row.fill(0.0);
        features::board(seen.view, &encoding.grid, &mut Values(row.iter_mut()));
        self.finds = Some(seen.view.pieces().finds);
        self.changes = None;
    }

    #[inline]
    fn draw_pieces(&self, planes: &mut [f32], per_seat: usize, ink: f32) {
        let (earlier, later) = self.pieces.split_at(self.viewer);
        for (run, pieces) in planes.chunks_exact_mut(per_seat).zip(later.iter().chain(earlier)) {
            pieces.iter().for_each(|&(place, value)| run[place as usize] = value * ink);
        }
    }

    #[inline(never)]
    fn list_pieces(&mut self, seen: &Seen<'_>, Encoding { starts, grid, .. }: &Encoding) {
        let (view, pieces) = (seen.view, seen.view.pieces());
        self.pieces.resize(view.rules().players, Vec::new());
        for (seat, own) in self.pieces.iter_mut().enumerate() {
            let level = |corner| pieces.building(corner).map_or(0.0, |it| it.level() as f32);
            own.clear();
            own.extend(view.buildings_of(seat).map(|corner| (corner as u32, level(corner))));
            let footholds = view.footholds(seat).iter();
            own.extend(footholds.map(|&corner| (starts.footholds as u32 + u32::from(corner), 1.0)));
        }
        for edge in 0..grid.edges {
            if let Some((seat, way)) = pieces.way(edge) {
                let start = if way == Way::Road { starts.roads } else { starts.ships };
                self.pieces[seat].push(((start + edge) as u32, 1.0));
            }
        }
        self.changes = Some(pieces.changes);
    }

    #[inline]
    fn write_marks(&mut self, game: &Game, seen: &Seen<'_>, encoding: &Encoding, row: &mut [f32]) {
        let (view, Encoding { starts, grid, .. }) = (seen.view, encoding);
        self.marks.drain(..).for_each(|place| row[place] = 0.0);
        self.marks.extend(view.robber().map(|hex| starts.robber + grid.place(game, hex)));
        if view.rules().has_ships() {
            self.marks.extend(view.pirate().map(|hex| starts.pirate + grid.place(game, hex)));
            self.marks.extend(view.new_ships().map(|edge| starts.new_ships + edge));
            if let Pending::Lifted(EdgeId(edge)) = seen.pending {
                self.marks.push(starts.lifted + edge as usize);
            }
        }
        self.marks.iter().for_each(|&place| row[place] = 1.0);
    }
}
