//! What one seat may tell the other: its own turn, offer, answer or ending, and nothing else.

use std::cmp::Ordering;

use rules::{Game, Outcome, Reason, Side};

use super::charter::UNTIMED_TURNS;
use super::state::State;
use crate::replica::{self, Replica, is_odd, step_to};

/// A state of the other seat's, with what it is judged by.
pub struct Hearing<'a> {
    pub mine: &'a State,
    /// The last state that was admitted from it.
    pub before: &'a State,
    pub said: &'a State,
    pub speaker: Side,
}

impl Hearing<'_> {
    /// The game with what was said, unless the speaker had no right to say all of it.
    pub fn joined(&self) -> Option<Replica> {
        let joined = replica::join(&self.mine.replica, &self.said.testimony())?;
        let is_allowed = self.said.claims.round == self.mine.claims.round
            && self.turns_are_allowed()
            && self.counts_are_allowed()
            && self.ending_is_allowed(&joined);
        is_allowed.then_some(joined)
    }

    fn turns_are_allowed(&self) -> bool {
        let Self { mine, before, said, speaker } = *self;
        let (turns, known) = (said.game().turns(), mine.game().turns());
        let has_given_up = before.claims.declared.is_some();
        match said.replica.counts.rewinds.cmp(&mine.replica.counts.rewinds) {
            // It has yet to hear of a takeback, which voids its turns.
            Ordering::Less => true,
            Ordering::Equal if turns.len() <= known.len() => true,
            Ordering::Equal => {
                are_all_by(speaker, said.game(), known.len())
                    // That would void its own resignation.
                    && !(has_given_up && said.game().position().outcome().is_some())
            }
            Ordering::Greater => {
                let (asks, ply) = mine.claims.asks;
                said.replica.counts.rewinds - 1 == mine.replica.counts.rewinds
                    && (before.claims.answers < asks && said.claims.answers == asks)
                    && known.get(..ply.into()) == Some(turns)
                    && !has_given_up
            }
        }
    }

    /// It can answer what was offered or asked, and ask once until that is answered.
    fn counts_are_allowed(&self) -> bool {
        let Self { mine, said, speaker, .. } = *self;
        let (offers, known) = (said.replica.counts.offers, mine.replica.counts.offers);
        offers[speaker.opponent()] <= step_to(known[speaker.opponent()], false)
            && said.claims.answers <= mine.claims.asks.0
            && said.claims.asks.0 <= mine.claims.answers.saturating_add(1)
    }

    fn ending_is_allowed(&self, joined: &Replica) -> bool {
        let Self { mine, before, said, speaker } = *self;
        let listener = speaker.opponent();
        if before.claims.declared.is_some() {
            return said.claims.declared == before.claims.declared;
        }
        let Some((ending, ply)) = said.claims.declared else { return true };
        match ending {
            // It came to the speaker by link.
            _ if [mine.replica.ending, mine.testimony().ending].contains(&Some(ending)) => true,
            // It has answered an offer since it last spoke, if only one that was being cancelled.
            Outcome { winner: None, .. } => {
                let [before, said] =
                    [before, said].map(|state| state.replica.counts.offers[listener]);
                before < said && !is_odd(said)
            }
            Outcome { winner, .. } if winner == Some(listener) => true,
            // Only the speaker knows how long it has waited. One turn may have crossed its claim.
            Outcome { reason: Reason::Time, .. } => {
                let (ply, first) = (usize::from(ply), joined.game.start().side_to_move());
                // A takeback may have removed the position.
                let is_listeners = match joined.game.positions().get(ply) {
                    Some(position) => position.side_to_move() == listener,
                    None => {
                        !joined.game.rules().is_plain()
                            || (first == listener) == ply.is_multiple_of(2)
                    }
                };
                mine.charter.clock.is_some()
                    && ply >= UNTIMED_TURNS
                    && are_all_by(listener, &joined.game, ply)
                    && (ply <= joined.game.turns().len()
                        || joined.counts.rewinds > before.replica.counts.rewinds)
                    && is_listeners
            }
            _ => false,
        }
    }
}

/// Whether one side made every turn from a ply on. Only house rules let that be more than one.
fn are_all_by(side: Side, game: &Game, ply: usize) -> bool {
    let mut before_turns = game.positions()[..game.turns().len()].iter().skip(ply);
    before_turns.all(|position| position.side_to_move() == side)
}
