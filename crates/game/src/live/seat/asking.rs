//! What needs both players' consent: a takeback, a draw and the next game.

use rules::Side;

use super::Seat;
use crate::Millis;
use crate::live::state::State;

/// A takeback goes back to the asker's last turn, which the turns of each side may have followed.
const RUNS_TAKEN_BACK: usize = 3;

impl Seat {
    /// Whether it waits for the answer to its own request.
    pub fn has_asked_takeback(&self) -> bool {
        !self.is_over()
            && is_unanswered(&self.mine, &self.theirs)
            && !self.mine.claims.is_ask_cancelled
    }

    pub fn is_asked_takeback(&self) -> bool {
        !self.is_over() && is_unanswered(&self.theirs, &self.mine)
    }

    pub fn standing_offer(&self) -> Option<Side> {
        self.mine.replica.counts.standing_offer().filter(|_| !self.is_over())
    }

    /// Takes back what it has asked for. An answer that is already on its way still holds.
    pub(in crate::live) fn cancel(&mut self) {
        let side = self.side();
        if self.has_asked_takeback() {
            self.mine.claims.is_ask_cancelled = true;
        } else if self.standing_offer() == Some(side) {
            let offers = &mut self.mine.replica.counts.offers[side];
            *offers = offers.saturating_add(1);
        } else if self.wants_next() {
            self.mine.claims.nexts = self.mine.claims.nexts.saturating_add(1);
        } else {
            return;
        }
        self.tell();
    }

    /// The plies of this room's own turns at which a side was to move, the last first.
    pub(super) fn turns_of(&self, side: Side) -> impl Iterator<Item = usize> {
        let (game, first) = (self.mine.game(), self.mine.charter.opening.turns().len());
        let played = game.positions().get(first..game.turns().len()).unwrap_or_default();
        let runs = played.chunk_by(|a, b| a.side_to_move() == b.side_to_move());
        let count = runs.rev().take(RUNS_TAKEN_BACK).map(<[_]>::len).sum();
        let recent = (first..game.turns().len()).rev().take(count);
        recent.filter(move |&ply| game.positions()[ply].side_to_move() == side)
    }

    pub(in crate::live) fn ask_takeback(&mut self) {
        let is_free = !(self.is_over()
            || self.is_waiting()
            || self.has_asked_takeback()
            || self.is_asked_takeback());
        let last_turn = self.turns_of(self.side()).next();
        let Some(ply) = last_turn.filter(|_| is_free).map(|ply| ply as u16) else { return };
        let (asks, asked_ply) = self.mine.claims.asks;
        if !is_unanswered(&self.mine, &self.theirs) {
            self.mine.claims.asks = (asks.saturating_add(1), ply);
        } else if asked_ply != ply {
            return;
        }
        self.mine.claims.is_ask_cancelled = false;
        self.tell();
    }

    pub(in crate::live) fn answer_takeback(&mut self, is_granted: bool, now: Millis) {
        if !self.is_asked_takeback() {
            return;
        }
        let (asks, ply) = self.theirs.claims.asks;
        if is_granted && self.turns_of(self.side().opponent()).any(|turn| turn == usize::from(ply))
        {
            let mut rewound = self.mine.replica.clone();
            rewound.game.truncate(ply.into());
            rewound.counts.rewinds = rewound.counts.rewinds.saturating_add(1);
            self.change_game(rewound, now);
        }
        self.mine.claims.answers = asks;
        self.tell();
    }

    pub fn wants_next(&self) -> bool {
        self.is_over() && self.mine.claims.wants_next()
    }

    pub fn friend_wants_next(&self) -> bool {
        self.is_over() && self.theirs.claims.wants_next()
    }

    pub(in crate::live) fn want_next(&mut self, now: Millis) {
        if self.is_over() && !self.is_waiting() && !self.wants_next() {
            self.mine.claims.nexts = self.mine.claims.nexts.saturating_add(1);
            self.tell();
            self.go_on_if_agreed(now);
        }
    }

    /// The next game replaces this one on the relays, so both must have seen the same end of it.
    pub(super) fn go_on_if_agreed(&mut self, now: Millis) {
        let end = |state: &State| (state.replica.rank(), state.replica.ending);
        if self.wants_next() && self.friend_wants_next() && end(&self.mine) == end(&self.theirs) {
            self.begin_next(now);
        }
    }

    pub(super) fn begin_next(&mut self, now: Millis) {
        self.finished = Some(Box::new(self.session()));
        let series = self.mine.series().map(|series| series.next(self.mine.outcome()));
        let score = series.map_or([1, 0, 0], |next| {
            [next.number, next.earlier_wins.white, next.earlier_wins.black]
        });
        self.begin(self.mine.claims.round.saturating_add(1), score, now);
        self.tell();
    }

    pub(super) fn begin(&mut self, round: u32, score: [u32; 3], now: Millis) {
        self.mine = self.mine.in_round(round, score);
        self.theirs = self.theirs.in_round(round, score);
        self.since = now;
        self.clocks.reset(&self.mine.charter);
        (self.seen.end, self.news) = (0, None);
    }
}

fn is_unanswered(asker: &State, other: &State) -> bool {
    asker.claims.asks.0 > other.claims.answers
}
