//! What is agreed before a game.

use engine::Level;
use rules::{BySide, MoveLimit, Side, Variant};

use super::{Player, TimeControl};

/// The game, its players, and how long it may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub variant: Variant,
    pub players: BySide<Player>,
    pub limit: MoveLimit,
    /// The wins that take the match, if it is one.
    pub wins: Option<u32>,
    pub clock: Option<TimeControl>,
    /// This device's side, in play by link.
    pub seat: Option<Side>,
}

impl Terms {
    /// Whether the level `unbeatable` would begin in a position that is lost.
    pub fn dooms_unbeatable(&self) -> bool {
        self.variant == Variant::ThreeDiagonals
            && self.players.black == Player::Computer(Level::Unbeatable)
    }
}

impl Default for Terms {
    /// A first game: White against the gentlest level.
    fn default() -> Self {
        let players = BySide { white: Player::Human, black: Player::Computer(Level::One) };
        let (variant, limit) = Default::default();
        Self { variant, players, limit, wins: None, clock: None, seat: None }
    }
}
