//! A game with what the board cannot tell: who played it, when, and how it ended.

use std::fmt;

use engine::Level;
use rules::{BySide, Game, Outcome, Side};
use serde::{Deserialize, Serialize};

use super::Player;
use super::fields::Fields;

/// Tells a game from all others, on every device. It is also the computer's seed for that game.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct GameId(pub u64);

impl GameId {
    /// Reads 1 to 16 hexadecimal digits.
    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }

    /// The identity to try for a game whose own is taken by another.
    pub fn next(self) -> Self {
        Self(self.0.wrapping_add(1).max(1))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

/// Tells the people of a device apart. The default is the first person, who has all that
/// was stored before there were others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PersonId(pub u32);

impl PersonId {
    pub const FIRST: Self = Self(0);

    pub fn read(fields: &Fields, key: &str) -> Option<Self> {
        fields.numbers(key).map(|[id]| Self(id))
    }
}

/// The help that was used in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aids {
    pub hints: bool,
    pub undo: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: GameId,
    pub game: Game,
    pub players: BySide<Player>,
    /// From an imported record, and otherwise empty. Users' text: never show it as markup.
    pub names: BySide<String>,
    /// An ending by agreement, resignation or time.
    pub ending: Option<Outcome>,
    /// The side whose offer of a draw stands.
    pub draw_offer: Option<Side>,
    /// This device's side, in play by link.
    pub seat: Option<Side>,
    pub aids: Aids,
    /// When it last changed, in milliseconds since 1970.
    pub played_at: u64,
}

impl SavedGame {
    /// The page gives it an identity and a date when it opens it.
    pub fn new(game: Game, players: BySide<Player>) -> Self {
        let (id, names, ending, draw_offer, seat, aids) = Default::default();
        Self { id, game, players, names, ending, draw_offer, seat, aids, played_at: 0 }
    }

    /// How it ended, on the board or off it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.or_else(|| self.game.outcome())
    }

    /// Whether it is the same game as `earlier`, or that game played further.
    pub fn continues(&self, earlier: &Self) -> bool {
        let (game, before) = (&self.game, &earlier.game);
        (game.start(), game.limit(), self.players)
            == (before.start(), before.limit(), earlier.players)
            && game.turns().starts_with(before.turns())
            && (earlier.ending.is_none() || (self.ending == earlier.ending && game == before))
    }

    pub fn is_between_people(&self) -> bool {
        Side::BOTH.iter().all(|&side| self.players[side].is_human())
    }

    /// The person's side and the computer's level, in a game between the two.
    pub fn against_computer(&self) -> Option<(Side, Level)> {
        against_computer(self.players)
    }
}

pub(super) fn against_computer(players: BySide<Player>) -> Option<(Side, Level)> {
    match (players.white, players.black) {
        (Player::Human, Player::Computer(level)) => Some((Side::White, level)),
        (Player::Computer(level), Player::Human) => Some((Side::Black, level)),
        _ => None,
    }
}
