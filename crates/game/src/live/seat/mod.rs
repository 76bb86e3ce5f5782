//! One player's side of a room: its own state, and the last that it admitted of the other's.

mod hearing;
mod record;
mod time;

use rules::{BySide, Outcome, Side};

#[cfg(test)]
pub(super) use self::time::GRACE_MS;
use super::charter::UNTIMED_TURNS;
use super::keys::{Key, Signer};
use super::message::{Greeting, State, tidy_name};
use crate::people::PersonId;
use crate::replica::{self, Counts, Replica};
use crate::session::Live;
use crate::{Millis, Player, SavedGame, Seats, Session};

/// A takeback goes back to the asker's last turn, which the turns of each side may have followed.
const RUNS_TAKEN_BACK: usize = 3;

/// What the other seat has done that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Greeting(Greeting),
    DrawDeclined,
    TakebackGranted,
    TakebackRefused,
}

#[derive(Clone, Debug)]
pub struct Seat {
    /// Who sits in it.
    pub(super) person: PersonId,
    pub(super) signer: Signer,
    pub(super) mine: State,
    pub(super) theirs: State,
    /// When the game last changed here, or its last turn reached a relay.
    since: Millis,
    /// The counter of its latest state that a relay has taken.
    sent: u32,
    is_turn_unsent: bool,
    /// The game that it has left for the next, until that is stored as it ended.
    pub(super) finished: Option<Box<Session>>,
    /// With the moment at which it came.
    pub news: Option<(News, Millis)>,
}

impl Seat {
    /// It has said nothing yet.
    pub(super) fn new(person: PersonId, signer: Signer, blank: State, now: Millis) -> Self {
        Self {
            person,
            signer,
            theirs: blank.clone(),
            mine: blank,
            since: now,
            sent: 0,
            is_turn_unsent: false,
            finished: None,
            news: None,
        }
    }

    pub fn side(&self) -> Side {
        self.mine.charter.side_of(self.signer.key, self.mine.claims.round)
    }

    pub(super) fn is_host(&self) -> bool {
        self.signer.key == self.mine.charter.deed.host
    }

    pub(super) fn opponent(&self) -> Option<Key> {
        self.mine.claims.opponent
    }

    /// Whether the other seat is still free.
    pub fn is_waiting(&self) -> bool {
        self.opponent().is_none()
    }

    pub fn name(&self) -> &str {
        &self.mine.claims.name
    }

