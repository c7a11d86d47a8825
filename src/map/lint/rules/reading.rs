//! The pages of the findings that come up while a text is read, before there is a board.

use super::prelude::*;

const fn error(
    name: &'static str,
    what: &'static str,
    why: &'static str,
    example: &'static str,
) -> Rule {
    Rule { name, severity: Severity::Error, what, why, example, check: Check::Reader }
}

const fn spelling(name: &'static str, what: &'static str, example: &'static str) -> Rule {
    let why = "mapkey reads the board that was meant, but other programs may not. The fix is safe.";
    Rule { name, severity: Severity::Warning, what, why, example, check: Check::Reader }
}

const BECOMES_SEA: &str = "The original game turns it into sea without a word.";

pub(crate) static READING: [Rule; 39] = [
    error(
        "unknown-tile",
        "Something that is no tile stands where one belongs.",
        BECOMES_SEA,
        "S.W5.S",
    ),
    error(
        "bad-number",
        "A resource tile has no number or one that no token has, or a desert or sea has one.",
        "The tokens are 2 to 6 and 8 to 12; a 7 moves the robber.",
        "S.M7.S",
    ),
    error(
        "bad-port",
        "A port is not closed, or has an unknown side, resource or ratio.",
        BECOMES_SEA,
        "S(r_O9).M8",
    ),
    error(
        "port-on-land",
        "A land tile has a port.",
        "A port is written on the sea tile beside the land.",
        "M8(r_O2).S",
    ),
    error(
        "bad-zone",
        "A zone is not one small letter, fog hides no tile or a port, or a tile has marks that don't go together.",
        "A tile is in one zone, and the fog is one of its own. Its tiles are dealt to any of its \
         places, so a port can't be among them. A gap is no tile, and takes no mark.",
        "M8.F5:north",
    ),
    error(
        "missing-dot",
        "Two tiles have a space, a comma or nothing between them.",
        "The original game drops the second tile, or starts a row there.",
        "M8 G5",
    ),
    error(
        "missing-sign",
        "A row starts with neither + nor -.",
        "Without the sign, nothing says where the row lies.",
        "M8.G5\nF4.J9",
    ),
    error("empty-tile", "A dot has no tile before it.", BECOMES_SEA, "M8..G5"),
    error("empty-row", "A sign has no row before or after it.", BECOMES_SEA, "M8--G5"),
    error("empty-input", "The input has no tiles.", "There is no board to read.", "# to do"),
    error(
        "unknown-setting",
        "A setting has a name that no rule has.",
        "The game would be played without it.",
        "@plyers(3) M8.G5",
    ),
    error(
        "bad-setting",
        "A setting has no value that its rule can take, is not closed, or comes after a tile.",
        "A setting is a number, a switch or the name of a built-in rule set, at the start of the key.",
        "@players(40) M8.G5",
    ),
    error(
        "bad-want",
        "A `@want` has a word that can't stand there, stops too soon, or is past the limits.",
        "A want that was guessed at would be met or checked in silence.",
        "@want(no lumbr next to brick) M8.G5",
    ),
    error(
        "repeated-setting",
        "A setting is given twice.",
        "Picking one would be a guess.",
        "@points(8) @points(12) M8.G5",
    ),
    error(
        "not-a-board",
        "The text is no key, and is in no other format that mapkey reads.",
        "It is left alone, since mending it as a key would damage it.",
        "milk, eggs, flour",
    ),
    error(
        "bad-wrapper",
        "The quotes, fence or URL round a key are cut short, or hold no key or several.",
        "Picking one would be a guess.",
        "mapkey: `M8.G5",
    ),
    error(
        "bad-words",
        "A list of tiles has an unknown word, a tile without its number, or too few or too many tiles or ports.",
        "One slip would move every later tile to another place.",
        "ore 10, sheep 2, wod 9",
    ),
    error(
        "bad-import",
        "A board in another format can't be read.",
        "Part of it would be lost or guessed at.",
        r#"{"tiles": [{"q": 0, "r": 0, "terrain": "clay"}]}"#,
    ),
    error(
        "not-text",
        "The input is binary, such as a picture or an archive.",
        "A key is text.",
        "",
    ),
    error(
        "over-limit",
        "The input is over 4 MiB, 50,000 tiles or 1,000 errors.",
        "The limits keep every command quick, whatever it is given.",
        "",
    ),
    error(
        "unfilled-hole",
        "A command that needs a whole board was given a template.",
        "`mapkey shuffle` fills the holes. `check`, `fmt` and `render` take templates as they are.",
        "",
    ),
    spelling("letter-case", "A tile has letters in the wrong case.", "m8.S(L_o2)"),
    spelling("space-in-tile", "A tile has a space inside it.", "M 8"),
    spelling("old-port", "A port has a dash where it now has an underscore.", "S(r-O2).M4"),
    spelling("leading-zero", "A number starts with a zero.", "M08"),
    spelling("typographic-dash", "A row starts with a typographic dash.", "M8\n–G5"),
    spelling("trailing-dot", "A dot ends a row.", "M8.\n-G5"),
    spelling("loose-setting", "A setting is not in its usual spelling.", "@Players=6 M8.G5"),
    spelling("title-line", "The first line is a title, not a row.", "Friday island\nM8.G5"),
    spelling("line-mark", "A line starts with a mail's quote mark or a list's bullet.", "> M8.G5"),
    spelling("markdown-escape", "A backslash guards punctuation, as in Markdown.", r"S(r\_\*3).M4"),
    spelling(
        "invisible-character",
        "A soft hyphen, a mark of direction or the like is in the key.",
        "",
    ),
    Rule {
        name: "lost-row",
        severity: Severity::Warning,
        what: "A spreadsheet's error, such as #NAME?, stands where a row may have been.",
        why: "A spreadsheet takes a row's sign for the start of a formula. Its error then reads \
              as a comment, and the board is smaller than it was.",
        example: "M10.G2.J9\n#NAME?",
        check: Check::Reader,
    },
    Rule {
        name: "assumed-ports",
        severity: Severity::Warning,
        what: "A list of tiles says nothing of its ports, and gets those of the rulebook's frame.",
        why: "Advice and playtests count on ports that the table may have elsewhere.",
        example: "ore 10, sheep 2, wood 9\nwheat 12, brick 6, sheep 4, brick 10\n\
                  wheat 9, wood 11, desert, wood 3, ore 8\nwood 8, ore 3, wheat 4, sheep 5\n\
                  brick 5, wheat 6, sheep 11",
        check: Check::Reader,
    },
    Rule {
        name: "ignored-field",
        severity: Severity::Warning,
        what: "A board in JSON has its robber elsewhere than mapkey starts it, or has `settings`, \
               `zone` or `fog` and is of a version before them.",
        why: "The game would not be the one that the file describes.",
        example: r#"{"tiles": [{"q": 0, "r": 0, "terrain": "desert"}], "robber": null}"#,
        check: Check::Reader,
    },
    Rule {
        name: "not-carried-over",
        severity: Severity::Warning,
        what: "A file of Pioneers has a rule, a piece or a count that mapkey lacks.",
        why: "The game is played without it, or with the nearest that mapkey has.",
        example: "num-bridges 3\nchits 8\nmap\ns,m0,s\n.",
        check: Check::Reader,
    },
    Rule {
        name: "file-shuffle",
        severity: Severity::Note,
        what: "A file of Pioneers has `random-terrain`, or tiles that a `+` keeps in place.",
        why: "Games and shuffles of the file obey that. Its key holds only the written tiles.",
        example: "random-terrain\nchits 8\nmap\ns,m0,s\n.",
        check: Check::Reader,
    },
    Rule {
        name: "doubtful-line",
        severity: Severity::Warning,
        what: "A file of Pioneers gives a keyword twice, lacks a count that every game needs, or \
               has a line that is unlikely to do what was meant.",
        why: "Pioneers takes such a file without a word, and plays another game than its author's.",
        example: "use-pirate no\nchits 8\nmap\ns,m0,s\n.",
        check: Check::Reader,
    },
    Rule {
        name: "unknown-directive",
        severity: Severity::Warning,
        what: "A comment starts with `mapkey:`, and is not `mapkey: allow RULE`.",
        why: "The comment would do nothing, in silence.",
        example: "# mapkey: players 6\nF5",
        check: Check::Reader,
    },
];
