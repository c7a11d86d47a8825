//! Runs `grammar/mapkey.ebnf` itself, to keep it true to the parser.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::sync::LazyLock;

use mapkey::game::{Edition, RuleSet, Rules};
use proptest::prelude::*;
use serde_json::{Value, json};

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
            "a letter from a to z" => {
                each(&|text| text.strip_prefix(|letter: char| letter.is_ascii_lowercase()))
            }
            "a whole number" => each(&|text| {
                let rest = text.strip_prefix(|digit: char| digit.is_ascii_digit())?;
                Some(if text.starts_with('0') {
                    rest
                } else {
                    rest.trim_start_matches(|digit: char| digit.is_ascii_digit())
                })
            }),
            "a rule that is a number" => each(&|text| after_rule(text, Value::is_number)),
            "a rule that is a switch" => each(&|text| after_rule(text, Value::is_boolean)),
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

static STANDARD: LazyLock<Value> = LazyLock::new(|| json!(RuleSet::from(Rules::default())));

fn after_rule(text: &str, is_of_the_type: fn(&Value) -> bool) -> Option<&str> {
    let rest = text.trim_start_matches(|letter: char| letter.is_alphabetic() || letter == '_');
    is_of_the_type(&STANDARD[&text[..text.len() - rest.len()]]).then_some(rest)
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
    assert_eq!(agreed(lands.chain(ports)), 7 * 11 + 2 + 6 * (6 * 2 + 1));
}

/// How many of them both accept.
fn agreed(keys: impl Iterator<Item = String>) -> usize {
    let accepted = keys.filter(|key| {
        let [by_grammar, by_parser] = verdicts(key);
        assert_eq!(by_grammar, by_parser, "{key}");
        by_grammar
    });
    accepted.count()
}

#[test]
fn the_grammar_and_the_parser_agree_on_every_mark() {
    let tiles = ["A8", "A?", "?", "?8", "D", "S", "S(r_?)", "S(r_O2)", "_", ""];
    let zones = ["", ":", ":a", ":z", ":B", ":2", ":bb", ":é", ":b:c"];
    let fogged = ["", "~", "~~"].iter().flat_map(|fog| tiles.map(|tile| format!("{fog}{tile}")));
    let marked = fogged.flat_map(|tile| zones.map(|zone| format!("{tile}{zone}")));
    assert_eq!(agreed(marked), 8 * 3 + 1 + 6);
}

#[test]
fn the_grammar_and_the_parser_agree_on_the_settings_of_the_sea() {
    let lists = ["", "MAD", "MS", "4,12", "7", "O2,*3", "M,4,O2", "M,O2", "4,M", "M,M", "M4", "_"];
    let zones = ["", "b:", "fog:", "home:", "B:", "M;b:"];
    let boxes = zones.iter().flat_map(|zone| lists.map(|list| format!("box({zone}{list})")));
    let others = ["never(J2,A8)", "never(A)", "never(D8)", "never()", "start(home)", "start(b)"];
    let bonuses = ["bonus(2)", "bonus(1,2)", "bonus(1, 2)", "bonus()", "bonus(02)"];
    let settings = boxes.chain(others.iter().chain(&bonuses).map(|&setting| setting.into()));
    assert_eq!(agreed(settings.map(|setting| format!("@{setting} ?"))), 3 * 5 + 3 + 2 + 2);
}

#[test]
fn the_grammar_and_the_parser_agree_on_every_setting() {
    let rules = STANDARD.as_object().unwrap();
    let editions = Edition::ALL.iter().map(|edition| format!("@rules({edition})"));
    let forms = rules.iter().flat_map(|(name, value)| {
        ["".into(), format!("({value})"), format!("(0{value})"), format!("={value}")]
            .map(|tail| format!("@{name}{tail}"))
    });
    let accepted = forms.chain(editions).filter(|setting| {
        let [by_grammar, by_parser] = verdicts(&format!("{setting} M8"));
        assert_eq!(by_grammar, by_parser, "{setting}");
        by_grammar
    });
    let count = |is_of_the_type: fn(&Value) -> bool| {
        rules.values().filter(|value| is_of_the_type(value)).count()
    };
    assert_eq!(
        accepted.count(),
        count(Value::is_number) + 2 * count(Value::is_boolean) + Edition::ALL.len()
    );
}

proptest! {
    #![proptest_config(config(3_000))]

    #[test]
    fn the_grammar_accepts_what_the_parser_reads_in_silence(text in prop_oneof![any_key(), any_key_at_sea(), any_text()]) {
        // What editors and chats add is taken off before the grammar applies.
        prop_assume!(!text.contains(['\\', '\u{feff}']));
        let [by_grammar, by_parser] = verdicts(&text);
        let is_out_of_range = mapkey::notation::parse(&text).diagnostics().iter().any(|error| error.message.contains("must be from"));
        prop_assert_eq!(by_grammar && !is_out_of_range, by_parser);
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn both_read_any_want(want in any_want()) {
        prop_assert_eq!(verdicts(&format!("@want({want}) ?(J|M).S(l_O2,r_?)")), [true; 2]);
    }
}
