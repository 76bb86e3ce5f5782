//! Giving the engine its data on the command line.

use anyhow::{Context, Result};

use crate::data::DataFile;
use crate::engine::{Engine, Level};
use crate::rules::{Position, Variant};
use crate::tools::shipped;

/// Loads what a level wants in a position.
pub fn load_wanted(engine: &mut Engine, position: &Position, level: Level) -> Result<()> {
    let files = engine.knowledge.wanted(position, level);
    load(engine, &files)
}

/// Loads all that a level can want in a variant, so that no turn's time is spent on it.
pub fn load_all(engine: &mut Engine, variant: Variant, level: Level) -> Result<()> {
    let files = engine.knowledge.lacking(variant, level);
    load(engine, &files)
}

/// Goes on past a bad file, and reports the first.
fn load(engine: &mut Engine, files: &[DataFile]) -> Result<()> {
    let supply = |file| {
        let bytes = shipped::read(file)?;
        engine.knowledge.supply(file, &bytes).with_context(|| format!("cannot use {file}"))
    };
    let results: Vec<Result<()>> = files.iter().map(supply).collect();
    results.into_iter().collect()
}
