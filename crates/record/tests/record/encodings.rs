//! Bytes become text by their byte order mark, else as UTF-8 or the encoding that is named.

use encoding_rs::{GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1254};
use record::{MAX_RECORD_BYTES, RecordError, decode};

use crate::reading::{entry, samples};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_encoding_gives_the_same_game_and_names() {
    for (text, row) in samples() {
        let text = text.replace('-', "–").replace('\n', "\r\n");
        let marked = format!("\u{FEFF}{text}");
        for (file, named) in [
            (text.clone().into_bytes(), None),
            (format!("{text}\x1A\0\0").into_bytes(), None),
            (marked.clone().into_bytes(), None),
            (utf16(&marked, u16::to_le_bytes), None),
            (utf16(&marked, u16::to_be_bytes), None),
            // The mark knows better than the user.
            (utf16(&marked, u16::to_le_bytes), Some(WINDOWS_1251)),
            (utf16(&text, u16::to_le_bytes), Some(UTF_16LE)),
            (utf16(&text, u16::to_be_bytes), Some(UTF_16BE)),
            (WINDOWS_1254.encode(&text).0.into_owned(), Some(WINDOWS_1254)),
        ] {
            let decoded = decode(&file, named);
            assert!(!decoded.had_errors, "{}", row[0]);
            assert_eq!(decoded.games(None), Ok(vec![entry(&text)]), "{}", row[0]);
        }
    }
}

#[test]
fn a_name_in_another_encoding_is_reported_and_its_game_is_read() {
    for (name, encoding) in [("Ayşe", WINDOWS_1254), ("Иван", WINDOWS_1251), ("王小明", GBK)]
    {
        let text = format!("[White \"{name}\"] 1. d6 f4");
        let file = encoding.encode(&text).0;
        let unnamed = decode(&file, None);
        assert_eq!((unnamed.encoding, unnamed.had_errors), (UTF_8, true), "{name}");
        assert_eq!(unnamed.games(None).unwrap()[0].record, entry(&text).record, "{name}");
        assert_eq!(decode(&file, Some(encoding)).games(None), Ok(vec![entry(&text)]), "{name}");
    }
}

#[test]
fn turns_that_do_not_decode_never_give_another_game() {
    let habits: [fn(&str) -> String; 4] = [
        |text| text.replace('-', "–"),
        |text| text.replace('x', "×"),
        |text| text.replace(' ', "\u{A0}"),
        |text| format!("\u{1B}[1;32m{text}\u{1B}[0m"),
    ];
    for (text, row) in samples() {
        let game = entry(&text).record.unwrap().game;
        for habit in habits {
            let file = WINDOWS_1254.encode(&habit(&text)).0.into_owned();
            let read = decode(&file, None).games(None).unwrap_or_default();
            for record in read.into_iter().filter_map(|reading| reading.record.ok()) {
                assert_eq!(record.game.turns(), game.turns(), "{}", row[0]);
            }
        }
    }
}

#[test]
fn wide_text_that_nothing_names_is_refused() {
    let utf32 = "\u{FEFF}1. d6".chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
    for file in [utf16("1. d6", u16::to_le_bytes), utf16("1. d6", u16::to_be_bytes), utf32] {
        assert_eq!(decode(&file, None).games(None), Err(RecordError::NotText));
    }
}

#[test]
fn the_limit_is_on_the_file_and_not_on_its_text() {
    let file = utf16(&format!("\u{FEFF}d6{}", " ".repeat(MAX_RECORD_BYTES / 2)), u16::to_le_bytes);
    assert!(decode(&file[..MAX_RECORD_BYTES], None).games(None).is_ok());
    assert_eq!(decode(&file[..=MAX_RECORD_BYTES], None).games(None), Err(RecordError::TooLarge));
}
