//! Grades the turns of a reviewed game.

use super::{Assessment, ReviewedTurn};

/// How much a turn gave away, the mildest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The least fall in the expected result that earns it. A draw is `CERTAIN` above a loss.
    /// `morris measure-review` shows what a change here does.
    pub(super) const fn least_cost(self) -> i16 {
        match self {
            Self::Inaccuracy => 150,
            Self::Mistake => 400,
            Self::Blunder => 750,
        }
    }

    pub fn of(best: Assessment, played: Assessment) -> Option<Self> {
        let cost = best.expected() - played.expected();
        Self::ALL.into_iter().rev().find(|grade| cost >= grade.least_cost())
    }
}

impl ReviewedTurn {
    pub fn grade(&self) -> Option<Grade> {
        Grade::of(self.best.line.assessment, self.played.assessment)
    }

    /// Whether its grade rests on exact values alone.
    pub fn is_exact(&self) -> bool {
        [&self.best.line, &self.played].iter().all(|line| line.assessment.exact().is_some())
    }
}
