//! What sets a played turn apart from a better one, and what their lines come to.

use engine::Engine;
use engine::coach::{self, Bind, Comparison, Fault, Gain, Idea, Upshot, reasons, stones};
use rules::{Position, Reason, Side, Variant};

use super::{has_kind, line, points, white_to_move};
use crate::common::random_game;

fn compare(position: Position, played: &str, better: &str) -> Comparison {
    Comparison::new(&position, line(position, played, "-800"), line(position, better, "0"), &[])
}

pub fn faults(position: Position, played: &str, better: &str) -> Vec<Fault> {
    compare(position, played, better).faults
}

#[test]
fn what_a_turn_allows_is_a_fault_only_if_the_better_turn_prevents_it() {
    let position = white_to_move("a7 e4", "b2 d2", 7);
    assert_eq!(faults(position, "d7 f2xd7", "f2 d6"), [Fault::AllowsMill(points("b2 d2 f2"))]);
    assert_eq!(faults(position, "d7 f2xd7", "e5 f2xe5"), []);
    let position = white_to_move("f2 c5", "d7 a4", 7);
    assert_eq!(faults(position, "d1 a7", "a7 d6"), [Fault::AllowsDoubleThreat(points("g7 a1"))]);
    assert_eq!(faults(position, "g7 a7", "a7 d6"), []);
    let position = white_to_move("a1 d1 c3 e5", "a7 d7 g7 b6 f4", 0);
    let running = Fault::AllowsRunningMill(points("d7 d6"));
    assert_eq!(faults(position, "c3-c4 f4-f6", "e5-d5 f4-f6"), [running]);
    assert!(!faults(position, "e5-d5 f4-f6", "c3-c4 f4-f2").contains(&running));
}

#[test]
fn missed_mills_and_wrong_captures() {
    let position = white_to_move("a7 d7 c4", "b2 d2 e5", 6);
    assert_eq!(faults(position, "f2", "g7xd2"), [Fault::MissesMill(points("a7 d7 g7"))]);
    assert_eq!(faults(position, "g7xe5", "g7xd2"), [Fault::WrongCapture(points("d2"))]);
    assert_eq!(faults(position, "g7xe5", "g7xe5"), []);
    assert!(!has_kind(&faults(position, "g7xe5", "f2"), &Fault::MissesMill(points(""))));
}

#[test]
pub fn faults_that_show_later_in_the_line() {
    let position = white_to_move("f2 c5", "d7 e3", 7);
    assert_eq!(faults(position, "d1 a7 b4 g7xb4", "d6 a7 g7"), [Fault::LosesStone(2)]);
    assert!(!has_kind(&faults(position, "d1 a7 g7 b4", "d6 a7 g7"), &Fault::LosesStone(0)));
    let cornered = white_to_move("a7 g7 a1 d1 d3", "d7 a4 g4 b2 c3 e3", 0);
    assert_eq!(
        faults(cornered, "d1-g1 b2-d2 g1-d1", "d1-d2 c3-c4"),
        [Fault::GetsBound(Bind::ShutIn(points("a7 g7 d3")))]
    );
    assert_eq!(faults(cornered, "d1-d2 c3-c4", "d1-g1 b2-d2 g1-d1"), []);
    let cornered = white_to_move("a7 g7 a1 d1", "d7 a4 g4 b2 d3", 0);
    let is_trapped = |turns| faults(cornered, turns, "d1-d2").contains(&Fault::GetsTrapped);
    assert!(is_trapped("d1-g1 d3-d2 g1-d1 b2-b4 d1-g1 d2-d1"));
    assert!(!is_trapped("d1-g1 d3-d2 g1-d1 b2-b4"));
}

#[test]
fn proved_faults_need_proof() {
    let position = Position::start(Variant::Nine);
    let verdicts = |played, better| {
        let (played, better) = (line(position, "a7", played), line(position, "g7", better));
        Comparison::new(&position, played, better, &[]).faults
    };
    assert_eq!(verdicts("loss 6", "draw"), [Fault::AllowsWin(Some(3))]);
    assert_eq!(verdicts("loss 6", "loss 20"), []);
    assert_eq!(verdicts("-1000", "draw"), []);
    assert_eq!(verdicts("draw", "win 5"), [Fault::MissesWin]);
    assert_eq!(verdicts("draw", "990"), []);
    assert_eq!(verdicts("0", "win 5"), []);
}

