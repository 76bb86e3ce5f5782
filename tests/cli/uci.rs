//! `morris uci`

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use rules::{Game, Position, Variant};

use crate::{MORRIS, try_morris};

fn uci(input: &str) -> String {
    try_morris(&["uci"], input.as_bytes()).unwrap()
}

fn best_moves(output: &str) -> Vec<&str> {
    output.lines().filter_map(|line| line.strip_prefix("bestmove ")).collect()
}

#[test]
fn uci_introduces_itself_and_plays_whole_turns() {
    let output = uci("uci\nsetoption name Variant value twelve-noflying\nisready\n\
                      position fen WW./.../..W/B...W./.../BB./..B w 1 0 moves g7xb2 d2-d3\n\
                      go depth 3\nsetoption name Variant value nine\n\
                      position fen WW./.../.../.....W/.../BB./B.. w 0 0\ngo nodes 5000\n");
    for name in ["Variant", "Level", "Seed", "Hash", "UCI_LimitStrength", "UCI_Elo"] {
        assert!(output.contains(&format!("option name {name} type")));
    }
    assert!(
        output.contains("uciok\nreadyok\n") && output.contains("score mate 1 pv g4-g7x"),
        "{output}"
    );
    assert!(matches!(best_moves(&output)[..], [first, last] if first != "none" && last.len() == 8));
}

#[test]
fn a_limited_strength_plays_as_the_level_of_that_rating() {
    let turns = |options: &str| {
        let games = (0..20).map(|seed| {
            format!("setoption name Seed value {seed}\nposition startpos moves d6 a1 b6\ngo\n")
        });
        best_moves(&uci(&format!("{options}\n{}", String::from_iter(games)))).join(" ")
    };
    let limited = |elo| {
        turns(&format!(
            "setoption name UCI_Elo value {elo}\nsetoption name UCI_LimitStrength value true"
        ))
    };
    assert_eq!(limited(400), turns("setoption name Level value 1"));
    assert_ne!(limited(400), limited(1350));
}

#[test]
fn every_kind_of_go_answers_once() {
    let output = uci(
        "setoption name Variant value three\ngo\ngo movetime 0\ngo wtime 50 btime 50\n\
                      go infinite\nisready\nstop\nstop\nsetoption name Level value 2\ngo infinite\n",
    );
    let start = Position::start(Variant::Three);
    assert_eq!(best_moves(&output).len(), 5);
    assert!(best_moves(&output).iter().all(|text| start.parse_turn(text).is_ok()));
}

#[test]
fn uci_names_bad_input_and_carries_on() {
    for (input, cause) in [
        ("position startpos moves d6 d6\ngo", "turn 2, \"d6\""),
        ("position fen WWW w 0 0\ngo", "malformed position"),
        ("go depth many", "depth needs a whole number"),
        ("setoption name Level value 9", "unknown level"),
        ("setoption name UCI_Elo value 2401", "300 to 2400"),
        ("setoption name Hash value 99999999", "Hash is 1 to"),
        ("setoption name Variant value chess", "unknown variant"),
        ("go searchmoves d6 h9", "searchmoves \"h9\" names a point"),
        ("go searchmoves depth 1", "searchmoves needs a turn"),
        ("position startpos moves xd6\ngo", "turn 1, \"xd6\""),
        ("position fen ********/******@@/OO*****O w p r 3 6 2 7 1 0 3", "capture still owed"),
        ("fly", "unknown command"),
    ] {
        let output = uci(&format!("setoption name Level value 1\n{input}\nucinewgame\ngo\n"));
        assert!(output.starts_with("info string error") && output.contains(cause), "{output}");
        let moves = best_moves(&output);
        assert!(
            moves.iter().rev().skip(1).all(|&text| text == "none") && moves.last() != Some(&"none")
        );
    }
    assert!(try_morris(&["uci"], b"\xff\xfe\nuci\n").unwrap().ends_with("uciok\n"));
}

#[test]
fn uci_takes_any_case_a_byte_order_mark_and_sanmills_forms() {
    let output = uci(
        "\u{FEFF}UCI\r\nSetOption Name LEVEL Value MAX\nsetoption name movelimit value OFF\n\
                      setoption name Variant value Nine-NoFlying\nsetoption name level value 4\n\
                      Position StartPos Moves A7 B6 D7 D6 G7 xB6\nGO SearchMoves B6\n\
                      position fen ********/********/OO*****O b p p 3 6 0 8 0 0 3\ngo searchmoves g1\n\
                      position fen ********/******@@/O******O w p p 2 7 2 7 0 0 0 0 0 0 0 0 3\n\
                      go searchmoves g7 xb4\n",
    );
    assert!(output.contains("uciok") && !output.contains("error"), "{output}");
    assert_eq!(best_moves(&output), ["b6", "g1", "g7xb4"]);
}

