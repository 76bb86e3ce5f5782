//! The puzzles that a player has solved, as the browser keeps them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Puzzle, PuzzleSet};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    solved: BTreeSet<u16>,
    /// Those solved with no wrong turn and no hint.
    unaided: BTreeSet<u16>,
    /// The days whose daily puzzle was solved on the day.
    days: BTreeSet<u32>,
}

/// Stored progress that this release cannot read, and so must not overwrite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the saved puzzle progress is damaged or of a later version")]
pub struct UnreadableProgress;

impl Default for Progress {
    fn default() -> Self {
        let (solved, unaided, days) = Default::default();
        Self { version: VERSION, solved, unaided, days }
    }
}

impl Progress {
    pub fn read(text: &str) -> Result<Self, UnreadableProgress> {
        let progress = serde_json::from_str::<Self>(text).ok();
        progress.filter(|progress| progress.version == VERSION).ok_or(UnreadableProgress)
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Only a puzzle's first solution can count as unaided.
    pub fn record(&mut self, number: u16, unaided: bool, daily_of: Option<u32>) {
        if self.solved.insert(number) && unaided {
            self.unaided.insert(number);
        }
        self.days.extend(daily_of);
    }

    pub fn is_solved(&self, number: u16) -> bool {
        self.solved.contains(&number)
    }

    pub fn is_unaided(&self, number: u16) -> bool {
        self.unaided.contains(&number)
    }

    /// The days in a row with the daily puzzle solved. Today's may still be open.
    pub fn streak(&self, today: u32) -> usize {
        let days = (0..=today).rev().skip(usize::from(!self.days.contains(&today)));
        days.take_while(|day| self.days.contains(day)).count()
    }

    /// The first unsolved puzzle that is wanted, going on from a number and then around.
    pub fn next_unsolved<'a>(
        &self,
        puzzles: &'a PuzzleSet,
        after: u16,
        is_wanted: impl Fn(&Puzzle) -> bool,
    ) -> Option<&'a Puzzle> {
        let open = puzzles.all().iter().filter(|p| p.number != after && !self.is_solved(p.number));
        open.filter(|puzzle| is_wanted(puzzle)).min_by_key(|p| (p.number < after, p.number))
    }
}
