//! What a line comes to on the board, beside another line from the same position.

use rules::{PointSet, Position, Reason, Side};

use super::{Bind, Line, patterns};

/// The turns of a line that are looked at. A further stretch is harder to follow and less sure, so
/// it counts only if nothing shows before.
pub const HORIZONS: [usize; 3] = [12, 22, 32];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// The game, by this rule.
    Game(Reason),
    /// The two points between which a stone runs.
    RunningMill(PointSet),
    /// So many stones, which the rest of the line does not give back.
    Stones(u16),
    Bind(Bind),
}

/// What a side gains in a line, and after how many of its turns that shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Upshot {
    pub side: Side,
    pub gain: Gain,
    pub turns: usize,
}

impl Upshot {
    /// What `side` gains in `line` and does not gain in `other`.
    pub fn of(
        start: &Position,
        side: Side,
        line: &Line,
        other: &Line,
        horizon: usize,
    ) -> Option<Self> {
        let [course, other] = [line, other].map(|line| Course::new(start, side, line, horizon));
        let won = course.win().filter(|_| other.win().is_none());
        let taken = course.stones_beyond(other.lead_at_end().max(0));
        let (turns, gain) = match (won, taken) {
            // The last stone of a game is worth two more turns.
            (Some((end, _)), Some((first, _))) if first + 2 < end => taken,
            _ => won.or(taken).or_else(|| course.bind_beyond(&other)),
        }?;
        Some(Self { side, gain, turns })
    }
}

/// The positions of a line, as one side sees them. The first is its start.
pub(super) struct Course {
    side: Side,
    horizon: usize,
    positions: Vec<Position>,
}

impl Course {
    pub fn new(start: &Position, side: Side, line: &Line, horizon: usize) -> Self {
        let mut positions = vec![*start];
        // One turn more shows whether the last capture is answered.
        for turn in line.turns().take(horizon + 1) {
            positions.push(positions[positions.len() - 1].after(turn));
        }
        Self { side, horizon, positions }
    }

    fn last(&self) -> usize {
        self.horizon.min(self.positions.len() - 1)
    }

    /// The stones that it has gained after so many turns, and keeps.
    fn lead(&self, turns: usize) -> i32 {
        let ahead =
            |it: &Position| it.total(self.side) as i32 - it.total(self.side.opponent()) as i32;
        let kept = self.positions[turns..].iter().map(ahead).min().unwrap_or(0);
        kept - ahead(&self.positions[0])
    }

    /// With a capture that is just about to come.
    pub fn lead_at_end(&self) -> i32 {
        self.lead(self.positions.len() - 1).max(self.lead(self.last()))
    }

    /// The turn, counted from 1, after which it stays more than `lead` stones up.
    pub fn first_beyond(&self, lead: i32) -> Option<usize> {
        (1..=self.last()).find(|&turns| self.lead(turns) > lead)
    }

    fn win(&self) -> Option<(usize, Gain)> {
        let outcome = self.positions[self.last()].outcome()?;
        (outcome.winner == Some(self.side)).then_some((self.last(), Gain::Game(outcome.reason)))
    }

    fn stones_beyond(&self, lead: i32) -> Option<(usize, Gain)> {
        let turns = self.first_beyond(lead)?;
        // A running mill is shown once it has turned.
        let swing = |turns: usize| {
            let [before, after] = [turns - 1, turns].map(|it| self.positions[it].stones(self.side));
            let ends = (before - after) | (after - before);
            let has_run = patterns::swings(&self.positions[turns - 1]).any(|it| it == ends);
            has_run.then_some((turns, Gain::RunningMill(ends)))
        };
        let later = (turns + 2 <= self.last()).then(|| swing(turns + 2)).flatten();
        later.or_else(|| swing(turns)).or(Some((turns, Gain::Stones(self.lead(turns) as u16))))
    }

    /// The opponent's binds at each of their turns, the last first.
    fn binds(&self) -> impl Iterator<Item = (usize, Vec<Bind>)> {
        let is_theirs = |&turns: &usize| self.positions[turns].side_to_move() != self.side;
        (1..=self.last())
            .rev()
            .filter(is_theirs)
            .map(|turns| (turns, Bind::all(&self.positions[turns])))
    }

    /// A bind in which the line ends and the other does not, from the turn on which it began.
    fn bind_beyond(&self, other: &Self) -> Option<(usize, Gain)> {
        let [last, others] = [self, other].map(|it| it.binds().next().unwrap_or_default().1);
        let kind = last.into_iter().find(|bind| others.iter().all(|it| bind.goes_beyond(*it)))?;
        let held = |(turns, binds): (usize, Vec<Bind>)| {
            Some((turns, Gain::Bind(binds.into_iter().find(|bind| bind.is_like(kind))?)))
        };
        // At least the answer is shown, or nothing would seem to come of the turn.
        self.binds().map_while(held).filter(|&(turns, _)| turns > 1 || self.last() < 3).last()
    }
}
