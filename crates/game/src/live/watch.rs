//! A room as someone without a seat sees it: what both seats vouch for.

use rules::{BySide, Side};

use super::admission::Hearing;
use super::message::State;
use crate::session::Live;
use crate::{Clock, Millis, SavedGame, Session};

/// The record of a watched game is this and the sum of the seats' counters.
const PREFIX: &str = "watch1.";

/// How far a stored game was watched.
pub fn progress_of(record: &str) -> Option<u64> {
    record.strip_prefix(PREFIX)?.parse().ok()
}

/// The game, unless the two states do not fit together, as when a relay has an old one.
pub fn session(host: &State, guest: Option<&State>, now: Millis) -> Option<Session> {
    let (charter, blank) = (&host.charter, State::blank(&host.charter));
    let guest = guest.unwrap_or(&blank);
    let latest = if guest.claims.round > host.claims.round { guest } else { host };
    let (round, score) = (latest.claims.round, latest.claims.score);
    let in_round = |state: &State| match round - state.claims.round {
        0 => Some(state.clone()),
        1 if state.claims.wants_next => Some(state.in_round(round, score)),
        _ => None,
    };
    let mut states = BySide { white: in_round(host)?, black: in_round(guest)? };
    if charter.side_of(charter.deed.host, round) != Side::White {
        states = states.swapped();
    }
    let [by_white, by_black] = Side::BOTH.map(|speaker| {
        let listener = &states[speaker.opponent()];
        // The listener's own word for the ending counts for no more than the speaker's.
        let mine = &State { replica: listener.testimony(), ..listener.clone() };
        Hearing { mine, before: &blank, said: &states[speaker], speaker }.joined()
    });
    let replica = by_white.and(by_black)?;
    let clock = charter.clock.map(|control| {
        let mut clock = Clock::new(control);
        clock.left = BySide::from_fn(|side| states[side].claims.left_ms);
        clock
    });
    let progress = u64::from(host.claims.counter) + u64::from(guest.claims.counter);
    let live =
        Live { invitation: charter.invitation.to_string(), record: format!("{PREFIX}{progress}") };
    let names = BySide::from_fn(|side| states[side].claims.name.clone());
    let id = charter.invitation.game(round);
    let saved = SavedGame { id, names, played_at: now, ..replica.into_saved() };
    Some(Session::of_room(live, saved, latest.series(), clock))
}
