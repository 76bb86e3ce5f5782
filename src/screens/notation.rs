//! Turns as the screens name them.

use game::wording::turns;
use record::{Glyph, NodeId, Study};
use rules::{Game, Position, Side, Turn};
use yew::prelude::*;

/// "12. d6" or "12… f4".
pub fn numbered_turn(game: &Game, ply: usize) -> String {
    numbered(game.move_number(ply), &game.positions()[ply], game.turns()[ply])
}

/// Nothing for the start.
pub fn numbered_node(study: &Study, id: NodeId) -> Option<String> {
    Some(numbered(study.move_number(id), &study[study[id].parent].position, study[id].turn?))
}

/// "d6!? ±": the signs of the position stand apart from those of the turn.
pub fn with_glyphs(mut turn: String, glyphs: &[Glyph]) -> String {
    for glyph in glyphs {
        turn.extend([if glyph.judges_turn() { "" } else { " " }, &glyph.sign()]);
    }
    turn
}

fn numbered(number: u16, before: &Position, turn: Turn) -> String {
    let dots = if before.side_to_move() == Side::White { "." } else { "…" };
    format!("{number}{dots} {}", turn.notation(before.board()))
}

/// A text in which no line breaks within a turn.
pub fn unbroken(text: &str) -> Html {
    let piece = |(piece, is_turn): (&str, bool)| match is_turn {
        true => html! { <span class="unbroken">{ piece }</span> },
        false => piece.into(),
    };
    turns::apart(text).into_iter().map(piece).collect()
}
