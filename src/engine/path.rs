//! The line from the game's past to the node being searched, for the draws that depend on it.

use super::hash::scrambled;
use crate::rules::{Game, Position, Turn};

/// The longest line that is searched.
pub const MAX_PLY: usize = 128;
const FILTER_BITS: u32 = 11;

/// A position with its place in the line.
#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    pub ply: usize,
    /// The turns since the last placement or capture.
    pub quiet_turns: u16,
    pub last_turn: Option<Turn>,
}

impl Node {
    pub fn root(game: &Game) -> Self {
        let (position, quiet_turns) = (game.position(), game.quiet_turns());
        Self { position, ply: 0, quiet_turns, last_turn: game.turns().last().copied() }
    }

    #[inline]
    pub fn after(&self, turn: Turn) -> Self {
        Self {
            position: self.position.after(turn),
            ply: self.ply + 1,
            quiet_turns: if turn.is_irreversible() { 0 } else { self.quiet_turns + 1 },
            last_turn: Some(turn),
        }
    }
}

pub struct Path {
    /// The game's positions that one more visit draws.
    twice_seen: Vec<u64>,
    /// The key at each ply.
    line: [u64; MAX_PLY],
    /// Counts the keys above by a few of their bits, so that most nodes compare none of them.
    filter: [u16; 1 << FILTER_BITS],
    move_limit: u16,
}

impl Path {
    /// The line holds the game's last position, as the root.
    pub fn new(game: &Game) -> Self {
        let recent = game.positions().iter().rev().take(usize::from(game.quiet_turns()) + 1);
        let mut path = Self {
            twice_seen: recent.filter(|&p| game.occurrences(p) >= 2).map(Position::key).collect(),
            line: [0; MAX_PLY],
            filter: [0; 1 << FILTER_BITS],
            move_limit: game.limit().turns().unwrap_or(u16::MAX),
        };
        for &key in &path.twice_seen {
            path.filter[Self::cell(key)] = 1;
        }
        path.enter(0, game.position().key());
        path
    }

    #[inline]
    fn cell(key: u64) -> usize {
        (scrambled(key) >> (u64::BITS - FILTER_BITS)) as usize
    }

    #[inline]
    pub fn enter(&mut self, ply: usize, key: u64) {
        self.line[ply % MAX_PLY] = key;
        self.filter[Self::cell(key)] += 1;
    }

    #[inline]
    pub fn leave(&mut self, key: u64) {
        self.filter[Self::cell(key)] -= 1;
    }

    /// One repetition inside the line is a draw, since whoever chose it can choose it again.
    #[inline(always)]
    pub fn is_draw(&self, node: &Node) -> bool {
        let key = node.position.key();
        node.quiet_turns >= self.move_limit
            || (self.filter[Self::cell(key)] != 0
                && (self.line[..node.ply].contains(&key) || self.twice_seen.contains(&key)))
    }
}
