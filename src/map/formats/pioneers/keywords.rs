//! The words that start a line.

/// What follows a keyword.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Text,
    Switch,
    Number,
    List,
    Corner,
    Map,
}

pub(super) const PROGRESS_CARDS: [&str; 3] = ["develop-road", "develop-monopoly", "develop-plenty"];
pub(super) const POINT_CARDS: [&str; 5] = [
    "develop-chapel",
    "develop-university",
    "develop-governor",
    "develop-library",
    "develop-market",
];
pub(super) const BONUS: &str = "island-discovery-bonus";

const KEYWORDS: [(Kind, &[&str]); 8] = [
    (Kind::Text, &["title", "desc", "variant", "new-rule"]),
    (
        Kind::Switch,
        &[
            "random-terrain",
            "strict-trade",
            "domestic-trade",
            "use-pirate",
            "use-dice-deck",
            "check-victory-at-end-of-turn",
        ],
    ),
    (
        Kind::Number,
        &[
            "num-players",
            "victory-points",
            "sevens-rule",
            "num-dice-decks",
            "num-removed-dice-cards",
            "num-roads",
            "num-bridges",
            "num-ships",
            "num-settlements",
            "num-cities",
            "num-city-walls",
            "resource-count",
            "develop-soldier",
        ],
    ),
    (Kind::Number, &PROGRESS_CARDS),
    (Kind::Number, &POINT_CARDS),
    (Kind::List, &["chits", BONUS]),
    (Kind::Corner, &["nosetup"]),
    (Kind::Map, &["map"]),
];

pub(super) fn all() -> impl Iterator<Item = (&'static str, Kind)> {
    KEYWORDS.into_iter().flat_map(|(kind, names)| names.iter().map(move |&name| (name, kind)))
}

/// A line's first word, and the rest.
pub(super) fn split(line: &str) -> (&str, &str) {
    let rest = line.trim_start_matches(|letter: char| letter.is_alphabetic() || letter == '-');
    (&line[..line.len() - rest.len()], rest.trim_start())
}

pub(super) fn find(word: &str) -> Option<(&'static str, Kind)> {
    all().find(|(name, _)| name.eq_ignore_ascii_case(word))
}
