//! `morris replay` and `morris review`

use cli::shipped;
use engine::{Engine, Level, coach};

use crate::common::game;
use crate::{morris_with, refusal};

const MILL: &str = "a7 b6 d7 d6 g7xb6";

/// Standard output and standard error.
fn replay(record: impl AsRef<[u8]>, flags: &[&str]) -> (String, String) {
    let run = morris_with(&[&["replay", "-"], flags].concat(), record.as_ref(), None);
    assert_eq!(run.succeeded, !run.output.is_empty());
    (run.output, run.errors)
}

#[test]
fn replay_prints_two_lines_or_fails() {
    let (out, error) = replay(MILL, &[]);
    assert_eq!(out, "WWW/.B./.../....../.../.../... b 6 7\n* unfinished\n");
    assert!(error.contains("read as nine"));
    assert!(replay(MILL, &["--variant", "six"]).1.contains("White's move 1, a7, names a point"));
    assert!(replay("[Rules \"nien\"] d6", &[]).1.contains("Rules \"nien\""));
    let (out, error) = replay("1. d6 1-0", &[]);
    assert!(out.ends_with("* unfinished\n") && error.contains("the record gives 1-0"));
    assert!(replay("d6 * a7 *", &[]).1.contains("holds 2 games"));
    assert!(replay("d6 * a7 *", &["--game", "2"]).0.starts_with("W../"));
    let (pgn, error) = replay("[Annotator \"Ece\"] 1. D6! {good} (1. a1 a1) f4", &["--pgn"]);
    assert!(
        pgn.ends_with("[Annotator \"Ece\"]\n\n1. d6! {good} (1. a1 {(a1)}) 1... f4 *\n"),
        "{pgn}"
    );
    assert!(error.contains("in a variation on line 1, Black's move 1, a1,"), "{error}");
    assert_eq!(replay(&pgn, &["--pgn"]), (pgn.clone(), String::new()));
}

#[test]
fn a_record_in_another_encoding_is_read_and_the_flag_for_its_names_is_offered() {
    for (label, bytes, name) in [
        ("windows-1251", &b"\xCE\xEB\xFF"[..], "Оля"),
        ("GBK", b"\xC0\xEE\xC3\xF7", "李明"),
        ("latin5", b"Ay\xFEe", "Ayşe"),
    ] {
        let file = [b"[Rules \"nine\"] [White \"", bytes, b"\"] 1. d6 f4"].concat();
        let (pgn, error) = replay(&file, &["--pgn"]);
        assert!(pgn.contains("1. d6 f4") && pgn.contains('\u{FFFD}'), "{pgn}");
        assert!(error.contains("not UTF-8") && error.contains("--encoding"), "{error}");
        let (pgn, error) = replay(&file, &["--pgn", "--encoding", label]);
        assert!(pgn.contains(&format!("[White \"{name}\"]")) && error.is_empty(), "{pgn}{error}");

        let review = |flags: &[&str]| morris_with(&[&["review", "-"], flags].concat(), &file, None);
        let (unnamed, named) = (review(&[]), review(&["--encoding", label]));
        assert!(unnamed.errors.contains("--encoding") && !named.errors.contains("--encoding"));
        assert!(named.output.lines().count() == 2 && named.output == unnamed.output);
    }
    assert!(refusal(&["replay", "--encoding", "runes", "-"]).contains("unknown encoding"));
}

#[test]
fn utf_16_needs_a_byte_order_mark_or_its_name() {
    let bytes = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let expected = replay(MILL, &[]);
    assert!(replay(bytes(MILL), &[]).1.contains("--encoding"));
    assert_eq!(replay(bytes(MILL), &["--encoding", "utf-16le"]), expected);
    assert_eq!(replay(bytes(&format!("\u{FEFF}{MILL}")), &["--encoding", "gbk"]), expected);
}

#[test]
fn review_prints_a_line_for_each_turn_and_refuses_a_faulty_record() {
    let run = |record: &str| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, record).unwrap();
        morris_with(&["review", file.path().to_str().unwrap()], b"", None)
    };
    let record = "f2 g1 e4 d5 a7 a1 d1 b4 e5 e3 f6 f4";
    let output = run(record).output;
    let lines: Vec<Vec<&str>> = output.lines().map(|line| line.split('\t').collect()).collect();
    assert!(lines.iter().map(|line| line[0]).eq(record.split(' ')));
    assert_eq!([lines[0][1], lines[0][3]], ["-", "exact"]);
    assert_eq!([lines[8][1], lines[8][3], lines[11][3]], ["blunder", "exact", "estimate"]);

    // The page's review, with the data that the page would have.
    let (game, mut engine, mut best) = (game("nine", "", record), Engine::new(), Vec::new());
    for position in game.positions() {
        for file in engine.knowledge.wanted(position, Level::Max) {
            engine.knowledge.supply(&file, &shipped::read(&file).unwrap()).unwrap();
        }
    }
    coach::review(&game, &mut engine, coach::REVIEW_NODES, &mut |turn| {
        best.insert(0, turn.best.line.turn.notation(game.variant().board()));
    });
    assert!(lines.iter().map(|line| line[2]).eq(best));

    let refused = run("d6 d6");
    assert!(!refused.succeeded && refused.output.is_empty());
}
