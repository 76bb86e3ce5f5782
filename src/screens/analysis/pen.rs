//! Making a drawing out of the points that are chosen.

use record::{Colour, Drawing};
use rules::Point;

/// While one is held, the board's points draw and do not play.
#[derive(Clone, Copy, PartialEq)]
pub enum Pen {
    Circle,
    /// With its tail, once that is chosen.
    Arrow(Option<Point>),
}

impl Pen {
    /// The drawing that a point completes.
    pub fn touch(&mut self, point: Point, colour: Colour) -> Option<Drawing> {
        let from = match self {
            Self::Circle => point,
            Self::Arrow(tail @ None) => return tail.replace(point).and(None),
            Self::Arrow(tail) => tail.take().filter(|&tail| tail != point)?,
        };
        Some(Drawing::new(colour, from, point))
    }
}
