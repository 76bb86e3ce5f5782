use game::learning::tutorial::{Feedback, Stage, Tutorial, steps};
use game::learning::{COURSE, Lesson};
use rules::{IllegalTurn, Position, Side, Variant};
use texts::Locale;

/// Tries every legal turn. Each must be taken back with a hint, or lead on to the step's end.
fn explore(tutorial: Tutorial) {
    let title = tutorial.step.title.get(Locale::ENGLISH);
    let mut right_turns = 0;
    for turn in tutorial.position().turns() {
        let mut next = tutorial;
        turn.points().for_each(|point| next.click(point));
        if next.stage == Stage::Trying {
            assert!(matches!(next.feedback, Some(Feedback::Missed(_))), "{title}");
            assert_eq!(next.position(), tutorial.position(), "{title}");
            assert!(next.hint().is_some(), "{title}");
            continue;
        }
        right_turns += 1;
        if next.stage == Stage::Waiting {
            next.answer();
            assert_eq!(next.stage, Stage::Trying, "{title}");
            explore(next);
        }
    }
    assert!(right_turns > 0, "{title}");
}

#[test]
fn no_step_has_a_dead_end() {
    for variant in [Variant::Nine, Variant::NineNoFlying] {
        steps(variant.into()).into_iter().map(Tutorial::new).for_each(explore);
    }
}

#[test]
fn nobody_is_taught_to_fly_who_may_not() {
    let flies = |position: Position| position.flies(Side::White) || position.flies(Side::Black);
    let teaches_flying = |variant: Variant| {
        let mut tutorial =
            steps(variant.into()).into_iter().map(|step| Tutorial::new(step).position());
        let lessons = COURSE.iter().filter(|lesson| lesson.applies_to(variant.into()));
        let mut lessons = lessons.flat_map(Lesson::exercises).map(|exercise| exercise.position);
        [tutorial.any(flies), lessons.any(flies)]
    };
    assert_eq!(teaches_flying(Variant::Nine), [true, true]);
    assert_eq!(teaches_flying(Variant::NineNoFlying), [false, false]);
}

#[test]
fn following_the_hints_finishes_the_tutorial_in_twenty_taps() {
    let mut taps = 0;
    for mut tutorial in steps(Variant::Nine.into()).into_iter().map(Tutorial::new) {
        while tutorial.stage != Stage::Done {
            tutorial.ask_for_help();
            let hint = tutorial.hint().unwrap();
            for point in
                hint.first_capture().map_or_else(|| hint.points().collect(), |stone| vec![stone])
            {
                tutorial.click(point);
                taps += 1;
                assert_eq!(tutorial.feedback, None);
            }
            tutorial.answer();
        }
    }
    assert!(taps <= 20, "{taps}");
}

#[test]
fn a_protected_stone_is_refused_with_its_cause() {
    let mut tutorial = Tutorial::new(steps(Variant::Nine.into())[3]);
    for name in ["f6", "d1"] {
        tutorial.click(Variant::Nine.board().point(name).unwrap());
    }
    assert_eq!(tutorial.feedback, Some(Feedback::Refused(IllegalTurn::CaptureProtected)));
    assert!(tutorial.is_capturing());
}
