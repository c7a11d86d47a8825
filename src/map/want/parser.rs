//! The grammar of a want. The parser notes all that it looks for at the furthest word it reaches,
//! which gives both its errors and its completions.

use std::cell::RefCell;
use std::str::FromStr;

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{map_opt, opt, value};
use nom::multi::separated_list1;
use nom::sequence::{preceded, separated_pair, terminated};
use serde::{Deserialize, Deserializer};

use super::error::WantError;
use super::sentence::{Amount, Measure, Things, Tiles, Want, Word};
use super::words::{self, Parsed, Phrase, any_word, figure, is_spelt, usual};
use crate::base::diagnostic::Span;
use crate::base::limits::MAX_WANT_LENGTH;
use crate::base::text::{closest, quoted};
use crate::map::board::{Number, Terrain, Zone};

const NEXT_TO: Phrase = "next to|beside|touching|adjacent to|by";
const ON: Phrase = "on|in";
const TILE: Phrase = "tile|hex|hexes";
const PLACES: [(Phrase, Word); 6] = [
    ("red", Word::Red),
    ("rare", Word::Rare),
    ("land", Word::Land),
    ("coast|shore|edge", Word::Coast),
    ("inland", Word::Inland),
    ("center|centre|middle", Word::Center),
];
const TERRAIN: [&str; 7] = ["lumber", "brick", "sheep", "wheat", "ore", "desert", "gold"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Expected {
    Phrase(Phrase),
    Terrain,
    Resource,
    Token,
    Figure,
    Letter,
}

impl Expected {
    fn in_words(self) -> String {
        match self {
            Self::Phrase(phrase) => format!("`{}`", usual(phrase)),
            Self::Terrain => "a terrain".into(),
            Self::Resource => "a resource".into(),
            Self::Token => "a token's number".into(),
            Self::Figure => "a count".into(),
            Self::Letter => "a zone's letter".into(),
        }
    }

    fn completions(self) -> Vec<&'static str> {
        match self {
            Self::Phrase(phrase) => vec![usual(phrase)],
            Self::Terrain => TERRAIN.into(),
            Self::Resource => TERRAIN[..5].into(),
            Self::Token | Self::Figure | Self::Letter => Vec::new(),
        }
    }
}

struct Grammar {
    /// How much text was left at the furthest point, and what was looked for there.
    furthest: RefCell<(usize, Vec<Expected>)>,
}

impl Grammar {
    fn new() -> Self {
        Self { furthest: RefCell::new((usize::MAX, Vec::new())) }
    }

