//! From text to tokens, in one pass and for all dialects at once.

use super::cursor::{Cursor, fold};
use super::token::{Kind, Name, Score, Token, Word, WrittenTurn};
use super::{RecordError, enclosed, fen, tags};
use crate::rules::Side;

const NUMBER_DIGITS: u32 = 5;
const STEP_MARKS: [&str; 5] = [" - > ", " - - ", " - ", " → ", " > "];
const CAPTURE_MARKS: [&str; 4] = ["x ", "takes ", "take ", "/x"];
/// Words that say nothing of the moves, folded as the cursor folds them.
const REMARKS: &str = "white black win wins won lose loses lost draw drawn resign resigns resigned \
                       txt beyaz siyah kazandi kaybetti berabere terk cekildi";

pub fn tokens(text: &str) -> Result<Vec<Token<'_>>, RecordError> {
    let mut lexer = Lexer { cursor: Cursor::new(text), number: 0, line: 0, listed_until: 0 };
    let mut tokens = Vec::new();
    loop {
        lexer.cursor.skip_while(|c| c.is_whitespace() || matches!(c, ',' | '|' | '"' | '`' | '•'));
        let start = lexer.cursor;
        // GoldToken's page goes on after the moves with a menu of move numbers.
        if start.peek().is_none() || lexer.cursor.eat("quick jump").is_some() {
            return Ok(tokens);
        }
        if let Some(kind) = lexer.next()? {
            let (line, end) = (start.line, lexer.cursor.offset);
            tokens.push(Token { kind, line, start: start.offset, end });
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
    /// Up to this offset, semicolons are known to part moves and not to open comments.
    listed_until: usize,
}

impl<'a> Lexer<'a> {
    /// Consumes something, and gives it unless it has no bearing on the game.
    fn next(&mut self) -> Result<Option<Kind<'a>>, RecordError> {
        if self.cursor.line != self.line
            && let Some(kind) = whole_line(&mut self.cursor)
        {
            return Ok(Some(kind));
        }
        let cursor = &mut self.cursor;
        match cursor.peek() {
            Some('{') => return enclosed::comment(cursor).map(|text| Some(Kind::Comment(text))),
            Some('(') => return enclosed::skip_variation(cursor).map(|()| None),
            Some(';') => return Ok(self.semicolon()),
            Some('[') => {
                if let Some(tag) = enclosed::tag(cursor)? {
                    return Ok(Some(tag));
                }
            }
            _ => {}
        }
        if cursor.attempt(annotation).is_some() {
            return Ok(None);
        }
        let kind = self.notation().unwrap_or_else(|| Kind::Word(word(&mut self.cursor)));
        match kind {
            Kind::Number(number) => self.number = number,
            Kind::Result(_) | Kind::Word(_) => self.number = 0,
            _ => {}
        }
        Ok(Some(kind))
    }

    fn notation(&mut self) -> Option<Kind<'a>> {
        let (cursor, next_number) = (&mut self.cursor, self.number + 1);
        (cursor.attempt(score).map(Kind::Result))
            .or_else(|| cursor.attempt(|c| broken_number(c, next_number)).map(Kind::Number))
            .or_else(|| cursor.attempt(move_number).map(Kind::Number))
            .or_else(|| cursor.attempt(turn).map(Kind::Turn))
            .or_else(|| cursor.attempt(|c| capture(c).filter(|_| ends_turn(c))).map(Kind::Capture))
    }

    /// In PGN it opens a comment, but spreadsheets and people write `d6;f4` and `d6; f4`.
    fn semicolon(&mut self) -> Option<Kind<'a>> {
        let is_attached = !self.cursor.follows_space();
        self.cursor.bump();
        if self.cursor.offset <= self.listed_until {
            return None;
        }
        let (start, mut end) = (self.cursor, self.cursor);
        end.skip_line();
        let rest: String = end.since(start).chars().map(fold).collect();
        if is_attached && !has_long_word(&rest.replace("place", "").replace("take", "")) {
            self.listed_until = end.offset;
            return None;
        }
        self.cursor = end;
        Some(Kind::Comment(end.since(start)))
    }
}

/// A line that is commented out, or that holds a position.
fn whole_line<'a>(cursor: &mut Cursor<'a>) -> Option<Kind<'a>> {
    let is_position = fen::looks_like_position(cursor.rest());
    if !is_position {
        { *cursor }.eat_any(&["%", "#", "//"])?;
    }
    let start = *cursor;
    cursor.skip_line();
    Some(if is_position {
        Kind::Tag { name: tags::FEN, value: cursor.since(start) }
    } else {
        Kind::Prose
    })
}

/// `!?`, `$14`, `+-`, and the dots that stand for White's turn.
fn annotation(cursor: &mut Cursor) -> Option<()> {
    if cursor.eat("$ ").is_some() {
        return cursor.integer(3).map(drop);
    }
    if cursor.eat_any(&["+/-", "-/+", "+/=", "=/+", "+-", "-+"]).is_some() {
        return Some(());
    }
    cursor.take_if(is_annotation).map(drop)
}

