//! One page's live play: its rooms and relays, kept in step with the board and with storage.

mod board;
mod relaying;
mod saving;
mod timing;

use std::rc::Rc;

use super::keys::{Invitation, Key, Random};
use super::profile::Profile;
use super::relay::{Command, Relay};
use super::room::Room;
use super::seat::Seat;
use super::state::Greeting;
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
    /// Takes back its own request: for a takeback, a draw, the next game or a seat.
    Cancel,
    Greet(Greeting),
    Name(String),
    /// Takes the free seat.
    Join,
    /// Asks for the seat that this key holds.
    AskForSeat(Key),
    /// Grants or refuses this key's request for the other seat.
    AnswerAsker(Key, bool),
    /// What the other seat has from this player by link is indeed theirs.
    OwnUp,
    /// The game is about to be deleted.
    Leave,
}

/// How much of the board the player can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    Looking,
    /// A dialog covers it, or the page has only just been hidden.
    Near,
    Away,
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
    /// Its game was deleted, and the other seat has yet to hear that.
    is_left: bool,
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
    /// The stored seats of deleted games, as it last read them, with their text.
    left: (String, Vec<Seat>),
    attention: Attention,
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
            left: Default::default(),
            attention: Attention::Near,
            now,
            uptime: 0,
            skew: 0,
            ask_time_at: 0,
            effects: Vec::new(),
        };
        for game in stored::followed(&*device.store, now) {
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

    /// The name that the person last gave in a live game.
    pub fn name(&self) -> &str {
        &self.profile.name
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
                is_left: false,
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

    pub fn wish(&mut self, wish: Wish, now: Millis) {
        self.pass_time(now);
        if let Wish::Name(name) = &wish {
            self.profile.rename(&*self.store, name);
        }
        let is_connected = self.reach() == Reach::Connected;
        self.follow_storage();
        let is_shown = |visit: &&mut Visit| Some(visit.room.invitation) == self.shown;
        let Some(visit) = self.visits.iter_mut().find(is_shown) else { return };
        visit.is_wanted = true;
        visit.is_left |= wish == Wish::Leave;
        let room = &mut visit.room;
        match (wish, &mut room.seat) {
            (Wish::Join, None) => room.join(&self.profile, now),
            (Wish::AskForSeat(holder), None) => room.ask(Some(holder), &self.profile),
            (Wish::Cancel, None) => room.ask(None, &self.profile),
            (_, None) | (Wish::Join | Wish::AskForSeat(_), _) => {}
            // What the other seat has done may be waiting on a relay that is out of reach.
            (Wish::ClaimTime | Wish::AnswerAsker(..), _) if !is_connected => {}
            (Wish::AnswerAsker(asker, is_granted), _) => {
                room.answer(asker, is_granted, &self.random)
            }
            (Wish::OwnUp, _) => room.own_up(now),
            (Wish::ClaimTime, Some(seat)) => seat.claim_time(now),
            (Wish::Takeback, Some(seat)) => seat.ask_takeback(),
            (Wish::AnswerTakeback(is_granted), Some(seat)) => seat.answer_takeback(is_granted, now),
            (Wish::Next, Some(seat)) => seat.want_next(now),
            (Wish::Cancel, Some(seat)) => seat.cancel(),
            (Wish::Greet(greeting), Some(seat)) => seat.greet(greeting),
            (Wish::Name(name), Some(seat)) => seat.rename(&name),
            (Wish::Leave, Some(seat)) => seat.leave(now),
        }
    }

    /// Does what is due, after any of the calls above and a few times a second.
    pub fn poll(&mut self, attention: Attention, now: Millis) -> Vec<Effect> {
        self.pass_time(now);
        self.attention = attention;
        self.follow_storage();
        for index in 0..self.visits.len() {
            self.settle(index);
            self.keep(index);
        }
        self.tend_relays();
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
