//! One invitation's games, and this device's part in them: to sit or to watch.

use super::attendance::Attendance;
use super::keys::{Invitation, Key, Signer};
use super::message::{MOST_TURNS, State};
use super::profile::Profile;
use super::seat::Seat;
use super::watch;
use crate::people::PersonId;
use crate::{GameId, Millis, Session, replica};

/// The strangers who ask for the free seat that are kept in mind.
const MOST_CLAIMANTS: usize = 8;

pub struct Room {
    pub invitation: Invitation,
    pub seat: Option<Seat>,
    /// Each key's latest state, in the order in which the keys first spoke.
    heard: Vec<(Key, State)>,
    /// A person's key, once the charter is known.
    signer: Option<(PersonId, Signer)>,
    is_watching: bool,
    /// The other seat's latest state was refused.
    pub is_disputed: bool,
    /// A seat speaks a later version of the protocol.
    pub is_newer: bool,
    pub(super) attendance: Attendance,
}

impl Room {
    pub(super) fn new(invitation: Invitation, visit: u32) -> Self {
        Self {
            invitation,
            seat: None,
            heard: Vec::new(),
            signer: None,
            is_watching: false,
            is_disputed: false,
            is_newer: false,
            attendance: Attendance::new(visit),
        }
    }

    fn state_of(&self, key: Key) -> Option<&State> {
        self.heard.iter().find(|(author, _)| *author == key).map(|(_, state)| state)
    }

    fn host(&self) -> Option<Key> {
        let any = self
            .seat
            .as_ref()
            .map(|seat| &seat.mine)
            .or(self.heard.first().map(|(_, state)| state));
        any.map(|state| state.charter.deed.host)
    }

    fn hosts_state(&self) -> Option<&State> {
        self.state_of(self.host()?)
    }

    /// Whether the host has been heard.
    pub fn is_found(&self) -> bool {
        self.seat.is_some() || self.hosts_state().is_some()
    }

    /// The only keys that matter, once both seats are taken. Until then, anyone may speak.
    pub(super) fn authors(&self) -> Vec<Key> {
        let both = match &self.seat {
            Some(seat) => seat.opponent().map(|friend| [seat.signer.key, friend]),
            None => self
                .hosts_state()
                .and_then(|host| Some([host.charter.deed.host, host.claims.opponent?])),
        };
        both.into_iter().flatten().collect()
    }

    pub(super) fn is_friend(&self, key: Key) -> bool {
        self.seat.as_ref().is_some_and(|seat| seat.opponent() == Some(key))
    }

    /// The counter of the latest state that has come from the other seat, admitted or not.
    pub(super) fn friends_counter(&self) -> u32 {
        let Some(seat) = &self.seat else { return 0 };
        let heard = seat.opponent().and_then(|friend| self.state_of(friend));
        heard.map_or(0, |state| state.claims.counter).max(seat.theirs.claims.counter)
    }

    pub fn is_too_long(&self) -> bool {
        self.seat.as_ref().is_some_and(|seat| seat.mine.game().turns().len() > MOST_TURNS)
    }

    pub(super) fn hear_newer(&mut self, author: Key) {
        self.is_newer |= !self.is_found() || self.authors().contains(&author);
    }

    pub(super) fn hear(&mut self, author: Key, state: State, now: Millis) {
        let (host, authors) = (state.charter.deed.host, self.authors());
        let may_speak = author == host
            || authors.contains(&author)
            || authors.is_empty()
                && state.claims.opponent == Some(host)
                && self.heard.len() <= MOST_CLAIMANTS;
        if state.charter.invitation != self.invitation || !may_speak {
            return;
        }
        if let Some(seat) = self.seat.as_mut().filter(|seat| seat.signer.key == author) {
            seat.hear_own(&state, now);
            seat.note_sent(state.claims.counter, now);
        }
        match self.heard.iter_mut().find(|(key, _)| *key == author) {
            Some((_, known)) if known.claims.counter >= state.claims.counter => {}
            Some((_, known)) => *known = state,
            None => self.heard.push((author, state)),
        }
    }

