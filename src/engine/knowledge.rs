//! The data that the engine has been given.

use super::Level;
use crate::data::{DataError, DataFile};
use crate::rules::{Position, Value, Variant};
use crate::tables::Tables;

/// The engine reads no file itself: this says which it wants, and is given their bytes.
#[derive(Default)]
pub struct Knowledge {
    pub(super) tables: Tables,
    supplied: Vec<DataFile>,
}

impl Knowledge {
    /// Every file that any level may want in a variant.
    pub fn files(variant: Variant) -> Vec<DataFile> {
        Tables::files(variant)
    }

    /// The files, not yet supplied, that a level uses in this position. Analysis uses those of `max`.
    pub fn wanted(&mut self, position: &Position, level: Level) -> Vec<DataFile> {
        if level.is_full_strength() { self.tables.wanted(position) } else { Vec::new() }
    }

    /// The files, not yet supplied, that a level uses anywhere in a variant.
    pub fn lacking(&mut self, variant: Variant, level: Level) -> Vec<DataFile> {
        if !level.is_full_strength() {
            return self.wanted(&Position::start(variant), level);
        }
        Self::files(variant).into_iter().filter(|file| !self.supplied.contains(file)).collect()
    }

    pub fn supply(&mut self, file: &DataFile, bytes: &[u8]) -> Result<(), DataError> {
        self.tables.supply(file, bytes)?;
        self.supplied.push(file.clone());
        Ok(())
    }

    /// The exact value, if the game is over or the files at hand have it.
    pub fn probe(&self, position: &Position) -> Option<Value> {
        self.tables.probe(position)
    }
}
