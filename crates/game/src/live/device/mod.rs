//! One page's live play: its rooms and relays, kept in step with the board and with storage.

mod board;
mod relaying;
mod saving;

use std::rc::Rc;

use super::keys::{Invitation, Random};
use super::message::Greeting;
use super::profile::Profile;
use super::relay::{Command, Relay};
use super::room::Room;
use super::stored::{self, SeatedGame};
use crate::people::{self, PersonId};
use crate::storage::{Store, games};
use crate::{Millis, Session};

/// What the player wants of the game on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wish {
    Takeback,
    AnswerTakeback(bool),
    ClaimTime,
    Next,
    Greet(Greeting),
    Name(String),
}

/// What the device asks of the page around it.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// For the relay of this number.
    Relay(usize, Command),
    /// The board is to show this game.
    Show(Box<Session>),
    /// A game that is not on the board has changed in storage.
    Stored,
    /// It wants [`Device::set_time`] from a source that can be trusted.
    AskTime,
}

/// Whether a room's relays carry its turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Its game is long over, and no relay is asked.
    Idle,
    Connecting,
    Connected,
    Unreachable,
}

/// A room, with what the device knows around it.
struct Visit {
    room: Room,
    /// Its game as storage last had it, with the text, which is read once.
    stored: Option<(String, SeatedGame)>,
    /// The player has asked for it during this visit.
    is_wanted: bool,
    /// The last uptime at which a relay was good for it, or it needed none.
    reached_at: Millis,
    began_at: Millis,
    found_at: Option<Millis>,
}

pub struct Device {
    store: Rc<dyn Store>,
    random: Random,
    /// That of whoever would take a new seat.
    profile: Profile,
    visits: Vec<Visit>,
    relays: Vec<Relay>,
    /// The game on the board, as the page last told it.
    board: Option<SeatedGame>,
    /// The room that is on the board, or on its way there.
    shown: Option<Invitation>,
    /// The board's game has to be replaced, if only for its clocks.
    is_board_stale: bool,
    /// The device's clock, and a time that never runs backwards.
    now: Millis,
    uptime: Millis,
    /// What the relays' time is ahead of the device's, in seconds.
    skew: i64,
    ask_time_at: Millis,
    effects: Vec<Effect>,
}

impl Device {
    /// Takes up the stored games that are unfinished.
    pub fn new(store: Rc<dyn Store>, relays: usize, random: Random, now: Millis) -> Self {
        let mut device = Self {
            profile: Profile::open(&*store, people::chosen(&*store), &random),
            store,
            random,
            visits: Vec::new(),
            relays: (0..relays).map(|_| Relay::new()).collect(),
            board: None,
            shown: None,
            is_board_stale: false,
            now,
            uptime: 0,
            skew: 0,
            ask_time_at: 0,
            effects: Vec::new(),
        };
        let is_followed = |game: &SeatedGame| {
            game.seat.as_ref().is_some_and(|seat| stored::is_followed(seat, now))
        };
        for game in stored::with_rooms(&*device.store)
            .into_iter()
            .filter(is_followed)
            .take(stored::MOST_FOLLOWED)
        {
            device.take_up(&game);
        }
        games::note_live_games(&*device.store, !device.visits.is_empty());
        device
    }

    /// Hears who is playing in this tab.
    pub fn hear_person(&mut self, person: PersonId) {
        if person != self.profile.person {
            self.profile = Profile::open(&*self.store, person, &self.random);
        }
    }

    /// Whether a clock runs in any of its seats' games.
    pub fn has_running_clock(&self) -> bool {
        let mut seats = self.visits.iter().filter_map(|visit| visit.room.seat.as_ref());
        seats.any(|seat| seat.runner().is_some())
    }

    fn visit(&mut self, invitation: Invitation) -> &mut Visit {
        let known = self.visits.iter().position(|visit| visit.room.invitation == invitation);
        let index = known.unwrap_or_else(|| {
            let [a, b, c, d, ..] = (self.random)();
            let room = Room::new(invitation, u32::from_be_bytes([a, b, c, d]));
            self.visits.push(Visit {
                room,
                stored: None,
                is_wanted: false,
                reached_at: self.uptime,
                began_at: self.uptime,
                found_at: None,
            });
            self.visits.len() - 1
        });
        &mut self.visits[index]
    }

    fn take_up(&mut self, game: &SeatedGame) {
        let now = self.now;
        if let Some(invitation) = game.invitation() {
            self.visit(invitation).room.follow(&game.session, game.seat.as_ref(), now);
        }
    }

    fn pass_time(&mut self, now: Millis) {
        self.uptime += now.saturating_sub(std::mem::replace(&mut self.now, now));
    }

    pub fn wish(&mut self, wish: Wish, now: Millis) {
        self.pass_time(now);
        if let Wish::Name(name) = &wish {
            self.profile.rename(&*self.store, name);
        }
        let is_connected = self.reach() == Reach::Connected;
        let Some(invitation) = self.room().map(|room| room.invitation) else { return };
        self.follow_storage();
        let visit = self.visit(invitation);
        visit.is_wanted = true;
        let Some(seat) = &mut visit.room.seat else { return };
        match wish {
            Wish::Takeback => seat.ask_takeback(),
            Wish::AnswerTakeback(is_granted) => seat.answer_takeback(is_granted, now),
            // The other side's turn may be waiting on a relay that is out of reach.
            Wish::ClaimTime if is_connected => seat.claim_time(now),
            Wish::ClaimTime => {}
            Wish::Next => seat.want_next(now),
            Wish::Greet(greeting) => seat.greet(greeting),
            Wish::Name(name) => seat.rename(&name),
        }
    }

    /// Does what is due, after any of the calls above and a few times a second. With `is_leaving`,
    /// the other player is told that this one has gone.
    pub fn poll(&mut self, is_leaving: bool, now: Millis) -> Vec<Effect> {
        self.pass_time(now);
        self.follow_storage();
        for index in 0..self.visits.len() {
            self.settle(index);
            self.keep(index);
        }
        self.tend_relays(is_leaving);
        let followed: Vec<bool> = self
            .visits
            .iter()
            .map(|visit| Some(visit.room.invitation) == self.shown || self.needs_relays(visit))
            .collect();
        let mut followed = followed.into_iter();
        self.visits.retain(|_| followed.next() == Some(true));
        std::mem::take(&mut self.effects)
    }
}
