//! Hints, analysis and reviews, as the worker gives them.

use engine::Engine;
use engine::coach::{self, Advice, Effort, Fault, Grade, Idea, Reply, Request, ReviewedTurn};
use rules::{Game, MoveLimit, Position, Variant};

use super::{line, points, white_to_move, worth};
use crate::common::{play, random_game};

fn ask(request: Request) -> Vec<Reply> {
    let mut replies = Vec::new();
    coach::handle(request, &mut Engine::new(), &mut |reply| replies.push(reply));
    replies
}

fn game(start: Position, turns: &str) -> Game {
    let mut game = Game::from_position(start, MoveLimit::Fifty);
    play(&mut game, turns);
    game
}

fn review(game: &Game) -> Vec<ReviewedTurn> {
    let mut turns = Vec::new();
    coach::review(game, &mut Engine::new(), 3_000, &mut |turn| turns.insert(0, turn));
    turns
}

fn deciding_ply(turns: &[ReviewedTurn]) -> Option<u16> {
    coach::deciding_turn(&turns.iter().collect::<Vec<_>>()).map(|turn| turn.ply)
}

/// Both sides fly, and Black threatens f2.
fn threatened() -> Position {
    white_to_move("a7 f6 c5", "b2 d2 g7", 0)
}

#[test]
fn a_hint_blocks_the_mill_that_would_end_the_game() {
    let [Reply::Hint(advice)] = &ask(Request::Hint(game(threatened(), "")))[..] else { panic!() };
    assert_eq!(advice.line.turn.to.set(), points("f2"));
    assert_eq!(advice.ideas[0], Idea::BlocksMill(points("b2 d2 f2")));
}

#[test]
fn a_finished_game_gets_no_hint_and_no_analysis() {
    let lost = game(threatened(), "a7-a4 g7-f2xa4");
    assert_eq!(ask(Request::Analyse(lost.position(), Effort::Usual)), []);
    assert_eq!(ask(Request::Hint(lost)), []);
}

#[test]
fn analysis_streams_every_turn_and_calls_only_proofs_exact() {
    let position = white_to_move("a7 f6 c4", "b2 d2 g7", 0);
    let replies = ask(Request::Analyse(position, Effort::Usual));
    assert!(replies.len() > 1);
    for (depth, reply) in replies.iter().enumerate() {
        let Reply::Analysis(analysis) = reply else { panic!() };
        assert_eq!(analysis.lines.len(), position.turns().len());
        assert!(analysis.lines.is_sorted_by_key(|l| std::cmp::Reverse(l.assessment.preference())));
        for line in &analysis.lines {
            // Without tables, no search can prove a draw.
            assert_ne!(line.assessment, worth("draw"));
            if depth > 0 && line.turn.to.set() != points("f2") {
                assert_eq!(line.assessment, worth("loss 2"));
            }
        }
    }
}

#[test]
fn a_review_names_the_deciding_turn_with_its_fault_and_a_better_one() {
    let turns = review(&game(threatened(), "a7-a4 g7-f2xa4"));
    assert_eq!(
        turns.iter().map(ReviewedTurn::grade).collect::<Vec<_>>(),
        [Some(Grade::Blunder), None]
    );
    assert_eq!(deciding_ply(&turns), Some(0));
    let faults = &turns[0].comparison.as_ref().unwrap().faults;
    assert_eq!(faults, &[Fault::AllowsMill(points("b2 d2 f2")), Fault::AllowsWin(Some(1))]);
    assert_eq!(turns[0].best.ideas[0], Idea::BlocksMill(points("b2 d2 f2")));
}

