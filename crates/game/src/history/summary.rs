//! What a list shows of a stored game, which is known without replaying it.

use engine::Level;
use rules::{BySide, Outcome, Rules, Side};

use crate::people::PersonId;
use crate::saved::against_computer;
use crate::{Aids, GameId, GameTags, Match, Millis, Player, StatedResult};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: GameId,
    pub rules: Rules,
    pub players: BySide<Player>,
    pub names: BySide<String>,
    /// `None` if it was left unfinished.
    pub outcome: Option<Outcome>,
    pub turns: usize,
    pub aids: Aids,
    pub played_at: Millis,
    pub series: Option<Match>,
    pub tags: GameTags,
    pub stated_result: Option<StatedResult>,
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

impl Summary {
    /// The person's side and the computer's level, in a game between the two.
    pub fn against_computer(&self) -> Option<(Side, Level)> {
        against_computer(self.players)
    }

    /// The board's, or else that of its record.
    pub fn result(&self) -> Option<StatedResult> {
        self.outcome.map(|end| StatedResult { winner: end.winner }).or(self.stated_result)
    }

    /// The side of the one person who played it on this device.
    pub fn own_side(&self) -> Option<Side> {
        let against_computer = self.against_computer().filter(|_| !self.is_guest);
        against_computer.map(|(side, _)| side).or(self.seat)
    }

    /// The level, and whether the person won, if they finished it here against the computer.
    /// The inner `None` is a draw.
    pub(super) fn score_against_computer(&self) -> Option<(Level, Option<bool>)> {
        let (own, level) = self.against_computer().filter(|_| !self.is_guest)?;
        Some((level, self.outcome?.winner.map(|winner| winner == own)))
    }
}
