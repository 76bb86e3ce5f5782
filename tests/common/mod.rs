//! Helpers for the native tests. Each test binary uses some of them.
#![allow(dead_code)]

#[cfg(feature = "tools")]
pub mod program;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use engine::{Engine, Level};
use game::play::store::{CannotSave, Store};
use rules::{Game, Position, Variant};

#[derive(Default)]
pub struct Memory {
    pub values: RefCell<BTreeMap<String, String>>,
    pub full: Cell<bool>,
}

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), CannotSave> {
        if self.full.get() {
            return Err(CannotSave);
        }
        self.values.borrow_mut().insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }
}

/// The rows of a tab-separated table, without its heading.
pub fn rows(table: &str) -> Vec<Vec<&str>> {
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|l| l.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    rows
}

pub fn position(variant: &str, text: &str) -> Position {
    Position::parse(variant.parse().unwrap(), text).unwrap()
}

pub fn play(game: &mut Game, turns: &str) {
    for text in turns.split_whitespace() {
        let turn = game.position().parse_turn(text).unwrap_or_else(|e| panic!("{text} {e}"));
        game.play(turn).unwrap_or_else(|e| panic!("{text} {e}"));
    }
}

/// Random turns until the game ends or has `most_turns`.
pub fn random_game(variant: Variant, seed: u64, most_turns: usize) -> Game {
    let (mut game, mut random) = (Game::new(variant), fastrand::Rng::with_seed(seed));
    while game.outcome().is_none() && game.turns().len() < most_turns {
        let turns = game.position().turns();
        game.play(turns[random.u32(..turns.len() as u32) as usize]).unwrap();
    }
    game
}

/// Gives an engine the shipped data that the page would fetch for a position.
pub fn supply(engine: &mut Engine, position: &Position) {
    for file in engine.knowledge.wanted(position, Level::Max) {
        let path = format!("{}/static/data/{file}", env!("CARGO_MANIFEST_DIR"));
        engine.knowledge.supply(&file, &std::fs::read(path).unwrap()).unwrap();
    }
}
