//! The words of a command: resources, amounts, seats and ids.

use std::str::FromStr;

use mapkey::Resource;
use mapkey::app::text::{closest, quoted};
use mapkey::game::{Amount, Cards, Development, Goods, Seat, View};

pub type Parsed<T> = Result<T, String>;

/// In lower case, without punctuation, and with `2ore` as two words.
pub fn split(line: &str) -> Vec<String> {
    let mut words = Vec::new();
    for word in
        line.split(|c: char| c.is_whitespace() || ",()[]!".contains(c)).map(str::to_lowercase)
    {
        let digits = word.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(word.len());
        let at = if resource(&word[digits..]).is_ok() { digits } else { 0 };
        let parts = [&word[..at], &word[at..]];
        words.extend(
            parts.into_iter().filter(|part| !["", "and"].contains(part)).map(str::to_owned),
        );
    }
    words
}

pub fn unknown(kind: &str, word: &str, names: &[&str], otherwise: &str) -> String {
    let is_begun = |name: &&str| word.len() > 1 && name.starts_with(word);
    match closest(word, names.iter().copied()).or_else(|| names.iter().copied().find(is_begun)) {
        Some(name) => format!("unknown {kind} {}; did you mean `{name}`?", quoted(word)),
        None => format!("unknown {kind} {}; {otherwise}", quoted(word)),
    }
}

pub fn resource(word: &str) -> Parsed<Resource> {
    Resource::by_any_name(word).map_err(|unknown| unknown.to_string())
}

pub fn number<T: FromStr>(word: &str, what: &str) -> Parsed<T> {
    word.parse().map_err(|_| format!("{} is not {what}", quoted(word)))
}

/// Things in order, each with the amount that stands before it, if one does.
pub fn amounts<T>(
    words: &[&str],
    read: impl Fn(&str) -> Parsed<T>,
) -> Parsed<Vec<(T, Option<Amount>)>> {
    let (mut found, mut amount) = (Vec::new(), None);
    let of_what = |unused| {
        Err(format!("{unused} of what? Write a resource after each amount, such as `2 ore`"))
    };
    for word in words {
        if word.starts_with(char::is_alphabetic) {
            found.push((read(word)?, amount.take()));
        } else if let Some(unused) =
            amount.replace(word.parse::<Amount>().map_err(|error| error.to_string())?)
        {
            return of_what(unused);
        }
    }
    amount.map_or(Ok(found), of_what)
}

/// Such as `2 ore wheat`.
pub fn cards(words: &[&str]) -> Parsed<Cards> {
    Ok(amounts(words, resource)?
        .into_iter()
        .map(|(resource, amount)| (resource, amount.unwrap_or(Amount::ONE)))
        .collect())
}

/// A colour, or its initial.
pub fn seat(word: &str, view: View<'_>) -> Parsed<Seat> {
    let names: Vec<String> =
        (0..view.rules().players).map(|seat| view.colour(seat).name().to_lowercase()).collect();
    names.iter().position(|name| name == word || name[..1] == *word).ok_or_else(|| {
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        unknown("player", word, &names, &format!("it is one of {}", names.join(", ")))
    })
}

/// Such as `2 ore knight`.
pub fn goods(words: &[&str]) -> Parsed<Goods> {
    let read = |word: &str| match word
        .parse::<Development>()
        .or_else(|_| word.trim_end_matches('s').parse())
    {
        Ok(card) => Ok(Err(card)),
        Err(_) => resource(word).map(Ok),
    };
    let things = amounts(words, read)?
        .into_iter()
        .map(|(thing, amount)| (thing, amount.unwrap_or(Amount::ONE)));
    let resources: Cards =
        things.clone().filter_map(|(thing, amount)| Some((thing.ok()?, amount))).collect();
    let mut cards = things.filter_map(|(thing, amount)| Some((thing.err()?, amount)));
    cards.try_fold(resources.into(), |goods: Goods, (card, amount)| match amount.is_whole() {
        true => Ok(goods.with(card, amount.floor())),
        false => Err(format!("a {} card can't be split", card.title())),
    })
}
