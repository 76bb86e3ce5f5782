//! The booklet's diagrams and the tutorial's lessons, held against the rules.
#![cfg(not(target_arch = "wasm32"))]

use dokuz_tas::texts::Language;
use game::learning::booklet::CHAPTERS;
use game::learning::{Diagram, Feedback, LESSONS, Shows, Stage, Tutorial};
use rules::{IllegalTurn, PointSet, Side, Variant};

fn diagrams() -> impl Iterator<Item = &'static Diagram> {
    CHAPTERS.iter().flat_map(|chapter| chapter.passages).filter_map(|p| p.diagram.as_ref())
}

#[test]
fn every_diagram_shows_what_it_claims() {
    for diagram in diagrams() {
        let (game, caption) = (diagram.game(), diagram.caption.get(Language::English));
        let (start, board) = (game.start(), game.variant().board());
        let points = |names| diagram.scene.points(names);
        let mut ending = None;
        match diagram.shows {
            Shows::Board { points, mills } => {
                assert_eq!((board.points().len(), board.mills().len()), (points, mills));
            }
            Shows::Mills(stones) => {
                let [white, black] = Side::BOTH.map(|s| board.stones_in_mills(start.stones(s)));
                assert_eq!(white | black, points(stones), "{caption}");
            }
            Shows::Reach { from, to } => {
                assert_eq!(start.destinations(points(from).first().unwrap()), points(to));
            }
            Shows::Captures { after, stones } => {
                let placed = points(after).first().unwrap();
                assert_eq!(start.check_step(None, placed), Ok(()), "{caption}");
                assert_eq!(start.captures_after(None, placed), points(stones), "{caption}");
            }
            Shows::Play(_) => {}
            Shows::Ending(_, reason) => ending = Some(reason),
        }
        assert_eq!(game.outcome().map(|outcome| outcome.reason), ending, "{caption}");
        assert_eq!(diagram.pictures().len(), game.turns().len() + 1);
    }
}

#[test]
fn captions_name_the_same_points_in_both_languages() {
    for diagram in diagrams() {
        let board = diagram.game().variant().board();
        let named = |language| -> PointSet {
            let caption = diagram.caption.get(language);
            board.points().iter().filter(|&point| caption.contains(board.name(point))).collect()
        };
        assert_eq!(named(Language::English), named(Language::Turkish), "{:?}", diagram.caption);
    }
}

#[test]
fn every_game_has_a_diagram() {
    for variant in Variant::ALL.into_iter().filter(|variant| !variant.id().ends_with("noflying")) {
        assert!(diagrams().any(|diagram| diagram.game().variant() == variant), "{variant}");
    }
}

/// Tries every legal turn. Each must be taken back with a hint, or lead on to the lesson's end.
fn explore(tutorial: Tutorial) {
    let title = tutorial.lesson.title.get(Language::English);
    let mut right_turns = 0;
    for turn in tutorial.position().turns() {
        let mut next = tutorial;
        turn.points().for_each(|point| next.click(point));
        if next.stage == Stage::Trying {
            assert_eq!(next.feedback, Some(Feedback::Missed), "{title}");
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
fn no_lesson_has_a_dead_end() {
    LESSONS.iter().map(Tutorial::new).for_each(explore);
}

#[test]
fn following_the_hints_finishes_the_tutorial_in_twenty_taps() {
    let mut taps = 0;
    for mut tutorial in LESSONS.iter().map(Tutorial::new) {
        while tutorial.stage != Stage::Done {
            tutorial.ask_for_help();
            let hint = tutorial.hint().unwrap();
            for point in hint.capture.map_or_else(|| hint.points().collect(), |stone| vec![stone]) {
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
    let mut tutorial = Tutorial::new(&LESSONS[3]);
    for name in ["f6", "d1"] {
        tutorial.click(Variant::Nine.board().point(name).unwrap());
    }
    assert_eq!(tutorial.feedback, Some(Feedback::Refused(IllegalTurn::CaptureProtected)));
    assert!(tutorial.is_capturing());
}
