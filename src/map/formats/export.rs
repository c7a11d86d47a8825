//! Choosing a format's writer.

use super::format::Format;
use super::options::Options;
use super::written::{WriteError, Written};
use super::{base_game, catanatron, constructor, json, original, url, visualizer};
use crate::base::limits::MAX_BYTES;
use crate::base::text::counted;
use crate::map::board::Board;
use crate::map::rules::RuleSet;
use crate::map::tabletop::{BoxSet, Instructions};

/// Writes a board, with a warning of all that the receiving program would lose or fail on.
pub fn write(board: &Board, format: Format, options: &Options) -> Result<Written, WriteError> {
    let mut warnings = Vec::new();
    let board = &match format {
        Format::Mapkey | Format::Json | Format::Words => board.clone(),
        _ => base_game::lowered(board, format, &mut warnings)?,
    };
    let text = match format {
        Format::Mapkey => {
            // A key of Seafarers is of no use to the original in any case.
            warnings.extend(original::shuffler_fault(board).filter(|_| !board.is_of_seafarers()));
            board.to_string()
        }
        Format::Json => json::write(board),
        Format::Url => url::builder(board, options, &mut warnings)?,
        Format::GameUrl => url::game(board, options, &mut warnings)?,
        Format::Visualizer => visualizer::write(board, &mut warnings),
        Format::Constructor => constructor::write(board)?,
        Format::Catanatron => catanatron::write(board, &mut warnings),
        Format::Words => {
            let words = Instructions::of(board);
            if words.has_own_shape {
                warnings
                    .push("words don't give this board's shape, so keep its key as well".into());
            }
            if board.has_fog() {
                warnings.push("words don't give this board's fog, so keep its key as well".into());
            }
            warnings.extend(base_game::lost_zones(board, format));
            words.to_string()
        }
    };
    let ports = board.ports().count();
    if ports > 0 && matches!(format, Format::Visualizer | Format::Constructor) {
        warnings.push(format!(
            "the {format} format has no ports, so the board loses {}",
            counted(ports, "port")
        ));
    }
    let lost = board.settings().only(|name| match format {
        Format::Mapkey | Format::Json => false,
        Format::GameUrl => url::CONFIG_FIELDS.iter().all(|&(setting, _)| setting != name),
        Format::Words => name != "players" || !is_for_a_full_box(board),
        Format::Url | Format::Visualizer | Format::Constructor | Format::Catanatron => true,
    });
    if !lost.is_empty() {
        warnings.push(format!("the {format} format has no place for {lost}, so that is left out"));
    }
    if text.len() >= MAX_BYTES {
        warnings.push("this is over the 4 MiB that mapkey reads, so keep the key as well".into());
    }
    Ok(Written { text: text + "\n", warnings })
}

/// A list of its tiles is read as a board for just that many.
fn is_for_a_full_box(board: &Board) -> bool {
    BoxSet::with_tiles(board.land_count())
        .is_some_and(|set| set.players() == RuleSet::from(board.settings()).players())
}
