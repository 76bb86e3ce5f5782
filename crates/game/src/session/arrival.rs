//! What becomes of a game that arrives, by link or from a file, where a copy of it may be stored.

use rules::Side;

use super::{Remark, Session};
use crate::replica::{self, Counts, Replica};
use crate::{GameId, GameTags, Millis, Player, SavedGame, Seats};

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
    /// The game of a link that this device does not have.
    pub(crate) fn of_link(saved: SavedGame, id: GameId, now: Millis) -> Self {
        let mut session = Self::open(saved, id, now);
        session.count_changes(session.game().turns().len());
        session
    }

    /// Takes in a link to this game. A link to another changes nothing, and gives `None`.
    pub(crate) fn take_in(&mut self, link: &SavedGame, now: Millis) -> Option<Arrival> {
        let before = self.saved.clone();
        self.merge(link, now)?;
        let (turns, ply) = (self.saved.game.turns(), link.game.turns().len());
        let has_turns = !before.game.turns().starts_with(turns);
        let is_old = ply < turns.len()
            && turns.starts_with(link.game.turns())
            && self.saved.ending == before.ending
            && self.saved.draw_offer == before.draw_offer;
        self.viewing = is_old.then_some(ply);
        self.run_clock(now);
        Some(match (has_turns, is_old) {
            (true, _) => Arrival::Continued,
            (_, true) => Arrival::Earlier,
            _ => Arrival::Same,
        })
    }

    /// Takes in a copy of this game from a history file. Each fills in what the other lacks.
    /// Copies in which different people sit are different games.
    pub(crate) fn restore(&mut self, copy: &Self) -> Option<()> {
        let (turns, played_at) = (self.game().turns().len(), self.saved.played_at);
        let (was_open, was_nobodys) = (self.outcome().is_none(), self.seats().are_nobodys());
        if !was_nobodys && !copy.seats().are_nobodys() && self.seats() != copy.seats() {
            return None;
        }
        self.merge(&copy.saved, copy.saved.played_at)?;
        let went_on = self.game().turns().len() > turns || was_open && self.outcome().is_some();
        if (self.game(), self.saved.ending) == (copy.game(), copy.saved.ending) {
            // A game that came back from its address bears the day on which that was opened.
            let first_seen = if went_on { Millis::MAX } else { played_at };
            self.saved.played_at = first_seen.min(copy.saved.played_at);
            self.saved.stated_result = self.saved.stated_result.or(copy.saved.stated_result);
            if went_on || self.is_foreign() {
                self.input = copy.input;
                self.paused = copy.paused;
                self.undone = copy.undone.clone();
                self.clock = copy.clock.or(self.clock);
                self.guarantee = copy.guarantee;
            }
            // That of an earlier copy says nothing of the turns since.
            self.guarantee = self.guarantee.or(copy.guarantee);
        }
        self.saved.aids.hints |= copy.saved.aids.hints;
        self.saved.aids.undo |= copy.saved.aids.undo;
        if copy.live.access() > self.live.access() {
            self.live.clone_from(&copy.live);
        }
        self.series = self.series.or(copy.series);
        self.clock = self.clock.or(copy.clock);
        if was_nobodys && !copy.is_foreign() {
            self.is_joined = copy.is_joined;
        }
        if was_nobodys && !copy.seats().are_nobodys() {
            self.saved.seats = copy.seats();
        }
        for side in Side::BOTH {
            if self.saved.names[side].is_empty() {
                self.saved.names[side].clone_from(&copy.saved.names[side]);
            }
        }
        Some(())
    }

    /// Brings the turns, the ending and the offer to the later of this game and `other`.
    fn merge(&mut self, other: &SavedGame, now: Millis) -> Option<()> {
        // Until someone here takes a side, the latest link says which is its sender's.
        let follows_sender = self.seats().are_nobodys() && !self.is_live();
        let facing_sender = other.seats.facing_friend().filter(|_| follows_sender);
        let seat = self.seats().facing_friend().or(facing_sender);
        let joined = match seat {
            _ if other.seats.levels() != self.seats().levels() => return None,
            Some(_) => self.joined_with(other)?,
            None if other.continues(&self.saved) => replica(other, Counts::default()),
            None if self.saved.continues(other) => replica(&self.saved, Counts::default()),
            None => return None,
        };
        let mut offer = joined.counts.standing_offer();
        if seat.is_none() {
            let offer_of =
                |saved: &SavedGame| saved.draw_offer.filter(|_| saved.game == joined.game);
            offer = offer_of(other).or(offer_of(&self.saved)).filter(|_| joined.ending.is_none());
        }
        let own = seat.filter(|_| !self.seats().are_nobodys());
        let remark = own.and_then(|own| self.news(&joined, own));
        let is_latest = other.game == joined.game || self.seats().facing_friend().is_none();
        if let Some(free) = facing_sender.filter(|_| is_latest) {
            self.saved.seats = Seats::new(free, Player::Stranger, Player::Friend);
        }
        if (&joined.game, joined.ending) != (self.game(), self.saved.ending) {
            self.moved_on();
            self.undone.clear();
            self.saved.game = joined.game;
            self.saved.ending = joined.ending;
            self.saved.played_at = now;
            self.saved.stated_result = other.stated_result;
        }
        self.saved.draw_offer = offer;
        self.remark = remark;
        self.saved.counts = seat.map(|_| joined.counts);
        if self.saved.tags == GameTags::default() {
            self.saved.tags.clone_from(&other.tags);
        }
        Some(())
    }

    fn joined_with(&self, other: &SavedGame) -> Option<Replica> {
        let (mut here, turns) = (self.saved.counts.unwrap_or_default(), self.game().turns().len());
        here.count(&self.saved, turns);
        let there = other.counts.unwrap_or_else(|| here.presumed(other, turns));
        replica::join(&replica(&self.saved, here), &replica(other, there))
    }

    /// What the other device did that the board will not show.
    fn news(&self, joined: &Replica, seat: Side) -> Option<Remark> {
        let (turns, were) = (joined.game.turns(), self.game().turns());
        let had_taken_back = self.saved.counts.is_some_and(Counts::is_taken_back);
        let waiter = self.game().position().side_to_move().opponent();
        let last_mover = self.game().last_mover().unwrap_or(waiter);
        if joined.ending.or(joined.game.outcome()).is_some() {
            None
        } else if !turns.starts_with(were) {
            Some(if last_mover == seat { Remark::TakebackTooLate } else { Remark::TakenBack })
        } else if had_taken_back && last_mover != seat && turns.len() > were.len() + 1 {
            Some(Remark::TakebackTooLate)
        } else {
            let declined =
                self.saved.draw_offer == Some(seat) && joined.counts.standing_offer() != Some(seat);
            declined.then_some(Remark::DrawDeclined(seat.opponent()))
        }
    }
}

fn replica(saved: &SavedGame, counts: Counts) -> Replica {
    Replica { game: saved.game.clone(), ending: saved.ending, counts }
}
