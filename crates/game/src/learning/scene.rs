//! Positions written as lists of points, so that they can be read beside the words about them.

use rules::{BySide, PointSet, Position, Rules, Setup, Switches, Variant};

/// A position with White to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scene {
    variant: Variant,
    switches: Switches,
    stones: BySide<&'static str>,
    hands: BySide<u8>,
}

impl Scene {
    /// Nine Men's Morris, with no stones in hand.
    pub const fn new(white: &'static str, black: &'static str) -> Self {
        let hands = BySide { white: 0, black: 0 };
        Self {
            variant: Variant::Nine,
            switches: Switches::NONE,
            stones: BySide { white, black },
            hands,
        }
    }

    pub const fn hands(self, white: u8, black: u8) -> Self {
        Self { hands: BySide { white, black }, ..self }
    }

    pub const fn of(self, variant: Variant) -> Self {
        Self { variant, ..self }
    }

    pub const fn with(self, switches: Switches) -> Self {
        Self { switches, ..self }
    }

    pub const fn under(self, rules: Rules) -> Self {
        self.of(rules.variant()).with(rules.switches())
    }

    /// The points of a list such as `a7 d7`.
    ///
    /// # Panics
    /// If the board lacks one. Scenes are constants, and the tests visit them all.
    pub fn points(&self, names: &str) -> PointSet {
        let point = |name| self.variant.board().point(name).expect("a point of the board");
        names.split_ascii_whitespace().map(point).collect()
    }

    /// # Panics
    /// If it is impossible.
    pub fn position(&self) -> Position {
        let stones = BySide::from_fn(|side| self.points(self.stones[side]));
        let rules = Rules::fitting(self.variant, self.switches);
        Setup::new(rules, stones, self.hands).position().expect("a possible position")
    }
}
