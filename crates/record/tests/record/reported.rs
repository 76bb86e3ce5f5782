//! Kinds of record that players have sent in.

use record::{Reading, Tags};
use rules::{Counters, Game, Notation, Reason, Variant};

use crate::helpers::{moves, reading, study};

const POSITIONS: [&str; 2] =
    ["W../.B./.../....W./.../.B./... w 7 7", ".W./.../.../.B..../.../.W./... b 7 8"];
const RINGS: &str = "*@******/@*@@O*O*/O**@*O*O w m s 5 0 5 0";

fn games(text: &str) -> Vec<Game> {
    let game = |reading: Reading| reading.record.unwrap().game;
    record::games(text, None).unwrap().into_iter().map(game).collect()
}

#[test]
fn a_position_without_moves_is_a_game_of_its_own() {
    let [one, two] = POSITIONS;
    for text in [
        format!("[Event \"1\"]\n[FEN \"{one}\"]\n\n[Event \"2\"]\n[FEN \"{two}\"]"),
        format!("[Event \"1\"]\n[FEN \"{one}\"]\n[Event \"2\"]\n[FEN \"{two}\"]"),
        format!("[FEN \"{one}\"]\n[Event \"1\"]\n[FEN \"{two}\"]\n[Event \"2\"]"),
        format!("[Event \"1\"]\n[FEN \"{one}\"]\n{{Find it}}\n\n[White \"2\"]\n[FEN \"{two}\"]"),
        format!("{one}\n{two}\n"),
        format!("First task\n{one}\n\nSecond task\n{two}\n"),
    ] {
        assert_eq!(
            Vec::from_iter(games(&text).iter().map(|it| it.start().to_string())),
            POSITIONS,
            "{text}"
        );
    }
    for first in [format!("[FEN \"{one}\"]"), "[Variant \"Six Men's Morris\"]".into()] {
        let read = games(&format!("[Event \"1\"]\n{first}\n\n[Event \"2\"]\n\n1. d6 *"));
        assert_eq!((read.len(), &read[1]), (2, &study("1. d6").game()));
    }
    assert_eq!(
        games(&format!("[Event \"1\"]\n\n[FEN \"{one}\"]\n\n[White \"a\"]\n\n1. a1")).len(),
        1
    );
}

#[test]
fn moves_may_be_numbered_from_zero() {
    let game = study("f4 b4 d6 d2 g7 c3").game();
    assert_eq!(games("0. f4 b4\n1. d6 d2\n2. g7 c3"), std::slice::from_ref(&game));
    assert_eq!(games(&"0. f4 b4\n1. d6 d2\n2. g7 c3\n".repeat(2)), [game.clone(), game]);
}

#[test]
fn a_position_keeps_its_move_number_and_its_quiet_turns() {
    for (numbers, turns) in [
        ("0 0 0 0 0 0 0 98 24", "24. b4-c4 f4-g4"),
        ("0 0 0 0 0 0 0 98 24", "b4-c4 f4-g4"),
        ("0 98 24", "b4-c4 f4-g4"),
        ("0 0 0 0 0 0 0 98 1", "24. b4-c4 f4-g4"),
    ] {
        let read = study(&format!("[FEN \"{RINGS} {numbers}\"]\n{turns}"));
        assert_eq!(read.game().counters(), Counters { move_number: 24, quiet_turns: 98 });
        assert_eq!(read.game().outcome().unwrap().reason, Reason::FiftyMoves);
        assert_eq!(moves(&read), "24. b4-c4 f4-g4 1/2-1/2");
        assert_eq!(study(&read.pgn()).game(), read.game());
    }
}

#[test]
fn the_signs_of_chess_books_are_glyphs() {
    let signs = "⩲14 ⩱15 □7 ⨀22 ○26 ⟳32 ↑36 →40 =/∞44 ⇆132 ⨁138 ∆140 ∇141 ⌓142 N146";
    for pair in signs.split(' ') {
        let (sign, number) = pair.split_at(pair.find(|c: char| c.is_ascii_digit()).unwrap());
        for gap in ["", " "] {
            let read = study(&format!("1. d2 f4{gap}{sign} (1... d6{gap}{sign}) 2. b4"));
            assert_eq!(moves(&read), format!("1. d2 f4 ${number} (1... d6 ${number}) 2. b4 *"));
        }
    }
    assert_eq!(moves(&study("1. d2 (1. d6 never) f4")), "1. d2 (1. d6 {(never)}) 1... f4 *");
}

#[test]
fn ring_notation_is_read_and_written() {
    let lettered = study("[Variant \"Morabaraba\"] 1. c5 d1 2. b6 d6 (2... a1) 3. a7xd6 c4");
    for text in ["1. R1 E6 2. A1 A2 (2... E7) 3. E1xA2 R8", "r1 e6 a1 a2 (2... e7) e1 xa2 r8"] {
        assert_eq!(study(&format!("[Variant \"Morabaraba\"] {text}")).pgn(), lettered.pgn());
    }
    // Each of these is a point in both notations.
    let doubtful = study("[Variant \"Morabaraba\"] 1. b6 g7");
    for game in [lettered, doubtful] {
        let rings = game.pgn_in(Notation::Rings);
        assert!(rings.contains("1. R1 E6") || rings.contains("1. A1 E3"), "{rings}");
        assert_eq!(study(&rings).pgn(), game.pgn());
    }
    assert_eq!(moves(&study("[Variant \"Morabaraba\"] 1. a1 e3")), "1. a1 e3 *");
    assert!(reading("[Rules \"nine\"] 1. a1 a2").record.is_err());
    assert!(reading("[Variant \"Morabaraba\"] 1. R1 d6").record.is_err());
}

#[test]
fn a_game_without_flying_has_a_name_that_sanmill_does_not_take_for_one_with_it() {
    for variant in [Variant::NineNoFlying, Variant::TwelveNoFlying] {
        let written = reading(&record::write(&Game::new(variant), &Tags::default(), None));
        let name = written.tags.get("Variant").unwrap();
        assert_ne!(name, variant.rules().english_name);
        assert_eq!(study(&format!("[Variant \"{name}\"] 1. d6")).game().variant(), variant);
    }
}

#[test]
fn a_record_of_ours_may_have_any_tag_of_sanmills() {
    assert!(reading("[NMoveRule \"30\"] 1. d6").record.is_err());
    let ours = study("[Rules \"nine\"] [NMoveRule \"30\"] 1. d6");
    assert_eq!((ours.game(), ours.tags().get("NMoveRule")), (study("1. d6").game(), Some("30")));
}

#[test]
fn a_comment_keeps_its_lines() {
    let pgn = study("1. d6 { one \r\n two\n\n\n\nthree\n[four] }").pgn();
    assert!(pgn.ends_with("1. d6 {one\ntwo\n\nthree [four]} *\n"), "{pgn}");
}
