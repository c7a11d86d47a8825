//! What swaps on a board must keep: its wants, and the rules of balance that it meets.

use super::error::PlaytestError;
use super::swap::{Exchange, Exchanges};
use crate::base::rng::{Rng, Seed};
use crate::base::text::{counted, listed};
use crate::map::balance::{Bounds, Rule, violations};
use crate::map::board::Board;
use crate::map::want::{Geography, Want, judge_all};

/// The swaps that are tried for each that brings a board nearer to its wants.
const TRIES: usize = 1_500;

pub(super) struct Standards {
    wants: Vec<Want>,
    geography: Geography,
    /// In how many places the board breaks each rule, and last `@never`.
    breaches: Vec<usize>,
}

fn breaches(board: &Board) -> impl Iterator<Item = usize> + '_ {
    let bans = board.settings().bans();
    let banned = board.land().filter(|&(_, slot)| bans.rule_out(slot)).count();
    Rule::ALL.iter().map(|&rule| violations(board, rule, &Bounds::default()).len()).chain([banned])
}

impl Standards {
    pub fn of(board: &Board, wants: &[Want]) -> Self {
        let wants = board.settings().wants_and(wants);
        Self { wants, geography: Geography::of_board(board), breaches: breaches(board).collect() }
    }

    pub fn are_kept_by(&self, board: &Board) -> bool {
        breaches(board).zip(&self.breaches).all(|(now, &most)| now <= most) && self.miss(board) == 0
    }

    /// How far a board is from all the wants.
    fn miss(&self, board: &Board) -> i32 {
        let miss =
            |want: &Want| want.amount.miss(want.judge_on(board, &self.geography).count as i32);
        self.wants.iter().map(miss).sum()
    }

    /// `board` after at most `swaps` that make it meet the wants. They break as little as they can,
    /// and never put reds together or go against `@never`.
    pub fn met(
        &self,
        board: &Board,
        exchanges: &Exchanges,
        swaps: usize,
    ) -> Result<(Board, Vec<Exchange>), PlaytestError> {
        let (mut board, mut made, rng) = (board.clone(), Vec::new(), &mut Rng::new(Seed::from(0)));
        while let miss @ 1.. = self.miss(&board) {
            let nearer = |exchange| {
                let next = exchanges.applied(exchange, &board)?;
                let miss = Some(self.miss(&next)).filter(|&now| now < miss)?;
                let more =
                    breaches(&next).zip(&self.breaches).map(|(now, &was)| now.saturating_sub(was));
                let more = Vec::from_iter(more);
                let is_allowed = more[Rule::AdjacentReds as usize] + more[Rule::ALL.len()] == 0;
                is_allowed.then(|| ((miss, more.iter().sum::<usize>()), exchange, next))
            };
            let tries =
                (0..TRIES).filter(|_| made.len() < swaps).filter_map(|_| exchanges.draw(rng));
            let Some((_, exchange, next)) = tries.filter_map(nearer).min_by_key(|found| found.0)
            else {
                let unmet = judge_all(&board, &self.wants).into_iter().filter(|it| !it.is_met);
                let (unmet, swaps) =
                    (listed(unmet.map(|it| format!("`{}`", it.want))), counted(swaps, "swap"));
                let cause = format!(
                    "no way was found to meet {unmet} in {swaps}; allow more, or shuffle the board"
                );
                return Err(PlaytestError::Unplayable(cause));
            };
            board = next;
            made.push(exchange);
        }
        Ok((board, made))
    }
}
