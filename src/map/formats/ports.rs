//! The ports of the boxed game, which are all that other programs know.

use crate::map::board::{Board, Resource, Trade};

/// 2:1 for one resource, or 3:1 for any.
pub(super) fn usual_trade(resource: Option<Resource>) -> Trade {
    resource.map_or(Trade::ANY, Trade::two_for_one)
}

/// How many ports are like `W3` or `*2`.
pub(super) fn unusual_ports(board: &Board) -> usize {
    let trades = board.ports().filter_map(|(_, port)| port.trade());
    trades.filter(|&trade| trade != usual_trade(trade.resource())).count()
}
