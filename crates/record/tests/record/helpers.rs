//! Reading one game in a test. The game crate's tests use it too.

use record::{Reading, Study};

pub fn reading(text: &str) -> Reading {
    let [reading] = record::games(text, None).unwrap().try_into().unwrap();
    reading
}

pub fn study(text: &str) -> Study {
    let reading = reading(text);
    reading.record.unwrap_or_else(|refusal| panic!("{refusal}\n{text}"));
    reading.study.unwrap()
}

/// Its PGN without the tags, on one line.
pub fn moves(study: &Study) -> String {
    study.pgn().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}
