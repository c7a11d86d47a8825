//! Places on the board, in words.

use mapkey::{Board, CornerId, Hex};

/// Such as "ore 8".
pub fn tile(board: &Board, hex: Hex) -> String {
    match board.get(hex).and_then(|slot| slot.resource().zip(slot.number())) {
        Some((resource, number)) => format!("{resource} {number}"),
        None => "desert".into(),
    }
}

/// Such as "ore 8, wheat 5, 3:1 port".
pub fn corner(board: &Board, id: CornerId) -> String {
    let Some(corner) = board.topology().corner(id) else { return String::new() };
    let land =
        corner.hexes().into_iter().filter(|&hex| board.is_land(hex)).map(|hex| tile(board, hex));
    let ports = corner.hexes().into_iter().filter_map(|hex| {
        let port =
            board.tile(hex)?.port().filter(|port| hex.edge(port.side).ends().contains(&corner))?;
        let takes =
            port.trade.resource().map(|resource| format!("{resource} ")).unwrap_or_default();
        Some(format!("{}:1 {takes}port", port.trade.ratio()))
    });
    land.chain(ports).collect::<Vec<_>>().join(", ")
}

/// A land tile's place in reading order.
pub fn tile_id(board: &Board, hex: Hex) -> usize {
    board.land().take_while(|&(land, _)| land != hex).count()
}
