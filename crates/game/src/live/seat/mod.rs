//! One player's side of a room: its own state, and the last that it admitted of the other's.

mod asking;
mod attention;
mod hearing;
mod holders;
mod record;
mod time;

use rules::{BySide, Game, Outcome, Side};

pub use self::attention::{Call, News, Seen};
pub use self::record::{CHECKPOINT_MS, Record};
use self::time::Clocks;
#[cfg(test)]
pub(super) use self::time::GRACE_MS;
use super::charter::UNTIMED_TURNS;
use super::keys::Signer;
use super::state::{Greeting, State, tidy_name};
use crate::people::PersonId;
use crate::replica::{self, Counts, Replica};
use crate::session::Live;
use crate::{Clock, GameId, Millis, Player, SavedGame, Seats, Session};

#[derive(Clone, Debug)]
pub struct Seat {
    /// Who sits in it.
    pub(super) person: PersonId,
    pub(super) signer: Signer,
    pub(super) mine: State,
    pub(super) theirs: State,
    /// When the game last changed here.
    since: Millis,
    /// The counter of its latest state that a relay has taken.
    sent: u32,
    clocks: Clocks,
    seen: Seen,
    /// The game that it has left for the next, until that is stored as it ended.
    pub(super) finished: Option<Box<Session>>,
    /// With how long the player has looked at it, as for the last greeting.
    news: Option<(News, Millis)>,
    greeted_for: Millis,
}

impl Seat {
    /// It has heard nothing of the other seat yet.
    pub(super) fn new(person: PersonId, signer: Signer, mine: State, now: Millis) -> Self {
        Self {
            person,
            signer,
            theirs: State::blank(&mine.charter),
            clocks: Clocks::new(mine.charter.full_time(), false, false),
            mine,
            since: now,
            sent: 0,
            seen: Seen::default(),
            finished: None,
            news: None,
            greeted_for: 0,
        }
    }

    pub fn side(&self) -> Side {
        self.mine.side_of(self.signer.key)
    }

    pub fn game(&self) -> &Game {
        self.mine.game()
    }

    pub fn game_id(&self) -> GameId {
        self.mine.charter.invitation.game(self.mine.claims.round)
    }

    pub fn name(&self) -> &str {
        &self.mine.claims.name
    }

    pub fn friends_name(&self) -> &str {
        &self.theirs.claims.name
    }

    pub fn is_over(&self) -> bool {
        self.mine.outcome().is_some()
    }

    pub fn is_to_move(&self) -> bool {
        !self.is_over() && self.mine.game().position().side_to_move() == self.side()
    }

    /// Whether a relay has all that it has to say.
    pub fn is_sent(&self) -> bool {
        self.sent >= self.mine.claims.counter
    }

    /// Whether its game is one of a match that nobody has won yet.
    pub fn is_in_match(&self) -> bool {
        self.mine.series().is_some_and(|series| series.winner(self.mine.outcome()).is_none())
    }

    /// Whether either player still has to hear from the other.
    pub(super) fn is_unfinished(&self) -> bool {
        !self.is_over()
            || !self.is_sent()
            || self.has_unseen_end()
            || !self.is_waiting() && (self.is_in_match() || self.wants_next())
    }

    pub fn changed_at(&self) -> Millis {
        self.since
    }

    /// The other seat has to hear of what has changed.
    pub(super) fn tell(&mut self) {
        self.mine.claims.counter = self.mine.claims.counter.saturating_add(1);
    }

    /// A name that could change at will would be a way to chat.
    pub fn may_rename(&self) -> bool {
        may_rename(&self.mine)
    }

    pub(super) fn rename(&mut self, name: &str) {
        if self.may_rename() && self.name() != tidy_name(name) {
            self.mine.claims.name = tidy_name(name);
            self.tell();
        }
    }

    pub(super) fn greet(&mut self, greeting: Greeting) {
        self.move_on();
        self.mine.claims.greetings = (self.mine.claims.greetings.0.saturating_add(1), greeting);
        self.tell();
    }

    /// Takes in what the page has made of the game: a turn, an offer, an ending, or a link's news.
    pub(super) fn follow(&mut self, local: &Replica, at: Millis) {
        // A link can take a turn back unasked, which nobody may do in a live game.
        let local = Replica { counts: Counts { retakes: 0, ..local.counts }, ..local.clone() };
        let joined = replica::join(&self.mine.replica, &local);
        let has_opening =
            |joined: &Replica| joined.game.turns().starts_with(self.mine.charter.opening.turns());
        let Some(joined) =
            joined.filter(|joined| *joined != self.mine.replica && has_opening(joined))
        else {
            return;
        };
        self.take_game(joined, at);
    }

    fn take_game(&mut self, joined: Replica, at: Millis) {
        if let (None, Some(ending)) = (self.mine.replica.ending, joined.ending) {
            self.declare(ending, &joined);
        }
        if joined.game != *self.mine.game() {
            // Playing on is an answer.
            self.mine.claims.answers = self.theirs.claims.asks.0.max(self.mine.claims.answers);
        }
        self.change_game(joined, at);
        self.move_on();
        self.tell();
    }

    fn end(&mut self, ending: Outcome, now: Millis) {
        if !self.is_over() {
            self.follow(&Replica { ending: Some(ending), ..self.mine.replica.clone() }, now);
        }
    }

    fn declare(&mut self, ending: Outcome, replica: &Replica) {
        self.mine.claims.declared.get_or_insert((ending, replica.game.turns().len() as u16));
    }

    /// The game for the page and for storage.
    pub(super) fn session(&self) -> Session {
        let (invitation, side) = (self.mine.charter.invitation, self.side());
        let live = Live {
            invitation: invitation.to_string(),
            record: self.record(),
            handovers: self.mine.seating.handovers(),
            is_unused: self.is_unused(),
        };
        let names = BySide::from_fn(|of| {
            if of == side { self.name() } else { self.friends_name() }.to_owned()
        });
        let saved = SavedGame {
            id: self.game_id(),
            names,
            seats: Seats::new(side, Player::Person(self.person), Player::Friend),
            played_at: self.since,
            ..self.mine.replica.clone().into_saved()
        };
        let clock = self.clock(0).map(|clock| Clock { running: None, ..clock });
        Session::of_room(live, saved, self.mine.series(), clock)
    }
}

fn may_rename(state: &State) -> bool {
    let turns = state.game().turns().len() - state.charter.opening.turns().len();
    state.claims.name.is_empty()
        || (state.claims.round, state.replica.counts.rewinds) == (0, 0) && turns < UNTIMED_TURNS
}
