//! Making a turn out of clicks: one on each point that the turn names, in order.

use rules::{IllegalTurn, Point, Position, Turn};

/// A half-made turn.
///
/// ```
/// use dokuz_tas_game::input::{Click, TurnInput};
/// use rules::{Position, Turn, Variant};
///
/// let position = Position::start(Variant::Nine);
/// let d6 = position.board().point("d6").unwrap();
/// assert_eq!(TurnInput::default().click(&position, d6), Click::Complete(Turn::place(d6)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TurnInput {
    #[default]
    Idle,
    /// The stone on this point is picked up.
    Selected(Point),
    /// This placement or move has closed a mill, and a capture is still to be chosen.
    Capturing(Turn),
}

/// What a click came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    /// A stone was picked up or put back, or a mill was closed.
    Partial,
    /// A legal turn, for the caller to play. The input is idle again.
    Complete(Turn),
    /// The input is as it was.
    Refused(IllegalTurn),
}

impl TurnInput {
    /// The position with the part of a turn that has been made.
    pub fn shown(self, position: &Position) -> Position {
        if let Self::Capturing(part) = self { position.after(part) } else { *position }
    }

    pub fn click(&mut self, position: &Position, point: Point) -> Click {
        self.advance(position, point).unwrap_or_else(Click::Refused)
    }

    /// Goes on from a placement or move, as when it is typed or restored.
    pub fn step(&mut self, position: &Position, step: Turn) -> Result<Click, IllegalTurn> {
        match position.check_turn(step) {
            Ok(()) => {
                *self = Self::Idle;
                Ok(Click::Complete(step))
            }
            Err(cause) if cause.lacks_capture() => {
                *self = Self::Capturing(step);
                Ok(Click::Partial)
            }
            Err(cause) => Err(cause),
        }
    }

    /// The turn that a click makes or goes on with, unless it picks a stone up or puts it back.
    fn turn_with(self, position: &Position, point: Point) -> Option<Turn> {
        let picks = position.may_move() && position.own().contains(point);
        match self {
            Self::Capturing(step) => Some(step.also_capturing(point)),
            _ if position.must_take() => Some(Turn::take(point)),
            _ if picks => None,
            Self::Selected(from) => Some(Turn::slide(from, point)),
            Self::Idle => (position.own_hand() > 0 || position.empty().contains(point))
                .then_some(Turn::place(point)),
        }
    }

    fn advance(&mut self, position: &Position, point: Point) -> Result<Click, IllegalTurn> {
        if *self == Self::Selected(point) {
            *self = Self::Idle;
        } else if let Some(turn) = self.turn_with(position, point) {
            return self.step(position, turn);
        } else {
            position.check_pick(point)?;
            *self = Self::Selected(point);
        }
        Ok(Click::Partial)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rules::Variant;

    fn clicks(variant: Variant, position: &str, points: &str) -> Click {
        let position = Position::parse(variant, position).unwrap();
        let mut input = TurnInput::default();
        let points = points.split(' ').map(|name| position.board().point(name).unwrap());
        points.map(|point| input.click(&position, point)).last().unwrap()
    }

    #[test]
    fn every_legal_turn_is_its_points_clicked_in_order() {
        let mut random = fastrand::Rng::with_seed(1);
        for variant in Variant::ALL {
            let mut position = Position::start(variant);
            for _ in 0..150 {
                let turns = position.turns();
                for &turn in &turns {
                    let mut input = TurnInput::default();
                    let last = turn.points().map(|point| input.click(&position, point)).last();
                    assert_eq!((last, input), (Some(Click::Complete(turn)), TurnInput::Idle));
                }
                let next = random.choice(turns).map(|turn| position.after(turn));
                position = next.unwrap_or(Position::start(variant));
            }
        }
    }

    #[test]
    fn a_refused_click_names_its_cause() {
        let moving = "WW./BBB/.../B....W/.../.../W.. w 0 0";
        for (position, points, cause) in [
            ("W../.../.../....../.../.../... b 8 9", "a7", IllegalTurn::Occupied),
            (moving, "d1", IllegalTurn::HandEmpty),
            (moving, "a4", IllegalTurn::OpponentsStone),
            (moving, "a7", IllegalTurn::StoneBlocked),
            (moving, "a1 g1", IllegalTurn::NotAdjacent),
            (moving, "a1 a4", IllegalTurn::Occupied),
            (moving, "g4 g7 d6", IllegalTurn::CaptureProtected),
            (moving, "g4 g7 a1", IllegalTurn::CaptureNotOpponent),
        ] {
            assert_eq!(clicks(Variant::Nine, position, points), Click::Refused(cause), "{points}");
        }
    }

    #[test]
    fn another_stone_takes_over_the_selection() {
        let position = "WW./BBB/.../B....W/.../.../W.. w 0 0";
        assert!(matches!(clicks(Variant::Nine, position, "g4 a1 d1"), Click::Complete(_)));
    }
}
