//! The ports of a list: the frame's pieces, tokens in their order, or each with its place.

use arrayvec::ArrayVec;

use super::lexer::{Item, List, Word, error};
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::hex::{Direction, Hex};
use crate::base::text::{counted, listed};
use crate::map::board::{Resource, Slot, Template, Terrain, Trade};
use crate::map::tabletop::{Frame, Outline, Shore};

const A_PORT: &str = "write a port as `ore` or `3:1`, and part the ports with commas";
const A_PLACE: &str = "write a place as in `ore at row 1 tile 3 top right`";

pub(super) type Ports = Vec<(Hex, Slot, Span)>;
type Reading<T> = Result<T, Box<Diagnostic>>;

/// Those of the rulebook's frame, unless the list has others.
pub(super) fn read(list: &List, board: &Template, outline: &Outline) -> Reading<Ports> {
    let rulebook = Frame::of_the_rulebook(outline.set);
    let of_frame =
        |frame: &Frame, span| frame.ports(outline).map(|(hex, port)| (hex, port, span)).collect();
    match (list.ports.as_slice(), list.frame.as_slice()) {
        ([], []) => Ok(of_frame(&rulebook, Span::default())),
        ([], items @ [.., last]) => {
            let frame = begun_frame(items, outline)?;
            if frame.0.len() < rulebook.0.len() {
                let message =
                    format!("the frame has {} pieces, not {}", rulebook.0.len(), items.len());
                return Err(error(last.span(), message, next_pieces(&frame, outline)).into());
            }
            Ok(of_frame(&frame, last.span()))
        }
        (_, [first, ..]) => {
            let message = "the ports are listed twice: as tokens, and as the frame's pieces";
            Err(error(first.span(), message, "keep one of the lists").into())
        }
        ([only], []) if only.has(Word::None) => Ok(Vec::new()),
        (items, []) if items.iter().any(|item| item.has(Word::Row)) => {
            placed(items, board, outline)
        }
        (items @ [.., last], []) => {
            let sites: Vec<Shore> = rulebook.sites(outline).map(|(shore, _)| shore).collect();
            let port = |(item, shore): (&Item, &Shore)| {
                Ok((shore.sea(), shore.port(Some(trade(item)?)), item.span()))
            };
            let ports = items.iter().zip(&sites).map(port).collect::<Reading<Ports>>()?;
            if items.len() != sites.len() {
                let message = format!(
                    "the list has {}, and this board has {}",
                    counted(items.len(), "port"),
                    sites.len()
                );
                let help = format!("list all of them, clockwise from the top left; or {A_PLACE}");
                return Err(error(last.span(), message, help).into());
            }
            Ok(ports)
        }
    }
}

pub(super) fn begun_frame(items: &[Item], outline: &Outline) -> Reading<Frame> {
    let mut frame = Frame(ArrayVec::new());
    for item in items {
        let port = match resources(item)[..] {
            _ if item.has(Word::Terrain(Terrain::Gold)) => None,
            [] if item.has(Word::None) => Some(None),
            [] => (item.has(Word::Any) || item.has(Word::Ratio(3))).then_some(Some(Trade::ANY)),
            [resource] => Some(Some(Trade::two_for_one(resource))),
            _ => None,
        };
        let mut pieces = frame.next_pieces(outline.set).into_iter();
        let Some(piece) = pieces.find(|piece| Some(piece.last_port()) == port) else {
            let message = "the box has no such piece left for this place of the frame";
            return Err(error(item.span(), message, next_pieces(&frame, outline)).into());
        };
        frame.0.push(piece);
    }
    Ok(frame)
}

fn next_pieces(frame: &Frame, outline: &Outline) -> String {
    let pieces = frame.next_pieces(outline.set);
    match pieces.is_empty() {
        true => "the frame is whole without it".into(),
        false => format!(
            "those that fit are {}",
            listed(pieces.iter().map(|piece| format!("`{piece}`")))
        ),
    }
}

fn resources(item: &Item) -> Vec<Resource> {
    item.all(|word| if let Word::Terrain(terrain) = word { terrain.resource() } else { None })
}

fn trade(item: &Item) -> Reading<Trade> {
    let ratios = item.all(|word| if let Word::Ratio(ratio) = word { Some(ratio) } else { None });
    let with_ratio = |resource, ratio| Trade::new(resource, u8::try_from(ratio).ok()?);
    let is_a_tile =
        !item.has(Word::Row) && item.words.iter().any(|(word, _)| matches!(word, Word::Number(_)));
    let trade = match (&resources(item)[..], &ratios[..]) {
        _ if is_a_tile || item.has(Word::Terrain(Terrain::Gold)) => None,
        ([], []) => item.has(Word::Any).then_some(Trade::ANY),
        ([], &[ratio]) => with_ratio(None, ratio),
        (&[resource], []) => Some(Trade::two_for_one(resource)),
        (&[resource], &[ratio]) => with_ratio(Some(resource), ratio),
        _ => None,
    };
    trade.ok_or_else(|| error(item.span(), "this is not one port", A_PORT).into())
}

fn placed(items: &[Item], board: &Template, outline: &Outline) -> Reading<Ports> {
    let land: Vec<Hex> = board.land().map(|(hex, _)| hex).collect();
    let rows: Vec<&[Hex]> = land.chunk_by(|a, b| a.r == b.r).collect();
    let shore = |item: &Item| {
        let numbers =
            item.all(|word| if let Word::Number(number) = word { Some(number) } else { None });
        let &[row, tile] = &numbers[..] else { return None };
        let land = *rows.get(row.checked_sub(1)?)?.get(tile.checked_sub(1)?)?;
        Some(Shore { land, side: side(item)? }).filter(|shore| outline.coast.contains(shore))
    };
    let mut ports = Ports::new();
    for item in items {
        let no_coast = || {
            error(item.span(), "this port is at no side of a tile that lies on the sea", A_PLACE)
        };
        let shore = shore(item).ok_or_else(no_coast)?;
        let mut beside = ports.iter().filter(|it| it.0 == shore.sea()).map(|it| it.1.port_side());
        if beside.clone().count() > 1 || beside.any(|side| side == shore.port(None).port_side()) {
            let message = "that side, or its tile of sea, has no room for another port";
            return Err(error(item.span(), message, "move one of them along the coast").into());
        }
        ports.push((shore.sea(), shore.port(Some(trade(item)?)), item.span()));
    }
    Ok(ports)
}

fn side(item: &Item) -> Option<Direction> {
    match [Word::Top, Word::Bottom, Word::Left, Word::Right].map(|word| item.has(word)) {
        [true, false, false, true] => Some(Direction::TopRight),
        [false, false, false, true] => Some(Direction::Right),
        [false, true, false, true] => Some(Direction::BottomRight),
        [false, true, true, false] => Some(Direction::BottomLeft),
        [false, false, true, false] => Some(Direction::Left),
        [true, false, true, false] => Some(Direction::TopLeft),
        _ => None,
    }
}
