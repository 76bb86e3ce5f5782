//! What the screen is opened with.

use engine::coach::{Comparison, Line};
use engine::protocol::{decode, encode};
use rules::Position;
use serde::{Deserialize, Serialize};

use crate::route::{Layer, Screen, Subject};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub position: Position,
    pub lines: Lines,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Lines {
    Compared(Comparison),
    /// The played line and the better one, which the engine has yet to play out.
    Begun([Line; 2]),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Which {
    Played,
    Better,
}

impl Question {
    pub fn compared(position: Position, comparison: Comparison) -> Self {
        Self { position, lines: Lines::Compared(comparison) }
    }

    /// Of each line, only its first turn is taken.
    pub fn of_turns(position: Position, lines: [&Line; 2]) -> Self {
        let begun = lines.map(|line| Line { continuation: Vec::new(), ..line.clone() });
        Self { position, lines: Lines::Begun(begun) }
    }

    pub fn layer(&self, first: Which) -> Layer {
        let state = (first == Which::Better).then(|| "1".to_owned());
        Layer { state, ..Layer::of(Screen::Why, Subject::Encoded(encode(self))) }
    }

    /// A history entry outlasts the build that wrote it, so its turns are checked.
    pub(super) fn read(subject: &Subject) -> Option<Self> {
        let Subject::Encoded(bytes) = subject else { return None };
        let question: Self = decode(bytes)?;
        let lines = match &question.lines {
            Lines::Compared(comparison) => [&comparison.played, &comparison.better],
            Lines::Begun(lines) => lines.each_ref(),
        };
        let is_legal = |line: &Line| {
            line.turns().try_fold(question.position, |at, turn| at.play(turn)).is_ok()
        };
        let is_sound = lines.into_iter().all(is_legal);
        is_sound.then_some(question)
    }
}