#[test]
fn a_threat_speaks_for_the_better_turn_only_if_the_played_one_makes_none() {
    let position = white_to_move("a7 c5", "d2 f6", 7);
    let threat = Idea::Threatens(points("a4"));
    assert!(compare(position, "e3", "a1").merits.contains(&threat));
    assert!(!has_kind(&compare(position, "c4", "a1").merits, &threat));
}

#[test]
fn no_reason_of_a_review_is_true_of_both_turns() {
    let (mut engine, mut compared) = (Engine::new(), 0);
    for game in (0..8).map(|seed| random_game(Variant::Nine, seed, 30)) {
        coach::review(&game, &mut engine, 2_000, &mut |turn| {
            let Some(Comparison { played, better, faults, merits, .. }) = turn.comparison else {
                return;
            };
            let position = game.positions()[usize::from(turn.ply)];
            let own = reasons::ideas(&position, &played, &[]);
            assert!(merits.iter().all(|it| !has_kind(&own, it)), "{position}: {merits:?}");
            let reversed = Comparison::new(&position, better, played, &[]).faults;
            assert!(faults.iter().all(|it| !reversed.contains(it)), "{position}: {faults:?}");
            compared += 1;
        });
    }
    assert!(compared > 40, "{compared}");
}

#[test]
fn a_line_is_shown_until_its_damage_is_on_the_board() {
    let damage = |position, played, better| compare(position, played, better).damage(&position);
    let black = |gain, turns| Some(Upshot { side: Side::Black, gain, turns });
    let placing = white_to_move("f2 c5", "d7 e3", 7);
    assert_eq!(damage(placing, "d1 a7 b4 g7xb4 b4 d6", "d6 a7 g7"), black(Gain::Stones(1), 4));
    let cornered = white_to_move("a7 g7 a1 d1", "d7 a4 g4 b2 d3", 0);
    let trap = "d1-g1 d3-d2 g1-d1 b2-b4 d1-g1 d2-d1";
    assert_eq!(damage(cornered, trap, "d1-d2"), black(Gain::Game(Reason::Blocked), 6));
    let running = white_to_move("a1 d1 c3 e5 b2 e3", "a7 d7 g7 b6 f4", 0);
    let turning = "c3-c4 f4-f6 c4-c3 d7-d6xe5 c3-c4 d6-d7xc4 a1-a4";
    assert_eq!(
        damage(running, turning, "e5-d5 f4-f6 d5-d6"),
        black(Gain::RunningMill(points("d6 d7")), 6)
    );
}

#[test]
fn a_stone_that_is_won_back_is_no_damage() {
    let position = white_to_move("a7 d7 e4", "b2 d2", 6);
    assert_eq!(compare(position, "c5 f2xc5 g7xd2", "f2 g7").damage(&position), None);
}

#[test]
fn binds_are_named_only_where_they_hold() {
    assert_eq!(Bind::all(&white_to_move("c5 e3", "a7 d7 a4", 6)), [Bind::MillComes]);
    assert_eq!(Bind::all(&white_to_move("c5 e3", "a7 d7 f4", 6)), []);
    let cornered = Bind::all(&white_to_move("a7 g7 a1 d1", "d7 a4 g4 b2 d3", 0));
    assert!(cornered.contains(&Bind::ShutIn(points("a7 g7 a1"))), "{cornered:?}");
    let guarding = Bind::all(&white_to_move("d6 c3 e3 a1", "b6 f6 d7 g1", 0));
    assert!(guarding.contains(&Bind::Tied(points("d6"))), "{guarding:?}");
}

#[test]
fn counting_stones_sees_a_mill_behind_two_threats() {
    let position = white_to_move("d7 a4", "f2 c5", 7);
    let fork = position.parse_turn("a7").unwrap();
    assert_eq!(stones::gain(&position, fork), 1);
    assert_eq!(stones::richer_turns(&position, position.parse_turn("d1").unwrap()), [fork]);
}
