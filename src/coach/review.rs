//! Grades the turns of a reviewed game and finds the one that decided it.

use super::{Assessment, ReviewedTurn};
use crate::rules::Verdict;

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

    fn cost(&self) -> i16 {
        self.best.line.assessment.expected() - self.played.assessment.expected()
    }
}

/// Of a whole game's turns in order: the loser's last error in a position that could still be
/// held, or the last win that was let slip if nobody lost.
pub fn deciding_turn<'a>(turns: &[&'a ReviewedTurn]) -> Option<&'a ReviewedTurn> {
    let last = turns.last()?;
    let errors = turns.iter().copied().filter(|turn| turn.grade().is_some());
    let best = |turn: &ReviewedTurn| turn.best.line.assessment.verdict();
    let loser = match last.played.assessment.verdict() {
        Verdict::Win => (last.ply + 1) % 2,
        Verdict::Loss => last.ply % 2,
        Verdict::Draw => {
            let slipped = |turn: &ReviewedTurn| turn.played.assessment.verdict() != Verdict::Win;
            return errors.rev().find(|turn| best(turn) == Verdict::Win && slipped(turn));
        }
    };
    let own_errors = errors.filter(|turn| turn.ply % 2 == loser);
    let fatal = own_errors.clone().rev().find(|turn| best(turn) != Verdict::Loss);
    fatal.or_else(|| own_errors.max_by_key(|turn| turn.cost()))
}
