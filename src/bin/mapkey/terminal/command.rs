//! A typed line as a command.

use std::path::PathBuf;

use mapkey::game::{Action, Amount, Cards, Phase, View};

use super::places::{
    corner, edge, pirates_tile, road_or_ship, robber_or_pirate, robbers_tile, tile,
};
use super::screen::Ids;
use super::words::{self, Parsed, cards, number, resource, seat, unknown};

pub const LONGEST_LINE: usize = 4096;

/// Each first word, with how to write the command.
pub const USAGE: [(&str, &str); 30] = [
    ("roll", "`roll`, or `roll 8` with --loaded-dice"),
    ("go", "`go`"),
    ("end", "`end`"),
    ("list", "`list`"),
    ("status", "`status`"),
    ("board", "`board`, `board nodes`, `board edges` or `board tiles`"),
    ("moves", "`moves`"),
    ("hint", "`hint`, or `hint build city 12` to price a move"),
    ("build", "`build settlement 12`, `build city 12`, `build road 7` or `build road 12, 17`"),
    ("move", "`move 7 to 9`, by the edges of a ship's old place and its new one"),
    ("pick", "`pick ore wheat`"),
    ("mortgage", "`mortgage 12`"),
    ("buy", "`buy`"),
    ("play", "`play knight`, `play monopoly ore`, `play plenty ore wheat` or `play roads`"),
    ("bank", "`bank sheep ore`, or `bank sheep 2 ore` to get two"),
    ("trade", "`trade 2 sheep for 1 ore`, and then `trade with blue`"),
    ("accept", "`accept`, or `accept blue` to close your own offer"),
    ("decline", "`decline`, or `decline all` until your next turn"),
    ("cancel", "`cancel`"),
    ("discard", "`discard 2 sheep 2 ore`"),
    ("robber", "`robber 7` by the tile's id, `robber ore 8`, or `robber q, r`"),
    ("geese", "`geese 7` by the tile's id, or `geese ore 8`"),
    ("pirate", "`pirate 30` by the tile's id, or `pirate q, r`"),
    ("steal", "`steal blue`"),
    ("undo", "`undo`"),
    ("save", "`save`, or `save FILE`"),
    ("leave", "`leave`"),
    ("help", "`help`"),
    ("quit", "`quit`"),
    ("exit", "`exit`"),
];
pub const PIECES: [&str; 7] = ["settlement", "city", "road", "ship", "tower", "basement", "house"];
pub const PLAYABLE: [&str; 4] = ["knight", "monopoly", "plenty", "roads"];

pub enum Command {
    /// Moves to make together, or not at all.
    Act(Vec<Action>),
    Go,
    DeclineAll,
    List,
    Status,
    Board(Ids),
    Moves,
    /// With any moves to price.
    Hint(Vec<Action>),
    Undo,
    Save(Option<PathBuf>),
    Leave,
    Help,
    Quit,
    Nothing,
}

/// The commands on a line, which `;` separates. A hint, a file's name and a comment keep theirs.
pub fn split(line: &str) -> Parsed<Vec<&str>> {
    if line.len() > LONGEST_LINE {
        return Err(format!("the line is over {LONGEST_LINE} bytes long"));
    }
    let (mut commands, mut rest) = (Vec::new(), line.trim_start_matches('\u{feff}').trim());
    while let Some((first, more)) = rest.split_once(';') {
        let words = words::split(first);
        if matches!(&words[..], [word, _, ..] if word == "hint" || word == "save")
            || first.starts_with('#')
        {
            break;
        }
        commands.push(first.trim());
        rest = more.trim();
    }
    Ok(commands.into_iter().chain([rest]).filter(|command| !command.is_empty()).collect())
}

