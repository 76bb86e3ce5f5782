//! Records of games under house rules.

use proptest::prelude::*;
use record::{Study, Tags};
use rules::*;

use crate::common::{FILLING, game, rules};
use crate::generators::{any_game, cases};
use crate::helpers::reading;

fn read(text: &str) -> Game {
    reading(text).record.unwrap_or_else(|error| panic!("{error}\n{text}")).game
}

fn refusal(text: &str) -> String {
    reading(text).record.unwrap_err().to_string()
}

#[test]
fn sanmills_tags_name_their_presets() {
    for (tag, id) in [
        ("Morabaraba", "morabaraba"),
        ("Dooz", "dooz"),
        ("Russian Mill", "russian"),
        ("Nerenchi", "nerenchi"),
        ("Cham Gonu", "cham-gonu"),
        ("Zhi Qi", "zhi-qi"),
        ("Cheng San Qi", "cheng-san-qi"),
        ("Da San Qi", "da-san-qi"),
        ("Twelve Men's Morris", "twelve,full-white-loses"),
    ] {
        let line = format!("[Variant \"{tag}\"]");
        let game = read(&format!("{line}\n1. d6"));
        assert_eq!(game.rules(), rules(id));
        assert!(record::write(&game, &Tags::default(), None).contains(&line));
    }
    let ours = record::write(&game("twelve", "", FILLING), &Tags::default(), None);
    assert_eq!(Outcome::describe(read(&ours).outcome()), "1/2-1/2 full-board");
}

#[test]
fn sanmills_settings_name_their_switches() {
    for (settings, id) in [
        ("PiecesCount = 9\nBoardFullAction = 0\nNMoveRule = 100\nEndgameNMoveRule = 100", "nine"),
        (
            "MayRemoveMultiple = true\nFlyPieceCount = 4\nPiecesCount = 10",
            "nine,stones-10,fly-at-4,double-capture",
        ),
        ("MayFly = false\nFlyPieceCount = 4\nHasBannedLocations = true", "cheng-san-qi"),
        (
            "MayMoveInPlacingPhase = true\nPiecesCount = 10\nStalemateAction = 1",
            "lasker,blocked-passes",
        ),
        (
            "IsLoseButNotChangeSideWhenNoWay = false\nOneTimeUseMill = true",
            "nine,mills-once,blocked-passes",
        ),
        ("HasDiagonalLines = true", "twelve,stones-9"),
        ("PiecesCount = 12\nHasDiagonalLines = true", "twelve,full-white-loses"),
        (
            "PiecesCount = 12\nHasDiagonalLines = true\nBoardFullAction = BoardFullAction.agreeToDraw\n\
             RestrictRepeatedMillsFormation = true\nEndgameNMoveRule = 10",
            "morabaraba",
        ),
        (
            "BoardFullAction = 3\nMillFormationActionInPlacingPhase = 1\nMayRemoveFromMillsAlways = true\n\
             PiecesCount = 12\nHasDiagonalLines = true",
            "dooz",
        ),
    ] {
        assert_eq!(read(&format!("{settings}\n1. d6 f4")).rules(), rules(id), "{settings}");
    }
}

#[test]
fn rules_that_we_lack_are_refused_by_name() {
    for (head, named) in [
        ("[Variant \"Mul-Mulan\"]", "Mul-Mulan"),
        ("[Rules \"nine,open-mils\"]", "open-mils"),
        ("[Rules \"nine,open-mills,safe-mills\"]", "open-mills and safe-mills"),
        (
            "MayFly = true\nMillFormationActionInPlacingPhase = 5",
            "line 2, MillFormationActionInPlacingPhase",
        ),
        ("BoardFullAction = 2", "BoardFullAction"),
        ("FlyPieceCount = 5", "FlyPieceCount"),
        ("PiecesAtLeastCount = 4", "PiecesAtLeastCount"),
        ("EnableCustodianCapture = true", "EnableCustodianCapture"),
        ("NMoveRule = 60", "NMoveRule"),
        ("HasDiagonalLines = true\nMayMoveInPlacingPhase = true", "MayMoveInPlacingPhase"),
    ] {
        let message = refusal(&format!("{head}\n1. d6"));
        assert!(message.contains(named), "{message}");
    }
}

#[test]
fn a_fault_names_its_rule_or_the_rules_that_would_do() {
    let message = refusal("[Rules \"cheng-san-qi\"]\n1. a7 b4 2. d7 f4 3. g7xb4 b4");
    assert!(
        message.starts_with("Black's move 3, b4,") && message.ends_with("(marked)"),
        "{message}"
    );
    let doubled = "1. a7 a1 2. g7 b4 3. d6 f4 4. d5 g1 5. d7xa1xb4";
    assert!(refusal(doubled).ends_with("legal under the rules nine,double-capture"));
    assert!(
        refusal(&format!("[Rules \"nine\"]\n{doubled}")).ends_with("captures more than one stone")
    );
    assert!(refusal(&format!("{FILLING} xb6 xf4 a7-b6")).ends_with("twelve,full-both-take"));
}

#[test]
fn the_captures_on_a_full_board_are_turns_however_they_are_written() {
    let expected = game("zhi-qi", "", &format!("{FILLING} xb6 xf4 a7-b6"));
    for ending in [" xb6 xf4 a7-b6", "xb6xf4 a7-b6", " xb6xf4\na7-b6"] {
        assert_eq!(read(&format!("[Variant \"Zhi Qi\"]\n{FILLING}{ending}")), expected);
    }
    let noted = format!(
        "[Variant \"Zhi Qi\"]\n{FILLING} {{full}} xb6 {{one}} (xf6 xa7) xf4! {{two}} a7-b6"
    );
    let pgn = reading(&noted).study.unwrap().pgn().replace('\n', " ");
    assert!(
        pgn.contains("a1 {full} 13. xb6 {one} (13. xf6 xa7) 13... xf4! {two} 14. a7-b6"),
        "{pgn}"
    );
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn a_record_is_read_as_it_was_written(whole in any_game(), from in 0..60_usize) {
        let from = if from < 30 { 0 } else { (from - 30).min(whole.turns().len() - 1) };
        let mut game = Game::from_position(whole.positions()[from], whole.limit());
        whole.turns()[from..].iter().for_each(|&turn| game.play_on(turn).unwrap());
        prop_assert_eq!(&read(&record::write(&game, &Tags::default(), None)), &game);

        let mut study = Study::new(&game, &Tags::default(), None);
        for node in Vec::from_iter(study.line_from(record::NodeId::START)) {
            let mut at = node;
            for _ in 0..2 {
                let Some(&turn) = study[at].position.turns().last() else { break };
                at = study.play(at, turn).unwrap();
            }
        }
        let again = reading(&study.pgn());
        prop_assert_eq!(again.variation_faults, []);
        prop_assert_eq!(again.study.unwrap().pgn(), study.pgn());
    }
}
