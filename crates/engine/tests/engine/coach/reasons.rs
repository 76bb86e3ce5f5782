//! Each reason, where it is true and where it is not.

use engine::coach::{Fault, Idea, Line, reasons};
use rules::{Position, Variant};

use super::comparison::faults;
use super::{has_kind, line, points, white_to_move, worth};

fn ideas(position: Position, turns: &str) -> Vec<Idea> {
    reasons::ideas(&position, &line(position, turns, "0"), &[])
}

/// The idea is given for the first line, and none of its kind for the second.
#[track_caller]
fn check(idea: Idea, holds: (Position, &str), fails: (Position, &str)) {
    let found = ideas(holds.0, holds.1);
    assert!(found.contains(&idea), "{} has {found:?}", holds.1);
    let found = ideas(fails.0, fails.1);
    assert!(!has_kind(&found, &idea), "{} has {found:?}", fails.1);
}

#[test]
fn closing_and_blocking_mills() {
    let placing = white_to_move("a7 d7", "b2 d2", 7);
    check(Idea::ClosesMill(points("a7 d7 g7")), (placing, "g7xb2"), (placing, "g4"));
    check(Idea::BlocksMill(points("b2 d2 f2")), (placing, "f2"), (placing, "f4"));
    // A stone that slides along its own line does not complete it.
    let sliding = white_to_move("a7 d7 g4 c3", "b2 d2 f4 e5", 0);
    check(Idea::ClosesMill(points("a7 d7 g7")), (sliding, "g4-g7xe5"), (sliding, "d7-g7"));
    // Two in a row threaten nothing unless a third stone can arrive.
    let [near, far] =
        ["b6 b2 a4 e5", "b6 b2 a1 e5"].map(|black| white_to_move("c4 d7 g4 g1", black, 0));
    check(Idea::BlocksMill(points("b6 b4 b2")), (near, "c4-b4"), (far, "c4-b4"));
}

#[test]
fn a_capture_breaks_a_threat_only_if_it_takes_a_stone_that_it_needs() {
    let position = white_to_move("a7 d7 c4", "b2 d2 e5", 6);
    check(Idea::BreaksThreat(points("f2")), (position, "g7xd2"), (position, "g7xe5"));
}

#[test]
fn threats_single_and_double() {
    let position = white_to_move("d7 a4", "f2 c5", 7);
    check(Idea::DoubleThreat(points("g7 a1")), (position, "a7"), (position, "g7"));
    check(Idea::Threatens(points("a7")), (position, "g7"), (position, "e3"));
    // With its last stone placed, White cannot reach either point.
    let last_stone = white_to_move("d7 a4 e3", "f2 c5 d3", 1);
    check(Idea::DoubleThreat(points("g7 a1")), (position, "a7"), (last_stone, "a7"));
}

#[test]
fn a_double_threat_is_headed_off_only_if_none_is_left() {
    let position = white_to_move("f2 c5", "d7 a4", 7);
    check(Idea::PreventsDoubleThreat, (position, "g7"), (position, "d1"));
    check(Idea::PreventsDoubleThreat, (position, "a7"), (white_to_move("f2 c5", "d7 e3", 7), "a7"));
}

#[test]
fn a_running_mill_must_be_new_and_safe_from_a_block() {
    let white = "a7 d7 g7 b6 f4";
    let (free, guarded) =
        (white_to_move(white, "a1 d1 c3 e3", 0), white_to_move(white, "a1 d1 c3 d5", 0));
    let running = Idea::RunningMill(points("d7 d6"));
    check(running, (free, "f4-f6"), (guarded, "f4-f6"));
    let already = white_to_move("a7 d7 g7 b6 f6", "a1 d1 c3 e3 b2", 0);
    check(running, (free, "f4-f6"), (already, "d7-d6xa1"));
}

#[test]
fn a_mill_is_opened_to_close_again_only_if_the_gap_is_safe() {
    let white = "a7 d7 g7 c3";
    let free = white_to_move(white, "a1 d1 b2 e3", 0);
    check(Idea::OpensMill(points("a7")), (free, "a7-a4"), (free, "c3-c4"));
    let flier = white_to_move(white, "a1 d1 b2", 0);
    check(Idea::OpensMill(points("d7")), (free, "d7-d6"), (flier, "d7-d6"));
}

#[test]
fn stones_that_fly_are_never_trapped() {
    let white = "d7 b4 e5 g1";
    let (sliding, flying) =
        (white_to_move(white, "a7 d2 f6 c3", 0), white_to_move(white, "a7 d2 f6", 0));
    check(Idea::Traps(points("a7")), (sliding, "b4-a4"), (sliding, "b4-b2"));
    check(Idea::Traps(points("a7")), (sliding, "b4-a4"), (flying, "b4-a4"));
}

