//! A game that is played or watched live. The module `live` keeps its turns and its clocks.

use super::Session;
use crate::replica::{self, Replica};
use crate::{Clock, Match, SavedGame};

/// It is empty in any other game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Live {
    /// The value of `live=` in its link.
    pub invitation: String,
    /// What the module `live` keeps of the room. Only the room's latest game has it.
    pub record: String,
    /// How often a seat of the room had gone to a new key, as far as the record knows.
    pub handovers: u32,
    /// Nobody has joined it yet.
    pub is_unused: bool,
}

/// What a copy of a game lets this device do in its room, from the least to the most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Access {
    NotLive,
    Withheld,
    Watching,
    /// Or it has left the room, which no other copy undoes.
    Seated,
}

impl Live {
    /// Stands for the invitation in a history file that gives no keys away.
    pub const WITHHELD: &str = "withheld";
    /// A seat's record begins so, and goes on with the version of its format.
    pub const SEAT_PREFIX: &str = "seat";

    /// The greater is the better. A key from before a handover may no longer count.
    pub fn access(&self) -> (u32, Access) {
        let access = match (self.invitation.as_str(), self.record.as_str()) {
            ("", _) => Access::NotLive,
            (Self::WITHHELD, _) => Access::Withheld,
            (_, record) if record.is_empty() || record.starts_with(Self::SEAT_PREFIX) => {
                Access::Seated
            }
            _ => Access::Watching,
        };
        (self.handovers, access)
    }
}

impl Session {
    pub fn is_live(&self) -> bool {
        !self.live.invitation.is_empty()
    }

    /// Whether the other side can still be reached through this game.
    pub fn has_room(&self) -> bool {
        !self.live.record.is_empty()
    }

    /// Whether it is no game yet, and so cannot be lost or drawn.
    pub fn is_unused_invitation(&self) -> bool {
        self.live.is_unused
    }

    /// The fragment that invites to it, while it is being played.
    pub fn invitation(&self) -> Option<String> {
        (self.has_room() && self.outcome().is_none())
            .then(|| format!("live={}", self.live.invitation))
    }

    /// Whether this device has a turn of its own that it could ask to take back.
    pub fn may_ask_takeback(&self) -> bool {
        let mut movers =
            self.game().positions().iter().rev().skip(1).map(|position| position.side_to_move());
        self.is_played_live()
            && !self.live.is_unused
            && self.outcome().is_none()
            && movers.any(|side| Some(side) == self.seats().own_side())
    }

    /// Whether a person here has a seat in its room, and the key to that.
    fn is_played_live(&self) -> bool {
        self.live.record.starts_with(Live::SEAT_PREFIX) && !self.seats().are_nobodys()
    }

    /// Whether it is live, and this device can only look on.
    pub fn is_watched_live(&self) -> bool {
        self.is_live() && !self.is_played_live()
    }

    /// A player of a live game gets no help until it ends.
    pub fn allows_help(&self) -> bool {
        !self.is_played_live() || self.outcome().is_some()
    }

    /// Becomes its live game's latest state. A turn that is being made, and may still be, stays.
    pub(crate) fn follow_room(&mut self, mut latest: Self) {
        let is_same = (self.game(), self.saved.ending) == (latest.game(), latest.saved.ending);
        let (input, remark, revision) = (self.input, self.remark, self.revision);
        if latest.seats().are_nobodys() && !self.is_played_live() {
            // It is still their game, though it came here without its key.
            latest.saved.seats = self.seats();
        }
        self.give_way_to(latest);
        if is_same {
            self.input = input;
            self.remark = remark;
            self.revision = revision;
        }
    }

    /// A watched game keeps the turns that a person here has made in a copy of it, by link.
    pub(crate) fn keep_own_turns(&mut self, copy: &Self) {
        if !copy.seats().are_nobodys()
            && let Some(joined) = replica::join(&self.replica(), &copy.replica())
        {
            let SavedGame { id, played_at, .. } = self.saved;
            let (names, seats) = (std::mem::take(&mut self.saved.names), copy.seats());
            self.saved = SavedGame { id, played_at, names, seats, ..joined.into_saved() };
        }
    }

    pub(crate) fn live(&self) -> &Live {
        &self.live
    }

    pub(crate) fn leave_room(&mut self) {
        self.live.record.clear();
    }

    pub(crate) fn replica(&self) -> Replica {
        let counts = self.saved.counts.unwrap_or_default();
        Replica { game: self.game().clone(), ending: self.saved.ending, counts }
    }

    /// A game of a room.
    pub(crate) fn of_room(
        live: Live,
        saved: SavedGame,
        series: Option<Match>,
        clock: Option<Clock>,
    ) -> Self {
        let (id, played_at) = (saved.id, saved.played_at);
        Self { live, series, clock, is_joined: false, ..Self::open(saved, id, played_at) }
    }
}
