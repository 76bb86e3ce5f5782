//! Turns as the screens name them.

use record::{NodeId, Study};
use rules::{Game, Position, Side, Turn};

/// "12. d6" or "12… f4".
pub fn numbered_turn(game: &Game, ply: usize) -> String {
    numbered(game.move_number(ply), &game.positions()[ply], game.turns()[ply])
}

/// Nothing for the start.
pub fn numbered_node(study: &Study, id: NodeId) -> Option<String> {
    Some(numbered(study.move_number(id), &study[study[id].parent].position, study[id].turn?))
}

fn numbered(number: u16, before: &Position, turn: Turn) -> String {
    let dots = if before.side_to_move() == Side::White { "." } else { "…" };
    format!("{number}{dots} {}", turn.notation(before.board()))
}
