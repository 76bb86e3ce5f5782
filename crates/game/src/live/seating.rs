//! Which keys hold a room's two seats, and the proof of how they came to them.

use serde::{Deserialize, Serialize};

use super::keys::{Invitation, Key, Random, Signer};
use super::state::tidy_name;

/// One player gives the other's seat to a new key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handover {
    pub replaces: Key,
    pub key: Key,
    /// That of the seat's player, whose new device may not know it.
    pub name: String,
    signature: Vec<u8>,
}

impl Handover {
    fn digest(&self, invitation: Invitation) -> [u8; 32] {
        invitation.digest(&[b"handover", &self.replaces.0, &self.key.0, self.name.as_bytes()])
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    pub first_host: Key,
    /// The host's word settles it. A guest names itself to ask for the free seat.
    pub first_guest: Option<Key>,
    handovers: Vec<Handover>,
}

impl Seating {
    pub fn new(first_host: Key, first_guest: Option<Key>) -> Self {
        Self { first_host, first_guest, handovers: Vec::new() }
    }

    fn successor(&self, first: Key) -> Key {
        let next = |holder, it: &Handover| if it.replaces == holder { it.key } else { holder };
        self.handovers.iter().fold(first, next)
    }

    pub fn host(&self) -> Key {
        self.successor(self.first_host)
    }

    /// The host's key, and then the guest's, if there is one.
    pub fn holders(&self) -> impl Iterator<Item = Key> + use<> {
        [self.host()].into_iter().chain(self.first_guest.map(|guest| self.successor(guest)))
    }

    pub fn has(&self, key: Key) -> bool {
        self.holders().any(|holder| holder == key)
    }

    pub fn opponent_of(&self, key: Key) -> Option<Key> {
        self.holders().find(|&holder| holder != key).filter(|_| self.has(key))
    }

    pub fn handovers(&self) -> u32 {
        self.handovers.len() as u32
    }

    pub fn handover_to(&self, key: Key) -> Option<&Handover> {
        self.handovers.iter().find(|handover| handover.key == key)
    }

    /// Whether it is the same as `earlier`, or has come from it.
    pub fn continues(&self, earlier: &Self) -> bool {
        (earlier.first_guest.is_none() || self.first_guest == earlier.first_guest)
            && self.handovers.starts_with(&earlier.handovers)
    }

    /// Gives the seat opposite the signer's to a key. `None` if nobody sits there.
    pub fn handed_over(
        &self,
        invitation: Invitation,
        (key, name): (Key, &str),
        signer: Signer,
        random: &Random,
    ) -> Option<Self> {
        let replaces = self.opponent_of(signer.key).filter(|_| !self.has_had(key))?;
        let mut handover = Handover { replaces, key, name: name.into(), signature: Vec::new() };
        handover.signature = signer.sign(&handover.digest(invitation), random)?.into();
        let mut next = self.clone();
        next.handovers.push(handover);
        Some(next)
    }

    fn has_had(&self, key: Key) -> bool {
        key == self.first_host || self.first_guest == Some(key) || self.handover_to(key).is_some()
    }

    /// Whether each handover went to a new key, and was signed by whoever then sat opposite.
    pub fn is_genuine(&self, invitation: Invitation) -> bool {
        let mut so_far = Self::new(self.first_host, self.first_guest);
        self.first_guest != Some(self.first_host)
            && self.handovers.iter().all(|handover| {
                let signed =
                    |by: Key| by.has_signed(&handover.digest(invitation), &handover.signature);
                let is_due = !so_far.has_had(handover.key)
                    && handover.name == tidy_name(&handover.name)
                    && so_far.opponent_of(handover.replaces).is_some_and(signed);
                so_far.handovers.push(handover.clone());
                is_due
            })
    }
}

/// Someone with no seat asks for the one that a key holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// It rises with each change.
    pub counter: u32,
    pub replaces: Key,
    pub is_cancelled: bool,
}

impl Request {
    /// What a refusal names it by.
    pub fn token(self, asker: Key) -> u32 {
        asker.number() ^ self.counter
    }
}
