//! The data that the engine has been given.

use super::Level;
use super::style::Style;
use crate::data::{DataError, DataFile};
use crate::net::Net;
use crate::rules::{Position, Value, Variant};
use crate::tables::Tables;

/// The engine reads no file itself: this says which it wants, and is given their bytes.
#[derive(Default)]
pub struct Knowledge {
    pub(super) tables: Tables,
    nets: [Option<Net>; Variant::ALL.len()],
    supplied: Vec<DataFile>,
}

impl Knowledge {
    /// Every file that any level may want in a variant.
    pub fn files(variant: Variant) -> Vec<DataFile> {
        Net::file(variant).into_iter().chain(Tables::files(variant)).collect()
    }

    /// The files, not yet supplied, that a level uses in this position. Analysis uses those of `max`.
    pub fn wanted(&mut self, position: &Position, level: Level) -> Vec<DataFile> {
        let variant = position.variant();
        let lacks_net = Style::of(level).is_trained && self.net(variant).is_none();
        let tables = level.is_full_strength().then(|| self.tables.wanted(position));
        Net::file(variant)
            .filter(|_| lacks_net)
            .into_iter()
            .chain(tables.unwrap_or_default())
            .collect()
    }

    /// The files, not yet supplied, that a level uses anywhere in a variant.
    pub fn lacking(&mut self, variant: Variant, level: Level) -> Vec<DataFile> {
        if !level.is_full_strength() {
            return self.wanted(&Position::start(variant), level);
        }
        Self::files(variant).into_iter().filter(|file| !self.supplied.contains(file)).collect()
    }

    pub fn supply(&mut self, file: &DataFile, bytes: &[u8]) -> Result<(), DataError> {
        match Variant::ALL.into_iter().find(|&variant| Net::file(variant).as_ref() == Some(file)) {
            Some(variant) => self.nets[variant as usize] = Some(Net::read(variant, file, bytes)?),
            None => self.tables.supply(file, bytes)?,
        }
        self.supplied.push(file.clone());
        Ok(())
    }

    pub(super) fn net(&self, variant: Variant) -> Option<&Net> {
        self.nets[variant as usize].as_ref()
    }

    /// The exact value, if the game is over or the files at hand have it.
    pub fn probe(&self, position: &Position) -> Option<Value> {
        self.tables.probe(position)
    }
}
