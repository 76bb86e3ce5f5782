//! The passing of time on a device, and the clocks that it shows.

use super::{Attention, Device};
use crate::live::relay::Health;
use crate::{Clock, Millis};

/// After a longer gap the device has slept, and may have been out of reach.
const LONGEST_GAP_MS: Millis = 10_000;

impl Device {
    pub(super) fn pass_time(&mut self, now: Millis) {
        let time = now.saturating_sub(std::mem::replace(&mut self.now, now));
        self.uptime += time;
        let is_awake = time <= LONGEST_GAP_MS;
        for index in 0..self.visits.len() {
            let invitation = self.visits[index].room.invitation;
            let is_connected = is_awake && self.best_health(invitation) == Health::Good;
            let is_looking = self.attention == Attention::Looking && self.is_on_board(invitation);
            let room = &mut self.visits[index].room;
            if !is_connected {
                room.attendance.note_return();
            }
            let Some(seat) = &mut room.seat else { continue };
            seat.pass_time(time, is_connected);
            if is_looking { seat.look(if is_awake { time } else { 0 }) } else { seat.move_on() }
        }
    }

    /// The clocks of the game on the board.
    pub fn clock(&self) -> Option<Clock> {
        self.room()?.clock(&self.board.as_ref()?.session, self.uptime, self.now)
    }

    /// Whether a clock runs on the board, or in any of its seats' games.
    pub fn has_running_clock(&self) -> bool {
        self.visits.iter().any(|visit| visit.room.has_running_clock())
            || self.clock().is_some_and(|clock| clock.running().is_some())
    }

    /// Whether a timed game on the board is under way, or is about to be.
    pub fn needs_screen(&self) -> bool {
        let seat = self.room().and_then(|room| room.seat.as_ref());
        seat.is_some_and(|seat| match seat.runner() {
            Some(_) => seat.grace_left() != Some(0),
            None => self.clock().is_some() && !seat.is_over() && self.is_friend_here(),
        })
    }
}
