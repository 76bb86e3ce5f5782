//! Where the worth of each turn is shown on the board.

use engine::coach::Line;
use game::input::{Mark, TurnInput, marks};
use rules::{Position, Turn};

use crate::{line, white_to_move};

/// `a7-a4` for a mark on a path and `a7` for one on a point, each with its expected result.
fn marked(position: Position, input: TurnInput, lines: &[Line]) -> Vec<(String, i16)> {
    let name = |mark: &Mark| {
        let turn = mark.towards.map_or(Turn::place(mark.point), |to| Turn::slide(mark.point, to));
        (turn.notation(position.board()), mark.assessment.expected())
    };
    marks(&position, lines, input).iter().map(name).collect()
}

#[test]
fn each_click_is_marked_with_the_best_that_it_leads_to() {
    let expect =
        |marks: &[(&str, i16)]| marks.iter().map(|&(n, e)| (n.to_owned(), e)).collect::<Vec<_>>();
    let turns = [("g4-g7xa1", "900"), ("g4-g7xb2", "100"), ("g4-g1", "0"), ("a7-a4", "-700")];
    let sliding = white_to_move("a7 d7 g4 c3", "a1 b2 e5 f2", 0);
    let lines = turns.map(|(turn, worth)| line(sliding, turn, worth));
    let all = [("g4-g7", 900), ("g4-g1", 0), ("a7-a4", -700)];
    assert_eq!(marked(sliding, TurnInput::Idle, &lines), expect(&all));
    let step = lines[0].turn.step();
    let selected = TurnInput::Selected(step.from.unwrap());
    assert_eq!(marked(sliding, selected, &lines), expect(&[("g7", 900), ("g1", 0)]));
    assert_eq!(
        marked(sliding, TurnInput::Capturing(step), &lines),
        expect(&[("a1", 900), ("b2", 100)])
    );
    let flying = white_to_move("a7 d7 g4", "a1 b2 e5 f2", 0);
    assert_eq!(marked(flying, TurnInput::Idle, &lines), expect(&[("g4", 900), ("a7", -700)]));
}
