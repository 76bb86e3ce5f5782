//! What passes between the rooms and storage.

use super::{Device, Effect, Visit};
use crate::live::keys::Invitation;
use crate::live::seat::Seat;
use crate::live::stored::{self, SeatedGame};
use crate::storage::games::{self, game_key};
use crate::storage::{self, game_text};
use crate::{GameId, history};

impl Device {
    /// Takes in what other tabs have done, and forgets a game that was deleted.
    pub(super) fn follow_storage(&mut self) {
        let (store, shown, now) = (&*self.store, self.shown, self.now);
        self.visits.retain_mut(|Visit { room, stored, .. }| {
            let Some(id) = room.game_id() else { return true };
            let Some(text) = store.get(&game_key(id)) else {
                return Some(room.invitation) == shown || !history::was_deleted(store, id);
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

    /// Hands a room's news to the board, or else writes it to storage.
    pub(super) fn keep(&mut self, index: usize) {
        let (store, Visit { room, stored, .. }) = (&*self.store, &self.visits[index]);
        let is_shown = Some(room.invitation) == self.shown;
        let is_own = |game: &&SeatedGame| {
            Invitation::parse(&game.session.live().invitation) == Some(room.invitation)
        };
        let known =
            if is_shown { self.board.as_ref() } else { stored.as_ref().map(|(_, game)| game) };
        let known = known.filter(is_own);
        let trusted = known.filter(|_| !(is_shown && self.is_board_stale && room.seat.is_some()));
        let Some(latest) =
            room.news_for(trusted.map(|game| (&game.session, game.seat.as_ref())), self.now)
        else {
            return;
        };
        let id = latest.saved().id;
        let earlier: Option<GameId> = known.map(SeatedGame::id).filter(|&earlier| earlier != id);
        let game = SeatedGame { session: latest, seat: room.seat.clone() };
        if room.seat.as_ref().is_some_and(Seat::is_unfinished) {
            games::note_live_games(store, true);
        }
        if is_shown {
            self.effects.push(Effect::Show(Box::new(game.session.clone())));
            self.board = Some(game);
            self.is_board_stale = false;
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
