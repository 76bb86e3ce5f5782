//! Changing a study, taking changes back, and its limits.

use std::rc::Rc;

use game::study::packing::Limit;
use game::study::{Correction, Edit, Field, OpenStudy, Step, Warning};
use record::{Glyph, MAX_RECORD_BYTES, MAX_VARIATION_DEPTH, NodeId};

use super::{NOW, open_study, play};
use crate::helpers::{moves, study};
use crate::studies;

fn opened(game: &str) -> OpenStudy {
    open_study(&studies(&Rc::default()), game)
}

fn walk(open: &mut OpenStudy, steps: &[Step]) {
    steps.iter().for_each(|step| open.go(step.from(open.study(), open.cursor())));
}

#[test]
fn lines_are_promoted_and_deleted_and_every_change_can_be_undone_and_redone() {
    let kept = studies(&Rc::default());
    let id = kept.add(&study("1. d6 f4 (1... d2 2. b4 (2. f4 b4)) 2. d2"), false, NOW).unwrap();
    let mut open = OpenStudy::open(kept, id).unwrap().unwrap();
    walk(&mut open, &[Step::End]);
    let mut states = vec![moves(open.study())];
    walk(&mut open, &[Step::Back, Step::Below, Step::Forward, Step::Below, Step::End]);
    for (edit, expected) in [
        (Edit::Promote, "1. d6 f4 (1... d2 2. f4 (2. b4) 2... b4) 2. d2 *"),
        (Edit::Glyph(Glyph::MISTAKE), "1. d6 f4 (1... d2 2. f4 (2. b4) 2... b4?) 2. d2 *"),
        (Edit::MakeMainLine, "1. d6 d2 (1... f4 2. d2) 2. f4 (2. b4) 2... b4? *"),
        (Edit::Delete, "1. d6 d2 (1... f4 2. d2) 2. f4 (2. b4) *"),
        (Edit::Delete, "1. d6 d2 (1... f4 2. d2) 2. b4 *"),
    ] {
        open.edit(edit, NOW);
        assert_eq!(moves(open.study()), expected);
        states.push(expected.into());
    }
    for earlier in states.iter().rev().skip(1) {
        open.undo(NOW);
        assert_eq!(&moves(open.study()), earlier);
    }
    assert!(!open.can_undo());
    for later in &states[1..] {
        open.redo(NOW);
        assert_eq!(&moves(open.study()), later);
    }
}

#[test]
fn side_lines_are_kept_beside_the_game() {
    let mut open = opened("1. d6 f4 2. d2");
    walk(&mut open, &[Step::Start, Step::Forward]);
    play(&mut open, "f4 b4 a7");
    walk(&mut open, &[Step::Back]);
    play(&mut open, "g7");
    let tree = "1. d6 f4 2. d2 (2. b4 a7 (2... g7)) *";
    for (steps_back, known_turn) in [(2, "b4"), (1, "d2")] {
        walk(&mut open, &vec![Step::Back; steps_back]);
        play(&mut open, known_turn);
        assert_eq!(moves(open.study()), tree);
    }
    assert_eq!(open.cursor(), open.study().end_of_line(NodeId::START));
}

#[test]
fn a_comment_keeps_its_spaces_while_it_is_typed_and_is_one_step_to_undo() {
    let mut open = opened("1. d6");
    for text in ["a", "a ", "a {", "a {b}"] {
        open.edit(Edit::Write(Field::Comment, text.into()), NOW);
        assert_eq!(open.text(&Field::Comment), text);
    }
    assert_eq!(moves(open.study()), "1. d6 {a (b)} *");
    open.undo(NOW);
    assert_eq!((moves(open.study()).as_str(), open.can_undo()), ("1. d6 *", false));
}

#[test]
fn turns_after_a_result_do_not_lengthen_the_game() {
    let mut open = opened("1. d6 f4 1-0");
    play(&mut open, "d2 b4");
    assert_eq!(moves(open.study()), "1. d6 f4 (1... f4 2. d2 b4) 1-0");
}

#[test]
fn a_review_keeps_the_players_own_notes_and_is_saved_only_once() {
    let mut open = opened("1. d6 a1!? {mine} 2. d2 g7");
    let turn = |name| open.study()[NodeId::START].position.parse_turn(name).unwrap();
    let correction = |ply, better: &[&'static str]| Correction {
        ply,
        glyph: Glyph::BLUNDER,
        criticism: "Loses.".into(),
        better: better.iter().map(|&name| turn(name)).collect(),
        praise: "Holds.".into(),
    };
    let review = Edit::Correct(vec![correction(1, &["f4", "b4"]), correction(3, &["f4"])]);
    for _ in 0..2 {
        open.edit(review.clone(), NOW);
        assert_eq!(
            moves(open.study()),
            "1. d6 a1!? {mine Loses.} (1... f4 {Holds.} 2. b4) 2. d2 g7?? {Loses.} (2... f4 {Holds.}) *"
        );
    }
}

#[test]
fn a_comment_that_would_make_the_study_too_large_is_refused() {
    let mut open = opened("1. d6 {kept}");
    open.edit(Edit::Write(Field::Comment, "a".repeat(MAX_RECORD_BYTES)), NOW);
    assert_eq!(open.warning, Some(Warning::Refused(Limit::Size)));
    assert_eq!(moves(open.study()), "1. d6 {kept} *");
    play(&mut open, "f4");
    assert_eq!(open.warning, None);
}

#[test]
fn variations_go_as_deep_as_the_reader_allows_and_no_deeper() {
    let mut open = opened("[FEN \"W.B/..W/W../....../.../BB./... w 0 0\"] *");
    for depth in 1..=MAX_VARIATION_DEPTH + 1 {
        let (at, position) = (open.cursor(), open.study()[open.cursor()].position);
        for &turn in position.turns().iter().filter(|turn| !turn.has_capture()).take(2) {
            open.go(at);
            open.edit(Edit::Play(vec![turn]), NOW);
        }
        let refusal = (depth > MAX_VARIATION_DEPTH).then_some(Warning::Refused(Limit::Depth));
        assert_eq!(open.warning, refusal, "at depth {depth}");
    }
    assert_eq!(study(&open.study().pgn()).pgn(), open.study().pgn());
}
