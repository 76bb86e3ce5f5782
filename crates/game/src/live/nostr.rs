//! Nostr's frames (NIP-01), with each message signed and encrypted. See `docs/internals/live-protocol.md`.

use std::collections::VecDeque;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305, XNonce};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::keys::{Invitation, Key, Random};
use super::message::{Message, VERSION};
use super::relay::{Command, Incoming, Interest};
use super::version_1;

/// Addressable, so a relay keeps each author's latest. No NIP assigns either of these two.
const STATE_KIND: u16 = 36_924;
/// Ephemeral, so relays pass it on and do not keep it.
const PRESENCE_KIND: u16 = 26_924;
/// NIP-78's, which relays may refuse to serve.
const VERSION_1_KIND: u16 = 30_078;
/// Longer frames are dropped unread.
pub const LONGEST_FRAME: usize = 5000;
/// Messages are padded to a multiple, so that their length tells little.
const PADDING: usize = 256;
const SHORTEST: usize = 2 * PADDING;
/// In characters, of a relay's reason for a refusal.
const LONGEST_REASON: usize = 120;
const NONCE_BYTES: usize = 24;
const MOST_STORED_STATES: usize = 20;
/// Every relay sends each event, whose signature need be checked only once.
const CHECKED_KEPT: usize = 32;

#[derive(Serialize, Deserialize)]
struct Event {
    #[serde(with = "hex")]
    id: [u8; 32],
    #[serde(with = "hex")]
    pubkey: [u8; 32],
    created_at: u64,
    kind: u16,
    tags: Vec<Vec<String>>,
    content: String,
    #[serde(with = "hex")]
    sig: [u8; 64],
}

impl Event {
    fn hash(&self) -> [u8; 32] {
        let Self { pubkey, created_at, kind, tags, content, .. } = self;
        Sha256::digest(json!([0, hex::encode(pubkey), created_at, kind, tags, content]).to_string())
            .into()
    }

    /// What the encryption is bound to, so that nobody can sign another's words as their own.
    fn context(&self) -> Vec<u8> {
        [&self.pubkey[..], &self.kind.to_be_bytes()].concat()
    }
}

fn cipher(invitation: Invitation) -> XChaCha20Poly1305 {
    XChaCha20Poly1305::new(&invitation.cipher_key().into())
}

/// The subscription to a room's states has the whole tag for its id, and the others a part of it.
/// They are apart since some relays keep signs of life for a while and apply one limit to all
/// filters, and some close a subscription that names the kind of version 1.
fn subscriptions(invitation: Invitation, interest: &Interest) -> Vec<(String, Vec<Value>)> {
    let tag = invitation.tag();
    let anyones = |kind, limit| json!({ "kinds": [kind], "#d": [tag], "limit": limit });
    // Anyone may ask for a seat or come to one, but cannot crowd out those who are known to have it.
    let states = |kind| {
        let mut seated = anyones(kind, MOST_STORED_STATES);
        seated["authors"] = interest.authors.iter().map(|key| hex::encode(key.0)).collect();
        let seated = (!interest.authors.is_empty()).then_some(seated);
        seated.into_iter().chain([anyones(kind, MOST_STORED_STATES)]).collect()
    };
    // The states come last, as the end of those stands for the end of all.
    let all = [
        (interest.has_signs, 32, vec![anyones(PRESENCE_KIND, 1)]),
        (interest.has_version_1, 48, states(VERSION_1_KIND)),
        (true, tag.len(), states(STATE_KIND)),
    ];
    let wanted = all.into_iter().filter(|(is_wanted, ..)| *is_wanted);
    wanted.map(|(_, length, filters)| (tag[..length].to_owned(), filters)).collect()
}

fn reason(rest: &[Value]) -> String {
    rest.first().and_then(Value::as_str).unwrap_or_default().chars().take(LONGEST_REASON).collect()
}

pub struct Codec {
    random: Random,
    /// The rooms that it has subscribed to, by their tags.
    rooms: Vec<(String, Invitation)>,
    checked: VecDeque<[u8; 32]>,
    /// Every relay gets the same event, which need be signed only once.
    last: Option<(Command, String)>,
}

impl Codec {
    pub fn new(random: Random) -> Self {
        Self { random, rooms: Vec::new(), checked: VecDeque::new(), last: None }
    }

    /// The frames for a command. One about the socket itself has none.
    pub fn write(&mut self, command: &Command) -> Vec<String> {
        match command {
            Command::Connect | Command::Disconnect => Vec::new(),
            Command::Subscribe(invitation, interest) => {
                self.rooms.retain(|(_, known)| known != invitation);
                self.rooms.push((invitation.tag(), *invitation));
                let request = |(id, filters): (String, Vec<Value>)| {
                    Value::from_iter([json!("REQ"), json!(id)].into_iter().chain(filters))
                        .to_string()
                };
                subscriptions(*invitation, interest).into_iter().map(request).collect()
            }
            Command::Unsubscribe(invitation, interest) => {
                let open = subscriptions(*invitation, interest).into_iter();
                open.map(|(id, _)| json!(["CLOSE", id]).to_string()).collect()
            }
            Command::Publish(..) => {
                if self.last.as_ref().is_none_or(|(last, _)| last != command) {
                    self.last = self
                        .seal(command, |_| ())
                        .map(|event| (command.clone(), json!(["EVENT", event]).to_string()));
                }
                self.last.iter().map(|(_, frame)| frame.clone()).collect()
            }
        }
    }

