//! The one integer scale on which the search compares estimates and proved results.
//!
//! From the top: wins by their distance from the root, wins of unknown length, then estimates.

use rules::Value;

use crate::Score;

pub const INFINITE: i32 = 32_000;
/// A win at the root itself. Each turn further away is one less.
pub const WIN: i32 = 31_000;
const SLOWEST_WIN: i32 = 25_000;
/// A win of unknown length at the root itself. Each turn further away is one less.
const TABLE_WIN: i32 = 21_000;
/// Scores from here up are proved wins, and their negatives proved losses.
pub const PROVED: i32 = 20_000;
pub const LARGEST_ESTIMATE: i32 = 10_000;

#[inline]
pub fn is_proved(score: i32) -> bool {
    score.abs() >= PROVED
}

/// The score of a position `ply` turns from the root, unless it is a draw.
#[inline]
pub fn of_value(value: Value, ply: usize) -> Option<i32> {
    let size = value.distance().map_or(TABLE_WIN, |turns| WIN - i32::from(turns)) - ply as i32;
    match value {
        Value::Win(_) => Some(size),
        Value::Loss(_) => Some(-size),
        Value::Draw => None,
    }
}

/// Counts a proved score from a position `turns` further down the line.
#[inline]
pub fn shifted(score: i32, turns: i32) -> i32 {
    if is_proved(score) { score + score.signum() * turns } else { score }
}

/// The turns to the end of a proved score that has them.
pub fn distance(score: i32) -> Option<u16> {
    (score.abs() >= SLOWEST_WIN).then(|| (WIN - score.abs()) as u16)
}

/// What a score at the root says.
pub fn to_score(score: i32) -> Score {
    match (distance(score), score > 0) {
        (Some(turns), true) => Score::WinWithin(turns),
        (Some(turns), false) => Score::LossWithin(turns),
        (None, true) if is_proved(score) => Score::Exact(Value::Win(None)),
        (None, false) if is_proved(score) => Score::Exact(Value::Loss(None)),
        (None, _) => Score::Estimate(score as i16),
    }
}
