//! What a list shows of a stored game, which is known without replaying it.

use engine::Level;
use rules::{BySide, Outcome, Rules, Side, Variant};

use super::saved::{PersonId, against_computer};
use super::{Aids, GameId, Match, Millis, Notes, Player, StatedResult};

/// What a list shows of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: GameId,
    pub variant: Variant,
    pub players: BySide<Player>,
    pub names: BySide<String>,
    /// `None` if it was left unfinished.
    pub outcome: Option<Outcome>,
    pub turns: usize,
    pub aids: Aids,
    pub played_at: Millis,
    pub series: Option<Match>,
}

impl Summary {
    /// The person's side and the computer's level, in a game between the two.
    pub fn against_computer(&self) -> Option<(Side, Level)> {
        against_computer(self.players)
    }
}

/// A game of the history, with whose it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub summary: Summary,
    pub notes: Notes,
    /// The summary's variant, with its house rules.
    pub rules: Rules,
    /// This device's side, in play by link.
    pub seat: Option<Side>,
    /// It came by link or import, and nobody has played in it here.
    pub is_guest: bool,
    /// It was played here from the empty board.
    pub is_whole_game: bool,
    /// Who was playing at this device.
    pub person: PersonId,
    /// It was played or watched live.
    pub is_live: bool,
}

impl Listed {
    /// The board's, or else that of its record.
    pub fn result(&self) -> Option<StatedResult> {
        self.summary.outcome.map(|end| StatedResult { winner: end.winner }).or(self.notes.result)
    }

    /// The side of the one person who played it on this device.
    pub fn own_side(&self) -> Option<Side> {
        let against_computer = self.summary.against_computer().filter(|_| !self.is_guest);
        against_computer.map(|(side, _)| side).or(self.seat)
    }
}
