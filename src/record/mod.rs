//! Reading and writing game records.
//!
//! Bytes become text (`decode`), text becomes tokens (`lexer`), titles are set aside (`prose`),
//! tokens are gathered into games (`draft`), and each game is checked by the rules (`replay`).
//!
//! ```
//! use dokuz_tas::record;
//!
//! let entries = record::read("Sunday's game\n1. D6 F4 {solid} 2. d2", None)?;
//! let record = entries[0].record.as_ref().unwrap();
//! assert_eq!(record.game.turns().len(), 3);
//! assert!(record::write(&record.game, &entries[0].tags, None).ends_with("2. d2 *\n"));
//! # Ok::<(), record::RecordError>(())
//! ```

mod cursor;
mod decode;
mod draft;
mod enclosed;
mod error;
mod fen;
mod lexer;
mod numbering;
mod prose;
mod replay;
mod tags;
mod token;
mod write;

pub use decode::decode;
pub use error::{Cause, Enclosure, RecordError, TurnFault};
pub use fen::read_setup;
pub use tags::Tags;
pub use write::write;

use crate::rules::{Game, Outcome, Variant};

/// The size of the largest record, or file of records, that is read.
pub const MAX_RECORD_BYTES: usize = 1 << 20;
/// How deep variations may lie inside one another.
pub const MAX_VARIATION_DEPTH: usize = 100;

/// One game of a file, legal or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub tags: Tags,
    /// Lines of plain text around the moves, such as a title.
    pub prose: Vec<Prose>,
    pub record: Result<Record, RecordError>,
}

/// A line that holds no moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prose {
    pub line: u32,
    pub text: String,
}

/// A game whose every turn is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// Whether the variant was worked out from the turns, since nothing named it.
    pub guessed_variant: bool,
    pub comments: Vec<Comment>,
    /// A resignation, agreement or loss on time that the tags state and the board does not show.
    pub ending: Option<Outcome>,
}

/// A remark on the position after `ply` turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    pub ply: usize,
    pub text: String,
}

/// Reads the games of a file in any supported encoding. There is at least one.
pub fn read_bytes(bytes: &[u8], variant: Option<Variant>) -> Result<Vec<Entry>, RecordError> {
    read_within_limit(&decode(bytes)?, variant)
}

/// Reads the games of a text. There is at least one. `variant` overrides their tags.
pub fn read(text: &str, variant: Option<Variant>) -> Result<Vec<Entry>, RecordError> {
    if text.len() > MAX_RECORD_BYTES {
        return Err(RecordError::TooLarge);
    }
    read_within_limit(text, variant)
}

fn read_within_limit(text: &str, variant: Option<Variant>) -> Result<Vec<Entry>, RecordError> {
    let text = decode::plain(text);
    let is_sound = |read: &Result<Vec<Entry>, RecordError>| {
        read.as_ref().is_ok_and(|entries| entries.iter().all(|entry| entry.record.is_ok()))
    };
    let as_written = entries(&text, variant);
    if is_sound(&as_written) {
        return as_written;
    }
    // A break inside PlayOK's `23` reads as `2 3`; only the margin tells the two apart.
    let unfolded = decode::unfolded(&text).map(|text| entries(&text, variant));
    unfolded.filter(is_sound).unwrap_or(as_written)
}

fn entries(text: &str, variant: Option<Variant>) -> Result<Vec<Entry>, RecordError> {
    // `1.1` could be a PlayOK game of one turn, but is far more likely a stray number.
    if text.trim().bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
        return Err(RecordError::NoGame);
    }
    let tokens = prose::set_aside(&lexer::tokens(text)?);
    let entries: Vec<Entry> = draft::gather(text, &tokens)
        .into_iter()
        .map(|draft| Entry {
            record: replay::record(&draft, variant),
            tags: draft.tags,
            prose: draft.prose,
        })
        .collect();
    if entries.is_empty() { Err(RecordError::NoGame) } else { Ok(entries) }
}
