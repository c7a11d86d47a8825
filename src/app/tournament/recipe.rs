//! The `mapkey shuffle` command that makes a board.

use std::borrow::Cow;

use crate::base::hex::Hex;
use crate::base::rng::Seed;
use crate::base::text::printable;
use crate::map::balance::Rule;
use crate::map::board::Template;
use crate::map::notation::Preset;
use crate::map::shape::usual_for_shuffle;
use crate::map::shuffle::{Options, are_alike};

const USUAL_PLAYERS: usize = 4;

/// All of such a command but its seed. It names no file of a board, since that may change.
#[derive(Clone, Debug)]
pub struct Recipe(Vec<String>);

impl Recipe {
    /// For a search for a fair board, `fair` has the flags that change its games.
    pub fn new(
        board: &Template,
        options: &Options,
        players: usize,
        fair: Option<&[String]>,
    ) -> Self {
        let is_alike = |other: &Template| are_alike([board, other], options);
        let is_usual =
            usual_for_shuffle(players, options.symmetry).is_ok_and(|usual| is_alike(&usual));
        let mut recipe = Self(vec!["mapkey".into(), "shuffle".into()]);
        if !is_usual {
            let preset = Preset::ALL.iter().find(|preset| is_alike(&preset.board()));
            recipe.0.push(preset.map_or_else(|| format!("{board:#}"), Preset::to_string));
        }
        let may_be_overruled =
            fair.is_some_and(|flags| !flags.is_empty() || !board.settings().is_empty());
        let matters = (is_usual || fair.is_some()) && players != USUAL_PLAYERS;
        recipe.flag("--players", (matters || may_be_overruled).then_some(players));
        recipe.add_options(board, options);
        recipe.0.extend(fair.into_iter().flat_map(|flags| [&["--fair".into()], flags].concat()));
        recipe
    }

    fn add_options(&mut self, board: &Template, options: &Options) {
        let usual = Options::default();
        self.flag("--mode", (options.mode != usual.mode).then_some(options.mode));
        // Its default depends on the board.
        self.flag("--ports", [options.ports]);
        self.flag("--only", &options.only);
        let place = |&hex: &Hex| board.row_and_tile(hex).map(|[row, tile]| format!("{row}:{tile}"));
        let locked =
            options.locked.iter().filter(|&&hex| !board.has_holes() && board.has_piece(hex));
        self.flag("--lock", locked.filter_map(place));
        match Rule::ALL.iter().all(|rule| options.allow.contains(rule) != options.insists_on(*rule))
        {
            true => self.flag("--allow", options.allow.first().map(|_| "all")),
            false => self.flag("--allow", &options.allow),
        }
        self.flag("--require", &options.require);
        let pips = options.corner_pips.as_ref();
        self.flag("--corner-pips", pips.map(|pips| format!("{}..{}", pips.start(), pips.end())));
        self.flag("--resource-slack", options.resource_slack);
        self.flag("--desert", (options.desert != usual.desert).then_some(options.desert));
        options.wants.iter().for_each(|want| self.flag("--want", [want]));
        self.flag("--symmetry", options.symmetry);
        self.flag("--without", &options.without);
        self.0.extend(options.clockwise.then(|| "--clockwise".into()));
        self.0.extend(options.optimize.then(|| "--optimize".into()));
    }

    /// Nothing, if there are no values.
    fn flag(&mut self, name: &str, values: impl IntoIterator<Item = impl ToString>) {
        let values: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
        if !values.is_empty() {
            self.0.extend([name.into(), values.join(",")]);
        }
    }

    /// For a POSIX shell. With a `count`, the board is the last that it prints.
    pub fn command(&self, seed: &str, count: Option<usize>) -> String {
        // Its number is the same seed, and can be read off paper and typed.
        let is_awkward = seed.starts_with('-') || seed.contains("  ") || printable(seed) != seed;
        let mut whole = self.clone();
        whole.flag("--seed", [if is_awkward { Seed::from(seed).to_string() } else { seed.into() }]);
        whole.flag("--count", count);
        whole.0.iter().map(|word| for_a_shell(word)).collect::<Vec<_>>().join(" ")
    }
}

fn for_a_shell(word: &str) -> Cow<'_, str> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-.,:".contains(letter);
    match !word.is_empty() && word.chars().all(is_plain) {
        true => word.into(),
        false => shlex::try_quote(word).unwrap_or_default(),
    }
}
