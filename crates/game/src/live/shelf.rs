//! The live games in storage, which other tabs and the history change too.

use super::keys::Invitation;
use super::seat::Seat;
use crate::play::entry::{self, game_key};
use crate::play::store::{self, LIVE_KEY};
use crate::play::{GameId, Millis, Session};
use crate::storage::Store;

/// A game that is not on the board is followed for this long after its last change.
const FOLLOWED_MS: Millis = 30 * 24 * 60 * 60 * 1000;
/// Each takes two subscriptions, and many relays allow a connection twenty.
pub const MOST_FOLLOWED: usize = 8;

/// A game with its room, read once for as long as its text stays the same.
pub struct Copy {
    pub text: String,
    pub session: Session,
    pub seat: Option<Seat>,
}

impl Copy {
    pub fn read(text: String) -> Option<Self> {
        let session = entry::read(&text, 0).ok()?;
        Some(Self { seat: Seat::of_record(&session.live().record), session, text })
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
pub fn with_rooms(store: &dyn Store) -> Vec<Copy> {
    let texts = store::games(store).filter(|text| text.contains("&room="));
    let mut copies: Vec<Copy> = texts.filter_map(Copy::read).collect();
    copies.sort_by_key(|copy| std::cmp::Reverse(copy.session.saved().played_at));
    copies
}

/// Tells the next visit whether to load live play.
pub fn note_followed(store: &dyn Store, has_any: bool) {
    match (has_any, store.get(LIVE_KEY).is_some()) {
        // Without it, a game is followed once it is opened.
        (true, false) => drop(store.set(LIVE_KEY, &entry::writer().0)),
        (false, true) => store.remove(LIVE_KEY),
        _ => {}
    }
}

/// Makes a room's earlier game an ordinary one.
pub fn close(store: &dyn Store, mut session: Session) {
    session.leave_room();
    // It is shorter than what it replaces.
    let _ = store.set(&game_key(session.saved().id), &entry::write(&session));
}
