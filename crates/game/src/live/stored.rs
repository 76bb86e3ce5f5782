//! The live games in storage, which other tabs and the history change too.

use super::keys::Invitation;
use super::seat::Seat;
use crate::link::comma_list;
use crate::people::PersonId;
use crate::storage::games::{self, LEFT_KEY, game_key};
use crate::storage::{self, Store, game_text};
use crate::{GameId, Millis, Session};

const DAY_MS: Millis = 24 * 60 * 60 * 1000;
/// A game that is not on the board is followed for this long after its last change.
const FOLLOWED_MS: Millis = 30 * DAY_MS;
/// After a game, an offer of the next is listened for this long.
pub const LINGER_MS: Millis = DAY_MS;
/// Each takes a subscription, and many relays allow a connection twenty.
const MOST_GAMES: usize = 12;
const MOST_INVITATIONS: usize = 4;

/// A game, with the seat that its record holds.
pub struct SeatedGame {
    pub session: Session,
    pub seat: Option<Seat>,
}

impl SeatedGame {
    pub fn new(session: Session) -> Self {
        let person = session.seats().people().next();
        Self { seat: person.and_then(|it| Seat::of_record(&session.live().record, it)), session }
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
    let time = if seat.is_unfinished() { FOLLOWED_MS } else { LINGER_MS };
    now.saturating_sub(seat.changed_at()) < time
}

/// The stored games to follow. Neither finished games nor unused invitations crowd one out.
pub fn followed(store: &dyn Store, now: Millis) -> Vec<SeatedGame> {
    let mut all = with_rooms(store);
    all.retain(|game| game.seat.as_ref().is_some_and(|seat| is_followed(seat, now)));
    all.sort_by_key(|game| !game.seat.as_ref().is_some_and(Seat::is_unfinished));
    let (mut invitations, mut games): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|game| game.seat.as_ref().is_some_and(Seat::is_unused));
    games.truncate(MOST_GAMES);
    invitations.truncate(MOST_INVITATIONS);
    games.extend(invitations);
    games
}

/// A game has been deleted, whose text this was. Its seat resigns, or withdraws its invitation, and
/// is kept apart until a relay has heard that.
pub fn note_deleted(store: &dyn Store, text: &str) {
    let seat = text.contains("&room=").then(|| SeatedGame::read(text)?.seat).flatten();
    if let Some(mut seat) = seat.filter(|seat| !seat.is_over() || !seat.is_sent()) {
        seat.leave(seat.changed_at());
        let mut seats = left(&store.get(LEFT_KEY).unwrap_or_default());
        seats.push(seat);
        keep_left(store, &seats);
    }
}

/// The seats of deleted games, from the value under [`LEFT_KEY`].
pub fn left(text: &str) -> Vec<Seat> {
    let records = storage::fields(text).ok().and_then(|it| it.get("rooms")).unwrap_or_default();
    records.split(',').filter_map(|record| Seat::of_record(record, PersonId::FIRST)).collect()
}

pub fn keep_left(store: &dyn Store, seats: &[Seat]) {
    if seats.is_empty() {
        return store.remove(LEFT_KEY);
    }
    let mut out = storage::writer();
    out.put("rooms", comma_list(seats.iter().map(Seat::record)));
    // A seat is shorter than the game that has made room for it.
    let _ = store.set(LEFT_KEY, &out.0);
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
