#![cfg(not(target_arch = "wasm32"))]

#[cfg(feature = "tools")]
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod exact;
mod levels;
mod search;
mod unbeatable;
mod worker;

use engine::data::DataFile;
use engine::{Choice, Engine, Level, Limits};
use rules::{Game, MoveLimit, Position, Value};

fn read(file: &DataFile) -> Vec<u8> {
    std::fs::read(format!("{}/static/data/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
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

const SMALL_VALUES: &str = include_str!("../data/small-values.tsv");
const NINE_VALUES: &str = include_str!("../data/malom-values.tsv");