    fn expect<'a, T>(
        &self,
        expected: Expected,
        mut parser: impl Parser<&'a str, Output = T, Error = ()>,
    ) -> impl Parser<&'a str, Output = T, Error = ()> {
        move |input: &'a str| {
            let (left, all) = &mut *self.furthest.borrow_mut();
            if input.len() < *left {
                (*left, *all) = (input.len(), Vec::new());
            }
            if input.len() == *left && !all.contains(&expected) {
                all.push(expected);
            }
            parser.parse(input)
        }
    }

    fn say<'a>(&self, phrase: Phrase) -> impl Parser<&'a str, Output = (), Error = ()> {
        self.expect(Expected::Phrase(phrase), move |input| words::phrase(input, phrase))
    }

    fn figure<'a>(&self) -> impl Parser<&'a str, Output = i32, Error = ()> {
        let is_modest = |&figure: &i32| figure < Amount::UNLIMITED;
        self.expect(Expected::Figure, map_opt(words::word, move |w| figure(w).filter(is_modest)))
    }

    fn want<'a>(&self, input: &'a str) -> Parsed<'a, (Amount, Things)> {
        let all_on = separated_pair(|i| self.kind(i), self.say(ON), |i| self.tiles(i));
        let all_on = preceded(opt(self.say("all|every")), all_on)
            .map(|(kind, place)| (Amount::NONE, Things::Strays(vec![kind], place)));
        alt(((|i| self.amount(i), |i| self.things(i)), all_on)).parse(input)
    }

    fn amount<'a>(&self, input: &'a str) -> Parsed<'a, Amount> {
        let between = |least, most| Amount { least, most };
        let after = |phrase| preceded(self.say(phrase), self.figure());
        alt((
            value(Amount::NONE, self.say("no")),
            value(between(1, Amount::UNLIMITED), self.say("some")),
            after("exactly").map(|n| between(n, n)),
            after("at least").map(|n| between(n, Amount::UNLIMITED)),
            after("at most|up to").map(|n| between(0, n)),
            after("more than|over").map(|n| between(n + 1, Amount::UNLIMITED)),
            after("fewer than|less than|under").map(|n| between(0, n - 1)),
            separated_pair(self.figure(), self.say("to"), self.figure())
                .map(|(least, most)| between(least, most)),
        ))
        .parse(input)
    }

    fn things<'a>(&self, input: &'a str) -> Parsed<'a, Things> {
        let tiles = || |input| self.tiles(input);
        let with = (|i| self.amount(i), |i| self.measure(i));
        let shared = separated_pair(tiles(), self.say("and"), tiles());
        alt((
            preceded((self.say("corners"), self.say("with")), with)
                .map(|(amount, measure)| Things::Corners(amount, measure)),
            preceded((self.say("numbers"), self.say("shared by|shared between")), shared)
                .map(|(first, second)| Things::SharedNumbers(first, second)),
            |input| self.ports(input),
            |input| self.pairs(input),
            (|input| self.measure(input)).map(Things::Sum),
        ))
        .parse(input)
    }

    fn measure<'a>(&self, input: &'a str) -> Parsed<'a, Measure> {
        let of = opt(preceded(self.say("of|on"), |input| self.tiles(input)));
        let pips = preceded(self.say("pips|dots"), of)
            .map(|tiles| Measure::Pips(tiles.unwrap_or(vec![vec![Word::Land]])));
        alt((pips, (|input| self.tiles(input)).map(Measure::Tiles))).parse(input)
    }

    fn pairs<'a>(&self, input: &'a str) -> Parsed<'a, Things> {
        let (input, first) = terminated(|i| self.tiles(i), self.say(NEXT_TO)).parse(input)?;
        let same = alt((
            value(Things::SameTerrain(first.clone()), self.say("terrain|resource")),
            value(Things::SameNumber(first.clone()), self.say("number")),
        ));
        let other = (|i| self.tiles(i)).map(|second| Things::Pairs(first.clone(), second));
        alt((preceded(self.say("same"), same), other)).parse(input)
    }

    fn ports<'a>(&self, input: &'a str) -> Parsed<'a, Things> {
        let resource = map_opt(words::word, |word| terrain(word)?.resource());
        let kind = alt((
            self.expect(Expected::Resource, resource).map(Some),
            value(None, self.say("3:1|generic")),
        ));
        let own = value(None, (self.say("own"), self.say("resource")));
        let beside = alt((own, (|input| self.tiles(input)).map(Some)));
        (opt(kind), self.say("ports|harbors|harbours"), self.say(NEXT_TO), beside)
            .map(|(kind, (), (), tiles)| Things::Ports(kind, tiles))
            .parse(input)
    }

    fn tiles<'a>(&self, input: &'a str) -> Parsed<'a, Tiles> {
        separated_list1(self.say(ON), |input| self.kind(input)).parse(input)
    }

    fn kind<'a>(&self, input: &'a str) -> Parsed<'a, Vec<Word>> {
        let tile = || |input| words::phrase(input, TILE);
        let word = alt((terminated(|i| self.word(i), opt(tile())), value(Word::Land, tile())));
        separated_list1(self.say("or|, or|,"), word).parse(input)
    }

    fn word<'a>(&self, input: &'a str) -> Parsed<'a, Word> {
        let token = |word| Number::new(figure(word)?.try_into().ok()?);
        let place = |input| {
            let found = |&(phrase, word)| value(word, self.say(phrase)).parse(input).ok();
            PLACES.iter().find_map(found).ok_or(nom::Err::Error(()))
        };
        alt((
            self.expect(Expected::Terrain, map_opt(words::word, terrain)).map(Word::Terrain),
            self.expect(Expected::Token, map_opt(words::word, token)).map(Word::Number),
            place,
            preceded(self.say("row"), self.figure()).map(Word::Row),
            preceded(self.say("zone"), self.expect(Expected::Letter, map_opt(any_word, zone)))
                .map(Word::Zone),
        ))
        .parse(input)
    }

    /// What is wrong with a text that is no want.
    fn error(self, text: &str) -> WantError {
        let (left, expected) = self.furthest.into_inner();
        let rest = &text[text.len() - left..];
        let mut ways = Vec::from_iter(expected.iter().map(|expected| expected.in_words()));
        if expected.contains(&Expected::Terrain) {
            ways.retain(|way| way != "a resource");
        }
        let last = ways.pop().unwrap_or_default();
        let ways = if ways.is_empty() { last } else { format!("{} or {last}", ways.join(", ")) };
        let Ok((after, word)) = words::word(rest) else {
            let message = match text.trim().is_empty() {
                true => "the want is empty".into(),
                false => "the want stops too soon".into(),
            };
            let help = format!("it needs {ways}");
            return WantError { range: text.len()..text.len(), message, help, meant: None };
        };
        let mut range = Span::of(word, text).range();
        let names = || expected.iter().flat_map(|expected| expected.completions());
        let mut meant = closest(word, names());
        // The slip may be in either word of two.
        if let Ok((_, next)) = words::word(after)
            && let Some(phrase) =
                closest(&format!("{word} {next}"), names().filter(|n| n.contains(' ')))
        {
            (meant, range.end) = (Some(phrase), Span::of(next, text).end());
        }
        meant = meant
            .or(names().find(|name| name.split(' ').next().is_some_and(|w| is_spelt(word, w))));
        // A short word is near many, so its mend must lead on.
        let leads_on = |meant: &&str| {
            let (rest, grammar) = (text[range.end..].trim_start(), Grammar::new());
            let mended = format!("{}{meant} {rest}", &text[..range.start]);
            let _ = grammar.want(&mended);
            rest.is_empty() || word.len() > 4 || grammar.furthest.into_inner().0 < rest.len()
        };
        meant = meant.filter(leads_on);
        let counted = format!("some {text}");
        if Grammar::new().want(&counted).is_ok_and(|(rest, _)| any_word(rest).is_err()) {
            let help = "start it with `no`, `some`, `at least 2` or `at most 2`".into();
            return WantError {
                range: 0..text.len(),
                message: "the want has no amount".into(),
                help,
                meant: None,
            };
        }
        let help = match meant {
            Some(meant) => format!("did you mean `{meant}`?"),
            None if expected.contains(&Expected::Phrase("to")) => {
                "an amount starts with `exactly`, `at least` or `at most`, or is like `2 to 4`"
                    .into()
            }
            None => format!("write {ways}"),
        };
        let message = format!("{} can't stand here in a want", quoted(&text[range.clone()]));
        WantError { range, message, help, meant }
    }
}

