//! The ways to have the worse of a game before a stone is lost.

use rules::{Point, PointSet, Position};
use serde::{Deserialize, Serialize};

use super::patterns::{self, closings, handed_over};

/// Fewer stones on the board tell nothing of room.
const FEWEST_PLACED: u32 = 4;
/// A lead of this many slides shows at a glance.
const MORE_ROOM: u16 = 3;

/// What holds the player to move, the plainest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Bind {
    /// Every turn lets the opponent close a mill.
    MillComes,
    /// The opponent can open this mill and close it again, out of their reach.
    FreeMill(PointSet),
    /// These stones, at least half of theirs, cannot move, and the opponent has more room.
    ShutIn(PointSet),
    /// These stones can move only by allowing a mill, and the opponent has fewer such.
    Tied(PointSet),
    /// Their ways to slide, and the opponent's.
    Cramped(u16, u16),
}

impl Bind {
    pub fn all(position: &Position) -> Vec<Self> {
        let (side, turned) = (position.side_to_move(), position.passed());
        let mut binds = Vec::new();
        if position.outcome().is_some() {
            return binds;
        }
        let loses_stone = |&turn: &_| {
            !position.takes_a_stone(turn) && !closings(&handed_over(position, turn)).is_empty()
        };
        binds.extend(position.turns().iter().all(loses_stone).then_some(Self::MillComes));
        binds.extend(
            free_mill(&turned).filter(|_| free_mill(position).is_none()).map(Self::FreeMill),
        );
        let rooms = patterns::room(position, side).zip(patterns::room(position, side.opponent()));
        let Some((own, other)) = rooms.filter(|_| position.own().len() >= FEWEST_PLACED) else {
            return binds;
        };
        let stuck: PointSet =
            position.own().iter().filter(|&stone| patterns::exits(position, stone) == 0).collect();
        binds.extend(
            (2 * stuck.len() >= position.own().len() && own < other).then_some(Self::ShutIn(stuck)),
        );
        let guards = tied(position);
        binds.extend((guards.len() > tied(&turned).len()).then_some(Self::Tied(guards)));
        binds.extend((own + MORE_ROOM <= other).then_some(Self::Cramped(own, other)));
        binds
    }

    pub fn is_like(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }

    /// Whether it is of another kind, or plainly tighter.
    pub fn goes_beyond(self, other: Self) -> bool {
        match (self, other) {
            (Self::Cramped(own, more), Self::Cramped(then, more_then)) => {
                more + then >= more_then + own + MORE_ROOM
            }
            _ => !self.is_like(other),
        }
    }

    /// The stones that it is about.
    pub fn stones(self) -> PointSet {
        match self {
            Self::FreeMill(stones) | Self::ShutIn(stones) | Self::Tied(stones) => stones,
            Self::MillComes | Self::Cramped(..) => PointSet::EMPTY,
        }
    }
}

/// A mill of the mover that can be opened with no risk of a block.
fn free_mill(position: &Position) -> Option<PointSet> {
    let opened =
        position.turns().into_iter().find_map(|turn| patterns::mill_opened(position, turn))?;
    patterns::mill_through(position, position.own(), opened)
}

/// The mover's stones that stand in the gap of a mill which the opponent could close at once.
fn tied(position: &Position) -> PointSet {
    let guards = |&stone: &Point| {
        let step = position.turns().into_iter().find(|turn| turn.from == Some(stone));
        step.is_some_and(|step| closings(&handed_over(position, step)).contains(stone))
    };
    (position.own() & position.board().mill_gaps(position.other())).iter().filter(guards).collect()
}
