//! Telling titles and footers from moves. A line that may hold a turn is never dropped unseen.

use std::ops::Range;

use super::shapes::has_long_word;
use super::token::{Gist, Kind, Token, Word};

/// Replaces each line of plain text with one [`Kind::Prose`], and the words that close a line of
/// moves with one [`Kind::Note`].
pub fn set_aside<'a>(text: &'a str, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let stands_alone = |token: &Token| matches!(token.kind, Kind::Tag { .. } | Kind::Prose(_));
    let lines: Vec<Line> = tokens
        .chunk_by(|a, b| a.line == b.line && !stands_alone(a) && !stands_alone(b))
        .map(Line)
        .collect();
    let (mut kept, mut in_game) = (Vec::with_capacity(tokens.len()), false);
    for (line, next) in lines.iter().zip(what_follows(&lines)) {
        let prose = if in_game { line.prose_in_game(next) } else { line.prose_before_game(next) };
        let (prose, moves) = line.0.split_at(prose);
        kept.extend(joined(prose).map(|all| Token { kind: Kind::Prose(Gist::Words), ..all }));
        for token in moves {
            match token.kind {
                Kind::Turn(_) => in_game = true,
                Kind::Tag { .. } | Kind::Result(_) => in_game = false,
                _ => {}
            }
        }
        let remark = Line(moves).closing_remark(text, next).unwrap_or(0..0);
        let note = |all: Token| Token { kind: Kind::Note(&text[all.start..all.end]), ..all };
        kept.extend_from_slice(&moves[..remark.start]);
        kept.extend(joined(&moves[remark.clone()]).map(note));
        kept.extend_from_slice(&moves[remark.end..]);
    }
    kept
}

/// The first token, stretched over them all.
fn joined<'a>(tokens: &[Token<'a>]) -> Option<Token<'a>> {
    Some(Token { end: tokens.last()?.end, ..*tokens.first()? })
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
            [None | Some(Kind::Prose(_)), _] => follows[index],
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
        } else if !self.has_moves() || (next == Next::Game && !self.is_titled_game()) {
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

    /// `Monday: d6 f4 d2`, as against `The d6 f4 opening`.
    fn is_titled_game(&self) -> bool {
        let moves = Line(&self.0[self.heading()..]);
        !moves.has_words() && moves.turns() >= 2
    }

    /// Where `and Black is better` lies in `5. b2 f4 and Black is better 0-1`.
    fn closing_remark(&self, text: &str, next: Next) -> Option<Range<usize>> {
        let is_result = |token: &Token| matches!(token.kind, Kind::Result(_));
        let start = self.0.iter().position(|token| matches!(token.kind, Kind::Word(_)))?;
        let (before, rest) = self.0.split_at(start);
        let remark = Line(rest.split(is_result).next()?);
        let Kind::Turn(last) = before
            .iter()
            .rfind(|t| !t.kind.is_aside() && !matches!(t.kind, Kind::Capture(_)))?
            .kind
        else {
            return None;
        };
        let row = Line(before.rsplit(|token| matches!(token.kind, Kind::Number(_))).next()?);
        // A third turn under one number is the remark's first word, as in `5. b2 f4 d2 was better`.
        let is_overfull = row.0.len() < before.len() && row.turns() > 2;
        let may_be_a_turn = !has_long_word(&text[rest[0].start..rest[0].end])
            || (next == Next::BareTurn && row.turns() % 2 == 1);
        let holds_turns = remark.has_moves() || (!last.to.is_lettered() && remark.turns() > 0);
        (!is_overfull && !may_be_a_turn && !holds_turns).then_some(start..start + remark.0.len())
    }

    fn turns(&self) -> usize {
        self.0.iter().filter(|token| matches!(token.kind, Kind::Turn(_))).count()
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
        let mut kinds = kinds.filter(|kind| !kind.is_aside());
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
