//! Each exercise accepts just the turns that achieve its aim.

use engine::{Engine, loses_within};
use game::learning::{Aim, COURSE, Exercise, Lesson};
use rules::{Position, Turn, Verdict};
use texts::Locale;

use crate::supply;

fn can_close(position: &Position) -> bool {
    position.turns().iter().any(|turn| turn.has_capture())
}

fn forces_mill(position: &Position, turn: Turn) -> bool {
    let after = position.after(turn);
    let closes_after = |reply: &Turn| can_close(&after.after(*reply));
    !turn.has_capture() && !can_close(&after) && after.turns().iter().all(closes_after)
}

fn achieves(aim: Aim, position: &Position, turn: Turn, engine: &mut Engine) -> bool {
    let (after, board) = (position.after(turn), position.board());
    match aim {
        Aim::CloseMill => turn.has_capture(),
        Aim::StopMill => !can_close(&after),
        Aim::ForceMill => forces_mill(position, turn),
        Aim::StopFork => {
            !can_close(&after) && !after.turns().iter().any(|&it| forces_mill(&after, it))
        }
        Aim::Crossing => (board.neighbours(turn.to) & position.empty()).len() == 4,
        Aim::RunningMill => after.passed().turns().iter().any(|swing| {
            let leaves_mill =
                swing.from.is_some_and(|from| board.stones_in_mills(after.other()).contains(from));
            leaves_mill && swing.has_capture() && after.turns().iter().all(|it| it.to != swing.to)
        }),
        Aim::TakeThreat => turn.has_capture() && !can_close(&after),
        Aim::Win => loses_within(&after, 0),
        Aim::WinInTwo => loses_within(&after, 2),
        Aim::BetterThanMill => {
            supply(engine, &after);
            let wins = engine.probe(&after).unwrap().verdict() == Verdict::Loss;
            assert!(can_close(position) && !(wins && turn.has_capture()), "{position}");
            wins
        }
    }
}

fn prove(Exercise { aim, position, answers, .. }: &Exercise, engine: &mut Engine) {
    let mut right = Vec::from_iter(position.turns());
    right.retain(|&turn| achieves(*aim, position, turn, engine));
    assert_eq!(&right, answers, "{aim:?} in {position}");
    assert!(!right.is_empty() && right.len() < position.turns().len(), "{position}");
}

#[test]
fn every_lesson_ends_in_proved_exercises() {
    let mut engine = Engine::new();
    for lesson in &COURSE {
        assert!(lesson.exercises().len() >= 2);
        lesson.exercises().iter().for_each(|exercise| prove(exercise, &mut engine));
    }
}

#[test]
fn the_endless_exercises_have_one_right_point() {
    let mut engine = Engine::new();
    for seed in 0..500 {
        for (is_closing, aim) in [(true, Aim::CloseMill), (false, Aim::StopMill)] {
            let exercise = Exercise::random(is_closing, seed);
            prove(&exercise, &mut engine);
            assert_eq!(exercise.aim, aim);
            assert!(exercise.answers.iter().all(|turn| turn.to == exercise.answers[0].to));
        }
    }
}

#[test]
fn what_is_said_of_a_wrong_answer_is_true_and_comes_with_its_line() {
    for exercise in COURSE.iter().flat_map(Lesson::exercises) {
        let Exercise { aim, position, ref answers, .. } = exercise;
        for turn in position.turns().into_iter().filter(|turn| !answers.contains(turn)) {
            let (after, words) =
                (position.after(turn), aim.miss(&position, turn).get(Locale::ENGLISH));
            let is_true = match words {
                "That makes no mill." => !turn.has_capture(),
                "That does not end the game." => after.outcome().is_none(),
                "After that, Black can close a mill." => can_close(&after),
                "After that, Black can still make two threats." => {
                    after.turns().iter().any(|&it| forces_mill(&after, it))
                }
                "After that, Black can keep you from a mill." => {
                    after.turns().iter().any(|&it| !can_close(&after.after(it)))
                }
                // These deny the aim itself, as `prove` does.
                _ => matches!(aim, Aim::Crossing | Aim::BetterThanMill | Aim::RunningMill),
            };
            assert!(is_true, "{} in {position}: {words}", turn.notation(position.board()));
            let [played, better] = exercise.lines(turn).unwrap();
            assert!(played.turn == turn && answers.contains(&better.turn));
        }
    }
}
