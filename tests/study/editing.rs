//! Changing a study, taking changes back, and its limits.

use std::rc::Rc;

use game::study::packing::Limit;
use game::study::{Correction, Edit, Field, Notebook, Step, Trouble};
use record::{Glyph, MAX_RECORD_BYTES, MAX_VARIATION_DEPTH, NodeId};

use crate::{NOW, moves, notebook, play, tab};

fn opened(game: &str) -> Notebook {
    notebook(&tab(&Rc::default()), game)
}

fn walk(notebook: &mut Notebook, steps: &[Step]) {
    steps.iter().for_each(|step| notebook.go(step.from(notebook.study(), notebook.cursor())));
}

#[test]
fn lines_are_promoted_and_deleted_and_every_change_can_be_undone_and_redone() {
    let mut notebook = opened("1. d6 f4 (1... d2 2. b4 (2. f4 b4)) 2. d2");
    let mut states = vec![moves(notebook.study())];
    walk(&mut notebook, &[Step::Back, Step::Below, Step::Forward, Step::Below, Step::End]);
    for (edit, expected) in [
        (Edit::Promote, "1. d6 f4 (1... d2 2. f4 (2. b4) 2... b4) 2. d2 *"),
        (Edit::Glyph(Glyph::MISTAKE), "1. d6 f4 (1... d2 2. f4 (2. b4) 2... b4?) 2. d2 *"),
        (Edit::MakeMainLine, "1. d6 d2 (1... f4 2. d2) 2. f4 (2. b4) 2... b4? *"),
        (Edit::Delete, "1. d6 d2 (1... f4 2. d2) 2. f4 (2. b4) *"),
        (Edit::Delete, "1. d6 d2 (1... f4 2. d2) 2. b4 *"),
    ] {
        notebook.edit(edit, NOW);
        assert_eq!(moves(notebook.study()), expected);
        states.push(expected.into());
    }
    for earlier in states.iter().rev().skip(1) {
        notebook.undo(NOW);
        assert_eq!(&moves(notebook.study()), earlier);
    }
    assert!(!notebook.can_undo());
    for later in &states[1..] {
        notebook.redo(NOW);
        assert_eq!(&moves(notebook.study()), later);
    }
}

#[test]
fn a_comment_keeps_its_spaces_while_it_is_typed_and_is_one_step_to_undo() {
    let mut notebook = opened("1. d6");
    for text in ["a", "a ", "a {", "a {b}"] {
        notebook.edit(Edit::Write(Field::Comment, text.into()), NOW);
        assert_eq!(notebook.text(&Field::Comment), text);
    }
    assert_eq!(moves(notebook.study()), "1. d6 {a (b)} *");
    notebook.undo(NOW);
    assert_eq!((moves(notebook.study()).as_str(), notebook.can_undo()), ("1. d6 *", false));
}

#[test]
fn turns_after_a_result_do_not_lengthen_the_game() {
    let mut notebook = opened("1. d6 f4 1-0");
    play(&mut notebook, "d2 b4");
    assert_eq!(moves(notebook.study()), "1. d6 f4 (1... f4 2. d2 b4) 1-0");
}

#[test]
fn a_review_keeps_the_players_own_notes_and_is_saved_only_once() {
    let mut notebook = opened("1. d6 a1!? {mine} 2. d2 g7");
    let turn = |name| notebook.study()[NodeId::START].position.parse_turn(name).unwrap();
    let correction = |ply, better: &[&'static str]| Correction {
        ply,
        glyph: Glyph::BLUNDER,
        criticism: "Loses.".into(),
        better: better.iter().map(|&name| turn(name)).collect(),
        praise: "Holds.".into(),
    };
    let review = Edit::Correct(vec![correction(1, &["f4", "b4"]), correction(3, &["f4"])]);
    for _ in 0..2 {
        notebook.edit(review.clone(), NOW);
        assert_eq!(
            moves(notebook.study()),
            "1. d6 a1!? {mine Loses.} (1... f4 {Holds.} 2. b4) 2. d2 g7?? {Loses.} (2... f4 {Holds.}) *"
        );
    }
}

#[test]
fn a_comment_that_would_make_the_study_too_large_is_refused() {
    let mut notebook = opened("1. d6 {kept}");
    notebook.edit(Edit::Write(Field::Comment, "a".repeat(MAX_RECORD_BYTES)), NOW);
    assert_eq!(notebook.trouble, Some(Trouble::Refused(Limit::Size)));
    assert_eq!(moves(notebook.study()), "1. d6 {kept} *");
    play(&mut notebook, "f4");
    assert_eq!(notebook.trouble, None);
}

#[test]
fn variations_go_as_deep_as_the_reader_allows_and_no_deeper() {
    let mut notebook = opened("[FEN \"W.B/..W/W../....../.../BB./... w 0 0\"] *");
    for depth in 1..=MAX_VARIATION_DEPTH + 1 {
        let (at, position) = (notebook.cursor(), notebook.study()[notebook.cursor()].position);
        for &turn in position.turns().iter().filter(|turn| turn.capture.is_none()).take(2) {
            notebook.go(at);
            notebook.edit(Edit::Play(vec![turn]), NOW);
        }
        let refusal = (depth > MAX_VARIATION_DEPTH).then_some(Trouble::Refused(Limit::Depth));
        assert_eq!(notebook.trouble, refusal, "at depth {depth}");
    }
    assert_eq!(crate::study(&notebook.study().pgn()).pgn(), notebook.study().pgn());
}
