//! The live games in storage, which other tabs and the history change too.

use super::keys::Invitation;
use super::seat::Seat;
use crate::storage::games::{self, game_key};
use crate::storage::{Store, game_text};
use crate::{GameId, Millis, Session};

/// A game that is not on the board is followed for this long after its last change.
const FOLLOWED_MS: Millis = 30 * 24 * 60 * 60 * 1000;
/// Each takes two subscriptions, and many relays allow a connection twenty.
pub const MOST_FOLLOWED: usize = 8;

/// A game, with the seat that its record holds.
pub struct SeatedGame {
    pub session: Session,
    pub seat: Option<Seat>,
}

impl SeatedGame {
    pub fn new(session: Session) -> Self {
        Self { seat: Seat::of_game(&session), session }
    }

    pub fn read(text: &str) -> Option<Self> {
        game_text::read(text, 0).ok().map(Self::new)
    }

    pub fn id(&self) -> GameId {
        self.session.saved().id
    }

    pub fn invitation(&self) -> Option<Invitation> {
        Invitation::parse(&self.session.live().invitation).filter(|_| self.session.has_room())
    }
}

pub fn is_followed(seat: &Seat, now: Millis) -> bool {
    seat.is_unfinished() && now.saturating_sub(seat.changed_at()) < FOLLOWED_MS
}

/// Every stored game that has a room, the latest first.
pub fn with_rooms(store: &dyn Store) -> Vec<SeatedGame> {
    let texts = games::all(store).filter(|text| text.contains("&room="));
    let mut found: Vec<SeatedGame> = texts.filter_map(|text| SeatedGame::read(&text)).collect();
    found.sort_by_key(|game| std::cmp::Reverse(game.session.saved().played_at));
    found
}

/// Makes a room's earlier game an ordinary one.
pub fn close(store: &dyn Store, mut session: Session) {
    session.leave_room();
    // It is shorter than what it replaces.
    let _ = store.set(&game_key(session.saved().id), &game_text::write(&session));
}
