//! The ring notation of Mind Sports South Africa, which Morabaraba's competitions require.
//!
//! The outer, middle and inner squares are `E`, `A` and `R`. The points of each are numbered from 1
//! to 8, clockwise from the top left.

use crate::{Board, Point, Preset, Rules, Turn};

const RINGS: [(char, [&str; 8]); 3] = [
    ('E', ["a7", "d7", "g7", "g4", "g1", "d1", "a1", "a4"]),
    ('A', ["b6", "d6", "f6", "f4", "f2", "d2", "b2", "b4"]),
    ('R', ["c5", "d5", "e5", "e4", "e3", "d3", "c3", "c4"]),
];

/// How the points of a board are named.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    /// `d6`.
    #[default]
    Letters,
    /// `A2`, on the boards of 24 points.
    Rings,
}

impl Notation {
    /// Whether the players of a game name its points so.
    pub fn is_used_in(self, rules: Rules) -> bool {
        self == Self::Letters || rules == Preset::Morabaraba.rules()
    }

    /// The name of a point.
    pub fn point(self, board: &Board, point: Point) -> String {
        self.turn(board, Turn::place(point))
    }

    /// Such as `d6-d5xa1`, or `A2-R2xE7`.
    pub fn turn(self, board: &Board, turn: Turn) -> String {
        let mut text = turn.notation(board);
        if self == Self::Rings {
            for (ring, points) in RINGS {
                for (number, lettered) in ('1'..).zip(points) {
                    text = text.replace(lettered, &String::from_iter([ring, number]));
                }
            }
        }
        text
    }

    /// The lettered name of a point that is named by its ring, in either case, and its number.
    pub fn lettered(ring: char, number: char) -> Option<&'static str> {
        let (_, points) = RINGS.iter().find(|(name, _)| name.eq_ignore_ascii_case(&ring))?;
        points.get(number.to_digit(10)?.checked_sub(1)? as usize).copied()
    }

    /// A text with each point that it names in this notation lettered instead.
    pub fn to_letters(self, text: &str) -> String {
        let (mut lettered, mut rest) = (String::new(), text.chars().peekable());
        while let Some(ring) = rest.next() {
            match rest.peek().and_then(|&number| Self::lettered(ring, number)) {
                Some(name) if self == Self::Rings => {
                    lettered.push_str(name);
                    rest.next();
                }
                _ => lettered.push(ring),
            }
        }
        lettered
    }
}