#[test]
fn a_stone_that_is_dropped_or_missed_in_a_decided_game_is_pointed_out_without_a_grade() {
    let mut remarks = Vec::new();
    for seed in 0..6 {
        let decided = review(&random_game(Variant::Nine, seed, 50)).into_iter();
        remarks.extend(decided.filter(|it| it.grade().is_none()).filter_map(|it| it.comparison));
    }
    assert!(remarks.iter().all(|it| it.faults.iter().all(|fault| !fault.is_verdict())));
    let count =
        |is_it: fn(&Fault) -> bool| remarks.iter().filter(|it| it.faults.iter().any(is_it)).count();
    assert!(
        count(|it| matches!(it, Fault::AllowsMill(_) | Fault::LosesStone(_))) > 0,
        "{remarks:?}"
    );
    assert!(count(|it| matches!(it, Fault::MissesMill(_) | Fault::MissesStone)) > 0, "{remarks:?}");
}

#[test]
fn repeating_a_won_position_into_a_draw_is_a_blunder() {
    let start = white_to_move("a7 d7 g4 c3", "a1 b2 e5", 0).passed();
    let drawn = game(start, &"e5-e4 c3-c4 e4-e5 c4-c3 ".repeat(2));
    let last = review(&drawn).pop().unwrap();
    assert_eq!((last.played.assessment, last.grade()), (worth("draw"), Some(Grade::Blunder)));
}

#[test]
fn every_turn_of_every_variant_is_reviewed_with_legal_lines() {
    for variant in Variant::ALL {
        let game = random_game(variant, 3, 40);
        let turns = review(&game);
        assert!(turns.iter().map(|turn| turn.played.turn).eq(game.turns().iter().copied()));
        for (turn, position) in turns.iter().zip(game.positions()) {
            assert!(turn.best.line.assessment.expected() >= turn.played.assessment.expected());
            for line in [&turn.played, &turn.best.line] {
                line.turns().try_fold(*position, |position, turn| position.play(turn)).unwrap();
            }
        }
    }
}

/// Turns with the given worths, the best and then the played, for each mover in turn.
fn graded(worths: &[(&str, &str)]) -> Vec<ReviewedTurn> {
    let line = |text| line(Position::start(Variant::Nine), "a7", text);
    let turn = |(&(best, played), ply)| {
        let best = Advice { line: line(best), ideas: Vec::new() };
        ReviewedTurn { ply, played: line(played), best, comparison: None }
    };
    worths.iter().zip(0..).map(turn).collect()
}

#[test]
fn a_slower_win_or_a_quicker_loss_is_no_error() {
    let turns = graded(&[("win 3", "win 41"), ("loss 40", "loss 2"), ("win", "draw")]);
    let grades: Vec<_> = turns.iter().map(ReviewedTurn::grade).collect();
    assert_eq!(grades, [None, None, Some(Grade::Blunder)]);
}

#[test]
fn the_deciding_turn_is_the_last_that_changed_the_result() {
    let (error, reprieve, quiet) = (("draw", "loss"), ("win", "draw"), ("draw", "draw"));
    assert_eq!(deciding_ply(&graded(&[error, reprieve, quiet, error, ("win", "win")])), Some(3));
    assert_eq!(deciding_ply(&graded(&[error, reprieve, error, ("win", "win")])), Some(2));
    assert_eq!(deciding_ply(&graded(&[error, reprieve, quiet])), Some(1));
    assert_eq!(deciding_ply(&graded(&[quiet, quiet])), None);
    assert_eq!(deciding_ply(&graded(&[("loss", "loss"), ("win", "win")])), None);
}

#[test]
fn an_estimate_takes_the_blame_for_a_proved_loss_only_after_it_was_given_back() {
    let (lost, even, blunder, won) = (("draw", "loss"), ("0", "0"), ("0", "-900"), ("900", "900"));
    assert_eq!(deciding_ply(&graded(&[lost, even, blunder, won])), Some(0));
    assert_eq!(deciding_ply(&graded(&[lost, ("900", "0"), blunder, won])), Some(2));
    let long_even = [&[lost][..], &[even; 7], &[blunder, won]].concat();
    assert_eq!(deciding_ply(&graded(&long_even)), Some(8));
}
