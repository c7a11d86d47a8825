//! Runs `grammar/mapkey.ebnf` itself, to keep it true to the parser.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::sync::LazyLock;

use proptest::prelude::*;

use crate::support::*;

enum Expression {
    Literal(String),
    Special(String),
    Name(String),
    Sequence(Vec<Expression>),
    Choice(Vec<Expression>),
    Optional(Box<Expression>),
    Repeated(Box<Expression>),
}

type Tokens = VecDeque<String>;

fn tokens(mut rest: &str) -> Tokens {
    let mut tokens = Tokens::new();
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '(' if rest.starts_with("(*") => rest.find("*)").unwrap() + 2,
            '"' | '?' => rest[1..].find(first).unwrap() + 2,
            _ => rest.find(|letter: char| !letter.is_alphabetic()).unwrap().max(1),
        };
        if !rest.starts_with("(*") {
            tokens.push_back(rest[..length].to_owned());
        }
        rest = rest[length..].trim_start();
    }
    tokens
}

/// Reads up to the token that closes the expression, and past it.
fn expression(tokens: &mut Tokens) -> Expression {
    let (mut choices, mut sequence) = (Vec::new(), Vec::new());
    loop {
        let token = tokens.pop_front().unwrap();
        let inside = || token[1..token.len() - 1].to_owned();
        match &token[..1] {
            "," => {}
            "\"" => sequence.push(Expression::Literal(inside())),
            "?" => sequence.push(Expression::Special(inside().trim().to_owned())),
            "(" => sequence.push(expression(tokens)),
            "[" => sequence.push(Expression::Optional(expression(tokens).into())),
            "{" => sequence.push(Expression::Repeated(expression(tokens).into())),
            "|" | ")" | "]" | "}" | ";" => {
                choices.push(Expression::Sequence(std::mem::take(&mut sequence)));
                if token != "|" {
                    return Expression::Choice(choices);
                }
            }
            _ => sequence.push(Expression::Name(token)),
        }
    }
}

static RULES: LazyLock<HashMap<String, Expression>> = LazyLock::new(|| {
    let mut tokens = tokens(&read("grammar/mapkey.ebnf"));
    let rule = || {
        let name = tokens.pop_front()?;
        assert_eq!(tokens.pop_front()?, "=");
        Some((name, expression(&mut tokens)))
    };
    std::iter::from_fn(rule).collect()
});

/// All that can be left of the `texts` once `expression` has matched their start.
fn rests<'a>(expression: &Expression, texts: BTreeSet<&'a str>) -> BTreeSet<&'a str> {
    let each = |step: &dyn Fn(&'a str) -> Option<&'a str>| {
        texts.iter().filter_map(|text| step(text)).collect()
    };
    match expression {
        _ if texts.is_empty() => texts,
        Expression::Literal(literal) => each(&|text| text.strip_prefix(literal)),
        Expression::Special(name) => match name.as_str() {
            "whitespace" => each(&|text| text.strip_prefix(char::is_whitespace)),
            "the rest of the line" => {
                each(&|text| Some(text.trim_start_matches(|letter| !"\r\n".contains(letter))))
            }
            _ => panic!("unknown special sequence: {name}"),
        },
        Expression::Name(name) => rests(&RULES[name], texts),
        Expression::Sequence(parts) => parts.iter().fold(texts, |texts, part| rests(part, texts)),
        Expression::Choice(choices) => {
            choices.iter().flat_map(|choice| rests(choice, texts.clone())).collect()
        }
        Expression::Optional(part) => &rests(part, texts.clone()) | &texts,
        Expression::Repeated(part) => &rests(expression, rests(part, texts.clone())) | &texts,
    }
}

fn verdicts(text: &str) -> [bool; 2] {
    let document = mapkey::notation::parse(text);
    [
        rests(&RULES["key"], [text].into()).contains(""),
        document.diagnostics().is_empty() && document.is_bare_key(),
    ]
}

#[test]
fn the_grammar_and_the_parser_agree_on_every_short_tile() {
    let numbers = (0..14).map(|number| number.to_string()).chain(["", "?"].map(String::from));
    let lands =
        numbers.flat_map(|number| ('?'..='Z').map(move |letter| format!("{letter}{number}")));
    let trades = ('*'..='Z')
        .flat_map(|letter| ["", "1", "2", "3", "4"].map(|ratio| format!("{letter}{ratio}")));
    let ports = trades.flat_map(|trade| {
        ["t", "tl", "tr", "l", "r", "bl", "br", "b"].map(|side| format!("S({side}_{trade})"))
    });
    let accepted = lands.chain(ports).filter(|tile| {
        let [by_grammar, by_parser] = verdicts(tile);
        assert_eq!(by_grammar, by_parser, "{tile}");
        by_grammar
    });
    assert_eq!(accepted.count(), 6 * 11 + 2 + 6 * (6 * 2 + 1));
}

proptest! {
    #![proptest_config(config(3_000))]

    #[test]
    fn the_grammar_accepts_what_the_parser_reads_in_silence(text in prop_oneof![any_key(), any_text()]) {
        // What editors and chats add is taken off before the grammar applies.
        prop_assume!(!text.contains(['\\', '\u{feff}']));
        let [by_grammar, by_parser] = verdicts(&text);
        prop_assert_eq!(by_grammar, by_parser);
    }
}
