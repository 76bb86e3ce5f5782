//! The line from the game's past to the node being searched, for the draws that depend on it.

use rules::{Game, MoveLimit, Position, Turn};

use super::transposition::scrambled;

/// The longest line that is searched.
pub const MAX_PLY: usize = 128;
const FILTER_BITS: u32 = 11;
const NO_POINT: u8 = 31;

/// A position with its place in the line.
#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    pub ply: usize,
    /// The turns since the last placement or capture.
    pub quiet_turns: u16,
    /// The index of the point that the last turn went to, or [`NO_POINT`].
    pub last_point: u8,
}

impl Node {
    pub fn root(game: &Game) -> Self {
        let (position, quiet_turns) = (game.position(), game.quiet_turns());
        let last_point = game.turns().last().map_or(NO_POINT, |turn| turn.to.into());
        Self { position, ply: 0, quiet_turns, last_point }
    }

    /// A fresh copy, in which the compiler sees that without `HOUSE` no house rule can apply.
    /// It forgets that of a copy that is kept, so ask at each use.
    #[inline(always)]
    pub fn position<const HOUSE: bool>(&self) -> Position {
        if HOUSE { self.position } else { self.position.without_house_rules() }
    }

    /// Its key in the table. In a short ending, every turn that passes changes the value.
    #[inline(always)]
    pub fn table_key<const HOUSE: bool>(&self) -> u64 {
        let position = self.position::<HOUSE>();
        let passed = if position.is_short_ending() { self.quiet_turns } else { 0 };
        position.key() ^ scrambled(passed.into()) >> 7
    }

    #[inline(always)]
    pub fn after<const HOUSE: bool>(&self, turn: Turn) -> Self {
        Self {
            position: self.position::<HOUSE>().after(turn),
            ply: self.ply + 1,
            quiet_turns: if turn.is_irreversible() { 0 } else { self.quiet_turns + 1 },
            last_point: turn.to.into(),
        }
    }
}

pub struct Path {
    /// The game's positions that count as drawn.
    spent: Vec<u64>,
    /// The key at each ply.
    line: [u64; MAX_PLY],
    /// Counts the keys above by a few of their bits, so that most nodes compare none of them.
    filter: [u16; 1 << FILTER_BITS],
    limit: MoveLimit,
    /// The turns of `limit`.
    move_limit: u16,
}

impl Path {
    /// The line holds the game's last position, as the root. One who must make progress avoids
    /// every earlier position, and not only those that one more visit draws.
    pub fn new(game: &Game, must_progress: bool) -> Self {
        let visits = if must_progress { 1 } else { 2 };
        let recent = game.positions().iter().rev().take(usize::from(game.quiet_turns()) + 1);
        let mut path = Self {
            spent: recent.filter(|&p| game.occurrences(p) >= visits).map(Position::key).collect(),
            line: [0; MAX_PLY],
            filter: [0; 1 << FILTER_BITS],
            limit: game.limit(),
            move_limit: game.limit().turns().unwrap_or(u16::MAX),
        };
        for &key in &path.spent {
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
    pub fn is_draw<const HOUSE: bool>(&self, node: &Node) -> bool {
        let position = node.position::<HOUSE>();
        let key = position.key();
        node.quiet_turns >= self.move_limit
            || (position.is_short_ending()
                && Some(node.quiet_turns) >= position.quiet_limit(self.limit))
            || (self.filter[Self::cell(key)] != 0
                && (self.line[..node.ply].contains(&key) || self.spent.contains(&key)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rules::Variant;

    #[test]
    fn a_second_visit_is_a_draw_only_for_one_who_must_make_progress() {
        let start = Position::parse(Variant::Nine, "W.W/.../W.W/....../B.B/.../B.B w 0 0").unwrap();
        let mut game = Game::from_position(start, MoveLimit::Fifty);
        for turn in ["a7-d7", "a1-d1", "d7-a7"] {
            game.play(game.position().parse_turn(turn).unwrap()).unwrap();
        }
        let is_draw = |turn, must_progress| {
            let node = Node::root(&game).after::<false>(game.position().parse_turn(turn).unwrap());
            Path::new(&game, must_progress).is_draw::<false>(&node)
        };
        assert!(is_draw("d1-a1", true) && !is_draw("d1-a1", false) && !is_draw("d1-d2", true));
    }
}
