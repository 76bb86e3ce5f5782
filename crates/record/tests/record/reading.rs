//! Records as people and programs write them.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use record::{MAX_RECORD_BYTES, Reading, Record, RecordError, Score, Tags};
use rules::{Game, MoveLimit, Outcome, Reason, Side, Variant};

use crate::common;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/records");
const MILL: &str = "a7 b6 d7 d6 g7xb6";
/// Eighteen placements with no mill, after which `SHUFFLE` can be repeated for ever.
const PLACED: &str = "g1 a4 a1 b6 d5 f6 e5 f2 e4 d7 d6 g7 b2 g4 c4 b4 c3 d2 ";
const SHUFFLE: &str = "c3-d3 d7-a7 d3-c3 a7-d7 ";

pub fn entry(text: &str) -> Reading {
    let mut entries = record::games(text, None).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(entries.len(), 1, "{text}");
    entries.remove(0)
}

fn read(text: &str) -> Record {
    entry(text).record.unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn refusal(text: &str) -> String {
    entry(text).record.expect_err(text).to_string()
}

pub fn samples() -> impl Iterator<Item = (String, Vec<&'static str>)> {
    let rows =
        common::rows(include_str!("../../../../tests/data/records/expected.tsv")).into_iter();
    rows.map(|row| (std::fs::read_to_string(format!("{FOLDER}/{}", row[0])).unwrap(), row))
}

#[test]
fn each_dialect_gives_its_game() {
    for (text, row) in samples() {
        let game = read(&text).game;
        let (position, result) = (game.position().to_string(), Outcome::describe(game.outcome()));
        assert_eq!([game.variant().id(), &position, &result], row[1..], "{}", row[0]);
    }
}

#[test]
fn an_untidy_record_is_read_whole_or_refused_with_its_cause() {
    for row in common::rows(include_str!("../../../../tests/data/records/untidy/expected.tsv")) {
        let text = std::fs::read_to_string(format!("{FOLDER}/untidy/{}", row[0])).unwrap();
        let found = entry(&text).record.map(|record| record.game.position().to_string());
        assert_eq!(found.unwrap_or_else(|refusal| refusal.to_string()), row[1], "{}", row[0]);
    }
}

#[test]
fn a_remark_that_may_hold_a_turn_of_the_game_is_refused() {
    for (text, doubted) in [
        ("a7 ; b6 and so on", "; b6 and so on"),
        ("1. a7 b6 ; then 2. d7 d6", "; then 2. d7 d6"),
        ("1. a7; Black plays b6\n2. d7; Black plays d6", "; Black plays b6"),
        ("a7;b6;d7 next\nd6;g1", ";d7 next"),
        ("a7 b6\n# d7 d6\ng1", "# d7 d6"),
        ("1. a7 b6\n% 2. d7 d6\n*", "% 2. d7 d6"),
        ("// a7 b6\nd7 d6", "// a7 b6"),
        ("1. a7 b6 1-0 after 2. d7 d6", "after 2. d7 d6"),
        ("1. a7 (b6) 2. d7 (d6)", "(b6)"),
    ] {
        let Err(RecordError::PossibleTurn { text: found, .. }) = entry(text).record else {
            panic!("{text}")
        };
        assert_eq!(found, doubted);
    }
    for text in [
        "1. a7 b6 {oh\n2. d7 d6 {well}",
        "1. a7 b6 (oh\n[Event \"2\"]\n1. d7 d6 :)",
        "[White \"Ali] [Rules \"twelve\"] 1. a7",
        "1. a7 b6oops",
        "a7 b6\n\u{441}4",
        "a7 b6\n7d",
        "1. a7 b6 d7 was better",
        "1. a7 2. b6 d7",
        "[FEN \"********/********/******** w p p 0 9 0 9 0 0 1 moves a7\"] b6",
    ] {
        refusal(text);
    }
}

#[test]
fn a_remark_is_passed_over_where_no_turn_can_be_lost() {
    for text in [
        "1. a7 b6 ; d6 was better\n2. d7 d6 ; 3. g1 loses\n3. g7xb6",
        "1. a7 b6 2. d7 d6 3. g7xb6 ; or 3. g7xd6 g1\n*",
        "a7 b6 ; eyeing d6\nd7 d6 g7xb6 1-0 thanks to d6",
        "# The a7 d7 line\n1. a7 b6\n# 2. g1 a1\n2. d7 d6 3. g7xb6",
        "1;a7;**good**;b6;bad; very\n2;d7;;d6\n3;g7xb6",
        "1. a7 (g1) b6 (a1) 2. d7 (g1) d6 {a { and no more} 3. g7xb6 and White leads 1-0",
        "1. a7 b6; 2. d7 d6; 3. g7xb6 and White leads",
        "1. a7 b6*\n2. d7* d6 3. g7xb6*",
        "********/********/******** w p p 0 9 0 9 0 0 1 moves a7 b6 d7 d6 g7xb6",
    ] {
        assert_eq!(read(text).game, read(MILL).game, "{text}");
    }
    for text in
        ["a7 b6\nQuick Jump\n1 2\n1. d6 f4", "Monday: a7 b6 d7 *\n1. d6 f4", "Monday: a7 b6\n1. d6"]
    {
        assert_eq!(record::games(text, None).unwrap().len(), 2, "{text}");
    }
}

#[test]
fn a_game_is_played_under_the_rules_that_it_names_or_not_at_all() {
    for (text, variant) in [
        ("MayFly = false\n1. d6", Variant::NineNoFlying),
        ("PiecesCount = 12\nHasDiagonalLines = true\n1. d6", Variant::Twelve),
        ("Variant: Lasker Morris\n1. d6", Variant::Lasker),
        ("Rules: be kind\n1. d6", Variant::Nine),
        ("[Rules nine-noflying]\n1. d6", Variant::NineNoFlying),
        ("1. d6 *\n[Rules \"twelve\"]", Variant::Twelve),
        ("[Rules \"?\"][Variant \"12 Men's Morris\"] d6", Variant::Twelve),
    ] {
        assert_eq!(read(text).game.variant(), variant, "{text}");
    }
    for rules in [
        "[Variant \"El Filja\"]",
        "[Variant \"Ten Men's Morris\"]",
        "[MoveLimit \"2.0\"]",
        "StalemateAction = 2",
        "PiecesCount = 13",
    ] {
        let text = format!("{rules}\n1. d6");
        assert!(
            matches!(entry(&text).record, Err(RecordError::UnknownRules { line: 1, .. })),
            "{text}"
        );
        assert!(
            record::games(&text, Some(Variant::Nine.into())).unwrap()[0].record.is_ok(),
            "{text}"
        );
    }
}

#[test]
fn a_refused_game_keeps_the_part_before_its_fault() {
    for (text, turns) in [
        ("a7 b6 d7 d6 g7", Some(4)),
        ("a7 b6 a7 {late}", Some(2)),
        ("a7 b6 d7 {oh", Some(3)),
        ("a7 ; b6 and so on", Some(1)),
        ("h9", None),
        ("[Rules \"other\"] a7", None),
    ] {
        let part = entry(text).before_fault;
        assert_eq!(part.as_ref().map(|part| part.game.turns().len()), turns, "{text}");
        assert!(part.is_none_or(|part| part.comments.iter().all(|c| Some(c.ply) <= turns)));
    }
    assert_eq!(entry(MILL).before_fault, None);
}

#[test]
fn a_result_with_no_reason_is_kept_and_written_again() {
    for text in
        ["[Result \"0-1\"] 1. d6", "1. d6 0-1", "[Result \"0-1\"] 1. d6 *", "d6; 0-1 resigned"]
    {
        let reading = entry(text);
        assert_eq!(reading.unexplained_result(), Some(Score::Win(Side::Black)), "{text}");
        let written = record::write(&read(text).game, &reading.tags, None);
        assert!(written.contains("[Result \"0-1\"]") && written.ends_with("1. d6 0-1\n"));
    }
    assert_eq!(entry("1. d6 *").unexplained_result(), None);
    assert_eq!(entry("[Termination \"time\"] 1. d6 1-0").unexplained_result(), None);
}

#[test]
fn habits_of_typing_do_not_change_a_game() {
    let habits: [fn(&str) -> String; 9] = [
        |text| text.to_uppercase(),
        |text| text.replace('i', "İ").replace('\'', "’"),
        |text| text.replace('-', "–").replace('x', "×"),
        |text| text.replace(' ', "\u{A0}"),
        |text| text.replace('\n', "\r"),
        |text| text.replace('\n', "  \n\n\t"),
        |text| text.replace(". ", ".").replace(' ', " \u{200B}"),
        |text| format!("Oyun 2 (akşam), 11.03.2026 19:30\n=====\n\n{text}"),
        |text| format!("```pgn\n{text}\n```\nSent from my phone"),
    ];
    for (text, row) in samples() {
        for (index, habit) in habits.iter().enumerate() {
            assert_eq!(read(&habit(&text)).game, read(&text).game, "{} {index}", row[0]);
        }
    }
}

#[test]
fn lines_may_be_wrapped_anywhere() {
    for (text, row) in samples().filter(|(text, _)| !text.contains(';') && !text.contains('\t')) {
        let clean = read(&text).game;
        let moves = text.rsplit("]\n").next().unwrap().trim().replace('\n', " ");
        for width in 2..80 {
            let lines: Vec<_> = moves.as_bytes().chunks(width).collect();
            let wrapped = String::from_utf8(lines.join(&b'\n')).unwrap();
            assert_eq!(read(&wrapped).game, clean, "{} at {width}", row[0]);
        }
        // A lone break inside one of PlayOK's numbers cannot be told from a space.
        let is_open = |at: &usize| text.is_char_boundary(*at) && row[0] != "playok.pgn";
        for at in (0..text.len()).filter(is_open) {
            assert_eq!(read(&format!("{}\n{}", &text[..at], &text[at..])).game, clean);
        }
    }
}

#[test]
fn one_game_can_be_typed_in_many_ways() {
    for text in [
        "1.a7 b6 2.d7 d6 3.g7xb6",
        "1) a7, b6  2) d7, d6  3) g7 x b6.",
        "1 a7 b6\n2 d7 d6\n3 g7 xb6",
        "1. a7 2. b6 3. d7 4. d6 5. g7xb6",
        "1. a7 1... b6 2. d7 2… d6 3. g7! {now} xb6 +-",
        "No;White;Black\n1;a7;b6\n2;d7;d6\n3;g7xb6;",
        "| 1 | a7 | b6 |\n| 2 | d7 | d6 |\n| 3 | g7xb6 |",
        "a7; b6; d7; d6; g7xb6",
        "1.0;Place to a7;Place to b6\n2.0;Place to d7;Place to d6\n3.0;\"Place to g7, take b6\"",
        "Hamleler: a7 b6 d7 d6 g7xb6",
        "Ali - Veli 1. a7 b6 2. d7 d6 3. g7xb6 Black resigns",
        "1. Oyun\nThe a7 trap :(\n1. a7 b6 2. d7 d6 3. g7xb6 1-0 in 3 moves",
        "Group A\n1. a7 b6\nPage 2\n2. d7 d6\n3. g7xb6",
        "2026.03.11\n% note\n1. 1 4 2. 2 5 3. 3x4",
        "9 Taş\n1 4 2 5 3 x4",
        "１．ａ７　ｂ６　２．ｄ７　ｄ６　３．ｇ７ｘｂ６",
    ] {
        assert_eq!(read(text).game, read(MILL).game, "{text}");
    }
}

#[test]
fn a_fault_names_the_move_and_the_cause() {
    let unreadable = "is not written like d6, d6xa1, d6-d5 or d6-d5xa1";
    let misnumbered = "so a turn before it is missing or written twice";
    for (text, turn, cause) in [
        ("1. d6 D6", "Black's move 1, D6", "goes to a point that is taken"),
        (
            "a7 b6 d7 d6 g7",
            "White's move 3, g7",
            "closes a mill and names no capture; every turn is legal under the rules nine,hand-capture",
        ),
        ("a7 b6 d7 d6 g7xb6 xd6", "White's move 3, g7xb6 xd6", "captures more than one stone"),
        ("1. d6 f4 2. h9", "White's move 2, h9", "names a point that is not on the board"),
        ("1. 5 25", "Black's move 1, 25", "names a point that is not on the board"),
        ("dd6 f4\nd2 b4", "White's move 1, dd6", unreadable),
        ("d6\noops\nf4", "Black's move 1, oops", unreadable),
        ("1. d6 f4 2. d2-", "White's move 2, d2-", unreadable),
        ("1. d6 14", "Black's move 1, 14", unreadable),
        ("1. d6 f4 )", "White's move 2, )", unreadable),
        ("1. d6 f4 2. d2 3. b4 g7", "Black's move 2, b4", &format!("is numbered 3, {misnumbered}")),
        ("1. d6 f4 3. b4 g7", "White's move 2, b4", &format!("is numbered 3, {misnumbered}")),
        ("7. d6 f4", "White's move 1, d6", &format!("is numbered 7, {misnumbered}")),
    ] {
        assert_eq!(refusal(text), format!("{turn}, {cause}"));
    }
}

#[test]
fn what_is_no_record_is_refused() {
    for text in ["", " \n", "1.1", "hello world", "*", "{only a comment}", "[White \"Ali\"]"] {
        assert_eq!(record::games(text, None), Err(RecordError::NoGame), "{text}");
    }
    assert_eq!(refusal("1. d6\n{oh f4"), "the comment that opens on line 2 is never closed");
    assert_eq!(refusal("1. d6 (f4"), "the variation that opens on line 1 is never closed");
    assert_eq!(
        refusal("[White \"A\n[Black \"B\"] d6"),
        "the tag that opens on line 1 is never closed"
    );
    let picture = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    assert_eq!(record::decode(picture, None).games(None), Err(RecordError::NotText));
}

#[test]
fn the_variant_comes_from_the_caller_then_the_tags_then_the_turns() {
    for (text, variant, guessed) in [
        ("d6 f4", Variant::Nine, true),
        ("[Variant \"Custom\"] a7 d1 b6 d2 c5xd1", Variant::Twelve, true),
        ("d6 f4 d6-d5", Variant::Lasker, true),
        ("b3 a2", Variant::Three, true),
        ("[Variant \"lasker morris\"] d6", Variant::Lasker, false),
        ("[Variant \"ON İKİ TAŞ\"] d6", Variant::Twelve, false),
        (
            "[Variant \"Nine Men's Morris\"][Rules \"nine-noflying\"] d6",
            Variant::NineNoFlying,
            false,
        ),
    ] {
        let record = read(text);
        assert_eq!((record.game.variant(), record.guessed_variant), (variant, guessed), "{text}");
    }
    let forced =
        record::games("[Rules \"nine\"] d6", Some(Variant::Twelve.into())).unwrap().remove(0);
    assert_eq!(forced.record.unwrap().game.variant(), Variant::Twelve);
    let Err(RecordError::Turn(fault)) = entry("d6 f4\nd6-d5 f4").record else { panic!() };
    assert_eq!((fault.variant, fault.side, fault.line), (Variant::Lasker, Side::Black, 2));
    assert!(refusal("[Variant \"Nine Men's Morris\"] d6 f4 d6-d5").contains("must be placed"));
}

#[test]
fn a_record_may_play_on_after_a_repetition() {
    let repeated = PLACED.to_owned() + &SHUFFLE.repeat(2);
    assert_eq!(read(&repeated).game.outcome(), Some(Outcome::draw(Reason::Repetition)));
    assert_eq!(read(&(repeated + "e4-e3")).game.outcome(), None);
}

#[test]
fn only_a_stated_reason_ends_a_game_off_the_board() {
    assert_eq!(read("[Result \"1-0\"] 1. d6 1-0").ending, None);
    let resigned = read("[Result \"0-1\"][Termination \"Resignation\"] 1. d6");
    assert_eq!(resigned.ending, Some(Outcome::win(Side::Black, Reason::Resignation)));
}

#[test]
fn a_game_may_start_from_a_position_in_either_notation() {
    let position = common::position("nine", "B../.../.W./...W../.../.../... b 7 8");
    let sanmill = "O*O*****/********/*******@ b p p 2 7 1 8 0 0 0 0 0 0 0 0 1";
    for text in [&position.to_string(), sanmill] {
        assert_eq!(read(text).game.start(), position);
        assert_eq!(read(&format!("[FEN \"{text}\"] 2... g1 3. a1")).game.turns().len(), 2);
    }
    let game = Game::from_position(position, MoveLimit::Fifty);
    assert!(record::write(&game, &Tags::default(), None).contains(&format!("[FEN \"{sanmill}\"]")));
    assert!(refusal(&format!("[FEN \"{position}\"] 2... g1 3. g1")).starts_with("White's move 3"));
    assert!(refusal("WWW/W../... b 0 3").contains("White has 4 stones"));
}

#[test]
fn several_games_stand_or_fall_alone() {
    let text = "[White \"A\"] 1. d6 *\n[White \"B\"] 1. d6 d6\nThird\n1. f4 d2 2. a1\n1. g7 1-0 b4";
    let entries = record::games(text, None).unwrap();
    let lengths = entries.iter().map(|entry| Some(entry.record.as_ref().ok()?.game.turns().len()));
    assert_eq!(lengths.collect::<Vec<_>>(), [Some(1), None, Some(3), Some(1), Some(1)]);
    assert_eq!(entries[1].tags.player(Side::White), Some("B"));
    assert_eq!(entries[2].prose[0].text, "Third");
}

#[test]
fn names_and_comments_stay_text() {
    let entry = entry("[White \"Ali \"Usta\" <b>\u{1B}[2J\"] d6 {1-0 (f4) [Black \"x\"]} f4");
    assert_eq!(entry.tags.player(Side::White), Some("Ali \"Usta\" <b> [2J"));
    let comments = entry.record.unwrap().comments;
    assert_eq!((comments[0].ply, &*comments[0].text), (1, "1-0 (f4) [Black \"x\"]"));
}

#[test]
fn each_limit_holds_exactly() {
    let padded = |bytes: usize| "d6".to_owned() + &" ".repeat(bytes - 2);
    assert_eq!(read(&padded(MAX_RECORD_BYTES)).game.turns().len(), 1);
    let too_large = padded(MAX_RECORD_BYTES + 1);
    assert_eq!(record::games(&too_large, None), Err(RecordError::TooLarge));
    assert_eq!(record::decode(too_large.as_bytes(), None).games(None), Err(RecordError::TooLarge));

    let nested = |depth| format!("d6 {}{} f4", "(a1 ".repeat(depth), ")".repeat(depth));
    assert_eq!(read(&nested(100)).game.turns().len(), 2);
    assert_eq!(entry(&nested(101)).record, Err(RecordError::TooDeep { line: 1 }));

    let longest = PLACED.to_owned() + &SHUFFLE.repeat(2495) + "c3-d3 d7-a7";
    assert_eq!(read(&longest).game.turns().len(), 10_000);
    let message = "White's move 5001, d3-c3, goes past the limit of 10000 turns a game";
    assert_eq!(refusal(&(longest + " d3-c3")), message);
}

fn fragments() -> impl Strategy<Value = String> {
    let pieces = "d6|a7|x|-|1.|2.|12|1-0|*|{|}|(|)|[A \"|[FEN \"|\"]|\\|;|\n| |ş|”]|＼|\u{200B}|$|.../.../...| w 3 3";
    let piece = proptest::sample::select(pieces.split('|').collect::<Vec<_>>());
    proptest::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_input_is_refused_or_gives_games_that_can_be_written(
        bytes in prop_oneof![any::<Vec<u8>>(), fragments().prop_map(String::into_bytes)],
    ) {
        for entry in record::decode(&bytes, None).games(None).unwrap_or_default() {
            let Ok(Record { game, .. }) = entry.record else { continue };
            prop_assert_eq!(read(&record::write(&game, &entry.tags, None)).game, game);
        }
    }

    #[test]
    fn no_mark_between_turns_makes_the_reader_drop_one(
        seed: u64,
        is_numbered: bool,
        marks in proptest::array::uniform2(proptest::sample::select(
            &[" ", "\n", ";", " ; ", "; ", ";good;", " / ", "/", "* ", ",", "\n# ", " fine\n"][..],
        )),
        closing in proptest::sample::select(&["", " 1-0", "; White wins", " and so on", ";1-0 resigned"][..]),
    ) {
        let game = common::random_game(Variant::Nine, seed, 12);
        let turns = game.turns().iter().enumerate().map(|(ply, turn)| {
            let number = format!("{}. ", ply / 2 + 1);
            let number = if is_numbered && ply % 2 == 0 { &number } else { "" };
            let mark = if ply == 0 { "" } else { marks[ply % 2] };
            format!("{mark}{number}{}", turn.notation(game.variant().board()))
        });
        let text = turns.collect::<String>() + closing;
        if let [Reading { record: Ok(record), .. }] = &record::games(&text, None).unwrap()[..] {
            prop_assert_eq!(record.game.turns(), game.turns(), "{}", text);
        }
    }

    #[test]
    fn what_is_written_is_read_back(
        variant in proptest::sample::select(&Variant::ALL[..]),
        limit in proptest::sample::select(&MoveLimit::ALL[..]),
        seed: u64,
        skipped in prop_oneof![Just(0), 0..30_usize],
        name in prop_oneof![any::<String>(), fragments()],
    ) {
        let whole = common::random_game(variant, seed, 60);
        let skipped = skipped.min(whole.turns().len());
        let mut game = Game::from_position(whole.positions()[skipped], limit);
        whole.turns()[skipped..].iter().for_each(|&turn| game.play_on(turn).unwrap());
        let ending = game.outcome().is_none().then_some(Outcome::draw(Reason::Agreement));
        let tags = Tags::default().with("White", &name);

        let entry = entry(&record::write(&game, &tags, ending));
        prop_assert_eq!(entry.tags.get("White"), tags.get("White"));
        let expected = Record { game, guessed_variant: false, comments: Vec::new(), ending };
        prop_assert_eq!(entry.record, Ok(expected));
    }
}
