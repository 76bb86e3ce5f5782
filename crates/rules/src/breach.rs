//! The house rule that a turn breaks.

use super::{IllegalTurn, Position, Switch, Turn};

/// What a house rule has against a turn. It displays as the end of a sentence about the turn.
///
/// [`IllegalTurn`] is a closed list, and gives only the nearest cause under the usual rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Breach {
    /// Under `marked`.
    #[error("goes to a point that is closed until both hands are empty (marked)")]
    ClosedPoint,
    /// Under `no-return`.
    #[error("closes a mill by going straight back (no-return)")]
    Return,
    /// Under `mills-once`.
    #[error("captures with a line that has captured before (mills-once)")]
    SpentMill,
    /// Under `hand-capture`.
    #[error("captures on the board, but its mill takes from the hand (hand-capture)")]
    TakesFromHand,
    /// Under `safe-mills`.
    #[error("captures a stone in a mill, which is always protected (safe-mills)")]
    SafeMill,
    /// Under `double-capture`.
    #[error("names fewer captures than it closes mills (double-capture)")]
    CaptureOwed,
    /// Under `double-capture`.
    #[error("names more captures than it has earned (double-capture)")]
    CaptureUnearned,
    /// Under this switch, on a full board.
    #[error("is not a capture by itself, which a full board calls for ({0})")]
    MustTake(Switch),
}

impl Position {
    /// The house rule for which [`Self::check_turn`] refuses a turn, if it is one.
    pub fn breach(&self, turn: Turn) -> Option<Breach> {
        let cause = self.check_turn(turn).err().filter(|&cause| cause != IllegalTurn::GameOver)?;
        if self.must_take() && !turn.is_take() {
            let both = self.has(Switch::FullBothTake);
            let switch = if both { Switch::FullBothTake } else { Switch::FullFirstTakes };
            return Some(Breach::MustTake(switch));
        }
        let step = turn.step();
        Some(match cause {
            IllegalTurn::Occupied if self.memory.closed().contains(turn.to) => Breach::ClosedPoint,
            IllegalTurn::NotAdjacent if self.memory.forbidden(self.side) == Some(step) => {
                Breach::Return
            }
            IllegalTurn::CaptureProtected if self.has(Switch::SafeMills) => Breach::SafeMill,
            IllegalTurn::CaptureMissing if turn.capture.is_some() => Breach::CaptureOwed,
            IllegalTurn::CaptureWithoutMill if !turn.is_take() => {
                if !self.closes_mill(step.from, step.to) {
                    return None;
                } else if self.earned(step) == 0 {
                    Breach::SpentMill
                } else if self.taken_from_hand(step) > 0 {
                    Breach::TakesFromHand
                } else {
                    self.has(Switch::DoubleCapture).then_some(Breach::CaptureUnearned)?
                }
            }
            _ => return None,
        })
    }
}
