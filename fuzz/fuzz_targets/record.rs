//! Any save.
#![no_main]

use mapkey::game::Record;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(record) = Record::from_json(text) {
        let _ = record.replay();
        assert_eq!(Record::from_json(&record.to_json()), Ok(record));
    }
});
