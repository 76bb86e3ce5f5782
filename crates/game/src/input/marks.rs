//! Where on the board the worth of each legal turn is shown.

use engine::coach::{Assessment, Line};
use rules::{Point, PointSet, Position, Turn};

use crate::input::TurnInput;

/// The best that the next click can lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// The point to click.
    pub point: Point,
    /// For a slide of the stone on `point`: where it goes.
    pub towards: Option<Point>,
    pub assessment: Assessment,
    pub is_best: bool,
}

/// Flights and captures are too many to show at once, so they unfold click by click.
/// `lines` has the best first.
pub fn marks(position: &Position, lines: &[Line], input: TurnInput) -> Vec<Mark> {
    let slides = !position.flies(position.side_to_move());
    let owed = match input {
        TurnInput::Capturing(part) => position.next_captures(part),
        _ => PointSet::EMPTY,
    };
    let places = |turn: Turn| match (input, turn.from) {
        (TurnInput::Idle, None) => (turn.to.set(), None),
        (TurnInput::Idle, Some(from)) => (from.set(), slides.then_some(turn.to)),
        (TurnInput::Selected(stone), from) if from == Some(stone) => (turn.to.set(), None),
        (TurnInput::Capturing(part), _)
            if part.step() == turn.step() && turn.captured().contains_all(part.captured()) =>
        {
            (turn.captured() & owed, None)
        }
        _ => (PointSet::EMPTY, None),
    };
    let mut marks: Vec<Mark> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let (points, towards) = places(line.turn);
        for point in points {
            if !marks.iter().any(|mark| (mark.point, mark.towards) == (point, towards)) {
                marks.push(Mark {
                    point,
                    towards,
                    assessment: line.assessment,
                    is_best: index == 0,
                });
            }
        }
    }
    marks
}
