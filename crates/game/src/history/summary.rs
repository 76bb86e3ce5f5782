//! What a list shows of a stored game, which is known without replaying it.

use engine::Level;
use rules::{BySide, Outcome, Rules};

use crate::{Aids, GameId, GameTags, Match, Millis, Seats, StatedResult};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: GameId,
    pub rules: Rules,
    pub seats: Seats,
    pub names: BySide<String>,
    /// `None` if it was left unfinished.
    pub outcome: Option<Outcome>,
    pub turns: usize,
    pub aids: Aids,
    pub played_at: Millis,
    pub series: Option<Match>,
    pub tags: GameTags,
    pub stated_result: Option<StatedResult>,
    /// It was played here from the empty board.
    pub is_whole_game: bool,
    /// It was played or watched live.
    pub is_live: bool,
    /// It is the latest game of a live room.
    pub has_room: bool,
    /// It is no game yet, as nobody has joined it.
    pub is_unused_invitation: bool,
}

impl Summary {
    /// Whether a person here sits in it, and the other player can still be reached.
    pub fn is_running_live(&self) -> bool {
        self.has_room && self.outcome.is_none() && !self.seats.are_nobodys()
    }

    /// The board's, or else that of its record.
    pub fn result(&self) -> Option<StatedResult> {
        self.outcome.map(|end| StatedResult { winner: end.winner }).or(self.stated_result)
    }

    /// The level, and whether the person won, if one of this device's people finished it against
    /// the computer. The inner `None` is a draw.
    pub(super) fn score_against_computer(&self) -> Option<(Level, Option<bool>)> {
        let (own, level) = self.seats.against_computer().filter(|_| !self.seats.are_nobodys())?;
        Some((level, self.outcome?.winner.map(|winner| winner == own)))
    }
}
