//! A study as one word: its PGN, compressed. Links and storage both hold that.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use record::{MAX_RECORD_BYTES, MAX_VARIATION_DEPTH, Mark, Study};

use crate::GameId;
use crate::fields::Fields;
use crate::link::values::token;
use crate::storage::Unreadable;

/// The characters of the longest address that is offered. Mail and chat apps cut longer ones.
pub const LONGEST_LINK: usize = 8000;
const LINK_VERSION: u64 = 1;
const COMPRESSION: u8 = 4;

/// What a study may not exceed, since the reader of records would refuse it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Size,
    Depth,
    /// Of one line.
    Length,
}

pub fn pack(study: &Study) -> Result<String, Limit> {
    let depths = study.outline().into_iter().scan(0, |depth, mark| {
        *depth = *depth + usize::from(mark == Mark::Open) - usize::from(mark == Mark::Close);
        Some(*depth)
    });
    if depths.max() > Some(MAX_VARIATION_DEPTH) {
        return Err(Limit::Depth);
    }
    let pgn = Some(study.pgn()).filter(|pgn| pgn.len() <= MAX_RECORD_BYTES).ok_or(Limit::Size)?;
    Ok(URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(pgn.as_bytes(), COMPRESSION)))
}

pub fn unpack(packed: &str) -> Option<Study> {
    let bytes = URL_SAFE_NO_PAD.decode(packed).ok()?;
    let pgn = decompress_to_vec_zlib_with_limit(&bytes, MAX_RECORD_BYTES).ok()?;
    let [reading] = record::games(str::from_utf8(&pgn).ok()?, None).ok()?.try_into().ok()?;
    reading.record.ok().and(reading.study)
}

/// The fragment, without `#`. It ends in a digit, which no chat app leaves out of a link.
pub fn link(packed: &str) -> String {
    format!("study={packed}&v={LINK_VERSION}")
}

/// `None` if the fragment is no study's.
pub fn read_link(fragment: &str) -> Option<Result<Study, Unreadable>> {
    let fields = Fields::new(fragment.strip_prefix('#').unwrap_or(fragment));
    let version = token(&fields, "v").and_then(|version| version.parse().ok());
    fields.has("study").then(|| match version > Some(LINK_VERSION) {
        true => Err(Unreadable::Newer),
        false => token(&fields, "study").and_then(|it| unpack(&it)).ok_or(Unreadable::Damaged),
    })
}

/// The identity of a study that came without one.
pub fn identity_of(study: &Study) -> GameId {
    GameId::of_text(&study.pgn())
}
