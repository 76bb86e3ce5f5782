//! How often a player throws away the exact value, by the full solution.

use std::fmt;

use anyhow::Result;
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
            if held != Verdict::Loss {
                let kept = solution.verdict(&position.after(turn))?.reversed();
                self.slips[position.phase(position.side_to_move()) as usize].add(kept < held);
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
        write!(f, "  won positions turned into wins: {}", self.conversions)
    }
}
