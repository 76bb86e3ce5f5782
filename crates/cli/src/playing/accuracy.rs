//! How often a player throws away the exact value, by the solution's losses.

use std::collections::HashMap;
use std::fmt;

use anyhow::Result;
use engine::Solved;
use engine::coach::stones;
use engine::pack::coverage::is_admitted;
use rules::{Game, Phase, Position, Verdict};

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
    /// The same, without the games in which no win of the player's could be had in time.
    timely_conversions: Share,
    /// The positions that a whole pack and the tables hold, with all their turns.
    packed: Share,
}

impl Accuracy {
    /// Takes in one game. The player chose the turns with these numbers, from 0.
    pub fn add_game(
        &mut self,
        solution: &Solution,
        game: &Game,
        plies: impl Iterator<Item = usize>,
        has_won: bool,
    ) -> Result<()> {
        let (mut had_win, mut had_time) = (false, has_won);
        for ply in plies {
            let (position, turn) = (game.positions()[ply], game.turns()[ply]);
            let held = verdict(solution, &position)?;
            if Solved::of(position.rules()).is_some() {
                let results = position.turns().into_iter().map(|turn| position.after(turn));
                self.packed.add(results.chain([position]).all(|it| is_admitted(&it)));
            }
            had_win |= held == Verdict::Win;
            had_time = had_time || held == Verdict::Win && may_be_in_time(solution, game, ply)?;
            let has_slipped = verdict(solution, &position.after(turn))?.reversed() < held;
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
        if had_win && had_time {
            self.timely_conversions.add(has_won);
        }
        Ok(())
    }
}

/// From the losses alone, since `morris pack` keeps no more of a solution.
fn verdict(solution: &Solution, position: &Position) -> Result<Verdict> {
    let results = Vec::from_iter(position.turns().into_iter().map(|turn| position.after(turn)));
    Ok(if solution.is_loss(position)? {
        Verdict::Loss
    } else if solution.are_losses(&results)?.contains(&true) {
        Verdict::Win
    } else {
        Verdict::Draw
    })
}

/// Whether a won position of a game may be won before the move limit. It is denied only if a search
/// shows that no winning capture and no end comes in time.
fn may_be_in_time(solution: &Solution, game: &Game, ply: usize) -> Result<bool> {
    let (mut game, position) = (game.clone(), game.positions()[ply]);
    game.truncate(ply);
    match game.turns_to_limit().filter(|_| position.own_hand() == 0) {
        Some(turns) => Race { solution, known: HashMap::new() }.is_won(&position, turns),
        None => Ok(true),
    }
}

/// A search through the winning turns, which gives the winner the benefit of any doubt.
struct Race<'a> {
    solution: &'a Solution,
    known: HashMap<(Position, u16), bool>,
}

impl Race<'_> {
    const MOST_POSITIONS: usize = 300_000;

    fn is_won(&mut self, position: &Position, turns: u16) -> Result<bool> {
        if turns == 0 || self.known.len() > Self::MOST_POSITIONS {
            return Ok(turns > 0);
        } else if let Some(&is_won) = self.known.get(&(*position, turns)) {
            return Ok(is_won);
        }
        let mut is_won = false;
        for turn in position.turns() {
            let after = position.after(turn);
            is_won = is_won
                || self.solution.is_loss(&after)?
                    && (turn.has_capture() || self.is_lost(&after, turns - 1)?);
        }
        self.known.insert((*position, turns), is_won);
        Ok(is_won)
    }

    fn is_lost(&mut self, position: &Position, turns: u16) -> Result<bool> {
        for turn in position.turns() {
            if turns == 0
                || !turn.has_capture() && !self.is_won(&position.after(turn), turns - 1)?
            {
                return Ok(false);
            }
        }
        Ok(true)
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
        if self.packed.whole > 0 {
            writeln!(f, "  positions that a pack holds with all their turns: {}", self.packed)?;
        }
        writeln!(f, "  won positions turned into wins: {}", self.conversions)?;
        write!(f, "  of those that could be won in time: {}", self.timely_conversions)
    }
}
