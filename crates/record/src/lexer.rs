//! From text to tokens, in one pass.

use super::cursor::Cursor;
use super::token::{Kind, Score, Token, Word};
use super::{RecordError, enclosed, fen, notes, shapes, tags};

/// The tokens, up to the fault that leaves the rest of the text unreadable if there is one.
pub fn tokens(text: &str) -> (Vec<Token<'_>>, Option<RecordError>) {
    let mut lexer = Lexer {
        cursor: Cursor::new(text),
        number: 0,
        line: 0,
        follows_turn: false,
        listed_line: 0,
        has_hash_numbers: false,
    };
    let mut tokens = Vec::new();
    loop {
        lexer.cursor.skip_while(shapes::is_filler);
        let start = lexer.cursor;
        if start.peek().is_none() {
            return (tokens, None);
        }
        match lexer.next() {
            Ok(Some(kind)) => {
                let (line, end) = (start.line, lexer.cursor.offset);
                tokens.push(Token { kind, line, start: start.offset, end });
            }
            Ok(None) => {}
            Err(error) => return (tokens, Some(error)),
        }
        lexer.line = lexer.cursor.line;
    }
}

struct Lexer<'a> {
    cursor: Cursor<'a>,
    /// The last move number, or 0 outside a list of moves.
    number: u32,
    /// The line on which the last token ended.
    line: u32,
    follows_turn: bool,
    /// The last line on which a semicolon parted moves.
    listed_line: u32,
    has_hash_numbers: bool,
}

impl<'a> Lexer<'a> {
    /// Consumes something, and gives it unless it has no bearing on the game.
    fn next(&mut self) -> Result<Option<Kind<'a>>, RecordError> {
        if self.cursor.line != self.line
            && let Some(kind) = self.whole_line()
        {
            return Ok(Some(kind));
        }
        let cursor = &mut self.cursor;
        match cursor.peek() {
            Some('{') => return enclosed::comment(cursor).map(|text| Some(Kind::Comment(text))),
            Some('(') => return enclosed::variation(cursor),
            Some(';') => return Ok(self.semicolon()),
            Some('[') => {
                if let Some(tag) = enclosed::tag(cursor)? {
                    return Ok(Some(tag));
                }
            }
            _ => {}
        }
        let is_mark = self.follows_turn && shapes::slash(cursor).or_else(|| star(cursor)).is_some();
        if is_mark || move_menu(cursor).is_some() {
            return Ok(None);
        }
        let Some(kind) = shapes::piece(cursor, self.number + 1) else { return Ok(None) };
        self.follows_turn = matches!(kind, Kind::Turn(_) | Kind::Capture(_));
        match kind {
            Kind::Number(number) => self.number = number,
            Kind::Result(_) | Kind::Word(_) => self.number = 0,
            _ => {}
        }
        Ok(Some(kind))
    }

    /// A line that is commented out, or that holds a position.
    fn whole_line(&mut self) -> Option<Kind<'a>> {
        let start = self.cursor;
        if fen::looks_like_position(start.rest()) {
            let mut end = start;
            while end.peek().is_some_and(|c| c != '\n') && self.cursor.eat("moves").is_none() {
                self.cursor.bump();
                end = self.cursor;
            }
            return Some(Kind::Tag { name: tags::FEN, value: end.since(start) });
        }
        let mut ahead = start;
        if ahead.eat("#").is_some() {
            ahead.skip_while(|c| c == ' ');
            let number = shapes::numbered_turn(ahead);
            if number.is_some_and(|number| number == 1 || self.has_hash_numbers) {
                self.has_hash_numbers = true;
                return None;
            }
        }
        self.cursor.eat_any(&["%", "#", "//"])?;
        self.cursor.skip_line();
        Some(Kind::Prose(notes::gist(self.cursor.since(start).trim_start_matches(['%', '/']))))
    }

    /// In PGN it opens a comment, but spreadsheets and people write `d6;f4` and `d6 ; f4`.
    fn semicolon(&mut self) -> Option<Kind<'a>> {
        let is_listed = self.listed_line == self.cursor.line;
        if parts_moves(self.cursor, is_listed) {
            self.listed_line = self.cursor.line;
            self.cursor.bump();
            return None;
        }
        self.cursor.bump();
        let start = self.cursor;
        loop {
            self.cursor.skip_while(|c| c != ';' && c != '\n');
            if self.cursor.peek() != Some(';') || parts_moves(self.cursor, is_listed) {
                return Some(Kind::Note(self.cursor.since(start)));
            }
            self.cursor.bump();
        }
    }
}

/// Whether what lies between this semicolon and the next belongs to the moves.
fn parts_moves(mut cursor: Cursor, is_listed: bool) -> bool {
    cursor.bump();
    let line = cursor.line;
    cursor.skip_while(|c| c != '\n' && shapes::is_filler(c));
    // In a list, words may follow the last move or the result.
    let is_result = shapes::score(&mut { cursor }).is_some_and(|score| score != Score::Unfinished);
    if is_listed && (is_result || shapes::numbered_turn(cursor).is_some()) {
        return true;
    }
    let (mut has_moves, mut has_turn, mut has_remark) = (false, false, false);
    loop {
        cursor.skip_while(|c| c != '\n' && shapes::is_filler(c));
        match cursor.peek().filter(|_| cursor.line == line) {
            // `; b4 loses`
            _ if has_turn && has_remark && !is_listed => return false,
            None | Some(';' | '\n') => return has_moves || !has_remark,
            Some('{' | '(' | '[') => return has_moves,
            _ if has_moves && shapes::slash(&mut cursor).is_some() => {}
            _ => match shapes::piece(&mut cursor, 0) {
                Some(Kind::Word(Word::Remark)) => has_remark = true,
                Some(Kind::Word(_)) => return false,
                Some(Kind::Turn(_)) => (has_moves, has_turn) = (true, true),
                Some(_) => has_moves = true,
                None => {}
            },
        }
    }
}

/// A star that marks a turn, as in `f6xf4* f4`, where the game plainly goes on.
fn star(cursor: &mut Cursor) -> Option<()> {
    let (line, is_attached) = (cursor.line, !cursor.follows_space());
    cursor.attempt(|cursor| {
        cursor.eat("*").filter(|()| is_attached)?;
        let mut ahead = *cursor;
        ahead.skip_while(|c| shapes::is_filler(c) || c == ';' || c == '/');
        let goes_on = match shapes::numbered_turn(ahead) {
            Some(number) => number > 1,
            None => ahead.line == line && shapes::turn(&mut ahead).is_some(),
        };
        goes_on.then_some(())
    })
}

/// GoldToken's page goes on after the moves with a menu of move numbers.
fn move_menu(cursor: &mut Cursor) -> Option<()> {
    cursor.eat("quick jump")?;
    loop {
        cursor.skip_while(|c| shapes::is_filler(c) || c == ':' || c == ';');
        if shapes::numbered_turn(*cursor).is_some() || cursor.integer(4).is_none() {
            return Some(());
        }
    }
}
