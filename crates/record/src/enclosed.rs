//! Tags, comments and variations: the parts of a record that lie between two marks.

use super::cursor::Cursor;
use super::token::{Gist, Kind};
use super::{Enclosure, MAX_VARIATION_DEPTH, RecordError, notes, shapes};

/// Reads `[Name "value"]`. Gives `None`, and stays put, if the bracket opens something else.
pub fn tag<'a>(cursor: &mut Cursor<'a>) -> Result<Option<Kind<'a>>, RecordError> {
    let unclosed = RecordError::Unclosed { what: Enclosure::Tag, line: cursor.line };
    let Some(name) = cursor.attempt(tag_name) else { return Ok(None) };
    let start = *cursor;
    loop {
        let value = cursor.since(start);
        // People leave quotes inside a name unescaped, so only the bracket ends the value.
        if cursor.eat("\" ]").is_some() {
            return Ok(Some(Kind::Tag { name, value }));
        }
        let escapes = cursor.rest().starts_with('\\');
        match cursor.bump() {
            None => return Err(unclosed),
            Some('\n' | ']') if opens_tag(*cursor) => return Err(unclosed),
            Some(_) if escapes => _ = cursor.take_if(|c| c == '"' || c == '\\'),
            Some(_) => {}
        }
    }
}

fn opens_tag(mut cursor: Cursor) -> bool {
    cursor.skip_while(|c| c == ' ');
    // In `[White "][A "]` the second quote closes a value.
    tag_name(&mut cursor).is_some() && cursor.peek() != Some(']')
}

fn tag_name<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    cursor.eat("[ ")?;
    let start = *cursor;
    cursor.take_if(char::is_alphabetic)?;
    cursor.skip_while(|c| c.is_alphanumeric() || c == '_' || c == '\n');
    let name = cursor.since(start);
    cursor.eat(" \"").map(|()| name)
}

/// Reads `{text}` and returns the text.
pub fn comment<'a>(cursor: &mut Cursor<'a>) -> Result<&'a str, RecordError> {
    let unclosed = RecordError::Unclosed { what: Enclosure::Comment, line: cursor.line };
    cursor.bump();
    let start = *cursor;
    let mut runs_on = false;
    while let Some(c) = cursor.take_if(|c| c != '}') {
        runs_on |= c == '{' || (c == '\n' && opens_tag(*cursor));
    }
    let text = cursor.since(start);
    // The brace that ends it belongs to a later comment, and the turns between would be lost.
    if runs_on && notes::gist(text) != Gist::Words {
        return Err(unclosed);
    }
    cursor.bump().map(|_| text).ok_or(unclosed)
}

/// Passes over `(…)` with all that it holds.
pub fn variation(cursor: &mut Cursor) -> Result<Option<Kind<'static>>, RecordError> {
    let lone_turn = cursor.attempt(|ahead| {
        ahead.eat("( ")?;
        shapes::turn(ahead)?;
        ahead.skip_while(|c| c == '!' || c == '?');
        ahead.attempt(|ahead| ahead.eat(" x").and_then(|()| shapes::turn(ahead)));
        ahead.eat(" )")
    });
    if lone_turn.is_some() {
        return Ok(Some(Kind::BracketedTurn));
    }
    cursor.bump();
    rest_of_variation(cursor).map(|_| None)
}

/// Reads up to and with the bracket that closes a variation, and returns what is before it.
pub fn rest_of_variation<'a>(cursor: &mut Cursor<'a>) -> Result<&'a str, RecordError> {
    let unclosed = RecordError::Unclosed { what: Enclosure::Variation, line: cursor.line };
    let (start, mut depth) = (*cursor, 1);
    loop {
        match cursor.peek() {
            None => return Err(unclosed),
            Some('{') => {
                comment(cursor)?;
                continue;
            }
            Some(';') if cursor.follows_space() => {
                cursor.skip_line();
                continue;
            }
            Some('[') if opens_tag(*cursor) => return Err(unclosed),
            Some('(') if depth == MAX_VARIATION_DEPTH => {
                return Err(RecordError::TooDeep { line: cursor.line });
            }
            Some('(') => depth += 1,
            Some(')') if depth == 1 => break,
            Some(')') => depth -= 1,
            Some(_) => {}
        }
        cursor.bump();
    }
    let text = cursor.since(start);
    cursor.bump();
    Ok(text)
}
