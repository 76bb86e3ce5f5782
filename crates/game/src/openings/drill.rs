//! Playing through an opening. Any turn that keeps the draw is right, and the line then goes on.

use rules::{Game, Position, Side, Turn};

use super::{OPENINGS, Opening};
use crate::mistakes;
use crate::storage::{CannotSave, Store};

/// From `morris probe --turns`: each position of the guide, its value, and the turns that keep that.
const VALUES: &str = include_str!("values.tsv");

/// `None` for a position that is not of the guide.
pub fn holding_turns(position: &Position) -> Option<Vec<Turn>> {
    let key = format!("{position}\t");
    let (_, turns) = VALUES.lines().find_map(|row| row.strip_prefix(&key))?.split_once('\t')?;
    turns.split(' ').map(|text| position.parse_turn(text).ok()).collect()
}

/// The places in the guide of the openings whose day has come.
pub fn due(store: &dyn Store, today: u32) -> Vec<usize> {
    Vec::from_iter(
        (0..OPENINGS.len()).filter(|&it| mistakes::is_due(store, OPENINGS[it].card(), today)),
    )
}

/// What came of the learner's last turn, unless it was the line's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The first keeps the draw too, and the second was played in its place.
    AlsoHolds(Turn, Turn),
    /// It was taken back.
    Loses(Turn),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    pub opening: &'static Opening,
    pub line: Game,
    /// The turns of the line that are on the board.
    pub ply: usize,
    /// The learner's, which is the one that can fall into the trap.
    pub side: Side,
    pub remark: Option<Remark>,
    pub has_missed: bool,
}

impl Drill {
    /// The lines take turns from day to day.
    pub fn new(opening: &'static Opening, day: u32) -> Self {
        let [first, second] = opening.lines();
        let line = if day.is_multiple_of(2) { first } else { second };
        let side = opening.card().position.side_to_move();
        Self { opening, line, ply: opening.named_turns, side, remark: None, has_missed: false }
    }

    pub fn position(&self) -> Position {
        self.line.positions()[self.ply]
    }

    /// The line's next turn, unless it is over.
    pub fn next_turn(&self) -> Option<Turn> {
        self.line.turns().get(self.ply).copied()
    }

    pub fn awaits_learner(&self) -> bool {
        self.next_turn().is_some() && self.position().side_to_move() == self.side
    }

    /// Takes the learner's legal turn.
    pub fn play(&mut self, turn: Turn) {
        let Some(own) = self.next_turn().filter(|_| self.awaits_learner()) else { return };
        if holding_turns(&self.position()).is_some_and(|turns| turns.contains(&turn)) {
            self.remark = (turn != own).then_some(Remark::AlsoHolds(turn, own));
            self.ply += 1;
        } else {
            (self.remark, self.has_missed) = (Some(Remark::Loses(turn)), true);
        }
    }

    /// Plays the other side's turn.
    pub fn answer(&mut self) {
        self.ply += usize::from(self.next_turn().is_some() && !self.awaits_learner());
    }

    /// Sets the day on which a finished drill returns. After the first time that is the next day,
    /// however it went.
    pub fn note(&self, store: &dyn Store, is_first: bool, today: u32) -> Result<(), CannotSave> {
        mistakes::note(store, self.opening.card(), !self.has_missed && !is_first, today)
    }
}
