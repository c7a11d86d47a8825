//! Fixtures and generators.

use std::path::Path;

use mapkey::Board;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn read(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// The name and the text of each file in a folder.
pub fn files(folder: &str) -> Vec<(String, String)> {
    let entries = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    assert!(!names.is_empty());
    names.into_iter().map(|name| (name.clone(), read(&format!("{folder}/{name}")))).collect()
}

pub fn board(key: &str) -> Board {
    key.parse().unwrap()
}

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

const LAND: &str = "[JCGFM]([2-689]|1[012])";
const PORT: &str = r"S\([tb]?[lr]_[*LBSWO][23]\)";
const TWO_PORTS: &str = r"S\(t[lr]_[*LBSWO][23],b?[lr]_[*LBSWO][23]\)";
const HOLE: &str = r"\?|\?8|M\?|S\(r_\?\)|\?\(J\|[MDS]\)|\?\(\?\|S\)|S\(l_\?,r_O2\)";

/// Mostly none.
const SETTINGS: &str = r"(|||(@players\([3-6]\)[ \n])?(@rules\(peaceful\)( | # a\n))?(@decimal |@ports\(false\)\r\n)?)";

fn keys(tile: &str, gap: &str) -> impl Strategy<Value = String> + use<> {
    let row = format!(r"({tile}){gap}(\.{gap}({tile})){{0,5}}");
    proptest::string::string_regex(&format!("{row}({gap}[-+]{gap}{row}){{0,5}}")).unwrap()
}

/// Any outline, ragged and with ports anywhere.
pub fn any_board() -> impl Strategy<Value = Board> {
    keys(&format!("{LAND}|{LAND}|{LAND}|{LAND}|D|S|{PORT}"), "").prop_map(|key| board(&key))
}

/// As [`any_board`], with the tiles and settings of Seafarers.
pub fn any_board_at_sea() -> impl Strategy<Value = Board> {
    let settings = r"(@rules\(seafarers\) |@ships\([0-3]\) )?(@start\(home\) )?(@bonus\([12](,3)?\) )?(@robber_on_twelve )?";
    let tile = format!("({LAND}|A[2-6]|D|S|{PORT}|{TWO_PORTS})(:[bc])?|S|~({LAND}|A8|D|S)|_");
    (settings, keys(&tile, "")).prop_map(|(settings, rows)| board(&(settings + &rows)))
}

/// Any want, in its usual words.
pub fn any_want() -> impl Strategy<Value = String> {
    let word = "(lumber|brick|ore|wheat|desert|gold|red|rare|4|5|9|land|coast|inland|center|row 1)";
    let tiles = format!("{word}( or {word})?( on {word})?");
    let amount = "(no|some|exactly [0-4]|at least [1-5]|at most [0-3]|[12] to [2-6])";
    let things = format!(
        "{tiles}|pips of {tiles}|{tiles} next to ({tiles}|same terrain|same number)\
         |corners with {amount} ({tiles}|pips|pips of {tiles})\
         |(ore |3:1 )?ports next to ({tiles}|own resource)|numbers shared by {tiles} and {tiles}"
    );
    proptest::string::string_regex(&format!(
        "{amount} ({things})|{amount} ({things})|all {word} on {tiles}"
    ))
    .unwrap()
}

/// Well-spelled keys with settings, holes, spaces and comments.
pub fn any_key() -> impl Strategy<Value = String> {
    let gap = "(||| |\n|\r\n|\t| # [a-z.+]{0,4}\n|//é\n)";
    (SETTINGS, keys(&format!("{LAND}|{LAND}|D|S|{PORT}|{HOLE}"), gap))
        .prop_map(|(settings, rows)| settings + &rows)
}

/// Keys with slips in them, scraps of keys and wrappers, and any text at all.
pub fn any_text() -> impl Strategy<Value = String> {
    let scrap = r#"[-+.,()_?*#@/ \n\r"'`\\{}:=%–−\u{a0}\u{feff}é0-9SDMWmlrtb]|```|mapkey|config|https://a\?|"tiles""#;
    let slip = (
        any_key(),
        any::<prop::sample::Index>(),
        0..3usize,
        proptest::string::string_regex(&format!("({scrap}){{0,2}}")).unwrap(),
    );
    prop_oneof![
        3 => slip.prop_map(|(key, at, gone, typed)| {
            let mut letters: Vec<char> = key.chars().collect();
            let at = at.index(letters.len());
            letters.splice(at..letters.len().min(at + gone), typed.chars());
            letters.into_iter().collect::<String>()
        }),
        2 => proptest::string::string_regex(&format!("({scrap}|{LAND}){{0,20}}")).unwrap(),
        1 => any::<String>(),
    ]
}

/// As [`any_key`], with the tiles and settings of Seafarers.
pub fn any_key_at_sea() -> impl Strategy<Value = String> {
    let rules = r"(@rules\(seafarers\)[ \n])?(@start\(home\) )?(@bonus\(2(,3)?\) )?";
    let boxed = r"(||@box\(([JMAD]{9}(,[3489]){9}|[JMAD]{9}(,O2){3}|b:[GA]{4})(;fog:[FAS]{5})?\) )";
    let bans = r"(|@never\((J5,)?A[68]\)\n)";
    let tile = format!(r"({LAND}|A[8?]|D|S|{PORT}|{HOLE})(||:[bc])|~({LAND}|A\?|\?8?|D|S)|_");
    let settings = proptest::string::string_regex(&[rules, boxed, bans].concat()).unwrap();
    (settings, keys(&tile, "(||| |\r\n| # ~:b\n)")).prop_map(|(settings, rows)| settings + &rows)
}
