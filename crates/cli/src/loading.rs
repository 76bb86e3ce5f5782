//! Giving the engine its data on the command line.

use std::fs;

use anyhow::{Context, Result};
use engine::data::DataFile;
use engine::{Engine, Knowledge, Level};
use rules::{Game, Position, Rules};

use crate::shipped;
use crate::solving::sources::PackFolders;

/// Loads what a level searches with in a position.
pub fn load_wanted(engine: &mut Engine, position: &Position, level: Level) -> Result<()> {
    load_until_content(engine, None, |knowledge| knowledge.wanted(position, level))
}

/// Loads what a level needs for its next turn.
pub fn load_to_play(
    engine: &mut Engine,
    game: &Game,
    level: Level,
    packs: Option<&PackFolders>,
) -> Result<()> {
    let wanted = |knowledge: &mut Knowledge| knowledge.wanted_to_play(game, level);
    let loaded = load_until_content(engine, packs, wanted);
    // Without some of its data a level falls back on the search, which wants data of its own.
    loaded.or_else(|error| load_wanted(engine, &game.position(), level).and(Err(error)))
}

/// Loads all that a level can want under some rules, so that no turn's time is spent on it.
pub fn load_all(
    engine: &mut Engine,
    rules: Rules,
    level: Level,
    packs: Option<&PackFolders>,
) -> Result<()> {
    load_until_content(engine, packs, |knowledge| knowledge.lacking(rules, level))
}

pub fn supply(
    knowledge: &mut Knowledge,
    file: &DataFile,
    packs: Option<&PackFolders>,
) -> Result<()> {
    let Some(path) = packs.map_or(Ok(None), |packs| packs.path_of(file))? else {
        let bytes = shipped::read(file)?;
        return knowledge.supply(file, &bytes).with_context(|| format!("cannot use {file}"));
    };
    let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    knowledge.supply(file, &bytes).with_context(|| format!("cannot use {}", path.display()))
}

/// Goes on past a bad file, and reports the first.
fn load_until_content(
    engine: &mut Engine,
    packs: Option<&PackFolders>,
    wanted: impl Fn(&mut Knowledge) -> Vec<DataFile>,
) -> Result<()> {
    let knowledge = &mut engine.knowledge;
    while let files @ [_, ..] = &wanted(knowledge)[..] {
        let results = Vec::from_iter(files.iter().map(|file| supply(knowledge, file, packs)));
        results.into_iter().collect::<Result<()>>()?;
    }
    Ok(())
}
