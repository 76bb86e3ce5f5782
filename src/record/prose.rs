//! Telling titles and footers from moves. A line that may hold a turn is never dropped unseen.

use super::token::{Kind, Token, Word};

/// Replaces each line of plain text with one [`Kind::Prose`].
pub fn set_aside<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let stands_alone = |token: &Token| matches!(token.kind, Kind::Tag { .. } | Kind::Prose);
    let lines: Vec<Line> = tokens
        .chunk_by(|a, b| a.line == b.line && !stands_alone(a) && !stands_alone(b))
        .map(Line)
        .collect();
    let (mut kept, mut in_game) = (Vec::with_capacity(tokens.len()), false);
    for (line, next) in lines.iter().zip(what_follows(&lines)) {
        let prose = if in_game { line.prose_in_game(next) } else { line.prose_before_game(next) };
        let (prose, moves) = line.0.split_at(prose);
        if let (Some(first), Some(last)) = (prose.first(), prose.last()) {
            kept.push(Token { kind: Kind::Prose, end: last.end, ..*first });
        }
        for token in moves {
            match token.kind {
                Kind::Turn(_) => in_game = true,
                Kind::Tag { .. } | Kind::Result(_) => in_game = false,
                _ => {}
            }
        }
        kept.extend_from_slice(moves);
    }
    kept
}

/// What the next line without words begins with.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    /// A tag, or move 1.
    Game,
    /// A turn with no number, which would hide a turn that was lost before it.
    BareTurn,
    Other,
}

fn what_follows(lines: &[Line]) -> Vec<Next> {
    let mut follows = vec![Next::Other; lines.len()];
    for (index, line) in lines.iter().enumerate().skip(1).rev() {
        follows[index - 1] = match line.opening() {
            [Some(Kind::Tag { .. }), _] | [Some(Kind::Number(1)), Some(Kind::Turn(_))] => {
                Next::Game
            }
            [Some(Kind::Number(_)), Some(Kind::Turn(_))] => Next::Other,
            [None | Some(Kind::Prose), _] => follows[index],
            _ if line.has_words() => follows[index],
            [Some(Kind::Turn(_) | Kind::Capture(_)), _] => Next::BareTurn,
            _ => Next::Other,
        };
    }
    follows
}

struct Line<'t, 'a>(&'t [Token<'a>]);

impl<'a> Line<'_, 'a> {
    /// How many of its first tokens are prose, when no game is under way.
    fn prose_before_game(&self, next: Next) -> usize {
        let is_numbered = matches!(self.opening(), [Some(Kind::Number(_)), Some(Kind::Turn(_))]);
        if !self.has_words() || is_numbered {
            0
        } else if !self.has_moves() || next == Next::Game {
            self.0.len()
        } else {
            self.heading()
        }
    }

    fn prose_in_game(&self, next: Next) -> usize {
        let is_prose = match self.opening() {
            [Some(Kind::Word(_)), _] => next != Next::BareTurn,
            [Some(Kind::Result(_)), _] => false,
            _ => self.has_words() && next == Next::Game,
        };
        if is_prose && !self.has_moves() { self.0.len() } else { 0 }
    }

    /// The length of a title that shares its line with the first moves.
    fn heading(&self) -> usize {
        let first_move = self.first_move().unwrap_or(0);
        let is_numbered = self.0[first_move].kind == Kind::Number(1);
        let label = self.0[..first_move].iter().rposition(|t| t.kind == Kind::Word(Word::Label));
        if is_numbered { first_move } else { label.map_or(0, |label| label + 1) }
    }

    fn opening(&self) -> [Option<Kind<'a>>; 2] {
        let kinds = self.0.iter().map(|token| token.kind);
        let mut kinds = kinds.filter(|kind| !matches!(kind, Kind::Comment(_)));
        [kinds.next(), kinds.next()]
    }

    fn has_words(&self) -> bool {
        self.0.iter().any(|token| matches!(token.kind, Kind::Word(_)))
    }

    fn has_moves(&self) -> bool {
        self.first_move().is_some()
    }

    /// The first token that a title would not have: a bare number does not count.
    fn first_move(&self) -> Option<usize> {
        (0..self.0.len()).find(|&index| match self.0[index].kind {
            Kind::Turn(turn) => turn.bare_number().is_none(),
            Kind::Capture(name) => name.is_lettered(),
            Kind::Word(word) => word == Word::Garbled,
            Kind::Number(_) => {
                self.0.get(index + 1).is_some_and(|t| matches!(t.kind, Kind::Turn(_)))
            }
            _ => false,
        })
    }
}
