//! No turn of a line that the coach shows gives away a value that the book has.

use engine::Engine;
use engine::coach::{Advance, Analysis, Consultation, Effort, Reply, Request, SHOWN_TURNS};
use rules::{Game, Position, Variant};

use crate::common::play;
use crate::read;

/// As the worker answers it, with `has_line` false when every download after the first ones fails.
fn analysis(position: Position, effort: Effort, has_line: bool) -> Analysis {
    let (mut engine, mut last) = (Engine::new(), None);
    let mut consultation =
        Consultation::new(Request::Analyse(position, effort), &mut engine.knowledge);
    let mut can_fetch = true;
    loop {
        while let Some(file) =
            consultation.needs(&mut engine.knowledge).helpful.pop().filter(|_| can_fetch)
        {
            engine.knowledge.supply(&file, &read(&file)).unwrap();
        }
        can_fetch = has_line;
        if consultation.advance(&mut engine, true, &mut |reply| last = Some(reply)) == Advance::Done
        {
            let Some(Reply::Analysis(analysis)) = last else { panic!() };
            return analysis;
        }
    }
}

fn after(turns: &str) -> Position {
    let mut game = Game::new(Variant::Nine);
    play(&mut game, turns);
    game.position()
}

#[test]
fn every_shown_turn_keeps_the_value_that_the_whole_book_gives() {
    let mut book = Engine::new();
    let files = engine::tables::Tables::files(Variant::Nine).into_iter();
    for file in files.filter(|file| file.path().contains("book")) {
        book.knowledge.supply(&file, &read(&file)).unwrap();
    }
    for (turns, has_line) in
        [("d6 d2 c4 d7 b4 a4", true), ("d6 d2 c4 d7 b4 a4", false), ("a1 d6 g7", true)]
    {
        let lines = analysis(after(turns), Effort::Usual, has_line).lines;
        assert!(!has_line || lines[..3].iter().all(|line| line.continuation.len() > 1), "{turns}");
        for line in lines {
            let mut position = after(turns).after(line.turn);
            for turn in line.turns().take(SHOWN_TURNS).skip(1) {
                let next = position.after(turn);
                if let Some((had, has)) = book.probe(&position).zip(book.probe(&next)) {
                    assert_eq!(has.before_turn().verdict(), had.verdict(), "{turns}: {line:?}");
                }
                position = next;
            }
        }
    }
}

#[test]
fn losing_replies_are_counted_as_far_as_the_book_goes() {
    for turns in ["d6 d2 c4 d7 b4", "d6 d2 c4 d7 b4 a4", "d6 d2 c4 d7 b4 a4 d3"] {
        let counted = analysis(after(turns), Effort::Replies, true).replies;
        assert_eq!(counted.len(), after(turns).turns().len(), "{turns}");
    }
}
