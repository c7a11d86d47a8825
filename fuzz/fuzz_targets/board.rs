//! Any file, through every reader, the linter, the fixer and the formatter.
#![no_main]

use mapkey::app::text::decode;
use mapkey::diagnostic::Report;
use mapkey::notation::Style;
use mapkey::{formats, lint, snapshot};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    let (document, options) = (formats::read(&text), lint::Options::default());
    let _ = snapshot::read(&text);
    if document.template().is_ok_and(|board| board.slots().count() > 500) {
        return;
    }
    let findings = lint::check(&document, &options);
    let report = Report::new("fuzz", &text, &findings).at_most(5);
    let _ = (report.human(false), report.json(), report.github());

    let Ok(board) = document.template() else { return };
    for &style in Style::ALL {
        let formatted = [document.format(style).ok(), document.format_in_place(style).unwrap()];
        for text in formatted.iter().flatten() {
            assert_eq!(formats::read(text).template(), Ok(board), "{style}: {text:?}");
        }
    }
    if document.is_key() {
        let fixed = lint::fix(&text, &options, false);
        assert_eq!(formats::read(&fixed).template(), Ok(board), "{fixed:?}");
        let fixed = lint::fix(&text, &options, true);
        assert!(formats::read(&fixed).template().is_ok(), "{fixed:?}");
    }
});
