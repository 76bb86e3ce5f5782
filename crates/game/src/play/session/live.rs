//! A game that is played or watched live. The module `live` keeps its turns and its clocks.

use super::Session;
use crate::play::Millis;
use crate::play::{Clock, GameId, Match, SavedGame, remote::Replica};
use rules::{BySide, Side};

/// Both are empty in any other game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Live {
    /// The value of `live=` in its link.
    pub invitation: String,
    /// What the module `live` keeps of the room. Only the room's latest game has it.
    pub record: String,
}

impl Session {
    pub fn is_live(&self) -> bool {
        !self.live.invitation.is_empty()
    }

    /// Whether the other side can still be reached through this game.
    pub fn has_room(&self) -> bool {
        !self.live.record.is_empty()
    }

    /// The fragment that invites to it, while it is being played.
    pub fn invitation(&self) -> Option<String> {
        (self.has_room() && self.outcome().is_none())
            .then(|| ["live=", &self.live.invitation].concat())
    }

    /// Whether this device has a turn of its own that it could ask to take back.
    pub fn may_ask_takeback(&self) -> bool {
        let mut movers =
            self.game().positions().iter().rev().skip(1).map(|position| position.side_to_move());
        self.is_live()
            && self.outcome().is_none()
            && movers.any(|side| Some(side) == self.saved.seat)
    }

    /// Whether this device only watches it.
    pub fn is_watched_live(&self) -> bool {
        self.is_live() && self.saved.seat.is_none()
    }

    /// A player of a live game gets no help until it ends.
    pub fn allows_help(&self) -> bool {
        !self.is_live() || self.saved.seat.is_none() || self.outcome().is_some()
    }

    /// Becomes its live game's latest state. A turn that is being made, and may still be, stays.
    pub(in crate::play) fn follow_room(&mut self, latest: Self, now: Millis) {
        let is_same = (self.game(), self.saved.ending) == (latest.game(), latest.saved.ending);
        let (input, aside, revision) = (self.input, self.aside, self.revision);
        self.give_way_to(Self { person: self.person, ..latest });
        if is_same {
            (self.input, self.aside, self.revision) = (input, aside, revision);
        }
        self.run_clock(now);
    }
}

impl Session {
    pub fn live(&self) -> &Live {
        &self.live
    }

    pub fn leave_room(&mut self) {
        self.live.record.clear();
    }

    pub fn replica(&self) -> Replica {
        let counts = self.notes.counts.unwrap_or_default();
        Replica { game: self.game().clone(), ending: self.saved.ending, counts }
    }

    /// Whoever has no seat watches.
    pub fn of_room(
        (id, live): (GameId, Live),
        (seat, names): (Option<Side>, BySide<String>),
        Replica { game, ending, counts }: Replica,
        (series, clock): (Option<Match>, Option<Clock>),
        played_at: Millis,
    ) -> Self {
        let draw_offer = counts.standing_offer();
        let saved = SavedGame {
            names,
            ending,
            draw_offer,
            seat,
            ..SavedGame::new(game, BySide::default())
        };
        let mut session = Self {
            live,
            series,
            clock,
            is_guest: seat.is_none(),
            is_joined: false,
            ..Self::open(saved, id, played_at)
        };
        session.notes.counts = Some(counts);
        session
    }
}
