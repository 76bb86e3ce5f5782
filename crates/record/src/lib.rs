#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod annotation;
mod cursor;
mod decode;
mod draft;
mod enclosed;
mod error;
mod fen;
mod game_names;
mod lexer;
mod notes;
mod numbering;
mod played;
mod prose;
mod replay;
mod rings;
mod ruleset;
pub mod sanmill;
mod shapes;
mod step;
mod study;
mod tags;
mod token;
mod variations;
mod wrapping;
mod write;

pub use annotation::{Annotation, Colour, Drawing, Glyph};
pub use decode::{Decoded, decode};
pub use encoding_rs::Encoding;
pub use error::{Cause, Enclosure, RecordError, TurnFault};
pub use fen::{read_position, read_setup};
pub use game_names::lower_case_key as search_key;
pub use rules;
use rules::{Game, Outcome, Rules};
pub use study::{Mark, Node, NodeId, Study};
pub use tags::Tags;
pub use token::Score;
pub use write::write;

/// The size of the largest record, or file of records, that is read.
pub const MAX_RECORD_BYTES: usize = 1 << 20;
/// How deep variations may lie inside one another.
pub const MAX_VARIATION_DEPTH: usize = 100;

/// One game of a file, legal or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// `Result` holds the stated result, also where that stands only after the moves.
    pub tags: Tags,
    /// Lines of plain text around the moves, such as a title.
    pub prose: Vec<Prose>,
    /// The whole game, or why it is refused.
    pub record: Result<Record, RecordError>,
    /// The rules that it was read under, unless it names none that are played here.
    pub rules: Option<Rules>,
    /// For a refused game, the part before its fault, if that holds a turn or a set-up position.
    pub before_fault: Option<Record>,
    /// The game, or the part before its fault, with all its tags, variations and annotations.
    pub study: Option<Study>,
    /// The first illegal turn of each variation that has one. From there on it is a comment.
    pub variation_faults: Vec<TurnFault>,
}

impl Reading {
    /// The result of a whole game, where neither the board nor a `Termination` tag says why it ended.
    pub fn unexplained_result(&self) -> Option<Score> {
        let record = self.record.as_ref().ok()?;
        self.tags.result().filter(|_| record.ending.or(record.game.outcome()).is_none())
    }
}

/// A line that holds no moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prose {
    /// Counted from 1.
    pub line: u32,
    /// What the line says.
    pub text: String,
}

/// A game whose every turn is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Its main line, without the variations.
    pub game: Game,
    /// Whether the variant was worked out from the turns, since nothing named it.
    pub guessed_variant: bool,
    /// In the order in which they are written.
    pub comments: Vec<Comment>,
    /// A resignation, agreement or loss on time that the tags state and the board does not show.
    pub ending: Option<Outcome>,
}

/// A remark on the position after `ply` turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    /// 0 is a remark before the first turn.
    pub ply: usize,
    /// Without its braces.
    pub text: String,
}

/// Reads the games of a text. There is at least one. `rules` override those that they name.
pub fn games(text: &str, rules: Option<Rules>) -> Result<Vec<Reading>, RecordError> {
    games_of_length(text, text.len(), rules)
}

fn games_of_length(
    text: &str,
    bytes: usize,
    rules: Option<Rules>,
) -> Result<Vec<Reading>, RecordError> {
    if bytes > MAX_RECORD_BYTES {
        return Err(RecordError::TooLarge);
    }
    // Old editors pad a file, or close it with Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\x1A']);
    if text.contains('\0') {
        return Err(RecordError::NotText);
    }
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    let as_written = readings(&text, rules);
    // Joining lines cannot mend the rules that a game names, and must not settle a doubt.
    let is_faulty = |game: &Reading| match &game.record {
        Ok(_) | Err(RecordError::PossibleTurn { .. }) => false,
        Err(error) => !error.is_of_the_rules(),
    };
    if as_written.as_ref().is_ok_and(|games| !games.iter().any(is_faulty)) {
        return as_written;
    }
    let rejoined = wrapping::rejoined(&text).and_then(|text| readings(&text, rules).ok());
    rejoined.filter(|games| games.iter().all(|game| game.record.is_ok())).map_or(as_written, Ok)
}

fn readings(text: &str, rules: Option<Rules>) -> Result<Vec<Reading>, RecordError> {
    // `1.1` could be a PlayOK game of one turn, but is far more likely a stray number.
    if text.trim().bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
        return Err(RecordError::NoGame);
    }
    let (tokens, cut_short) = lexer::tokens(text);
    let drafts = draft::gather(text, &prose::set_aside(text, &tokens), cut_short);
    if drafts.is_empty() {
        return Err(RecordError::NoGame);
    }
    Ok(drafts.into_iter().map(|draft| replay::reading(draft, rules)).collect())
}
