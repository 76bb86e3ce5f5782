//! What passes between the rooms and storage.

use super::{Device, Effect, Visit};
use crate::live::keys::Invitation;
use crate::live::seat::Seat;
use crate::live::shelf::{self, Copy};
use crate::play::entry::{self, game_key};
use crate::play::{GameId, history, store};

impl Device {
    /// Takes in what other tabs have done, and forgets a game that was deleted.
    pub(super) fn follow_storage(&mut self) {
        let (store, shown, now) = (&*self.store, self.shown, self.now);
        self.visits.retain_mut(|Visit { room, stored, .. }| {
            let Some(id) = room.game_id() else { return true };
            let Some(text) = store.get(&game_key(id)) else {
                return Some(room.invitation) == shown || !history::was_deleted(store, id);
            };
            if stored.as_ref().is_none_or(|stored| stored.text != text) {
                *stored = Copy::read(text);
                // A game is closed by the tab that has gone on to the room's next.
                let later = stored
                    .take_if(|copy| !copy.session.has_room())
                    .map(|_| shelf::with_rooms(store));
                let copies = stored.iter().chain(later.iter().flatten());
                let invitation = Some(room.invitation);
                copies
                    .filter(|copy| copy.invitation() == invitation)
                    .for_each(|copy| room.follow(&copy.session, copy.seat.as_ref(), now));
            }
            true
        });
    }

    /// Hands a room's news to the board, or else writes it to storage.
    pub(super) fn keep(&mut self, index: usize) {
        let (store, Visit { room, stored, .. }) = (&*self.store, &self.visits[index]);
        let is_shown = Some(room.invitation) == self.shown;
        let is_own = |copy: &&Copy| {
            Invitation::parse(&copy.session.live().invitation) == Some(room.invitation)
        };
        let known = if is_shown { &self.board } else { stored }.as_ref().filter(is_own);
        let trusted = known.filter(|_| !(is_shown && self.is_board_stale && room.seat.is_some()));
        let Some(latest) =
            room.news_for(trusted.map(|copy| (&copy.session, copy.seat.as_ref())), self.now)
        else {
            return;
        };
        let (id, text) = (latest.saved().id, entry::write(&latest));
        let earlier: Option<GameId> = known.map(Copy::id).filter(|&earlier| earlier != id);
        let copy = Copy { text: text.clone(), session: latest, seat: room.seat.clone() };
        if room.seat.as_ref().is_some_and(Seat::is_unfinished) {
            shelf::note_followed(store, true);
        }
        if is_shown {
            (self.board, self.is_board_stale) = (Some(copy), false);
            self.effects.push(Effect::Show(text));
        } else if store.set(&game_key(id), &text).is_ok() {
            self.visits[index].stored = Some(copy);
            self.effects.push(Effect::Stored);
        }
        let finished = self.visits[index].room.seat.as_mut().and_then(|seat| seat.finished.take());
        if let Some(left) =
            finished.map(|left| *left).or_else(|| store::load(store, earlier?, 0).ok()?)
        {
            shelf::close(store, left);
        }
    }
}
