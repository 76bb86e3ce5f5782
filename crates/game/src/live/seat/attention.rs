//! What the other seat has done that this one's player has yet to see or to answer.

use serde::{Deserialize, Serialize};

use super::Seat;
use crate::Millis;
use crate::live::state::Greeting;

/// How long the player has to have had something before their eyes.
const LOOK_MS: Millis = 6000;

/// An answer of the other seat's, which the board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    DrawDeclined,
    TakebackGranted,
    TakebackRefused,
}

/// Why a game needs its player, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Call {
    Seat,
    Draw,
    Takeback,
    Turn,
    Result,
    Rematch,
    Greeting,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seen {
    /// The other seat's count of them.
    pub greetings: u32,
    /// One for the result, and one more for each change of the other seat's wish to play again.
    pub end: u32,
}

impl Seat {
    /// The player has had the board before their eyes for this long.
    pub(in crate::live) fn look(&mut self, time: Millis) {
        self.seen.end = self.seen.end.max(self.end_to_see());
        self.greeted_for += time;
        let news = self.news.map(|(news, looked)| (news, looked + time));
        self.news = news.filter(|&(_, looked)| looked < LOOK_MS);
    }

    /// The player has acted, or has turned away. A greeting stays until then.
    pub(in crate::live) fn move_on(&mut self) {
        if self.greeted_for >= LOOK_MS / 3 {
            self.seen.greetings = self.theirs.claims.greetings.0;
        }
    }

    pub fn news(&self) -> Option<News> {
        self.news.map(|(news, _)| news).filter(|_| !self.is_over())
    }

    pub fn greeting(&self) -> Option<Greeting> {
        let (count, last) = self.theirs.claims.greetings;
        (count > self.seen.greetings).then_some(last)
    }

    fn end_to_see(&self) -> u32 {
        if self.is_over() { self.theirs.claims.nexts.saturating_add(1) } else { 0 }
    }

    pub(super) fn has_unseen_end(&self) -> bool {
        self.seen.end < self.end_to_see()
    }

    pub(in crate::live) fn call(&self) -> Option<Call> {
        let calls = [
            (self.standing_offer() == Some(self.side().opponent()), Call::Draw),
            (self.is_asked_takeback(), Call::Takeback),
            (self.is_to_move() && !self.is_unused(), Call::Turn),
            (self.is_over() && self.seen.end == 0, Call::Result),
            (self.friend_wants_next() && !self.wants_next(), Call::Rematch),
            (self.greeting().is_some(), Call::Greeting),
        ];
        calls.into_iter().find_map(|(holds, call)| holds.then_some(call))
    }
}
