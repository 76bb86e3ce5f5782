//! The files of a policy. `docs/internals/formats.md` describes them.

use rules::Variant;
use serde::{Deserialize, Serialize};

use crate::data::{self, DataError, DataFile};

/// The file that every game needs.
#[derive(Serialize, Deserialize)]
pub struct Root {
    /// As in the evaluator's own file.
    pub weights: Vec<u8>,
    /// Deflated, a byte for each formation.
    pub favours: Vec<u8>,
    /// The most opposing stones in the refuge.
    pub refuge_stones: u8,
    /// The keys of its lost positions, as [`pack_keys`] gives them.
    pub refuge_losses: Vec<u8>,
    pub pieces: Vec<PieceEntry>,
}

/// A piece holds the exceptions from its first key to its last.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct PieceEntry {
    pub first_key: u64,
    pub last_key: u64,
    /// It ties the piece to this root: a piece of another policy would be unsafe.
    pub checksum: u32,
}

/// For each exception, its key less the piece's first, and its turn's place in the ranking.
pub struct Piece {
    pub offsets: Vec<u32>,
    pub places: Vec<u8>,
}

/// The exceptions of a piece: about 60 kB.
pub const PIECE_EXCEPTIONS: usize = 40_000;

/// The bytes to which a list in the root may unpack.
pub const LARGEST_LIST: usize = 1 << 26;

pub fn root_file(variant: Variant) -> DataFile {
    DataFile::new(format!("unbeatable/{variant}/policy.bin"))
}

pub fn piece_file(variant: Variant, index: usize) -> DataFile {
    DataFile::new(format!("unbeatable/{variant}/{index:04}.bin"))
}

/// The game whose policy a file belongs to.
pub fn variant_of(file: &DataFile) -> Option<Variant> {
    file.path().strip_prefix("unbeatable/")?.split_once('/')?.0.parse().ok()
}

impl Root {
    pub fn read(variant: Variant, bytes: &[u8]) -> Result<Self, DataError> {
        postcard::from_bytes(root_file(variant).unseal(bytes)?).map_err(|_| DataError::Contents)
    }
}

/// Rising keys, as the deflated gaps between them.
pub fn pack_keys(keys: &[u64]) -> postcard::Result<Vec<u8>> {
    let gaps = keys.iter().scan(0, |last, &key| Some(key - std::mem::replace(last, key)));
    Ok(data::deflate(&postcard::to_allocvec(&gaps.collect::<Vec<u64>>())?))
}

pub fn unpack_keys(packed: &[u8]) -> Option<Vec<u64>> {
    let gaps: Vec<u64> = postcard::from_bytes(&data::inflate(packed, LARGEST_LIST)?).ok()?;
    let mut key = 0_u64;
    let keys = gaps.into_iter().map(|gap| {
        key = key.checked_add(gap)?;
        Some(key)
    });
    keys.collect()
}

impl Piece {
    pub fn decode(entry: &PieceEntry, contents: &[u8]) -> Result<Self, DataError> {
        let decode = || {
            let (low, high, places): (&[u8], &[u8], &[u8]) = postcard::from_bytes(contents).ok()?;
            let [low, high, places] =
                [low, high, places].map(|s| data::inflate(s, 4 * PIECE_EXCEPTIONS));
            let (low, high, places) = (low?, high?, places?);
            let (mut high, mut offset) = (&high[..], 0_u32);
            let offsets = low.into_iter().map(|low| {
                offset = offset.checked_add(data::take_number(&mut high)? << 4 | u32::from(low))?;
                Some(offset)
            });
            let offsets: Vec<u32> = offsets.collect::<Option<_>>()?;
            (offsets.len() == places.len()).then_some(Self { offsets, places })
        };
        (crc32fast::hash(contents) == entry.checksum)
            .then(decode)
            .flatten()
            .ok_or(DataError::Contents)
    }

    /// The low four bits of each gap are nearly random, so they stay apart from the rest.
    pub fn encode(&self) -> postcard::Result<Vec<u8>> {
        let (mut low, mut high, mut previous) = (Vec::new(), Vec::new(), 0);
        for &offset in &self.offsets {
            let gap = offset - std::mem::replace(&mut previous, offset);
            low.push(gap as u8 % 16);
            data::push_number(&mut high, gap >> 4);
        }
        postcard::to_allocvec(&[&low, &high, &self.places].map(|stream| data::deflate(stream)))
    }
}
