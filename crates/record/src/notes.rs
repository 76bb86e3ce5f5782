//! Remarks that have no closing mark, such as those after `;` or `#`. Nothing but their words tells
//! them from moves, so one that may hold a turn of the game is passed over only on evidence.

use super::cursor::Cursor;
use super::shapes;
use super::token::{Gist, Kind, Word};

/// How much of a text looks like turns.
pub fn gist(text: &str) -> Gist {
    let mut cursor = Cursor::new(text);
    let (mut gist, mut has_words, mut follows_move) = (Gist::Words, false, false);
    loop {
        cursor.skip_while(|c| shapes::is_filler(c) || "*/([{".contains(c));
        // Each cell of a table speaks for itself.
        if cursor.eat(";").is_some() {
            has_words = false;
            continue;
        }
        if cursor.peek().is_none() {
            return gist;
        }
        let Some(kind) = shapes::piece(&mut cursor, 0) else { continue };
        let is_turn = match kind {
            Kind::Turn(turn) => follows_move || turn.bare_number().is_none(),
            Kind::Capture(name) => name.is_lettered(),
            _ => kind == Kind::Word(Word::Garbled),
        };
        match (is_turn, has_words) {
            (true, false) => return Gist::OpensWithTurn,
            (true, true) if follows_move => return Gist::Line,
            (true, true) => gist = Gist::OneTurn,
            (false, _) => has_words |= matches!(kind, Kind::Word(_)),
        }
        follows_move = is_turn || matches!(kind, Kind::Number(_));
    }
}

/// Text that was passed over, though it may hold a turn of the game.
#[derive(Clone, Copy)]
pub struct Doubt<'a> {
    pub text: &'a str,
    pub line: u32,
    /// The steps before it.
    pub ply: usize,
    /// The move numbers before it.
    pub numbers: usize,
    pub gist: Gist,
}