#[test]
fn flying_is_delayed_only_where_a_capture_would_start_it() {
    let white = "a7 d7 g4 c3 e3";
    let (four, five) =
        (white_to_move(white, "a1 b2 f2 e5", 0), white_to_move(white, "a1 b2 f2 e5 b6", 0));
    check(Idea::DelaysFlying, (four, "c3-c4"), (five, "c3-c4"));
    check(Idea::DelaysFlying, (four, "c3-c4"), (four, "g4-g7xa1"));
    assert!(faults(four, "g4-g7xa1", "c3-c4").contains(&Fault::LetsFly));
    assert!(!faults(five, "g4-g7xa1", "c3-c4").contains(&Fault::LetsFly));
    assert!(!faults(four, "g4-g7xa1", "g4-g7xb2").contains(&Fault::LetsFly));
}

#[test]
fn wins_of_the_game_and_of_a_stone() {
    let [three, four] =
        ["a1 b2 e5", "a1 b2 e5 f2"].map(|black| white_to_move("a7 d7 g4", black, 0));
    check(Idea::WinsNow, (three, "g4-g7xa1"), (four, "g4-g7xa1"));
    let position = white_to_move("d7 a4", "f2 f6", 7);
    check(Idea::WinsStone(2), (position, "a7 g7 a1xg7"), (position, "a7 f4xd7 a1xf4"));
    let forces = |value| reasons::ideas(&position, &line(position, "a7", value), &[]);
    assert!(forces("win 7").contains(&Idea::ForcesWin(Some(4))));
    assert!(!has_kind(&forces("1000"), &Idea::ForcesWin(None)));
}

#[test]
fn quiet_reasons() {
    let start = Position::start(Variant::Nine);
    check(Idea::TakesCrossing(4), (start, "d6"), (start, "a7"));
    check(Idea::BestOf(24), (start, "a7"), (start, "d6"));
    let position = white_to_move("b6 g1 c3 e4", "a7 f2 d5 a1", 0);
    check(Idea::GainsRoom(2), (position, "b6-b4"), (position, "e4-e3"));
    check(Idea::Cramps(1), (position, "e4-e5"), (position, "e4-e3"));
    let guarding = white_to_move("d7 c3 e4 f2", "a7 g7 d6 a1", 0);
    let unthreatened = white_to_move("d7 c3 e4 f2", "a7 g7 b2 a1", 0);
    let free_to_leave = white_to_move("d6 c3 e4 f2", "b6 f6 d5 a1", 0);
    check(Idea::StaysSafe, (free_to_leave, "e4-e3"), (unthreatened, "e4-e3"));
    check(Idea::StaysSafe, (free_to_leave, "e4-e3"), (guarding, "e4-e3"));
}

/// The ideas of the first turn when it has one worth, the second another, and the rest a third.
fn standing(own: &str, second: &str, rest: &str) -> Vec<Idea> {
    let position = Position::start(Variant::Nine);
    let worths = [own, second].into_iter().chain(std::iter::repeat(rest));
    let line = |(turn, text)| Line { turn, assessment: worth(text), continuation: Vec::new() };
    let rivals: Vec<Line> = position.turns().into_iter().zip(worths).map(line).collect();
    let mut ideas = reasons::ideas(&position, &rivals[0], &rivals);
    ideas.retain(|idea| idea.is_verdict() && !matches!(idea, Idea::ForcesWin(_)));
    ideas
}

#[test]
fn a_turn_is_the_only_one_only_where_that_is_proved() {
    assert_eq!(standing("draw", "loss 8", "loss"), [Idea::OnlyTurn]);
    assert_eq!(standing("draw", "draw", "loss"), []);
    assert_eq!(standing("draw", "-990", "loss"), [Idea::SeemsOnlyTurn]);
    assert_eq!(standing("0", "loss 4", "loss 2"), [Idea::SeemsOnlyTurn]);
    assert_eq!(standing("0", "-200", "loss 2"), []);
    assert_eq!(standing("win 9", "draw", "loss"), [Idea::OnlyWin]);
    assert_eq!(standing("win 9", "win 21", "loss"), []);
    assert_eq!(standing("win 9", "0", "loss"), []);
    assert_eq!(standing("loss 10", "loss 8", "loss 2"), [Idea::ResistsLongest]);
    assert_eq!(standing("loss 10", "loss", "loss 2"), []);
}
