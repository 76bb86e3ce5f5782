//! The engine with its shipped data, and without.

extern crate dokuz_tas_engine as engine;

mod coach;
#[path = "../../../../tests/common/mod.rs"]
mod common;
mod exact;
#[path = "../../../../tests/common/generators.rs"]
mod generators;
mod house;
mod levels;
mod nets;
mod search;
mod tables;
mod unbeatable;
mod winning;

use engine::data::DataFile;
use engine::tables::Tables;
use engine::{Choice, Engine, Level, Limits};
use rules::{Game, MoveLimit, Position, Value};

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../static/data");

fn read(file: &DataFile) -> Vec<u8> {
    std::fs::read(format!("{DATA}/{file}")).unwrap()
}

/// Gives an engine the shipped data that the page would fetch for a position.
fn supply(engine: &mut Engine, position: &Position) {
    for file in engine.knowledge.wanted(position, Level::Max) {
        engine.knowledge.supply(&file, &read(&file)).unwrap();
    }
}

fn supply_tables(tables: &mut Tables, position: &Position) {
    for file in tables.wanted(position) {
        tables.supply(&file, &read(&file)).unwrap();
    }
}

/// The level's turn with the data that it wants, on its own budget or `nodes` if that is less.
fn choose(engine: &mut Engine, game: &Game, level: Level, seed: u64, nodes: u64) -> Choice {
    while let Some(file) = engine.knowledge.wanted_to_play(game, level).pop() {
        engine.knowledge.supply(&file, &read(&file)).unwrap();
    }
    choose_unaided(engine, game, level, seed, nodes)
}

fn choose_unaided(engine: &mut Engine, game: &Game, level: Level, seed: u64, nodes: u64) -> Choice {
    let limits = Limits { deadline: None, ..level.limits().and(Limits::nodes(nodes)) };
    engine.choose(game, (level, seed), limits, &mut |_| ()).unwrap()
}

fn by_itself(position: Position) -> Game {
    Game::from_position(position, MoveLimit::Off)
}

/// The unfinished positions of a table of reference values.
fn valued(table: &str) -> Vec<(Position, Value)> {
    let read = |row: Vec<&str>| (common::position(row[0], row[1]), row[2].parse().unwrap());
    common::rows(table).into_iter().map(read).filter(|(p, _)| p.outcome().is_none()).collect()
}

const SMALL_VALUES: &str = include_str!("../../../../tests/data/small-values.tsv");
const NINE_VALUES: &str = include_str!("../../../../tests/data/malom-values.tsv");
