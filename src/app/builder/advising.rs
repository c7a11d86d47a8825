//! Advice on a draft, with its places on the picture.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::games::SeatShare;
use super::players::rules;
use super::reading::read;
use super::refusal::{Refusal, RefusalKind};
use crate::base::hex::Corner;
use crate::map::board::{Board, Colour, CornerId};
use crate::map::render::scaled;
use crate::play::game::{Action, Game, Rules};
use crate::play::playtest::{AdvisedCorner, Adviser, Chance, Taken};

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct AdviseRequest {
    text: String,
    players: usize,
    /// The corners that are settled, in the order of the draft.
    taken: Vec<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct DraftAdvice {
    /// Who settles next. Null when the draft is over.
    colour: Option<Colour>,
    settlements: Vec<Settlement>,
    /// Those that were weighed, the best first, and then any others.
    corners: Vec<OpenCorner>,
    /// Each seat's, when the draft is over.
    chances: Vec<SeatShare>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Settlement {
    at: [i64; 2],
    colour: Colour,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct OpenCorner {
    id: u32,
    at: [i64; 2],
    tiles: String,
    /// Null if it was not weighed.
    share: Option<f64>,
    road: Option<Road>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Road {
    to: [i64; 2],
    heading: &'static str,
    is_ship: bool,
}

impl AdviseRequest {
    pub fn answer(&self) -> Result<DraftAdvice, Refusal> {
        let board = read(&self.text)?.board()?;
        let taken: Vec<CornerId> = self.taken.iter().copied().map(CornerId).collect();
        let rules = rules(&board, Some(self.players))?;
        // One seed, so that a pick that is taken back gets the same advice again.
        let advice = Adviser::new(&board, rules).taken(&taken).run(0.into())?;
        let (topology, starts) = (board.topology(), starting_corners(&board, rules)?);
        let is_unweighed = |&(id, corner): &(CornerId, Corner)| {
            let mut near = corner
                .neighbours()
                .into_iter()
                .filter_map(|near| topology.corner_id(near))
                .chain([id]);
            advice.seat.is_some()
                && starts.contains(&id)
                && !near.any(|id| taken.contains(&id))
                && advice.corners.iter().all(|weighed| weighed.id != id)
        };
        let others = topology
            .corners()
            .filter(is_unweighed)
            .map(|(id, _)| OpenCorner::new(&board, id, None));
        let weighed =
            advice.corners.iter().map(|corner| OpenCorner::new(&board, corner.id, Some(corner)));
        let settlement = |taken: &Taken| Settlement {
            at: place(&board, taken.id),
            colour: Colour::of_seat(taken.seat),
        };
        let chance = |(seat, &Chance { share, low, high, .. }): (usize, &Chance)| SeatShare {
            colour: Colour::of_seat(seat),
            share,
            low,
            high,
        };
        Ok(DraftAdvice {
            colour: advice.seat.map(Colour::of_seat),
            settlements: advice.taken.iter().map(settlement).collect(),
            corners: weighed.chain(others).collect(),
            chances: advice.chances.iter().enumerate().map(chance).collect(),
        })
    }
}

impl OpenCorner {
    fn new(board: &Board, id: CornerId, advised: Option<&AdvisedCorner>) -> Self {
        let road = advised.and_then(|advised| advised.road).map(|road| Road {
            to: place(board, road.to),
            heading: road.heading,
            is_ship: road.is_ship,
        });
        let (tiles, share) =
            (board.corner_in_words(id), advised.map(|advised| advised.chance.share));
        Self { id: id.0, at: place(board, id), tiles, share, road }
    }
}

/// Where the rules let a first settlement go.
fn starting_corners(board: &Board, rules: Rules) -> Result<BTreeSet<CornerId>, Refusal> {
    let game = Game::with_rules(board, rules, 0.into())
        .map_err(|why| RefusalKind::Unplayable.because(why))?;
    let corner = |action| match action {
        Action::Settlement(id) => Some(id),
        _ => None,
    };
    let actions = game.next_to_act().into_iter().flat_map(|seat| game.view(seat).legal_actions());
    Ok(actions.filter_map(corner).collect())
}

fn place(board: &Board, id: CornerId) -> [i64; 2] {
    board.topology_at_sea().corner(id).map_or([0; 2], |corner| scaled(corner.point()))
}
