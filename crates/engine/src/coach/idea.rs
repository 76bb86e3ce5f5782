//! The reasons for and against a turn, as data. A "move" is one turn of one player.

use rules::PointSet;
use serde::{Deserialize, Serialize};

use super::Bind;

/// What a turn achieves, the weightiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Idea {
    WinsNow,
    /// The points of the mill.
    ClosesMill(PointSet),
    /// One stone can go back and forth between these two points, closing a mill each time.
    RunningMill(PointSet),
    /// The points on which a mill can be closed next, of which one block cannot stop all.
    DoubleThreat(PointSet),
    /// The points of the mill that the opponent was about to close.
    BlocksMill(PointSet),
    /// It takes a stone that the opponent needed for a mill on these points.
    BreaksThreat(PointSet),
    /// The opposing stones that it leaves with no move.
    Traps(PointSet),
    /// It passes up a capture that would let the opponent fly.
    DelaysFlying,
    /// The point on which the opened mill closes again.
    OpensMill(PointSet),
    /// The engine's line ends a stone up, with the first capture on this move.
    WinsStone(u16),
    /// The opponent could have made a double threat, and now cannot.
    PreventsDoubleThreat,
    /// The point on which a mill can be closed next.
    Threatens(PointSet),
    /// It takes a point from which this many lines lead to empty points.
    TakesCrossing(u16),
    /// It leaves the mover this many more ways to slide than before.
    GainsRoom(u16),
    /// It leaves the opponent this many fewer ways to slide than before.
    Cramps(u16),
    /// The opponent cannot close a mill in reply.
    StaysSafe,
    /// No simpler reason holds: the engine prefers it of this many turns.
    BestOf(u16),
    /// Every other turn is proved not to win.
    OnlyWin,
    /// A proved win within this many moves, if known.
    ForcesWin(Option<u16>),
    /// Every other turn is proved to lose.
    OnlyTurn,
    /// Every other turn is estimated to lose.
    SeemsOnlyTurn,
    /// Every turn is proved to lose, and none later than this one.
    ResistsLongest,
}

impl Idea {
    /// Whether it tells what comes of the turn, and not what the turn does on the board.
    pub fn is_verdict(self) -> bool {
        self >= Self::OnlyWin
    }
}

/// What is wrong with a turn, the weightiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Fault {
    /// Its capture leaves the opponent three stones, where the better turn does not.
    LetsFly,
    /// The points of the mill that the opponent closes in reply.
    AllowsMill(PointSet),
    /// The two points of the running mill that the opponent's reply sets up.
    AllowsRunningMill(PointSet),
    /// The points of the two threats that the opponent's reply makes.
    AllowsDoubleThreat(PointSet),
    /// The engine's line ends with the mover's stones unable to move.
    GetsTrapped,
    /// The points of the mill that the better turn closes.
    MissesMill(PointSet),
    /// The better turn closes the same mill and takes the stone on this point.
    WrongCapture(PointSet),
    /// The engine's line ends a stone down, with the first loss on this move of the opponent.
    LosesStone(u16),
    /// Both lines end with a loss of stones, and this one with the greater.
    LosesMore,
    /// The better turn's line wins a stone that this one does not.
    MissesStone,
    /// The engine's line ends with the mover in this bind.
    GetsBound(Bind),
    /// The better turn's line ends with the opponent in a bind, and this one does not.
    MissesBind,
    /// A proved loss within this many moves, if known, where another turn need not lose.
    AllowsWin(Option<u16>),
    /// The better turn is a proved win, and this one is proved not to be.
    MissesWin,
}

impl Fault {
    /// Whether it tells what comes of the turn, and not what the turn does on the board.
    pub fn is_verdict(self) -> bool {
        self >= Self::AllowsWin(None)
    }
}
