//! Any rule file.
#![no_main]

use mapkey::Board;
use mapkey::game::{Game, RuleSet};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(set) = RuleSet::from_toml(text) {
        let rules = set.rules().expect("a file that is read can be played by");
        assert_eq!(RuleSet::from_toml(&set.to_toml()).map(|set| set.rules()), Ok(Ok(rules)));
        let _ = Game::with_rules(&Board::base(), rules, 1.into());
    }
});
