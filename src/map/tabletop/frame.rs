//! The frame, on whose pieces the ports have been printed since the 4th edition.

use std::fmt;
use std::sync::OnceLock;

use arrayvec::ArrayVec;

use super::outline::{BoxSet, Outline, Shore};
use crate::base::hex::Hex;
use crate::base::order::Order;
use crate::map::board::{Resource, Slot, Template, Trade};

const LONG: usize = 5;

/// A piece as its edges of coast, clockwise: a port's letter, or a dot. It displays as its ports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FramePiece(&'static str);

impl FramePiece {
    pub fn edges(self) -> usize {
        self.0.len()
    }

    fn trades(self) -> impl Iterator<Item = Option<Trade>> {
        self.0.chars().map(|letter| match letter {
            '*' => Some(Trade::ANY),
            _ => {
                let own = Resource::ALL.iter().find(|resource| resource.letter() == letter);
                own.copied().map(Trade::two_for_one)
            }
        })
    }

    /// The port that tells it from the others of its length.
    pub fn last_port(self) -> Option<Trade> {
        self.trades().flatten().last()
    }
}

impl fmt::Display for FramePiece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |trade: Trade| trade.resource().map_or("3:1", Resource::name);
        let ports: Vec<&str> = self.trades().flatten().map(name).collect();
        let ports = if ports.is_empty() { "plain".into() } else { ports.join(" and ") };
        write!(f, "{}{ports}", if self.edges() < LONG { "short " } else { "" })
    }
}

/// All of a box's pieces, in their order along an [`Outline::coast`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Frame(pub ArrayVec<FramePiece, 10>);

impl Frame {
    pub fn of_the_rulebook(set: BoxSet) -> Self {
        let pieces = match set {
            BoxSet::Base => "*..W. ..O.. *..S. ..*.. *..B. ..L..",
            BoxSet::Extension => "*..S. ..*.. .. *..B. .S ..L.. *..W. .* ..O.. ..",
        };
        Self(pieces.split(' ').map(FramePiece).collect())
    }

    /// Every order in which no two ports share a corner. Seeds depend on the order of this list.
    pub fn all(set: BoxSet) -> &'static [Self] {
        static FRAMES: [OnceLock<Vec<Frame>>; 2] = [OnceLock::new(), OnceLock::new()];
        FRAMES[set as usize].get_or_init(|| {
            let places = Self::of_the_rulebook(set).0;
            let mut frames = vec![Self(ArrayVec::new())];
            for _ in &places {
                frames = frames.iter().flat_map(|begun| begun.continuations(set)).collect();
            }
            frames.retain(|frame| {
                let mut joints = frame.0.iter().zip(frame.0.iter().cycle().skip(1));
                joints.all(|(piece, next)| piece.0.ends_with('.') || next.0.starts_with('.'))
            });
            frames
        })
    }

    fn continuations(&self, set: BoxSet) -> impl Iterator<Item = Self> {
        let with = |piece| Self(self.0.iter().copied().chain([piece]).collect());
        self.next_pieces(set).into_iter().map(with)
    }

    /// The different pieces that may go next, in a frame that is only begun.
    pub fn next_pieces(&self, set: BoxSet) -> Vec<FramePiece> {
        let all = Self::of_the_rulebook(set).0;
        let copies = |pile: &[FramePiece], piece| pile.iter().filter(|&&own| own == piece).count();
        let edges = all.get(self.0.len()).map(|place| place.edges());
        let mut pieces = all.to_vec();
        pieces.retain(|&piece| {
            Some(piece.edges()) == edges && copies(&self.0, piece) < copies(&all, piece)
        });
        pieces.order();
        pieces.dedup();
        pieces
    }

    /// With the pieces that it still lacks.
    pub fn finished(mut self, set: BoxSet) -> Self {
        let rulebook = Self::of_the_rulebook(set).0;
        while let Some(&piece) = rulebook.iter().find(|piece| self.next_pieces(set).contains(piece))
        {
            self.0.push(piece);
        }
        self
    }

    /// The frame whose ports are just those of `board`, if there is one.
    pub fn on(board: &Template, outline: &Outline) -> Option<Self> {
        let (mut frame, mut coast) = (Self(ArrayVec::new()), outline.coast.as_slice());
        while !coast.is_empty() {
            let lies_there = |piece: &FramePiece| {
                let printed = |(trade, shore): (Option<Trade>, &Shore)| {
                    shore.port_on(board) == trade.map(|trade| shore.port(Some(trade)))
                };
                piece.trades().zip(coast).all(printed)
            };
            let piece = frame.next_pieces(outline.set).into_iter().find(lies_there)?;
            coast = &coast[piece.edges()..];
            frame.0.push(piece);
        }
        (board.ports().count() == frame.ports(outline).count()).then_some(frame)
    }

    /// Each port's sea tile.
    pub fn ports<'a>(&'a self, outline: &'a Outline) -> impl Iterator<Item = (Hex, Slot)> + 'a {
        self.sites(outline).map(|(shore, trade)| (shore.sea(), shore.port(Some(trade))))
    }

    pub fn sites<'a>(&'a self, outline: &'a Outline) -> impl Iterator<Item = (Shore, Trade)> + 'a {
        let trades = self.0.iter().flat_map(|piece| piece.trades());
        outline.coast.iter().zip(trades).filter_map(|(&shore, trade)| Some((shore, trade?)))
    }

    /// The first edge of each piece.
    pub fn starts<'a>(&'a self, outline: &'a Outline) -> impl Iterator<Item = Shore> + 'a {
        self.0.iter().scan(0, |edge, piece| {
            Some(outline.coast[std::mem::replace(edge, *edge + piece.edges())])
        })
    }
}