    pub(crate) fn friends_name(&self) -> &str {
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

    /// Whether either seat still has to hear from the other.
    pub(super) fn is_unfinished(&self) -> bool {
        !self.is_over()
            || !self.is_sent()
            || !self.is_waiting() && (self.is_in_match() || self.wants_next())
    }

    pub(super) fn changed_at(&self) -> Millis {
        self.since
    }

    /// The other seat has to hear of what has changed.
    fn tell(&mut self) {
        self.mine.claims.counter = self.mine.claims.counter.saturating_add(1);
    }

    /// Opens the room, or asks its host for the free seat.
    pub(super) fn sit_down(&mut self, name: &str) {
        self.mine.claims.opponent = (!self.is_host()).then_some(self.mine.charter.deed.host);
        self.mine.claims.name = tidy_name(name);
        self.tell();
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
        if let (None, Some(ending)) = (self.mine.replica.ending, joined.ending) {
            self.declare(ending, &joined);
        }
        if joined.game != *self.mine.game() {
            // Playing on is an answer.
            self.mine.claims.answers = self.theirs.claims.asks.0.max(self.mine.claims.answers);
        }
        self.change_game(joined, at);
        self.tell();
    }

    fn declare(&mut self, ending: Outcome, replica: &Replica) {
        self.mine.claims.declared.get_or_insert((ending, replica.game.turns().len() as u16));
    }

    /// Whether it waits for the answer to its own request.
    pub fn has_asked_takeback(&self) -> bool {
        !self.is_over() && self.mine.claims.asks.0 > self.theirs.claims.answers
    }

    pub fn is_asked_takeback(&self) -> bool {
        !self.is_over() && self.theirs.claims.asks.0 > self.mine.claims.answers
    }

    /// The plies of this room's own turns at which a side was to move, the last first.
    fn turns_of(&self, side: Side) -> impl Iterator<Item = usize> {
        let (game, first) = (self.mine.game(), self.mine.charter.opening.turns().len());
        let played = game.positions().get(first..game.turns().len()).unwrap_or_default();
        let runs = played.chunk_by(|a, b| a.side_to_move() == b.side_to_move());
        let count = runs.rev().take(RUNS_TAKEN_BACK).map(<[_]>::len).sum();
        let recent = (first..game.turns().len()).rev().take(count);
        recent.filter(move |&ply| game.positions()[ply].side_to_move() == side)
    }

    pub(super) fn ask_takeback(&mut self) {
        let is_free = !(self.is_over()
            || self.is_waiting()
            || self.has_asked_takeback()
            || self.is_asked_takeback());
        let last_turn = self.turns_of(self.side()).next();
        if let Some(ply) = last_turn.filter(|_| is_free) {
            self.mine.claims.asks = (self.mine.claims.asks.0.saturating_add(1), ply as u16);
            self.tell();
        }
    }

    pub(super) fn answer_takeback(&mut self, is_granted: bool, now: Millis) {
        if !self.is_asked_takeback() {
            return;
        }
        let (asks, ply) = self.theirs.claims.asks;
        if is_granted && self.turns_of(self.side().opponent()).any(|turn| turn == usize::from(ply))
        {
            let mut rewound = self.mine.replica.clone();
            rewound.game.truncate(ply.into());
            rewound.counts.rewinds = rewound.counts.rewinds.saturating_add(1);
            self.change_game(rewound, now);
        }
        self.mine.claims.answers = asks;
        self.tell();
    }

    pub fn wants_next(&self) -> bool {
        self.is_over() && self.mine.claims.wants_next
    }

    pub fn friend_wants_next(&self) -> bool {
        self.is_over() && self.theirs.claims.wants_next
    }

    pub(super) fn want_next(&mut self, now: Millis) {
        if self.is_over() && !self.is_waiting() && !self.wants_next() {
            self.mine.claims.wants_next = true;
            self.tell();
            self.go_on_if_agreed(now);
        }
    }

    /// The next game replaces this one on the relays, so both must have seen the same end of it.
    fn go_on_if_agreed(&mut self, now: Millis) {
        let end = |state: &State| (state.replica.rank(), state.replica.ending);
        if self.wants_next() && self.friend_wants_next() && end(&self.mine) == end(&self.theirs) {
            self.begin_next(now);
        }
    }

    fn begin_next(&mut self, now: Millis) {
        self.finished = Some(Box::new(self.session(now)));
        let series = self.mine.series().map(|series| series.next(self.mine.outcome()));
        let score = series.map_or([1, 0, 0], |next| {
            [next.number, next.earlier_wins.white, next.earlier_wins.black]
        });
        self.begin(self.mine.claims.round.saturating_add(1), score, now);
        self.tell();
    }

    fn begin(&mut self, round: u32, score: [u32; 3], now: Millis) {
        self.mine = self.mine.in_round(round, score);
        self.theirs = self.theirs.in_round(round, score);
        self.since = now;
        self.is_turn_unsent = false;
    }

    /// The game for the page and for storage.
    pub(super) fn session(&self, now: Millis) -> Session {
        let (invitation, side) = (self.mine.charter.invitation, self.side());
        let live = Live { invitation: invitation.to_string(), record: self.record() };
        let names = BySide::from_fn(|of| {
            if of == side { self.name() } else { self.friends_name() }.to_owned()
        });
        let saved = SavedGame {
            id: invitation.game(self.mine.claims.round),
            names,
            seats: Seats::new(side, Player::Person(self.person), Player::Friend),
            played_at: self.since,
            ..self.mine.replica.clone().into_saved()
        };
        Session::of_room(live, saved, self.mine.series(), self.clock(now))
    }
}

fn may_rename(state: &State) -> bool {
    let turns = state.game().turns().len() - state.charter.opening.turns().len();
    state.claims.name.is_empty()
        || (state.claims.round, state.replica.counts.rewinds) == (0, 0) && turns < UNTIMED_TURNS
}
