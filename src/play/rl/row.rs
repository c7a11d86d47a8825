//! Writing an observation over the last one. Most of it stays as it is from move to move.

use std::fmt::Display;

use super::encoding::Encoding;
use super::features::{self, Seen, Sink};
use super::pending::Pending;
use crate::map::board::{EdgeId, Resource};
use crate::map::rules::Cards;
use crate::play::game::{Game, Seat, Way};

/// Up to so many places, wiping them all is quicker than finding those that are set.
pub(super) const MOST_TO_WIPE: usize = 1024;

struct Values<'a> {
    row: &'a mut [f32],
    at: usize,
}

impl Sink for Values<'_> {
    #[inline(always)]
    fn put(&mut self, _: impl Display, _: u32, value: f32) {
        self.row[self.at] = value;
        self.at += 1;
    }

    #[inline(always)]
    fn cards(&mut self, _: impl Display, _: u32, cards: Cards) {
        self.row[self.at..][..Resource::COUNT].copy_from_slice(&cards.exactly()[..Resource::COUNT]);
        self.at += Resource::COUNT;
    }
}

/// What a row holds now. The default is a row that may hold anything.
#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    /// How often fog had lifted, a piece had changed, and a move had been made.
    finds: Option<u32>,
    changes: Option<u32>,
    moves: Option<u32>,
    viewer: Seat,
    /// The places of the pieces as the first seat sees them, with their values.
    pieces: Vec<(u32, f32)>,
    /// The robber, the pirate, and ships that are new or lifted.
    marks: Vec<usize>,
}

impl Row {
    /// For another game.
    pub fn forget(&mut self) {
        (self.finds, self.changes, self.moves) = (None, None, None);
    }

    #[inline]
    pub fn write(&mut self, game: &Game, seen: &Seen<'_>, encoding: &Encoding, row: &mut [f32]) {
        if self.moves != Some(seen.moves) || matches!(seen.pending, Pending::Lifted(_)) {
            self.write_position(game, seen, encoding, row);
        }
        features::deal(seen, &mut Values { row, at: encoding.starts.deal });
    }

    fn write_position(
        &mut self,
        game: &Game,
        seen: &Seen<'_>,
        encoding: &Encoding,
        row: &mut [f32],
    ) {
        let (view, starts, players) = (seen.view, &encoding.starts, game.rules().players);
        if self.finds != Some(view.pieces().finds) {
            self.write_board(seen, encoding, row);
        }
        let has_changed = self.changes != Some(view.pieces().changes);
        if has_changed || self.viewer != view.seat() {
            let planes = &mut row[starts.pieces..starts.players];
            match planes.len() <= MOST_TO_WIPE {
                true => planes.fill(0.0),
                false => self.draw_pieces(planes, starts.per_seat, 0.0),
            }
            if has_changed {
                self.list_pieces(seen, encoding);
            }
            self.viewer = view.seat();
            self.draw_pieces(planes, starts.per_seat, 1.0);
        }
        self.write_marks(game, seen, encoding, row);
        let mut values = Values { row, at: starts.players };
        for after in 0..players {
            let seat = view.seat() + after;
            let seat = if seat < players { seat } else { seat - players };
            features::player(view, seat, after, &mut values);
        }
        features::table(seen, &mut values);
        self.moves = Some(seen.moves);
    }

    #[cold]
    fn write_board(&mut self, seen: &Seen<'_>, encoding: &Encoding, row: &mut [f32]) {
        row.fill(0.0);
        features::board(seen.view, &encoding.grid, &mut Values { row, at: 0 });
        self.finds = Some(seen.view.pieces().finds);
        self.changes = None;
    }

    #[inline]
    fn draw_pieces(&self, planes: &mut [f32], per_seat: usize, ink: f32) {
        let first = self.viewer * per_seat;
        for &(place, value) in &self.pieces {
            let place = place as usize;
            let turned = if place < first { place + planes.len() } else { place };
            planes[turned - first] = value * ink;
        }
    }

    #[inline(never)]
    fn list_pieces(&mut self, seen: &Seen<'_>, Encoding { starts, grid, .. }: &Encoding) {
        let (view, pieces, all) = (seen.view, seen.view.pieces(), &mut self.pieces);
        let place = |seat: Seat, place: usize| (seat * starts.per_seat + place) as u32;
        let level = |corner| pieces.building(corner).map_or(0.0, |it| it.level() as f32);
        all.clear();
        for seat in 0..view.rules().players {
            all.extend(view.buildings_of(seat).map(|corner| (place(seat, corner), level(corner))));
            let footholds = view.footholds(seat).iter().map(|&corner| usize::from(corner));
            all.extend(footholds.map(|corner| (place(seat, starts.footholds + corner), 1.0)));
        }
        for edge in 0..grid.edges {
            if let Some((seat, way)) = pieces.way(edge) {
                let start = if way == Way::Road { starts.roads } else { starts.ships };
                all.push((place(seat, start + edge), 1.0));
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