#[test]
fn searchmoves_gives_the_best_of_the_listed_turns_at_any_level() {
    for level in ["1", "7", "unbeatable"] {
        let output = uci(&format!(
            "setoption name Variant value three\nsetoption name Level value {level}\n\
             position startpos moves a1 a2 b1 b2\n\
             go searchmoves a3 c1 c3 depth 2\ngo depth 2 searchmoves a3\n"
        ));
        assert_eq!(best_moves(&output), ["c1", "a3"], "{output}");
        assert!(!output.contains("guarantee"));
    }
}

#[test]
fn multipv_gives_that_many_lines_with_the_best_first() {
    let output = uci("setoption name Variant value twelve\nsetoption name MultiPV value 3\n\
         position startpos moves a7 b6 d7\ngo depth 4\nsetoption name MultiPV value 0\n");
    let field = |line: &str, name| {
        line.split(' ').skip_while(|&word| word != name).nth(1).unwrap().to_owned()
    };
    let last = Vec::from_iter(output.lines().filter(|line| line.starts_with("info depth 4 ")));
    let [ranks, scores, turns] = ["multipv", "cp", "pv"]
        .map(|name| Vec::from_iter(last.iter().map(|line| field(line, name))));
    assert_eq!(ranks, ["1", "2", "3"], "{output}");
    assert!(scores.is_sorted_by_key(|score| -score.parse::<i32>().unwrap()));
    assert!(turns[0] != turns[1] && turns[1] != turns[2]);
    assert_eq!(best_moves(&output), [&turns[0]]);
    assert!(output.contains("MultiPV is 1 to 256, not 0"));
    assert!(!uci("go depth 2\n").contains("multipv"));
}

#[test]
fn mate_ends_on_finding_the_win_even_at_the_weakest_level() {
    // No table covers this variant, so the search must find the double threat.
    let output = uci("setoption name Variant value lasker\nsetoption name Level value 1\n\
                      position fen W../.W./.../....../B../..B/..B w 3 0\ngo mate 2 nodes 50000000\n");
    let wins: Vec<&str> = output.lines().filter(|line| line.contains("score mate 2")).collect();
    assert!(wins.len() == 1 && output.lines().nth_back(1) == Some(wins[0]), "{output}");
    let position = crate::common::position("lasker", "W../.W./.../....../B../..B/..B w 3 0");
    let turn = position.parse_turn(best_moves(&output)[0]).unwrap();
    assert!(engine::loses_within(&position.after(turn), 2));
}

#[test]
fn a_pondering_search_answers_only_after_ponderhit_or_stop() {
    for release in ["ponderhit", "stop"] {
        let mut command = Command::new(MORRIS);
        let mut child =
            command.arg("uci").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut exchange = |commands: &str, last: &str| {
            writeln!(input, "{commands}").unwrap();
            lines.find(|line| line.starts_with(last) || line.starts_with("bestmove")).unwrap()
        };
        // Its time would be up after the first depth, if it ran while pondering.
        let start = "setoption name Ponder value true\nsetoption name Level value 7\n\
                     go ponder movetime 0 depth 3";
        assert!(exchange(start, "info depth 3").starts_with("info"));
        assert_eq!(exchange("isready", "readyok"), "readyok");
        let answer = exchange(release, "bestmove");
        let ["bestmove", turn, "ponder", reply] = answer.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{answer}")
        };
        crate::common::play(&mut Game::new(Variant::Nine), &format!("{turn} {reply}"));
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_search_ends_though_other_commands_are_queued_before_its_end() {
    for script in [
        "go depth 24\nucinewgame\nstop",
        "go depth 24\nsetoption name Hash value 1\ngo depth 24\nisready\nstop",
        "go depth 24\nucinewgame\nquit",
        "go ponder movetime 1 depth 24\nponderhit\nucinewgame",
    ] {
        let output = uci(&format!("setoption name Variant value lasker\n{script}\n"));
        assert_eq!(best_moves(&output).len(), script.matches("go ").count());
        assert!(!output.contains("depth 24") && !output.contains("none"), "{output}");
    }
}