    fn seal(&mut self, command: &Command, tamper: impl FnOnce(&mut Vec<u8>)) -> Option<Event> {
        let &Command::Publish(invitation, signer, created_at, ref message) = command else {
            return None;
        };
        let kind = match message {
            Message::Presence(..) => PRESENCE_KIND,
            Message::Newer => VERSION_1_KIND,
            Message::State(..) | Message::Request(_) => STATE_KIND,
        };
        let mut plain = message.bytes();
        tamper(&mut plain);
        plain.resize(plain.len().max(SHORTEST).next_multiple_of(PADDING), 0);
        let tags = vec![vec!["d".to_owned(), invitation.tag()]];
        let mut event = Event {
            id: [0; 32],
            pubkey: signer.key.0,
            created_at,
            kind,
            tags,
            content: String::new(),
            sig: [0; 64],
        };
        let nonce = XNonce::try_from(&(self.random)()[..NONCE_BYTES]).ok()?;
        let sealed = cipher(invitation)
            .encrypt(&nonce, Payload { msg: &plain, aad: &event.context() })
            .ok()?;
        event.content = STANDARD.encode([&nonce[..], &sealed].concat());
        event.id = event.hash();
        event.sig = signer.sign(&event.id, &self.random)?;
        self.note_checked(event.id);
        Some(event)
    }

    fn note_checked(&mut self, id: [u8; 32]) {
        self.checked.push_front(id);
        self.checked.truncate(CHECKED_KEPT);
    }

    /// Whatever is not understood, or not genuine, is [`Incoming::Other`].
    pub fn read(&mut self, frame: &str) -> Incoming {
        let parts =
            (frame.len() <= LONGEST_FRAME).then(|| serde_json::from_str::<Vec<Value>>(frame).ok());
        parts.flatten().and_then(|parts| self.understand(&parts)).unwrap_or(Incoming::Other)
    }

    fn understand(&mut self, parts: &[Value]) -> Option<Incoming> {
        let room = |id: &Value| Some(self.rooms.iter().find(|(tag, _)| id == tag)?.1);
        match (parts.first()?.as_str()?, &parts[1..]) {
            ("EVENT", [id, event, ..]) => {
                let id = id.as_str().filter(|id| id.len() >= 32)?;
                let (_, room) = self.rooms.iter().find(|(tag, _)| tag.starts_with(id))?;
                self.open(*room, Event::deserialize(event).ok()?)
            }
            ("EOSE", [id, ..]) => room(id).map(Incoming::CaughtUp),
            ("CLOSED", [id, rest @ ..]) => Some(Incoming::Unsubscribed(room(id)?, reason(rest))),
            ("OK", [_, Value::Bool(false), rest @ ..]) => Some(Incoming::Refused(reason(rest))),
            _ => None,
        }
    }

    /// The cheap checks come first: without the invitation, nobody can make it check a signature.
    fn open(&mut self, invitation: Invitation, event: Event) -> Option<Incoming> {
        let sealed = STANDARD.decode(&event.content).ok()?;
        let (nonce, msg) = sealed.split_first_chunk::<NONCE_BYTES>()?;
        let plain = cipher(invitation)
            .decrypt(nonce.into(), Payload { msg, aad: &event.context() })
            .ok()?;
        if event.hash() != event.id {
            return None;
        }
        let author = Key(event.pubkey);
        if !self.checked.contains(&event.id) {
            author.has_signed(&event.id, &event.sig).then_some(())?;
            self.note_checked(event.id);
        }
        let message = match (plain.split_first()?, event.kind) {
            ((1, body), VERSION_1_KIND) => version_1::message(body, author)?,
            ((&VERSION, body), STATE_KIND | PRESENCE_KIND) => Message::read(body)?,
            ((&version, _), STATE_KIND) if version > VERSION => Message::Newer,
            _ => return None,
        };
        Some(Incoming::Event(invitation, author, event.created_at, message))
    }

    /// For tests and fuzzing: the frame in which a relay passes on what a command publishes, after
    /// a hostile seat has changed the message's bytes.
    pub fn passed_on(
        &mut self,
        command: &Command,
        tamper: impl FnOnce(&mut Vec<u8>),
    ) -> Option<String> {
        let event = self.seal(command, tamper)?;
        Some(json!(["EVENT", event.tags[0][1], event]).to_string())
    }
}
