//! Reading a state or a stored seat of version 1, which has no handovers and no readings.

use engine::protocol::decode;
use rules::{BySide, Outcome};
use serde::Deserialize;

use super::charter::Deed;
use super::keys::{Key, Signer};
use super::message::{Message, Report};
use super::reading::Reading;
use super::seat::{Record, Seen};
use super::seating::Seating;
use super::state::{Claims, Greeting, State, WrittenState};
use crate::Millis;

#[derive(Deserialize)]
struct OldState {
    deed: Deed,
    counter: u32,
    opponent: Option<Key>,
    name: String,
    greetings: (u32, Greeting),
    round: u32,
    score: [u32; 3],
    declared: Option<(Outcome, u16)>,
    left_ms: u32,
    asks: (u32, u16),
    answers: u32,
    wants_next: bool,
    ending: Option<Outcome>,
    rewinds: u32,
    offers: BySide<u32>,
    turns: Vec<u8>,
}

impl OldState {
    fn upgraded(self, author: Key) -> WrittenState {
        let host = self.deed.host;
        let guest = if author == host { self.opponent } else { Some(author) };
        WrittenState {
            deed: self.deed,
            seating: Seating::new(host, guest),
            claims: Claims {
                counter: self.counter,
                name: self.name,
                greetings: self.greetings,
                round: self.round,
                score: self.score,
                declared: self.declared,
                asks: self.asks,
                answers: self.answers,
                nexts: self.wants_next.into(),
                ..Claims::default()
            },
            ending: self.ending,
            rewinds: self.rewinds,
            offers: self.offers,
            turns: self.turns,
        }
    }
}

pub fn message(bytes: &[u8], author: Key) -> Option<Message> {
    let old: OldState = decode(bytes)?;
    let left = BySide::from_fn(|_| old.left_ms);
    let state = State { is_version_1: true, ..State::read(old.upgraded(author))? };
    let reading = Reading { moment: state.moment(), left, has_started: false };
    Some(Message::State(Box::new(state), Report { has: 0, reading: Some(reading) }))
}

/// Its clocks start again once both players are there.
pub fn record(bytes: &[u8]) -> Option<Record> {
    let (signer, mine, theirs, since, sent, is_turn_unsent): (
        Signer,
        OldState,
        OldState,
        Millis,
        u32,
        bool,
    ) = decode(bytes)?;
    let friend = mine.opponent.unwrap_or(mine.deed.host);
    let (own_ms, friends_ms) = (mine.left_ms, theirs.left_ms);
    let states = [mine.upgraded(signer.key), theirs.upgraded(friend)];
    let own = State::read(states[0].clone())?;
    let side = own.side_of(signer.key);
    Some(Record {
        signer,
        seen: Seen { greetings: states[1].claims.greetings.0, end: own.outcome().is_some().into() },
        states,
        is_friend_version_1: true,
        since,
        sent,
        left: BySide::from_fn(|of| if of == side { own_ms } else { friends_ms }),
        has_started: false,
        is_turn_unsent,
    })
}