pub fn parse(line: &str, view: View<'_>) -> Parsed<Command> {
    let owned = words::split(line);
    let words: Vec<&str> = owned.iter().map(String::as_str).collect();
    Ok(match words[..] {
        _ if line.starts_with('#') => Command::Nothing,
        [] => Command::Nothing,
        ["go" | "end" | "pass"] => Command::Go,
        ["decline", "all"] => Command::DeclineAll,
        ["list" | "hand"] => Command::List,
        ["status"] => Command::Status,
        ["board"] => Command::Board(Ids::Needed),
        ["board", "nodes"] => Command::Board(Ids::Nodes),
        ["board", "edges"] => Command::Board(Ids::Edges),
        ["board", "tiles"] => Command::Board(Ids::Tiles),
        ["moves"] => Command::Moves,
        ["hint", ..] => Command::Hint(named_moves(line, view)?),
        ["undo"] => Command::Undo,
        ["save", ..] => {
            let name = line
                .split_once(char::is_whitespace)
                .map(|(_, name)| name.trim().trim_matches(['"', '\'']));
            Command::Save(name.map(PathBuf::from))
        }
        ["leave" | "bot"] => Command::Leave,
        ["help" | "?", ..] => Command::Help,
        ["quit" | "exit"] => Command::Quit,
        [first, ..] => Command::Act(actions(&words, view)?.ok_or_else(|| misuse(first))?),
    })
}

/// Those after the word `hint`.
fn named_moves(line: &str, view: View<'_>) -> Parsed<Vec<Action>> {
    let mut moves = Vec::new();
    for (place, command) in line.split(';').enumerate() {
        let owned = words::split(command);
        let words = Vec::from_iter(owned.iter().skip(usize::from(place == 0)).map(String::as_str));
        match words[..] {
            [] => {}
            ["end" | "go" | "pass"] => moves.push(Action::End),
            [first, ..] => moves.extend(actions(&words, view)?.ok_or_else(|| misuse(first))?),
        }
    }
    Ok(moves)
}

fn misuse(first: &str) -> String {
    let first = if PIECES.contains(&first) { "build" } else { first };
    match USAGE.iter().find(|(name, _)| *name == first) {
        Some((_, usage)) => format!("write it as {usage}"),
        None => unknown("command", first, &USAGE.map(|(name, _)| name), "`help` lists them"),
    }
}

/// `None` when the words fit no command.
fn actions(words: &[&str], view: View<'_>) -> Parsed<Option<Vec<Action>>> {
    let one = |action: Option<Action>| Ok(action.map(|action| vec![action]));
    let is_proposer = view.phase() == Phase::Offer && view.seat() == view.current();
    let action = match *words {
        ["roll"] => Action::Roll,
        ["roll", sum] => Action::LoadedRoll(number(sum, "a roll from 2 to 12")?),
        ["build", piece, ..] if !PIECES.contains(&piece) => {
            return Err(unknown("piece", piece, &PIECES, "`help` lists what can be built"));
        }
        ["build", ref rest @ ..] => return actions(rest, view),
        ["settlement" | "basement", id] => Action::Settlement(corner(id)?),
        ["city" | "house", id] => Action::City(corner(id)?),
        ["tower", id] => Action::Tower(corner(id)?),
        ["mortgage", id] => Action::Mortgage(corner(id)?),
        ["road", ref place @ ..] => return one(edge(place, view)?.map(Action::Road)),
        ["ship", ref place @ ..] => return one(edge(place, view)?.map(Action::Ship)),
        ["move", thief @ ("robber" | "geese" | "pirate"), ref place @ ..] => {
            return actions(
                &[&[thief], place.strip_prefix(&["to"]).unwrap_or(place)].concat(),
                view,
            );
        }
        ["move", ref places @ ..] => return one(ship_move(places, view)?),
        ["gold", ..] if view.phase() == Phase::Robber => {
            return one(tile(words, view)?.map(Action::Robber));
        }
        ["pick" | "gold", _, ..] => Action::Gold(cards(&words[1..])?),
        ["buy"] | ["buy", "card"] => Action::Buy,
        ["play", card, ref rest @ ..] => return play(card, rest, view),
        ["bank", ref rest @ ..] => return one(bank(rest, view)?),
        ["trade", "with", partner] | ["accept", partner] => Action::TradeWith(seat(partner, view)?),
        ["trade", partner] if is_proposer => Action::TradeWith(seat(partner, view)?),
        ["trade", ref terms @ ..] => {
            let Some(at) = terms.iter().position(|&word| word == "for") else { return Ok(None) };
            let (give, get) = (words::goods(&terms[..at])?, words::goods(&terms[at + 1..])?);
            Action::offer(give, get)
        }
        ["accept" | "yes" | "y"] if is_proposer => {
            match view.offer().iter().flat_map(|offer| offer.takers()).collect::<Vec<_>>()[..] {
                [only] => Action::TradeWith(only),
                _ => return Err("say with whom, as in `trade with blue`".into()),
            }
        }
        ["accept" | "yes" | "y"] => Action::Accept,
        ["decline" | "no" | "n"] if !is_proposer => Action::Decline,
        ["cancel" | "decline" | "no" | "n"] => Action::Cancel,
        ["discard", _, ..] => Action::Discard(cards(&words[1..])?),
        ["robber" | "geese", ref place @ ..] => {
            return one(robbers_tile(place, view)?.map(Action::Robber));
        }
        ["pirate", ref place @ ..] => return one(pirates_tile(place, view)?.map(Action::Pirate)),
        ["steal", victim] | ["steal", "from", victim] => Action::Steal(seat(victim, view)?),
        _ => return bare_answer(words, view),
    };
    Ok(Some(vec![action]))
}

