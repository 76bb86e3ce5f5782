//! The shipped data files: their names, and the envelope that shows whether one arrived whole.
//!
//! A file is `DKZT`, a format version, a CRC-32 and its contents. The checksum also covers the
//! file's path, so that one file is never taken for another.

use std::fmt;

const MAGIC: &[u8; 4] = b"DKZT";
const VERSION: u8 = 1;

/// A path below `static/data`, which the page serves as `data`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DataFile(String);

/// Why a file's bytes are refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DataError {
    /// The envelope is missing, as in a server's error page.
    #[error("it is not a data file of this game")]
    Foreign,
    /// The format version that the file has.
    #[error("it has format version {0}, and this build reads version {VERSION}")]
    Version(u8),
    /// Cut off, corrupt, or sealed under another name.
    #[error("its checksum is wrong, so it is cut off or corrupt")]
    Checksum,
    /// The envelope is sound, but what it holds is not.
    #[error("its contents do not fit its name")]
    Contents,
}

impl DataFile {
    /// The file at a path under `data/`.
    pub fn new(path: impl Into<String>) -> Self {
        Self(path.into())
    }

    /// Its path under `data/`, with forward slashes.
    pub fn path(&self) -> &str {
        &self.0
    }

    /// The bytes of this file with the given contents.
    pub fn seal(&self, contents: &[u8]) -> Vec<u8> {
        [MAGIC, &[VERSION][..], &self.checksum(contents), contents].concat()
    }

    /// The contents, if `bytes` are this file and whole.
    pub fn unseal<'a>(&self, bytes: &'a [u8]) -> Result<&'a [u8], DataError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(DataError::Foreign)?;
        match rest.split_first_chunk::<5>().ok_or(DataError::Checksum)? {
            ([VERSION, sum @ ..], contents) if *sum == self.checksum(contents) => Ok(contents),
            ([VERSION, ..], _) => Err(DataError::Checksum),
            (&[version, ..], _) => Err(DataError::Version(version)),
        }
    }

    fn checksum(&self, contents: &[u8]) -> [u8; 4] {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(self.0.as_bytes());
        hasher.update(contents);
        hasher.finalize().to_le_bytes()
    }
}

impl fmt::Display for DataFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Unpacks a DEFLATE stream, unless it is faulty or longer than `limit`.
pub fn inflate(stream: &[u8], limit: usize) -> Option<Vec<u8>> {
    miniz_oxide::inflate::decompress_to_vec_with_limit(stream, limit).ok()
}

/// Packs bytes for [`inflate`], as tightly as it can.
pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec(bytes, 10)
}

/// Appends a number as LEB128: seven bits to a byte, the lowest first.
#[inline]
pub fn push_number(bytes: &mut Vec<u8>, number: u32) {
    *bytes =
        postcard::to_extend(&number, std::mem::take(bytes)).expect("a vector takes any number");
}

/// Takes one number of [`push_number`] off the front.
#[inline]
pub fn take_number(bytes: &mut &[u8]) -> Option<u32> {
    let number;
    (number, *bytes) = postcard::take_from_bytes(bytes).ok()?;
    Some(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cut_and_every_changed_byte_is_noticed() {
        let file = DataFile::new("tables/x.bin");
        let bytes = file.seal(b"contents");
        assert_eq!(file.unseal(&bytes), Ok(&b"contents"[..]));
        for at in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[at] ^= 4;
            assert!(file.unseal(&changed).is_err() && file.unseal(&bytes[..at]).is_err());
        }
    }

    #[test]
    fn each_fault_has_its_own_cause() {
        let (file, other) = (DataFile::new("a"), DataFile::new("b"));
        let mut bytes = file.seal(b"");
        assert_eq!(other.unseal(&bytes), Err(DataError::Checksum));
        assert_eq!(file.unseal(b"<!doctype html>"), Err(DataError::Foreign));
        bytes[MAGIC.len()] = 2;
        assert_eq!(file.unseal(&bytes), Err(DataError::Version(2)));
    }

    #[test]
    fn numbers_round_trip() {
        let (numbers, mut bytes) = ([0, 127, 128, 70_000, u32::MAX], Vec::new());
        numbers.iter().for_each(|&number| push_number(&mut bytes, number));
        let mut rest = &bytes[..];
        assert_eq!(numbers.map(|_| take_number(&mut rest)), numbers.map(Some));
        assert_eq!(take_number(&mut &[0x80][..]), None);
    }
}
