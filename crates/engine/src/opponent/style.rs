//! What a rating means at the board: how far it looks, how well it judges, and what it overlooks.

use std::time::Duration;

use rules::Position;

use crate::search::evaluation::WHOLE;
use crate::{Level, Limits, Solved};

const MAX_TIME: Duration = Duration::from_secs(2);
const KNOWS_ENDINGS: u16 = 1500;
/// The trained evaluator's share while a lead is pressed. By itself it tells a win from a draw, but
/// not which of two wins is nearer.
pub const PRESSING: i32 = 60;
/// A lead of one stone gets this part of the further nodes.
const SMALL_LEAD_SHARE: i32 = 32;
/// So many further nodes halve the noise.
const CALMING_NODES: i32 = 300;

#[derive(Clone, Copy)]
pub struct Style {
    /// Its budget for a turn. The first depth always finishes.
    pub nodes: i32,
    /// The same with two stones more than the opponent.
    pub finishing_nodes: i32,
    /// The most by which it misjudges a turn, in hundredths of a stone.
    pub noise: i32,
    /// In how many of 1,000 turns it misses what the last turn has threatened.
    pub oversight: i32,
    /// The trained evaluator's share of its judgement, of [`WHOLE`].
    pub trained: i32,
}

const fn style([nodes, finishing_nodes, noise, oversight, trained]: [i32; 5]) -> Style {
    Style { nodes, finishing_nodes, noise, oversight, trained }
}

const FULL_STRENGTH: Style = style([4_000_000, 4_000_000, 0, 0, WHOLE]);

/// A rating between two rows lies on the straight line between them. The rows were fitted by
/// matches, so a change needs those of `docs/internals/measurements.md` again.
const SCALE: [(u16, Style); 16] = [
    (300, style([0, 0, 160, 970, 0])),
    (400, style([0, 0, 118, 860, 0])),
    (565, style([0, 0, 83, 540, 0])),
    (710, style([0, 0, 59, 290, 0])),
    (885, style([0, 0, 45, 150, 0])),
    (1035, style([18, 200, 38, 78, 0])),
    (1285, style([70, 1_300, 36, 37, 0])),
    (1400, style([95, 8_000, 36, 29, 0])),
    (1500, style([114, 100_000, 36, 23, 4])),
    (1700, style([166, 100_000, 36, 8, 13])),
    (1900, style([270, 100_000, 35, 0, 33])),
    (2020, style([680, 100_000, 28, 0, 63])),
    (2132, style([3_000, 100_000, 16, 0, 100])),
    (2200, style([4_400, 100_000, 14, 0, 100])),
    (2300, style([16_000, 100_000, 7, 0, 100])),
    (2400, style([150_000, 150_000, 0, 0, 100])),
];

impl Style {
    pub fn of(level: Level) -> Self {
        if level.is_full_strength() {
            return FULL_STRENGTH;
        }
        let rating = Level::near(level.rating()).rating();
        let above = SCALE.partition_point(|row| row.0 < rating).max(1);
        let ((from, low), (to, high)) = (SCALE[above - 1], SCALE[above]);
        let between = |low: i32, high: i32| {
            low + (high - low) * i32::from(rating - from) / i32::from(to - from)
        };
        Self {
            nodes: between(low.nodes, high.nodes),
            finishing_nodes: between(low.finishing_nodes, high.finishing_nodes),
            noise: between(low.noise, high.noise),
            oversight: between(low.oversight, high.oversight),
            trained: between(low.trained, high.trained),
        }
    }

    /// A lead is pressed. Noise would make it wander among turns that all keep a win.
    pub fn pressing(self, position: &Position) -> Self {
        let lead = position.own_total().saturating_sub(position.other_total());
        if lead == 0 || position.own_hand() > 0 || self.finishing_nodes <= self.nodes {
            return self;
        }
        let effort =
            (self.finishing_nodes - self.nodes) / if lead == 1 { SMALL_LEAD_SHARE } else { 1 };
        Self {
            nodes: self.nodes + effort,
            noise: self.noise * CALMING_NODES / (CALMING_NODES + effort),
            trained: if self.trained > 0 { PRESSING } else { 0 },
            ..self
        }
    }
}

impl Level {
    /// Whether it has learnt the shipped endings in which it has two stones more. A search alone
    /// loses its way in them.
    pub(crate) fn knows_endings(self) -> bool {
        self.rating() >= KNOWS_ENDINGS
    }

    /// The level that it plays a position at.
    pub(crate) fn in_position(self, position: &Position) -> Self {
        let most = Solved::of(position.rules()).map_or(0, |solved| solved.ending_stones);
        let is_ending = position.own_hand() + position.other_hand() == 0
            && (position.other_total() + 2..=most.into()).contains(&position.own_total());
        if is_ending && self.knows_endings() { self.max(Self::Eight) } else { self }
    }

    /// The most that the level spends on a turn, counted from now.
    pub fn limits(self) -> Limits {
        if self.is_timed() {
            Limits::time(MAX_TIME)
        } else {
            Limits::nodes(Style::of(self).finishing_nodes as u64)
        }
    }
}
