//! Tiles that are not spelled canonically: read with a warning, or refused with the likely mend.

use super::lexer::{self, Lexeme, LooseTile, is_dash, is_invisible, is_space};
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::text::quoted;
use crate::map::board::{Cell, Choices, Number, Resource, Slot, Terrain, Tile, Trade};

const TILES: &str =
    "a tile is G, J, C, M, F or A with a number, D for desert, S for sea, or _ for none";
const NUMBERS: &str = "the numbers are 2 to 6 and 8 to 12";
const PORTS: &str = "a port is written like S(tr_W2) or S(l_*3)";

/// Reads `text`, which stands at `span` where a tile belongs, and reports what is odd about it.
pub(super) fn read(text: &str, span: Span, findings: &mut Vec<Diagnostic>) -> Option<Slot> {
    match (Reader { text: &unescaped(text), span }).tile() {
        Ok(slot) => {
            findings.extend(oddities(text, slot).map(|(rule, problem)| {
                Diagnostic::warning(rule, span, format!("{} {problem}", quoted(text)))
                    .with_help(format!("write {slot}"))
                    .with_replacement(slot.to_string())
            }));
            Some(slot)
        }
        Err(error) => {
            findings.push(*error);
            None
        }
    }
}

/// Whether `text` is one tile, however it is spelled.
pub(super) fn is_tile(text: &str) -> bool {
    Reader { text: &unescaped(text), span: Span::default() }.tile().is_ok()
}

/// Whether `word` is a letter with a number, a port or nothing after it, as every tile is.
pub(super) fn is_like_a_tile(word: &str) -> bool {
    let mut characters = word.chars();
    characters.next().is_some_and(char::is_alphabetic)
        && (characters.as_str().starts_with('(') || characters.all(|c| c.is_ascii_digit()))
}

/// Without the backslashes that Markdown puts before punctuation.
fn unescaped(text: &str) -> String {
    let is_escape = |&(at, character): &(usize, char)| {
        character == '\\' && text[at + 1..].starts_with(['_', '*', '(', ')', '?', '-', '|'])
    };
    text.char_indices().filter(|found| !is_escape(found)).map(|(_, kept)| kept).collect()
}

/// The ways in which `text` differs from the canonical spelling of `slot`.
fn oddities(text: &str, slot: Slot) -> impl Iterator<Item = (&'static str, &'static str)> {
    let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).collect::<String>();
    let is_miscased = match slot.choices() {
        Some(_) => text.contains(char::is_lowercase),
        None => letters(text) != letters(&slot.to_string()),
    };
    let has_zero = text.chars().find(char::is_ascii_digit) == Some('0');
    [
        (is_miscased, "letter-case", "is in the wrong case"),
        (
            text.contains(|c| is_space(c) && !is_invisible(c)),
            "space-in-tile",
            "has a space inside it",
        ),
        (
            text.contains(is_invisible),
            "invisible-character",
            "has an invisible character inside it",
        ),
        (text.contains('\\'), "markdown-escape", "has a backslash that is left from Markdown"),
        (text.contains(is_dash), "old-port", "has a dash where a port now has `_`"),
        (has_zero, "leading-zero", "has a leading zero"),
    ]
    .into_iter()
    .filter_map(|(applies, rule, problem)| applies.then_some((rule, problem)))
}

type Read<T> = Result<T, Box<Diagnostic>>;

struct Reader<'a> {
    text: &'a str,
    span: Span,
}

