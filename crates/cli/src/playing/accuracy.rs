//! How often a player throws away the exact value, by the full solution.

use std::fmt;

use anyhow::Result;
use engine::coach::stones;
use rules::{Phase, Position, Turn, Verdict};

use crate::solving::Solution;

#[derive(Clone, Copy, Default)]
struct Share {
    part: u32,
    whole: u32,
}

impl Share {
    fn add(&mut self, is_part: bool) {
        (self.part, self.whole) = (self.part + u32::from(is_part), self.whole + 1);
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = 100.0 * f64::from(self.part) / f64::from(self.whole.max(1));
        write!(f, "{} of {} ({percent:.2}%)", self.part, self.whole)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Accuracy {
    /// By the mover's phase: the value-losing turns among those from positions not yet lost.
    slips: [Share; 3],
    /// The same of all turns, as audits of people count them.
    all_slips: Share,
    /// Those of them that counting stones would have avoided.
    shallow: Share,
    /// The games won among those in which the player had a won position.
    conversions: Share,
}

impl Accuracy {
    /// Takes in the turns that the player chose in one game.
    pub fn add_game(
        &mut self,
        solution: &Solution,
        turns: impl Iterator<Item = (Position, Turn)>,
        has_won: bool,
    ) -> Result<()> {
        let mut had_win = false;
        for (position, turn) in turns {
            let held = solution.verdict(&position)?;
            had_win |= held == Verdict::Win;
            let has_slipped = solution.verdict(&position.after(turn))?.reversed() < held;
            self.all_slips.add(has_slipped);
            if held != Verdict::Loss {
                self.slips[position.phase(position.side_to_move()) as usize].add(has_slipped);
            }
            if has_slipped {
                self.shallow.add(!stones::richer_turns(&position, turn).is_empty());
            }
        }
        if had_win {
            self.conversions.add(has_won);
        }
        Ok(())
    }
}

impl fmt::Display for Accuracy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [placing, moving, flying] =
            [Phase::Placing, Phase::Moving, Phase::Flying].map(|phase| self.slips[phase as usize]);
        writeln!(f, "  value-losing turns: placing {placing}, moving {moving}, flying {flying}")?;
        writeln!(
            f,
            "  of all turns: {}, with a stone lost or missed at once in {}",
            self.all_slips, self.shallow
        )?;
        write!(f, "  won positions turned into wins: {}", self.conversions)
    }
}
