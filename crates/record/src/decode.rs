//! From the bytes of a file to text. A program that never calls this has no encoding tables.

use encoding_rs::{Encoding, UTF_8};
use rules::Rules;

use super::{Reading, RecordError, games_of_length};

/// The text of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decoded {
    /// Without the byte order mark.
    pub text: String,
    /// The one that it was read in.
    pub encoding: &'static Encoding,
    /// Some bytes are not text in that encoding, and `U+FFFD` stands in their place.
    pub had_errors: bool,
    /// The size of the file.
    bytes: usize,
}

/// Reads bytes in the encoding of their byte order mark, else in `named`, else as UTF-8.
///
/// ```
/// use dokuz_tas_record::{Encoding, decode};
///
/// let file = b"[White \"Ay\xFEe\"] 1. d6";
/// assert!(decode(file, None).had_errors);
/// let games = decode(file, Encoding::for_label(b"windows-1254")).games(None).unwrap();
/// assert_eq!(games[0].tags.get("White"), Some("Ayşe"));
/// ```
pub fn decode(bytes: &[u8], named: Option<&'static Encoding>) -> Decoded {
    let (text, encoding, had_errors) = named.unwrap_or(UTF_8).decode(bytes);
    Decoded { text: text.into_owned(), encoding, had_errors, bytes: bytes.len() }
}

impl Decoded {
    /// The [`games`](super::games) of the text. It is the file's size that must be within the limit.
    pub fn games(&self, rules: Option<Rules>) -> Result<Vec<Reading>, RecordError> {
        games_of_length(&self.text, self.bytes, rules)
    }
}
