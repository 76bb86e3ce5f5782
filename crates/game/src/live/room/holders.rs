//! Who holds a room's seats, and how this device's person comes to one: by joining, or by asking.

use rules::{Game, Side};

use super::{MOST_STRANGERS, Room};
use crate::live::keys::{Key, Random, Signer};
use crate::live::profile::Profile;
use crate::live::seat::Seat;
use crate::live::seating::{Request, Seating};
use crate::live::state::State;
use crate::{Match, Millis, TimeControl};

/// What someone who opens an invitation is asked to join.
pub struct Offer<'a> {
    pub host: &'a str,
    pub game: &'a Game,
    /// That of whoever joins.
    pub side: Side,
    pub clock: Option<TimeControl>,
    pub series: Option<Match>,
}

/// This device's request for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Asking {
    pub code: u32,
    pub is_refused: bool,
}

impl Room {
    /// The latest that is known. Where states disagree, the first host's word on its guest counts.
    pub(super) fn seating(&self) -> Option<&Seating> {
        if let Some(seat) = &self.seat {
            return Some(&seat.mine.seating);
        }
        let named = self.named_guest();
        let all = self.heard.iter().rev().map(|heard| &heard.state.seating);
        all.filter(|seating| named.is_none() || seating.first_guest == named)
            .max_by_key(|seating| (seating.first_guest.is_some(), seating.handovers()))
    }

    pub(super) fn first_hosts_state(&self) -> Option<&State> {
        let heard = self.heard.iter().find(|it| it.author == it.state.seating.first_host)?;
        Some(&heard.state)
    }

    fn named_guest(&self) -> Option<Key> {
        self.first_hosts_state()?.seating.first_guest
    }

    /// The only keys whose states matter, once both seats are taken. Until then, anyone may speak.
    pub(super) fn authors(&self) -> Vec<Key> {
        let is_settled = match &self.seat {
            Some(seat) => !seat.is_waiting(),
            None => self.named_guest().is_some(),
        };
        self.seating().filter(|_| is_settled).into_iter().flat_map(Seating::holders).collect()
    }

    /// Whether a state is by a key that has a seat, or may be about to.
    pub(super) fn may_speak(&self, author: Key, state: &State) -> bool {
        let (said, known) = (&state.seating, self.seating());
        let is_open = self.authors().is_empty()
            && (self.heard.len() <= MOST_STRANGERS || self.heard_of(author).is_some());
        let is_due = author == said.first_host
            || is_open
            || known.is_some_and(|known| known.first_guest.is_some() && said.continues(known))
            || known.is_some_and(|known| known.has(author) && known.continues(said));
        state.charter.invitation == self.invitation
            && said.has(author)
            && is_due
            && (known == Some(said) || said.is_genuine(self.invitation))
    }

    pub fn is_withdrawn(&self) -> bool {
        self.first_hosts_state().is_some_and(|state| state.claims.is_withdrawn)
    }

