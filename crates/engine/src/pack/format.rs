//! The files of a pack: a root that lists the blocks, and the blocks, which hold coded rows.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::data::{DataError, DataFile};
use crate::tables::plan::Subspace;

const FOLDER: &str = "pack/";

pub fn root_file() -> DataFile {
    DataFile::new(format!("{FOLDER}root.bin"))
}

pub fn block_file(number: u32) -> DataFile {
    DataFile::new(format!("{FOLDER}{number}.bin"))
}

/// A file's name within the pack's folder, if it belongs there.
pub fn name_of(file: &DataFile) -> Option<&str> {
    file.path().strip_prefix(FOLDER)
}

pub(crate) fn number_of(file: &DataFile) -> Option<u32> {
    name_of(file)?.strip_suffix(".bin")?.parse().ok()
}

pub fn read<T: DeserializeOwned>(file: &DataFile, bytes: &[u8]) -> Result<T, DataError> {
    postcard::from_bytes(file.unseal(bytes)?).map_err(|_| DataError::Contents)
}

/// The first row of a block. Places are in the order of the blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    pub hands: [u8; 2],
    pub stones: [u8; 2],
    pub row: u32,
}

impl Place {
    pub fn new(Subspace { hands, stones, .. }: Subspace, row: usize) -> Self {
        Self { hands, stones, row: row as u32 }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Root {
    /// The mixer's, stored as an evaluator's are.
    pub weights: Vec<u8>,
    /// The [fingerprint](super::Model::fingerprint) of the model that coded the rows.
    pub edition: u32,
    /// For each subspace in order: its start, and the number of rows in each of its blocks.
    pub sections: Vec<(Place, Vec<u16>)>,
}

#[derive(Serialize, Deserialize)]
pub struct Block {
    pub edition: u32,
    pub place: Place,
    pub rows: Vec<Vec<u8>>,
}
