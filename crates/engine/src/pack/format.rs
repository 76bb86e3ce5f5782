//! The files of a pack: a root that lists the blocks, and the blocks, which hold coded rows.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Solved;
use crate::data::{DataError, DataFile};
use crate::tables::plan::Subspace;

/// One of the files of a game's pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackFile {
    pub game: Solved,
    /// `None` for the root.
    pub block: Option<u32>,
}

impl PackFile {
    pub fn root(game: Solved) -> Self {
        Self { game, block: None }
    }

    pub fn block(game: Solved, number: u32) -> Self {
        Self { game, block: Some(number) }
    }

    /// `None` for a file of no pack.
    pub fn of(file: &DataFile) -> Option<Self> {
        let (folder, name) = file.path().strip_suffix(".bin")?.rsplit_once('/')?;
        let game = Solved::in_folder(folder)?;
        Some(if name == "root" { Self::root(game) } else { Self::block(game, name.parse().ok()?) })
    }

    /// Within the pack's own folder.
    pub fn name(self) -> String {
        self.block.map_or("root.bin".to_owned(), |number| format!("{number}.bin"))
    }

    pub fn file(self) -> DataFile {
        DataFile::new(format!("{}/{}", self.game.pack_folder, self.name()))
    }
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
