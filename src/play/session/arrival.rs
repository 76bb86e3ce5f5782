//! What becomes of a link to a game that this device may already have.

use super::Session;

use crate::play::{GameId, Millis, SavedGame};
use crate::rules::Side;

/// How a link stands to the stored game of the same identity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// There was none.
    New,
    /// The link adds no turn, as after a reload.
    Same,
    /// The link brings further turns, and the stored game goes on with them.
    Continued,
    /// The stored game has gone on. The board shows it at the link's turn.
    Earlier,
    /// They differ, so the link opens as another game.
    Diverged,
}

impl Session {
    /// `spare_id` is for a link that has no identity, or cannot keep its own.
    pub fn arrive(
        saved: SavedGame,
        stored: Option<Self>,
        spare_id: GameId,
        now: Millis,
    ) -> (Self, Arrival) {
        let (id, arrival) = match stored {
            None if saved.id != GameId::default() => (saved.id, Arrival::New),
            None => (spare_id, Arrival::New),
            Some(mut stored) if saved.continues(&stored.saved) => {
                let arrival = stored.take_in(&saved, now);
                return (stored, arrival);
            }
            Some(mut stored) if stored.saved.continues(&saved) => {
                let ply = saved.game.turns().len();
                stored.viewing = (ply < stored.game().turns().len()).then_some(ply);
                let arrival = if stored.is_viewing() { Arrival::Earlier } else { Arrival::Same };
                return (stored, arrival);
            }
            Some(_) => (spare_id, Arrival::Diverged),
        };
        (Self::open(saved, id, now), arrival)
    }

    fn take_in(&mut self, later: &SavedGame, now: Millis) -> Arrival {
        let has_turns = later.game != self.saved.game;
        if has_turns || later.ending != self.saved.ending {
            self.moved_on();
            self.undone.clear();
            (self.saved.game, self.saved.ending) = (later.game.clone(), later.ending);
            self.saved.played_at = now;
            let between_people = Side::BOTH.iter().all(|&side| later.players[side].is_human());
            self.saved.seat =
                self.saved.seat.or(later.seat).or(self.mover().filter(|_| between_people));
        }
        self.saved.draw_offer = later.draw_offer.or(self.saved.draw_offer);
        self.run_clock(now);
        if has_turns { Arrival::Continued } else { Arrival::Same }
    }
}