    /// Takes in its game as the page or storage has it.
    pub(super) fn follow(&mut self, session: &Session, stored: Option<&Seat>, now: Millis) {
        self.is_watching |= watch::progress_of(&session.live().record).is_some();
        if let Some(stored) =
            stored.filter(|stored| stored.mine.charter.invitation == self.invitation)
        {
            match &mut self.seat {
                Some(seat) if seat.signer == stored.signer => seat.catch_up(stored, now),
                Some(_) => return,
                None => self.seat = Some(stored.clone()),
            }
        }
        let id = self.game_id();
        if let Some(seat) = self.seat.as_mut().filter(|seat| {
            id == Some(session.saved().id) && session.seats().own_side() == Some(seat.side())
        }) {
            seat.follow(
                &session.replica(),
                session.saved().played_at.max(seat.changed_at()).min(now),
            );
        }
    }

    /// Draws the conclusions of what it has heard. `has_heard_all` says that the relays have given
    /// what they keep, so that a seat that seems free may be asked for.
    pub(super) fn settle(&mut self, profile: &Profile, has_heard_all: bool, now: Millis) {
        if self.seat.is_none() {
            self.seat = self.find_seat(profile, has_heard_all, now);
        }
        let Some(mut seat) = self.seat.take() else { return };
        let host = seat.mine.charter.deed.host;
        for (author, state) in self.heard.iter().filter(|(author, _)| *author != host) {
            seat.welcome(*author, state, now);
        }
        if let Some(said) = seat.opponent().and_then(|friend| self.state_of(friend)) {
            let names_another = said.claims.opponent.is_some_and(|key| key != seat.signer.key);
            if names_another && seat.theirs.claims.opponent.is_none() {
                self.is_watching = true;
                return;
            }
            self.is_disputed = names_another || !seat.hear_friend(said, now);
        }
        seat.watch_own_clock(now);
        self.seat = Some(seat);
    }

    fn find_seat(&mut self, profile: &Profile, has_heard_all: bool, now: Millis) -> Option<Seat> {
        let host = self.hosts_state()?.clone();
        self.signer.take_if(|(person, _)| *person != profile.person);
        let derive = || (profile.person, profile.signer(&host.charter.deed.nonce));
        let (_, signer) = *self.signer.get_or_insert_with(derive);
        let is_free = host.claims.opponent.is_none_or(|guest| guest == signer.key);
        let mut seat = Seat::new(profile.person, signer, State::blank(&host.charter), now);
        match self.state_of(signer.key) {
            // This device sat here before, and has lost its stored game.
            Some(own) if seat.is_host() || is_free => {
                seat.hear_own(own, now);
                seat.note_sent(own.claims.counter, now);
            }
            _ if !has_heard_all && is_free || self.is_watching => return None,
            None if is_free && self.heard.len() == 1 => seat.sit_down(&profile.name),
            _ => {
                self.is_watching = true;
                return None;
            }
        }
        Some(seat)
    }

    /// The identity of the game that its seat is at.
    pub(crate) fn game_id(&self) -> Option<GameId> {
        self.seat.as_ref().map(|seat| self.invitation.game(seat.mine.claims.round))
    }

    /// Its latest game, unless `known` and its `stored` seat have all of that.
    pub(super) fn news_for(
        &self,
        known: Option<(&Session, Option<&Seat>)>,
        now: Millis,
    ) -> Option<Session> {
        if let Some(seat) = &self.seat {
            let is_known = known.is_some_and(|(session, stored)| {
                stored.is_some_and(|stored| {
                    stored.signer == seat.signer && stored.progress() == seat.progress()
                }) && session.replica() == seat.mine.replica
            });
            return (!is_known).then(|| seat.session(now));
        }
        let host = self.hosts_state().filter(|_| self.is_watching)?;
        let latest =
            watch::session(host, host.claims.opponent.and_then(|guest| self.state_of(guest)), now)?;
        let progress = |session: &Session| watch::progress_of(&session.live().record);
        let Some((known, _)) = known.filter(|(known, _)| progress(known).is_some()) else {
            return Some(latest);
        };
        // A seat cannot show another turn in place of one that was seen.
        let goes_on = known.saved().id != latest.saved().id
            || replica::join(&known.replica(), &latest.replica()).is_some();
        (goes_on && progress(known) < progress(&latest)).then_some(latest)
    }
}
