//! Giving the engine its data on the command line.

use anyhow::{Context, Result};
use engine::data::DataFile;
use engine::{Engine, Knowledge, Level};
use rules::{Game, Position, Rules};

use crate::shipped;

/// Loads what a level searches with in a position.
pub fn load_wanted(engine: &mut Engine, position: &Position, level: Level) -> Result<()> {
    load_until_content(engine, |knowledge| knowledge.wanted(position, level))
}

/// Loads what a level needs for its next turn.
pub fn load_to_play(engine: &mut Engine, game: &Game, level: Level) -> Result<()> {
    let loaded = load_until_content(engine, |knowledge| knowledge.wanted_to_play(game, level));
    // Without some of its data a level falls back on the search, which wants data of its own.
    loaded.or_else(|error| load_wanted(engine, &game.position(), level).and(Err(error)))
}

/// Loads all that a level can want under some rules, so that no turn's time is spent on it.
pub fn load_all(engine: &mut Engine, rules: Rules, level: Level) -> Result<()> {
    load_until_content(engine, |knowledge| knowledge.lacking(rules, level))
}

/// Goes on past a bad file, and reports the first.
fn load_until_content(
    engine: &mut Engine,
    wanted: impl Fn(&mut Knowledge) -> Vec<DataFile>,
) -> Result<()> {
    let knowledge = &mut engine.knowledge;
    while let files @ [_, ..] = &wanted(knowledge)[..] {
        let supply = |file| {
            let bytes = shipped::read(file)?;
            knowledge.supply(file, &bytes).with_context(|| format!("cannot use {file}"))
        };
        let results: Vec<Result<()>> = files.iter().map(supply).collect();
        results.into_iter().collect::<Result<()>>()?;
    }
    Ok(())
}