fn is_annotation(c: char) -> bool {
    matches!(c, '!' | '?' | '.' | '+' | '#' | '=' | '±' | '∓' | '∞' | '‼' | '⁇' | '⁈' | '⁉')
}

pub fn score(cursor: &mut Cursor) -> Option<Score> {
    let scores: [(&[&str], Score); 4] = [
        (&["1 - 0", "1:0"], Score::Win(Side::White)),
        (&["0 - 1", "0:1"], Score::Win(Side::Black)),
        (&["1/2 - 1/2", "½ - ½", "0.5 - 0.5", "0,5 - 0,5", "1/2"], Score::Draw),
        (&["*"], Score::Unfinished),
    ];
    let (_, score) = scores.into_iter().find(|(forms, _)| cursor.eat_any(forms).is_some())?;
    ends_turn(cursor).then_some(score)
}

/// `12.`, or before a lettered turn also `12`, `12)`, `12:` and `12-`.
fn move_number(cursor: &mut Cursor) -> Option<u32> {
    let number = cursor.integer(NUMBER_DIGITS)?;
    if cursor.eat(" .").is_some() {
        let mut ahead = *cursor;
        let is_date = ahead.integer(2).is_some() && ahead.peek() == Some('.');
        // Spreadsheets write `12.0`.
        cursor.attempt(|ahead| ahead.integer(2).filter(|&decimals| decimals == 0));
        return (!is_date).then_some(number);
    }
    cursor.eat_any(&[" )", " :", " -"]);
    let mut ahead = *cursor;
    ahead.skip_while(|c| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"'));
    turn(&mut ahead)?.to.is_lettered().then_some(number)
}

/// The expected move number, with a line break among its digits.
fn broken_number(cursor: &mut Cursor, expected: u32) -> Option<u32> {
    cursor.peek().filter(char::is_ascii_digit)?;
    let start = *cursor;
    cursor.integer(NUMBER_DIGITS)?;
    cursor.eat("\n")?;
    *cursor = start;
    cursor.eat(&format!("{expected}.")).map(|()| expected)
}

fn turn(cursor: &mut Cursor) -> Option<WrittenTurn> {
    cursor.eat_any(&["place to ", "place "]);
    let first = point(cursor)?;
    let second = cursor.attempt(|ahead| {
        // `d6d5` needs no mark, as in UCI.
        ahead.eat_any(&STEP_MARKS).or(first.is_lettered().then_some(()))?;
        point(ahead).filter(|second| second.is_lettered() == first.is_lettered())
    });
    let capture = cursor.attempt(capture);
    // `11.03.26` is no PlayOK turn.
    if !first.is_lettered() && { *cursor }.attempt(|c| c.eat(".").and(c.integer(4))).is_some() {
        return None;
    }
    let (from, to) = second.map_or((None, first), |to| (Some(first), to));
    ends_turn(cursor).then_some(WrittenTurn { from, to, capture })
}

fn capture(cursor: &mut Cursor) -> Option<Name> {
    cursor.eat_any(&CAPTURE_MARKS)?;
    point(cursor)
}

fn point(cursor: &mut Cursor) -> Option<Name> {
    if let Some(number) = cursor.integer(2) {
        return Some(Name::Numbered(number));
    }
    let file = cursor.take_if(|c| c.is_ascii_lowercase() && c != 'x')?;
    let is_broken = cursor.eat("\n").is_some();
    let rank = cursor.take_if(|c| c.is_ascii_digit())?;
    // A title such as `Group A` does not run on into the first move number.
    let is_number = is_broken && matches!(cursor.rest().as_bytes(), [b'.' | b'\t', ..]);
    (!is_number).then_some(Name::Lettered([file as u8, rank as u8]))
}

fn ends_turn(cursor: &Cursor) -> bool {
    cursor.peek().is_none_or(|c| ends_word(c) || is_annotation(c) || "$*)".contains(c)) || {
        *cursor
    }
    .attempt(capture)
    .is_some()
}

fn ends_word(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '`' | '{' | '(' | '[')
}

fn word(cursor: &mut Cursor) -> Word {
    let start = *cursor;
    while cursor.eat(":(").is_some() || cursor.bump().is_some() {
        if cursor.peek().is_none_or(ends_word) {
            break;
        }
    }
    let text: String = cursor.since(start).chars().map(fold).collect();
    let has_point =
        text.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'g', b'0'..=b'9']));
    if REMARKS.split(' ').any(|remark| remark == text.trim_end_matches(['.', '!', ':'])) {
        Word::Remark
    } else if text.ends_with(':') {
        Word::Label
    } else if has_point && !has_long_word(&text) {
        Word::Garbled
    } else {
        Word::Other
    }
}

/// Whether three letters stand in a row, as they do in no turn.
fn has_long_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().nth(2).is_some())
}
