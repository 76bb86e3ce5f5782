//! What passes between the rooms and storage.

use super::{Attention, Device, Effect, Visit};
use crate::live::keys::Invitation;
use crate::live::seat::CHECKPOINT_MS;
use crate::live::stored::{self, SeatedGame};
use crate::storage::games::{self, LEFT_KEY, game_key};
use crate::storage::{self, game_text};
use crate::{GameId, Session, history, replica};

impl Device {
    /// Takes in what other tabs have done, and forgets a game that was deleted.
    pub(super) fn follow_storage(&mut self) {
        self.follow_left();
        let (store, shown, now) = (&*self.store, self.shown, self.now);
        self.visits.retain_mut(|Visit { room, stored, is_left, .. }| {
            let Some(id) = room.game_id() else { return true };
            let Some(text) = store.get(&game_key(id)) else {
                return *is_left
                    || Some(room.invitation) == shown
                    || !history::was_deleted(store, id);
            };
            if stored.as_ref().is_some_and(|(known, _)| *known == text) {
                return true;
            }
            *stored = SeatedGame::read(&text).map(|game| (text, game));
            // A game is closed by the tab that has gone on to the room's next.
            let is_closed = stored.take_if(|(_, game)| !game.session.has_room()).is_some();
            let later = if is_closed { stored::with_rooms(store) } else { Vec::new() };
            for game in stored.iter().map(|(_, game)| game).chain(&later) {
                if game.invitation() == Some(room.invitation) {
                    room.follow(&game.session, game.seat.as_ref(), now);
                }
            }
            true
        });
    }

    /// Takes up the seats of deleted games, and forgets each once a relay has had its last word.
    fn follow_left(&mut self) {
        let (text, now) = (self.store.get(LEFT_KEY).unwrap_or_default(), self.now);
        if text != self.left.0 {
            self.left = (text.clone(), stored::left(&text));
            for seat in self.left.1.clone() {
                let visit = self.visit(seat.mine.charter.invitation);
                visit.room.follow_seat(&seat, now);
                visit.is_left = true;
            }
        }
        let (visits, count) = (&self.visits, self.left.1.len());
        self.left.1.retain(|left| {
            let visit = visits.iter().find(|it| it.room.invitation == left.mine.charter.invitation);
            visit.and_then(|visit| visit.room.seat.as_ref()).is_some_and(|seat| !seat.is_sent())
        });
        if self.left.1.len() < count {
            stored::keep_left(&*self.store, &self.left.1);
        }
    }

    /// A game that came by link, and that a room's game is about to replace, gives that its turns.
    /// If the two differ, it stays as another game.
    fn take_in_copy(&mut self, index: usize, latest: &mut Session) {
        let (store, id) = (&*self.store, latest.saved().id);
        let on_board = self.board.as_ref().map(|it| &it.session).filter(|it| it.saved().id == id);
        let copy = on_board.cloned().or_else(|| storage::load_game(store, id, 0).ok()?);
        let Some(mut copy) = copy.filter(|copy| !copy.has_room()) else { return };
        let room = &mut self.visits[index].room;
        if replica::join(&copy.replica(), &latest.replica()).is_none() {
            if !copy.is_live() && !copy.seats().are_nobodys() {
                copy.saved.id = id.next();
                let _ = history::add(store, copy);
            }
            return;
        }
        room.follow(&copy, None, self.now);
        match &room.seat {
            Some(seat) => *latest = seat.session(),
            None => latest.keep_own_turns(&copy),
        }
    }

    /// Hands a room's news to the board, or else writes it to storage.
    pub(super) fn keep(&mut self, index: usize) {
        let Visit { room, stored, is_left, .. } = &self.visits[index];
        let is_shown = Some(room.invitation) == self.shown;
        if *is_left && !is_shown {
            return;
        }
        let is_own = |game: &&SeatedGame| {
            Invitation::parse(&game.session.live().invitation) == Some(room.invitation)
        };
        let known =
            if is_shown { self.board.as_ref() } else { stored.as_ref().map(|(_, game)| game) };
        let known = known.filter(is_own);
        // The page may be about to close.
        let slack =
            if self.attention == Attention::Away { CHECKPOINT_MS / 5 } else { CHECKPOINT_MS };
        let Some(mut latest) =
            room.news_for(known.map(|game| (&game.session, game.seat.as_ref())), slack, self.now)
        else {
            return;
        };
        let id = latest.saved().id;
        let earlier: Option<GameId> = known.map(SeatedGame::id).filter(|&earlier| earlier != id);
        if known.is_none_or(|known| known.id() != id || !known.session.has_room()) {
            self.take_in_copy(index, &mut latest);
        }
        let (store, room) = (&*self.store, &self.visits[index].room);
        let game = SeatedGame { session: latest, seat: room.seat.clone() };
        if room.seat.as_ref().is_some_and(|seat| stored::is_followed(seat, self.now)) {
            games::note_live_games(store, true);
        }
        if is_shown {
            self.effects.push(Effect::Show(Box::new(game.session.clone())));
            self.board = Some(game);
        } else {
            let text = game_text::write(&game.session);
            if store.set(&game_key(id), &text).is_ok() {
                self.visits[index].stored = Some((text, game));
                self.effects.push(Effect::Stored);
            }
        }
        let finished = self.visits[index].room.seat.as_mut().and_then(|seat| seat.finished.take());
        if let Some(left) =
            finished.map(|left| *left).or_else(|| storage::load_game(store, earlier?, 0).ok()?)
        {
            stored::close(store, left);
        }
    }
}
