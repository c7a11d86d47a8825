use std::fmt::Debug;

use mapkey::lint::{Options, Rule, check, fix, rule, rules};
use mapkey::{UnknownName, diagnostic, notation};

use crate::{AutoTraits, implements};

fn free_items() {
    let _: fn(&notation::Document<'_>, &Options) -> Vec<diagnostic::Diagnostic> = check;
    let _: fn(&str, &Options, bool) -> String = fix;
    let _: fn(&str) -> Result<&'static Rule, UnknownName> = rule;
    fn call_rules() -> impl Iterator<Item = &'static Rule> + Send + Sync {
        rules()
    }
}

fn options_type(value: Options) {
    implements!(Options, [AutoTraits, Clone, Debug, Default, PartialEq, Eq]);
    let _: bool = value.balance;
    let _: Option<usize> = value.players;
    let _: Vec<&'static Rule> = value.allow;
    let _: Vec<&'static Rule> = value.deny;
    let _: bool = value.deny_warnings;
}

fn rule_type(value: Rule) {
    implements!(Rule, [AutoTraits, Debug, PartialEq, Eq]);
    let _: &'static str = value.name;
    let _: diagnostic::Severity = value.severity;
    let _: &'static str = value.what;
    let _: &'static str = value.why;
    let _: &'static str = value.example;
    let _: fn(&Rule) -> bool = Rule::needs_balance;
    let _: fn(&Rule) -> bool = Rule::can_be_allowed;
    let _: fn(&Rule) -> String = Rule::level;
}