fn terrain(word: &str) -> Option<Terrain> {
    let is_land = |terrain: &&Terrain| terrain.is_productive() || **terrain == Terrain::Desert;
    let is_meant = |terrain: &Terrain| terrain.synonyms().any(|name| is_spelt(word, name));
    Terrain::ALL.iter().filter(is_land).copied().find(is_meant)
}

fn zone(word: &str) -> Option<Zone> {
    let letter = word.to_ascii_lowercase().parse().ok().and_then(Zone::named);
    letter.or(word.eq_ignore_ascii_case("home").then_some(Zone::HOME))
}

impl FromStr for Want {
    type Err = WantError;

    fn from_str(text: &str) -> Result<Self, WantError> {
        let whole = |message: &str, help: &str| WantError {
            range: 0..text.len(),
            message: message.into(),
            help: help.into(),
            meant: None,
        };
        if text.chars().nth(MAX_WANT_LENGTH).is_some() {
            let message = format!("the want is over the limit of {MAX_WANT_LENGTH} characters");
            return Err(whole(&message, "say it in several"));
        }
        let (text, grammar) = (text.trim_end().trim_end_matches(['.', '!']), Grammar::new());
        let Some((_, (amount, things))) =
            grammar.want(text).ok().filter(|(rest, _)| any_word(rest).is_err())
        else {
            return Err(grammar.error(text));
        };
        let inner = if let Things::Corners(inner, _) = things { inner } else { amount };
        if [amount, inner].iter().any(|amount| amount.least > amount.most) {
            return Err(whole("no count fits this amount", "write the lower number first"));
        }
        let words = text.split(|c: char| !c.is_ascii_graphic()).filter(|word| !word.is_empty());
        Ok(Self { text: Vec::from_iter(words).join(" ").into(), amount, things: things.into() })
    }
}

impl<'de> Deserialize<'de> for Want {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

/// The words that can go on from the start of a want, and the byte from which each would replace it.
///
/// ```
/// assert_eq!(mapkey::want::completions("no lumber ne"), (10, vec!["next to"]));
/// ```
pub fn completions(start: &str) -> (usize, Vec<&'static str>) {
    if start.chars().nth(MAX_WANT_LENGTH).is_some() {
        return (start.len(), Vec::new());
    }
    let (grammar, whole_words) = (Grammar::new(), start.trim_end_matches(char::is_alphanumeric));
    let _ = grammar.want(whole_words);
    let (left, expected) = grammar.furthest.into_inner();
    let rest = &start[whole_words.len() - left..];
    let from = words::word(rest).map_or(start.len(), |(_, word)| Span::of(word, start).start());
    let typed = start[from..].to_lowercase();
    let mut words = Vec::new();
    for word in expected.into_iter().flat_map(Expected::completions) {
        if word.starts_with(&typed) && !words.contains(&word) {
            words.push(word);
        }
    }
    (from, words)
}
