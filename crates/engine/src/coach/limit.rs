//! Where the move limit bears on an exact value.

use rules::{Game, Value};

use super::{Assessment, Line};

/// What the move limit does to a line's exact win or loss, since values leave the limit out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LimitRisk {
    /// The line itself runs into the limit.
    Draws,
    /// The line stops short, and the rest of it may.
    MayDraw,
}

impl LimitRisk {
    pub fn of(game: &Game, line: &Line) -> Option<Self> {
        let Assessment::Exact(value) = line.assessment else { return None };
        if line.assessment.expected() == 0 {
            return None;
        }
        let (mut position, mut quiet, mut shown) = (game.position(), game.quiet_turns(), 0);
        for turn in line.turns() {
            position = position.after(turn);
            quiet = if turn.is_irreversible() { 0 } else { quiet + 1 };
            shown += 1;
            if position.outcome().is_some() {
                return None;
            } else if position.quiet_limit(game.limit()).is_some_and(|limit| quiet >= limit) {
                return Some(Self::Draws);
            }
        }
        let limit = position.quiet_limit(game.limit())?;
        // Without a distance, warn once half of the limit has gone.
        let rest = value.distance().map_or(limit / 2, |turns| turns.saturating_sub(shown));
        (quiet + rest > limit).then_some(Self::MayDraw)
    }
}

/// Whether the move limit may come before a line's exact win or loss, against any defence.
pub(super) fn may_forbid(game: &Game, line: &Line) -> bool {
    let limit = game.position().after(line.turn).quiet_limit(game.limit());
    let quiet = if line.turn.is_irreversible() { 0 } else { game.quiet_turns() + 1 };
    let distance = line.assessment.exact().and_then(Value::distance);
    let is_longer = |(limit, turns): (u16, u16)| turns > 1 && quiet + turns - 1 > limit;
    limit.zip(distance).is_some_and(is_longer) || LimitRisk::of(game, line).is_some()
}