    /// While the other seat is free, and the relays have had their say.
    pub fn offer(&self) -> Option<Offer<'_>> {
        let host =
            self.first_hosts_state().filter(|_| self.has_heard_all && self.seat.is_none())?;
        let is_free = self.seating()?.first_guest.is_none()
            && !host.claims.is_withdrawn
            && host.outcome().is_none();
        is_free.then(|| Offer {
            host: &host.claims.name,
            game: host.game(),
            side: host.side_of(host.seating.first_host).opponent(),
            clock: host.charter.clock,
            series: host.charter.series,
        })
    }

    pub(in crate::live) fn join(&mut self, profile: &Profile, now: Millis) {
        if self.offer().is_some()
            && let Some(signer) = self.signer(profile, None)
            && let Some(host) = self.first_hosts_state()
        {
            self.seat =
                Some(Seat::opposite((profile.person, signer, &profile.name), host, None, now));
        }
    }

    /// A person's key, once the charter is known. Making one takes some milliseconds.
    fn signer(&mut self, profile: &Profile, replaces: Option<Key>) -> Option<Signer> {
        let purpose = (profile.person, replaces);
        if let Some(&(_, signer)) = self.signers.iter().find(|(known, _)| *known == purpose) {
            return Some(signer);
        }
        let signer = profile.signer(&self.heard.first()?.state.charter.deed.nonce, replaces);
        self.signers.push((purpose, signer));
        Some(signer)
    }

    /// The seat that a key of this person's holds: one that was granted, or whose game was lost.
    pub(super) fn find_seat(&mut self, profile: &Profile, now: Millis) -> Option<Seat> {
        let is_current = |it: &&Seating| it.handovers() >= self.handovers && !self.is_withdrawn();
        let seating = self.seating().filter(is_current)?.clone();
        let signer = seating.holders().find_map(|holder| {
            let replaces = seating.handover_to(holder).map(|handover| handover.replaces);
            self.signer(profile, replaces).filter(|signer| signer.key == holder)
        })?;
        if let Some(own) = self.heard_of(signer.key) {
            let mut seat = Seat::new(profile.person, signer, own.state.clone(), now);
            seat.hear_reading(own.report.reading, seat.side());
            return Some(seat);
        }
        let name = &seating.handover_to(signer.key).filter(|_| self.has_heard_all)?.name;
        let friend = self.heard_of(seating.opponent_of(signer.key)?)?;
        (friend.state.seating == seating).then(|| {
            Seat::opposite(
                (profile.person, signer, name),
                &friend.state,
                friend.report.reading,
                now,
            )
        })
    }

    /// Whether the seat has gone to another key, or was never this one's.
    pub(super) fn is_ousted(&self, seat: &Seat) -> bool {
        let is_another = |guest| Some(guest) != seat.mine.seating.first_guest;
        !seat.mine.seating.has(seat.signer.key)
            || seat.is_unconfirmed() && self.named_guest().is_some_and(is_another)
            || self.is_withdrawn() && (seat.is_unconfirmed() || seat.is_waiting() && seat.is_sent())
    }

    /// The seats that can be asked for, each with its side and its player's name.
    pub fn taken_seats(&self) -> Vec<(Key, Side, &str)> {
        let is_taken = |seating: &&Seating| self.seat.is_none() && seating.first_guest.is_some();
        let Some(seating) = self.seating().filter(is_taken).filter(|_| !self.is_withdrawn()) else {
            return Vec::new();
        };
        let round = self.heard.iter().map(|heard| heard.state.claims.round).max().unwrap_or(0);
        let seat = |key| {
            let hosts = self.heard.first()?.state.charter.hosts_side(round);
            let own = self.heard_of(key).map(|heard| &heard.state.claims.name);
            let name = own.or(seating.handover_to(key).map(|handover| &handover.name));
            let side = if key == seating.host() { hosts } else { hosts.opponent() };
            Some((key, side, name.map_or("", String::as_str)))
        };
        let mut seats = Vec::from_iter(seating.holders().filter_map(seat));
        seats.sort_by_key(|&(_, side, _)| side as usize);
        seats
    }

    pub(super) fn hear_request(&mut self, author: Key, request: Request) {
        if self.request_of(author).is_none_or(|known| known.counter < request.counter) {
            self.requests.retain(|(key, _)| *key != author);
            self.requests.insert(0, (author, request));
            self.requests.truncate(MOST_STRANGERS);
        }
    }

    pub(super) fn request_of(&self, key: Key) -> Option<Request> {
        self.requests.iter().find(|(author, _)| *author == key).map(|&(_, request)| request)
    }

    /// Asks for the seat that a key holds. Without one, it cancels the request.
    pub(in crate::live) fn ask(&mut self, holder: Option<Key>, profile: &Profile) {
        let replaces = holder.or(self.own_request.map(|(_, request)| request.replaces));
        if let Some(replaces) = replaces
            && let Some(signer) = self.signer(profile, Some(replaces))
        {
            let counter = self.request_of(signer.key).map_or(1, |it| it.counter.saturating_add(1));
            let request = Request { counter, replaces, is_cancelled: holder.is_none() };
            self.hear_request(signer.key, request);
            self.own_request = Some((signer, request));
        }
    }

    /// A request outlasts a reload, as the relays keep it.
    pub(super) fn find_own_request(&mut self, profile: &Profile) {
        let holders = Vec::from_iter(self.taken_seats().iter().map(|&(key, ..)| key));
        self.own_request.take_if(|(_, request)| !holders.contains(&request.replaces));
        for (author, request) in self.requests.clone() {
            let is_later = |(signer, own): (Signer, Request)| {
                signer.key == author && own.counter < request.counter
            };
            if holders.contains(&request.replaces)
                && self.own_request.map_or(!request.is_cancelled, is_later)
                && let Some(signer) = self.signer(profile, Some(request.replaces))
                && signer.key == author
            {
                self.own_request = Some((signer, request));
            }
        }
    }

    pub fn asking(&self) -> Option<Asking> {
        let (signer, request) = self.own_request.filter(|(_, request)| !request.is_cancelled)?;
        let granter = self.heard_of(self.seating()?.opponent_of(request.replaces)?);
        let token = request.token(signer.key);
        let is_refused = granter.is_some_and(|it| it.state.claims.refusals.contains(&token));
        Some(Asking { code: signer.key.code(), is_refused })
    }

    /// Whoever has waited longest for this seat's answer to their request for the other.
    pub fn asker(&self) -> Option<Key> {
        let seat = self.seat.as_ref()?;
        let stands = |&&(key, request): &&(Key, Request)| {
            Some(request.replaces) == seat.opponent()
                && !request.is_cancelled
                && !seat.mine.claims.refusals.contains(&request.token(key))
        };
        self.requests.iter().rev().find(stands).map(|&(key, _)| key)
    }

    pub(in crate::live) fn answer(&mut self, asker: Key, is_granted: bool, random: &Random) {
        let request = self.request_of(asker).filter(|_| self.asker() == Some(asker));
        match (&mut self.seat, request) {
            (Some(seat), Some(_)) if is_granted => {
                seat.hand_over(asker, random);
                self.attendance.forget_friend();
            }
            (Some(seat), Some(request)) => seat.refuse(request.token(asker)),
            _ => {}
        }
    }
}
