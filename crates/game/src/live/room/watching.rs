//! A room as someone without a seat sees it: what both seats vouch for.

use rules::{BySide, Outcome, Reason, Side};

use super::{Arrival, Room};
use crate::live::admission::Hearing;
use crate::live::attendance::BEAT_MS;
use crate::live::charter::UNTIMED_TURNS;
use crate::live::message::Report;
use crate::live::reading::Reading;
use crate::live::state::State;
use crate::replica::{self, Replica};
use crate::session::Live;
use crate::{Clock, Millis, SavedGame, Session};

/// The record of a watched game is this and the sum of the seats' counters.
const PREFIX: &str = "watch1.";
/// A seat that is connected would have told the time again by then.
const LONGEST_RUN_MS: Millis = BEAT_MS + 5000;
/// A reading gives back no time unless it is more than this, so that a clock does not stutter.
const JITTER_MS: u32 = 2000;

/// How far a game was watched.
fn progress(session: &Session) -> Option<(u32, u64)> {
    let Live { record, handovers, .. } = session.live();
    Some((*handovers, record.strip_prefix(PREFIX)?.parse().ok()?))
}

/// The clocks as a seat last told them.
#[derive(Clone, Copy)]
pub(super) struct WatchedClock {
    reading: Reading,
    /// How old the reading was at that uptime.
    age: Millis,
    heard_at: Millis,
}

impl WatchedClock {
    fn age(self, uptime: Millis) -> Millis {
        (self.age + uptime - self.heard_at).min(LONGEST_RUN_MS)
    }

    fn left(self, runner: Side, uptime: Millis) -> u32 {
        self.reading.left[runner].saturating_sub(self.age(uptime) as u32)
    }

    pub fn clock(self, board: &Session, uptime: Millis, now: Millis) -> Option<Clock> {
        let Reading { moment, mut left, has_started } = self.reading;
        let turns = board.game().turns().len();
        let runs = has_started && turns >= UNTIMED_TURNS && moment.turns as usize == turns;
        let runner = board.mover().filter(|_| runs);
        if let Some(side) = runner {
            left[side] = self.left(side, uptime);
        }
        if let Some(Outcome { winner: Some(winner), reason: Reason::Time }) = board.outcome() {
            left[winner.opponent()] = 0;
        }
        let running = runner.filter(|_| self.age(uptime) < LONGEST_RUN_MS).map(|side| (side, now));
        Some(Clock { left, running, ..board.clock()? })
    }
}

impl Room {
    pub(super) fn watch_clock(&mut self, report: Report, arrival: &Arrival) {
        let Arrival { author, age, uptime, .. } = *arrival;
        let is_seated = self.seating().is_some_and(|seating| seating.has(author));
        let Some((reading, heard)) =
            report.reading.filter(|_| is_seated).zip(self.heard_of(author))
        else {
            return;
        };
        let mut told = WatchedClock { reading, age: age.unwrap_or(0), heard_at: uptime };
        let order = |it: WatchedClock| (it.reading.moment, it.reading.has_started);
        match self.watched_clock {
            Some(known) if order(told) < order(known) => return,
            Some(known) if order(told) == order(known) => {
                let state = self.heard.iter().find(|it| it.state.moment() == reading.moment);
                let runner = state.unwrap_or(heard).state.game().position().side_to_move();
                let gain = told.left(runner, uptime).saturating_sub(known.left(runner, uptime));
                if gain > 0 && age.is_some() {
                    return;
                }
                if gain <= JITTER_MS {
                    told.reading.left[runner] -= gain;
                }
            }
            _ => {}
        }
        self.watched_clock = Some(told);
    }

    /// The game for someone without a seat, unless `known` has all of it.
    pub(super) fn watched(&self, known: Option<&Session>, now: Millis) -> Option<Session> {
        let has_board = known.is_some();
        if !has_board && (!self.has_heard_all || self.offer().is_some() || self.is_withdrawn()) {
            return None;
        }
        let seating = self.seating()?;
        // A guest who has only asked for the free seat does not speak yet.
        let is_asking = seating.handovers() == 0
            && self.first_hosts_state().is_some_and(|host| host.seating.first_guest.is_none());
        let holders = seating.holders().take(if is_asking { 1 } else { 2 });
        let mut words = Vec::from_iter(holders.filter_map(|key| self.heard_of(key)));
        words.sort_by_key(|it| (it.state.seating.handovers(), it.state.moment()));
        let latest = words.last()?;
        let own_word = || {
            let name = seating.opponent_of(latest.author).and_then(|key| seating.handover_to(key));
            let name = name.map(|handover| &handover.name);
            let name = words.iter().rev().nth(1).map(|it| &it.state.claims.name).or(name);
            let other = latest.state.opposite(name.cloned().unwrap_or_default());
            (latest.state.replica.clone(), [latest.state.clone(), other])
        };
        let watched = known.filter(|known| progress(known).is_some());
        let (replica, states) = match words[..] {
            [earlier, _] => {
                match vouched(&earlier.state, &latest.state, latest.state.side_of(latest.author)) {
                    Some(replica) => (replica, [latest.state.clone(), earlier.state.clone()]),
                    // A relay has an old state, or a seat lies.
                    None if watched.is_some() => return None,
                    None => own_word(),
                }
            }
            _ => own_word(),
        };
        let side = latest.state.side_of(latest.author);
        let mut session = session(replica, &states, side, now);
        match watched {
            Some(known) if progress(known) >= progress(&session) => return None,
            Some(known) if known.saved().id == session.saved().id => {
                let [was, is] = [known, &session].map(Session::replica);
                // A seat cannot show another turn in place of one that was seen.
                let goes_on = replica::join(&was, &is).is_some() || was.rank() < is.rank();
                if !goes_on && progress(known)?.0 == seating.handovers() {
                    return None;
                }
                session.keep_own_turns(known);
            }
            _ => {}
        }
        Some(session)
    }
}

/// The game, unless the two states do not fit together. `side` is that of the later.
fn vouched(earlier: &State, later: &State, side: Side) -> Option<Replica> {
    let earlier = &match later.claims.round.checked_sub(earlier.claims.round)? {
        0 => earlier.clone(),
        1 if earlier.claims.nexts > 0 => earlier.in_round(later.claims.round, later.claims.score),
        _ => return None,
    };
    let blank = State::blank(&later.charter);
    let [one, other] = [(later, earlier, side), (earlier, later, side.opponent())].map(
        |(said, listener, speaker)| {
            // The listener's own word for the ending counts for no more than the speaker's.
            let mine = &State { replica: listener.testimony(), ..listener.clone() };
            Hearing { mine, before: &blank, said, speaker }.joined()
        },
    );
    one.and(other)
}

/// `side` is that of the first state, which is the later.
fn session(replica: Replica, [later, earlier]: &[State; 2], side: Side, now: Millis) -> Session {
    let charter = &later.charter;
    let counters = u64::from(later.claims.counter) + u64::from(earlier.claims.counter);
    let live = Live {
        invitation: charter.invitation.to_string(),
        record: format!("{PREFIX}{counters}"),
        handovers: later.seating.handovers(),
        is_unused: false,
    };
    let names = BySide::from_fn(|of| if of == side { later } else { earlier }.claims.name.clone());
    let id = charter.invitation.game(later.claims.round);
    let saved = SavedGame { id, names, played_at: now, ..replica.into_saved() };
    Session::of_room(live, saved, later.series(), charter.clock.map(Clock::new))
}
