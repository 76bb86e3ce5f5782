//! A game with what the board cannot tell: who played it, when, and how it ended.

use std::fmt;

use rules::{BySide, Game, Outcome, Reason, Side};
use sha2::{Digest, Sha256};

use crate::{Counts, Millis, Seats};

/// Tells a game from all others, on every device. It is also the computer's seed for that game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub u64);

impl GameId {
    /// Reads 1 to 16 hexadecimal digits.
    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }

    /// The same text gets the same identity, so that importing it again adds nothing.
    /// Identities are stored, so the hash must be the same in every release.
    pub fn of_text(text: &str) -> Self {
        let digest = Sha256::digest(text);
        Self(u64::from_be_bytes(std::array::from_fn(|byte| digest[byte])).max(1))
    }

    /// The identity to try for a game whose own is taken by another.
    pub(crate) fn next(self) -> Self {
        Self(self.0.wrapping_add(1).max(1))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

/// A result that a record states without saying how it came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StatedResult {
    /// `None` is a draw.
    pub winner: Option<Side>,
}

impl StatedResult {
    /// `1-0`, `0-1` or `1/2-1/2`.
    pub fn score(self) -> &'static str {
        Outcome { winner: self.winner, reason: Reason::Agreement }.score()
    }

    pub fn from_score(score: &str) -> Option<Self> {
        let all = [Some(Side::White), Some(Side::Black), None].map(|winner| Self { winner });
        all.into_iter().find(|result| result.score() == score)
    }
}

/// What is kept of an imported record's tags. Users' text: an empty one was not given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameTags {
    pub date: String,
    pub event: String,
    pub round: String,
}

impl GameTags {
    pub fn of_record(tags: &record::Tags) -> Self {
        let known = |name| tags.known(name).unwrap_or_default().to_owned();
        Self { date: known("Date"), event: known("Event"), round: known("Round") }
    }

    /// The PGN name and the value of each that was given.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let all = [("Date", &*self.date), ("Event", &*self.event), ("Round", &*self.round)];
        all.into_iter().filter(|(_, value)| !value.is_empty())
    }
}

/// The help that was used in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    pub hints: bool,
    pub undo: bool,
}

/// All that a link to a game holds, and the people, the help and the date that only storage does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: GameId,
    pub game: Game,
    pub seats: Seats,
    /// Users' text: never show it as markup. That of a person here follows their own name.
    pub names: BySide<String>,
    /// An ending by agreement, resignation or time.
    pub ending: Option<Outcome>,
    /// The side whose offer of a draw stands.
    pub draw_offer: Option<Side>,
    pub aids: Aids,
    /// When it last changed.
    pub played_at: Millis,
    pub tags: GameTags,
    /// From an imported record, where the board shows no end.
    pub stated_result: Option<StatedResult>,
    /// In a game that two devices share.
    pub counts: Option<Counts>,
}

impl SavedGame {
    /// The page gives it an identity and a date when it opens it.
    pub fn new(game: Game, seats: Seats) -> Self {
        Self {
            id: GameId::default(),
            game,
            seats,
            names: BySide::default(),
            ending: None,
            draw_offer: None,
            aids: Aids::default(),
            played_at: 0,
            tags: GameTags::default(),
            stated_result: None,
            counts: None,
        }
    }

    /// How it ended, on the board or off it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.or_else(|| self.game.outcome())
    }

    /// How it ended, or else what its record says, which gives no reason and counts as agreed on.
    pub fn result(&self) -> Option<Outcome> {
        let stated =
            |result: StatedResult| Outcome { winner: result.winner, reason: Reason::Agreement };
        self.outcome().or(self.stated_result.map(stated))
    }

    /// Whether it is the same game as `earlier`, or that game played further.
    pub fn continues(&self, earlier: &Self) -> bool {
        let (game, before) = (&self.game, &earlier.game);
        game.begins_like(before)
            && self.seats.levels() == earlier.seats.levels()
            && game.turns().starts_with(before.turns())
            && (earlier.ending.is_none() || (self.ending == earlier.ending && game == before))
    }
}