/// An id, some cards or a colour alone answers what the prompt asks.
fn bare_answer(words: &[&str], view: View<'_>) -> Parsed<Option<Vec<Action>>> {
    let Some(&first) = words.first() else { return Ok(None) };
    let is_number = first.starts_with(|c: char| c.is_ascii_digit());
    let command = match view.phase() {
        Phase::SetupSettlement if is_number => "settlement",
        Phase::SetupRoad | Phase::FreeRoad if is_number => {
            match edge(words, view)?.map(|edge| road_or_ship(edge, view)) {
                Some(Action::Ship(_)) => "ship",
                _ => "road",
            }
        }
        Phase::Robber if is_number || resource(first).is_ok() => {
            match tile(words, view)?.map(|hex| robber_or_pirate(hex, view)) {
                Some(Action::Pirate(_)) => "pirate",
                _ => "robber",
            }
        }
        Phase::Gold if is_number || resource(first).is_ok() => "pick",
        Phase::Discard if is_number || resource(first).is_ok() => "discard",
        Phase::Steal if seat(first, view).is_ok() => "steal",
        Phase::Offer if seat(first, view).is_ok() => "accept",
        _ => return Ok(None),
    };
    actions(&[&[command], words].concat(), view)?.ok_or_else(|| misuse(command)).map(Some)
}

/// `7 to 9`, `7 9`, or with each edge by its nodes.
fn ship_move(words: &[&str], view: View<'_>) -> Parsed<Option<Action>> {
    let ids: Vec<&str> =
        words.iter().copied().filter(|word| !["ship", "from", "to"].contains(word)).collect();
    if ![2, 4].contains(&ids.len()) {
        return Ok(None);
    }
    let (from, to) = ids.split_at(ids.len() / 2);
    Ok(edge(from, view)?.zip(edge(to, view)?).map(|(from, to)| Action::MoveShip { from, to }))
}

fn play(card: &str, rest: &[&str], view: View<'_>) -> Parsed<Option<Vec<Action>>> {
    Ok(match (card, rest) {
        ("knight", []) => Some(vec![Action::Knight]),
        ("knight", place) => {
            tile(place, view)?.map(|hex| vec![Action::Knight, robber_or_pirate(hex, view)])
        }
        ("monopoly", [wanted]) => Some(vec![Action::Monopoly(resource(wanted)?)]),
        ("plenty", [_, ..]) => Some(vec![Action::Plenty(cards(rest)?)]),
        ("roads", [] | [_] | [_, _]) => {
            let roads = rest
                .iter()
                .filter_map(|&id| edge(&[id], view).transpose())
                .map(|edge| edge.map(|edge| road_or_ship(edge, view)));
            Some([Ok(Action::RoadBuilding)].into_iter().chain(roads).collect::<Parsed<_>>()?)
        }
        _ if PLAYABLE.contains(&card) => None,
        _ => {
            return Err(unknown("card", card, &PLAYABLE, "play knight, monopoly, plenty or roads"));
        }
    })
}

fn bank(words: &[&str], view: View<'_>) -> Parsed<Option<Action>> {
    let words: Vec<&str> = words.iter().copied().filter(|&word| word != "for").collect();
    let [(give, offered), (get, wanted)] = words::amounts(&words, resource)?[..] else {
        return Ok(None);
    };
    let amount = wanted.unwrap_or(Amount::ONE);
    let price = view.bank_price(give, amount);
    if offered.is_some_and(|offered| offered != price) {
        return Err(format!(
            "the bank asks {} for {}",
            Cards::only(give, price),
            Cards::only(get, amount)
        ));
    }
    Ok(Some(Action::Bank { give, get, amount }))
}
