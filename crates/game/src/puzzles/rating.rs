//! Ratings by Mark Glickman's Glicko system, with each game or puzzle as a period of its own.

use std::f64::consts::LN_10;

const Q: f64 = LN_10 / 400.0;
/// Players learn, so the rating never settles further than this.
const LEAST_DEVIATION: f64 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub points: f64,
    /// The true strength lies within twice this, 19 times in 20.
    pub deviation: f64,
}

impl Rating {
    /// Of someone of whom nothing is known.
    pub const fn new(points: f64) -> Self {
        Self { points, deviation: 350.0 }
    }

    /// `score` is 1 for a win and 0 for a loss. The opponent's rating counts as certain.
    pub fn after(self, opponent: f64, score: f64) -> Self {
        let expected = 1.0 / (1.0 + (Q * (opponent - self.points)).exp());
        let precision = self.deviation.powi(-2) + Q * Q * expected * (1.0 - expected);
        Self {
            points: self.points + Q / precision * (score - expected),
            deviation: precision.sqrt().recip().max(LEAST_DEVIATION),
        }
    }

    /// To the nearest ten, since the units would mean nothing.
    pub fn rounded(points: f64) -> u32 {
        (points / 10.0).round() as u32 * 10
    }
}
