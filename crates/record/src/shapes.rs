//! How turns, move numbers, results and other words are spelt, in all dialects at once.

use rules::Side;

use super::Glyph;
use super::cursor::{Cursor, fold};
use super::token::{Kind, Name, Score, Word, WrittenTurn};

const NUMBER_DIGITS: u32 = 5;
const STEP_MARKS: [&str; 5] = [" - > ", " - - ", " - ", " → ", " > "];
const CAPTURE_MARKS: [&str; 4] = ["x ", "takes ", "take ", "/x"];
/// Words that say nothing of the moves, folded as the cursor folds them.
const REMARKS: &str = "white black win wins won lose loses lost draw drawn resign resigns resigned \
                       txt beyaz siyah kazandi kaybetti berabere terk cekildi";

/// Marks that only part one thing from the next.
pub fn is_filler(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '|' | '"' | '`' | '•')
}

/// Consumes a result, move number, turn, capture or word. An annotation gives `None`.
pub fn piece(cursor: &mut Cursor, next_number: u32) -> Option<Kind<'static>> {
    if cursor.attempt(annotation).is_some() {
        return None;
    }
    (cursor.attempt(score).map(Kind::Result))
        .or_else(|| cursor.attempt(|c| broken_number(c, next_number)).map(Kind::Number))
        .or_else(|| cursor.attempt(move_number).map(Kind::Number))
        .or_else(|| cursor.attempt(turn).map(Kind::Turn))
        .or_else(|| cursor.attempt(|c| capture(c).filter(|_| ends_turn(c))).map(Kind::Capture))
        .or_else(|| Some(Kind::Word(word(cursor))))
}

/// The slash of `d6/f4`, but not the two that open a remark.
pub fn slash(cursor: &mut Cursor) -> Option<()> {
    cursor.attempt(|ahead| {
        ahead.eat("/")?;
        (!matches!(ahead.peek(), Some('/' | 'x'))).then_some(())
    })
}

/// A move number with a turn after it.
pub fn numbered_turn(mut cursor: Cursor) -> Option<u32> {
    let number = move_number(&mut cursor)?;
    cursor.skip_while(|c| is_filler(c) || matches!(c, '.' | ';'));
    turn(&mut cursor).map(|_| number)
}

/// `!?`, `$14`, `+-`, and the dots that stand for White's turn.
fn annotation(cursor: &mut Cursor) -> Option<()> {
    if cursor.attempt(Glyph::read).is_some() {
        return Some(());
    }
    cursor.take_if(|c| matches!(c, '.' | '+' | '#')).map(drop)
}

/// Whether a character may follow a letter that stands as a sign.
pub fn ends_sign(c: char) -> bool {
    ends_word(c) || "!?)*$".contains(c)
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

pub fn turn(cursor: &mut Cursor) -> Option<WrittenTurn> {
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
    // Nor is `11/03/26`.
    let is_ended = ends_turn(cursor) || (to.is_lettered() && slash(&mut { *cursor }).is_some());
    is_ended.then_some(WrittenTurn { from, to, capture })
}

pub fn capture(cursor: &mut Cursor) -> Option<Name> {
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
    cursor.peek().is_none_or(|c| ends_word(c) || "$*)".contains(c))
        || { *cursor }.attempt(annotation).is_some()
        || { *cursor }.attempt(capture).is_some()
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
    if REMARKS.split(' ').any(|remark| remark == text.trim_end_matches(['.', '!', ':'])) {
        Word::Remark
    } else if text.ends_with(':') {
        Word::Label
    } else if resembles_turn(&text) {
        Word::Garbled
    } else {
        Word::Other
    }
}

/// `dd6`, `d6oops`, `6d`, and `с4` with a letter of another alphabet.
fn resembles_turn(word: &str) -> bool {
    let letters: Vec<char> = word.chars().collect();
    let has_point = letters.windows(2).any(|pair| {
        let is_file =
            matches!(pair[0], 'a'..='g') || (!pair[0].is_ascii() && pair[0].is_alphabetic());
        is_file && pair[1].is_ascii_digit()
    });
    matches!(letters[..], ['a'..='g', '1'..='7', ..] | ['1'..='7', 'a'..='g'])
        || (has_point && !has_long_word(word))
}

/// Whether three letters stand in a row, as they do in no turn.
pub fn has_long_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().nth(2).is_some())
}
