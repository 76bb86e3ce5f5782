//! The player that finds the exceptions of a policy that wins: the instinct, corrected wherever it
//! would give the win away or get no nearer to it.
//!
//! Progress is a capture that keeps the win, or the end of the game. The solution's losses are
//! enough to search for it, so no distances are needed.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, bail};
use engine::policy::Policy;
use rules::{Position, Symmetries, Turn};

use super::corrected::Exception;
use super::marks::Bits;
use super::walk::{Player, Seen};
use crate::solving::Solution;

/// The best liked winning turn stands if playing like that makes progress in this many own turns.
/// With fewer, the wins are quicker and the exceptions more.
const PATIENCE: u8 = 3;
/// No more own turns than this are tried.
const MOST_TURNS: u8 = 45;
/// The entries of the memory of searches, for each set of points: 4 GB on the large board.
const MEMORY_PER_SET: u64 = 32;

pub struct Winning<'a> {
    policy: &'a Policy,
    solution: &'a Solution,
    /// Each holds a key and its [`Bounds`]. What it forgets is found again alike, so the order in
    /// which threads work changes nothing.
    memory: &'a [AtomicU64],
    exceptions: Mutex<Vec<Exception>>,
}

/// The own turns that are known to be too few for progress, and those that are known to be enough.
#[derive(Clone, Copy)]
struct Bounds {
    too_few: u8,
    enough: u8,
}

impl Player for Winning<'_> {
    fn results(
        &self,
        positions: &[Position],
        _: Option<&Seen>,
        results: &mut Vec<Position>,
    ) -> Result<()> {
        let mut found = Vec::new();
        for position in positions {
            let unaided = self.policy.unaided_choices(position);
            let turn = self.turn(position, unaided.first().copied())?;
            if unaided[..] != [turn] {
                let ranking = self.policy.instinct().ranking(position);
                let place = ranking.iter().position(|&ranked| ranked == turn);
                let exception = self.policy.key(position).zip(place);
                let (key, place) = exception.with_context(|| format!("{position} has no key"))?;
                found.push((key, place.try_into()?));
            }
            results.push(position.after(turn));
        }
        self.exceptions.lock().unwrap_or_else(PoisonError::into_inner).append(&mut found);
        Ok(())
    }

    fn remark(&self) -> String {
        format!(", {} exceptions", self.exceptions.lock().map_or(0, |all| all.len()))
    }
}

impl<'a> Winning<'a> {
    pub fn memory(solution: &Solution) -> Result<Bits> {
        Bits::new((u64::from(u64::BITS) * MEMORY_PER_SET) << solution.scope().points())
    }

    /// `exceptions` are those of an earlier run.
    pub fn new(
        policy: &'a Policy,
        solution: &'a Solution,
        memory: &'a mut Bits,
        exceptions: Vec<Exception>,
    ) -> Self {
        Self { policy, solution, memory: memory.atomic(), exceptions: Mutex::new(exceptions) }
    }

    /// Those found so far, in the order of their keys.
    pub fn exceptions(&self) -> MutexGuard<'_, Vec<Exception>> {
        let mut exceptions = self.exceptions.lock().unwrap_or_else(PoisonError::into_inner);
        exceptions.sort_unstable();
        exceptions.dedup();
        exceptions
    }

    /// The turn for a canonical position that is won.
    fn turn(&self, position: &Position, favourite: Option<Turn>) -> Result<Turn> {
        let liked = self.liked_win(position, favourite)?;
        if position.own_hand() > 0 || self.progresses(position, liked, PATIENCE)? {
            return Ok(liked);
        }
        for turns in PATIENCE + 1..=MOST_TURNS {
            if let Some(turn) = self.progressing_turn(position, turns)? {
                return Ok(turn);
            }
        }
        bail!("{position} cannot be won in time")
    }

    /// The favourite nearly always wins, and then needs no ranking.
    fn liked_win(&self, position: &Position, favourite: Option<Turn>) -> Result<Turn> {
        let others = std::iter::once_with(|| self.policy.instinct().ranking(position)).flatten();
        for turn in favourite.into_iter().chain(others) {
            if self.wins(position, turn)? {
                return Ok(turn);
            }
        }
        bail!("no turn wins {position}")
    }

    fn wins(&self, position: &Position, turn: Turn) -> Result<bool> {
        self.solution.is_loss(&position.after(turn))
    }

    /// The best liked turn that makes progress within some own turns. Within [`PATIENCE`], only
    /// the best liked win is tried.
    fn progressing_turn(&self, position: &Position, turns: u8) -> Result<Option<Turn>> {
        let instinct = self.policy.instinct();
        if turns <= PATIENCE {
            let turn = self.liked_win(position, instinct.favourite(position))?;
            return Ok(self.progresses(position, turn, turns)?.then_some(turn));
        }
        for turn in instinct.ranking(position) {
            if self.wins(position, turn)? && self.progresses(position, turn, turns)? {
                return Ok(Some(turn));
            }
        }
        Ok(None)
    }

    /// For a turn that wins, against every reply.
    fn progresses(&self, position: &Position, turn: Turn, turns: u8) -> Result<bool> {
        if turn.has_capture() {
            return Ok(true);
        }
        let result = position.after(turn);
        for reply in result.turns().into_iter().filter(|reply| !reply.has_capture()) {
            if turns == 1 || !self.can_progress(&result.after(reply), turns - 1)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn can_progress(&self, position: &Position, turns: u8) -> Result<bool> {
        let (position, _) = Symmetries::of(position.variant()).canonical(position);
        let key = u64::from(position.own().bits()) << 24 | u64::from(position.other().bits());
        let place = fastrand::Rng::with_seed(key).u64(..) as usize % self.memory.len();
        let stored = self.memory[place].load(Relaxed);
        let mut bounds = match stored >> 16 == key {
            true => Bounds { too_few: (stored >> 8) as u8, enough: stored as u8 },
            false => Bounds { too_few: 0, enough: u8::MAX },
        };
        if bounds.too_few < turns && turns < bounds.enough {
            match self.progressing_turn(&position, turns)? {
                Some(turn) if turn.has_capture() && turns <= PATIENCE => bounds.enough = 1,
                Some(_) => bounds.enough = turns,
                None => bounds.too_few = turns,
            }
            let packed = key << 16 | u64::from(bounds.too_few) << 8 | u64::from(bounds.enough);
            self.memory[place].store(packed, Relaxed);
        }
        Ok(turns >= bounds.enough)
    }
}