impl Reader<'_> {
    fn error(&self, rule: &'static str, problem: &str, help: impl Into<String>) -> Box<Diagnostic> {
        let message = format!("{} {problem}", quoted(self.text));
        Box::new(Diagnostic::error(rule, self.span, message).with_help(help))
    }

    /// An error whose help names `meant`, with the fix that writes it if it is a whole tile.
    fn mendable(
        &self,
        rule: &'static str,
        problem: &str,
        help: impl Into<String>,
        meant: String,
    ) -> Box<Diagnostic> {
        let error = self.error(rule, problem, help);
        let is_whole = matches!(lexer::lexeme(&meant), Ok(("", Lexeme::Tile(_))));
        if is_whole { Box::new(error.with_replacement(meant)) } else { error }
    }

    fn tile(&self) -> Read<Slot> {
        let Ok(("", tile)) = lexer::loose_tile(self.text) else {
            return Err(self.error("unknown-tile", "is not a tile", TILES));
        };
        let digits = tile.number.replace(is_space, "");
        let letter = only_character(tile.head).map(|letter| letter.to_ascii_uppercase());
        let terrain = letter.and_then(lexer::terrain_of);
        if terrain.is_none() && letter != Some('?') {
            return Err(self.unknown(tile, &digits));
        }
        if let Some(choices) =
            tile.port.filter(|(inside, _)| letter == Some('?') && !inside.contains('_'))
        {
            return self.choices(choices, &digits);
        }
        if tile.port.is_some() && terrain != Some(Terrain::Sea) {
            let help = "a port goes on the sea tile beside the land, on the side that faces it";
            return Err(self.error("port-on-land", "is land, and has a port", help));
        }
        match terrain {
            Some(Terrain::Desert) if !digits.is_empty() => Err(self.mendable(
                "bad-number",
                "is a desert, which takes no number",
                "write D",
                "D".into(),
            )),
            Some(Terrain::Sea) if !digits.is_empty() => {
                let problem = "is sea, which takes no number";
                Err(match self.number(&digits) {
                    Ok(Some(number)) if tile.port.is_none() => {
                        let help = format!("S is sheep only in a port; the tile is G{number}");
                        self.mendable("bad-number", problem, help, format!("G{number}"))
                    }
                    _ => self.error("bad-number", problem, "write S"),
                })
            }
            Some(Terrain::Gap) if !digits.is_empty() => {
                Err(self.error("bad-number", "is no tile, and takes no number", "write _"))
            }
            Some(Terrain::Gap) => Ok(Slot::GAP),
            Some(Terrain::Desert) => Ok(Tile::Desert.into()),
            Some(Terrain::Sea) => tile.port.map_or(Ok(Slot::SEA), |port| self.ports(port)),
            Some(terrain) if digits.is_empty() => {
                let help =
                    format!("write {0}8, say, or {0}? to let `shuffle` choose", terrain.letter());
                Err(self.error("bad-number", "has no number", help))
            }
            Some(terrain) => Ok(Slot::numbered(terrain, self.number(&digits)?)),
            None if digits.is_empty() => Ok(Slot::AnyLand),
            None if digits.contains('?') => {
                Err(self.error("unknown-tile", "is not a tile", "one ? stands for any land tile"))
            }
            None => Ok(Slot::producer(None, self.number(&digits)?)),
        }
    }

    fn number(&self, digits: &str) -> Read<Option<Number>> {
        match digits.parse::<u8>() {
            _ if digits == "?" => Ok(None),
            Ok(7) => Err(self.error("bad-number", "has a 7, which moves the robber", NUMBERS)),
            value => match value.ok().and_then(Number::new) {
                Some(number) => Ok(Some(number)),
                None => Err(self.error("bad-number", "has a number that no token has", NUMBERS)),
            },
        }
    }

    fn unknown(&self, tile: LooseTile<'_>, digits: &str) -> Box<Diagnostic> {
        let letter = only_character(tile.head).map(|letter| letter.to_ascii_uppercase());
        let in_a_port = letter.and_then(lexer::port_resource_of).flatten();
        let named = tile.head.parse().ok().or(tile.head.parse().ok().map(Resource::terrain));
        let number = self.number(digits).ok().flatten();
        let spelled = |terrain: Terrain| {
            if terrain == Terrain::Fog {
                return Cell::from(Slot::FOG).to_string();
            }
            let number = number.filter(|_| terrain.is_productive());
            format!("{}{}", terrain.letter(), number.map(|n| n.to_string()).unwrap_or_default())
        };
        let help = match (in_a_port, named) {
            (Some(resource), _) => {
                let letter = resource.letter();
                format!(
                    "{letter} is {resource} in a port; the tile is {}",
                    spelled(resource.terrain())
                )
            }
            (_, Some(terrain)) => format!("the tile is {}", spelled(terrain)),
            _ if tile.head.is_empty() && tile.port.is_some() => PORTS.to_owned(),
            _ if tile.head.is_empty() => {
                "a number follows its terrain: G, J, C, M, F or A".to_owned()
            }
            _ if tile.head.contains(['"', '\'', '`']) => "a quote here has no partner".to_owned(),
            _ if tile.head.contains(char::REPLACEMENT_CHARACTER) => {
                "a character here is not UTF-8; save the file as UTF-8, or type it again".to_owned()
            }
            _ if !tile.head.is_ascii() => format!("it has a character that is not ASCII; {TILES}"),
            _ => TILES.to_owned(),
        };
        match in_a_port.map(Resource::terrain).or(named).filter(|_| tile.port.is_none()) {
            Some(terrain) => self.mendable("unknown-tile", "is not a tile", help, spelled(terrain)),
            None => self.error("unknown-tile", "is not a tile", help),
        }
    }

    fn choices(&self, (contents, is_closed): (&str, bool), digits: &str) -> Read<Slot> {
        let contents = contents.replace(is_space, "").to_ascii_uppercase();
        let letters: Option<Vec<char>> = contents.split('|').map(only_character).collect();
        let choices =
            letters.and_then(Choices::of_letters).filter(|_| is_closed && digits.is_empty());
        choices.map(Slot::OneOf).ok_or_else(|| {
            let help = "write two or more terrains, as in ?(M|J), or ?(?|S) for land or sea";
            self.error("unknown-tile", "is not a hole with choices", help)
        })
    }

    fn ports(&self, (contents, is_closed): (&str, bool)) -> Read<Slot> {
        let bad = |problem: &str, help: &str| self.error("bad-port", problem, help);
        if !is_closed {
            return Err(bad("opens a port and never closes it", "end the port with `)`"));
        }
        let contents = contents.replace(is_space, "");
        let has_side = |port: &str| port.contains(|c| c == '_' || is_dash(c));
        if !contents.split(',').all(has_side) {
            return self.port(&contents);
        }
        match contents.split(',').map(|port| self.port(port)).collect::<Read<Vec<Slot>>>()?[..] {
            [only] => Ok(only),
            [a, b] if a.port_side() != b.port_side() => Ok(Slot::of_ports([a, b])),
            [_, _] => Err(bad("has two ports on one side", "turn one of them")),
            _ => Err(bad("has more than two ports", "move one to another sea tile")),
        }
    }

    fn port(&self, contents: &str) -> Read<Slot> {
        let bad = |problem: &str, help: &str| self.error("bad-port", problem, help);
        let Some((side, trade)) = contents.split_once(|c| c == '_' || is_dash(c)) else {
            return Err(bad("has no `_` between the port's side and its trade", PORTS));
        };
        let Some(side) = lexer::side_of(&side.to_ascii_lowercase()) else {
            let help = "the sides are tl, tr, l, r, bl and br";
            return Err(bad("has a port on an unknown side", help));
        };
        if trade == "?" {
            return Ok(Slot::AnyPort(side));
        }
        let (letters, ratio) =
            trade.split_at(trade.find(|c: char| c.is_ascii_digit()).unwrap_or(trade.len()));
        let letter = only_character(letters).map(|letter| letter.to_ascii_uppercase());
        let Some(resource) = letter.and_then(lexer::port_resource_of) else {
            let help = match letter.and_then(lexer::terrain_of).and_then(Terrain::resource) {
                Some(resource) => format!("in a port, {resource} is {}", resource.letter()),
                None if letters.is_empty() => "write * for any resource; chats often eat it".into(),
                None => "a port takes * (any), S, L, B, O or W".into(),
            };
            return Err(bad("has a port with no known resource", &help));
        };
        match ratio.parse().ok().and_then(|ratio| Trade::new(resource, ratio)) {
            Some(trade) if ratio.len() == 1 => Ok(Slot::port(side, Some(trade))),
            _ => Err(bad("has a port whose ratio is not 2 or 3", PORTS)),
        }
    }
}

fn only_character(text: &str) -> Option<char> {
    let mut characters = text.chars();
    characters.next().filter(|_| characters.next().is_none())
}
