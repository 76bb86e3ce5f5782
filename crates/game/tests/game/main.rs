//! Playing, keeping and learning, without a browser.
#![cfg(not(target_arch = "wasm32"))]

extern crate dokuz_tas_game as game;

#[path = "../../../../tests/common/mod.rs"]
mod common;
#[path = "../../../../tests/common/generators.rs"]
mod generators;
#[path = "../../../record/tests/record/helpers.rs"]
mod helpers;
mod history_filter;
mod learning;
mod marks;
mod mistakes;
mod openings;
mod people;
mod play;
mod puzzles;
mod release_a2cfc7e;
mod study;
mod wording;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use engine::coach::{Assessment, Line};
use engine::{Engine, Level};
use game::history::Restored;
use game::history::file::{self, HistoryFile, LiveKeys, NotAHistoryFile};
use game::storage::{CannotSave, Store};
use game::study::Studies;
use rules::{PointSet, Position, Variant};
use texts::Locale;

#[derive(Default)]
struct Memory {
    values: RefCell<BTreeMap<String, String>>,
    full: Cell<bool>,
    /// The most bytes that its values may have.
    room: Cell<Option<usize>>,
}

impl Memory {
    /// A line for each key, a tab, and its value.
    fn of_lines(lines: &str) -> Rc<Self> {
        let pairs = lines.lines().filter_map(|line| line.split_once('\t'));
        let values = pairs.map(|(key, value)| (key.to_owned(), value.to_owned()));
        Rc::new(Self { values: RefCell::new(values.collect()), ..Self::default() })
    }
}

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), CannotSave> {
        let others = || {
            self.values.borrow().iter().filter(|it| it.0 != key).map(|it| it.1.len()).sum::<usize>()
        };
        if self.full.get() || self.room.get().is_some_and(|room| others() + value.len() > room) {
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

/// The studies as a new tab of the browser that has this store sees them.
fn studies(store: &Rc<Memory>) -> Studies {
    Studies::new(store.clone(), Rc::new(Memory::default()))
}

fn export(store: &Rc<Memory>) -> String {
    file::export(&**store, &studies(store), LiveKeys::Withheld, 77)
}

/// With the likeliest answer to any question.
fn restore(store: &Rc<Memory>, text: &str) -> Result<Restored, NotAHistoryFile> {
    let file = HistoryFile::read(text)?;
    Ok(file.restore(&**store, &studies(store), &file.counterparts(&**store)))
}

/// Gives an engine the shipped data that the page would fetch for a position.
fn supply(engine: &mut Engine, position: &Position) {
    for file in engine.knowledge.wanted(position, Level::Max) {
        let path = format!("{}/../../static/data/{file}", env!("CARGO_MANIFEST_DIR"));
        engine.knowledge.supply(&file, &std::fs::read(path).unwrap()).unwrap();
    }
}

fn points(names: &str) -> PointSet {
    names.split_whitespace().map(|name| Variant::Nine.board().point(name).unwrap()).collect()
}

/// White to move in `nine`, with as many stones in each hand.
fn white_to_move(white: &str, black: &str, hand: u8) -> Position {
    Position::from_mover(Variant::Nine, [points(white), points(black)], [hand; 2]).unwrap()
}

/// An exact value such as `win 3`, or an estimate such as `-700`.
fn worth(text: &str) -> Assessment {
    text.parse().map_or_else(|_| Assessment::Exact(text.parse().unwrap()), Assessment::Estimate)
}

fn line(mut position: Position, turns: &str, assessment: &str) -> Line {
    let mut turns = turns.split(' ').map(|text| {
        let turn = position.parse_turn(text).unwrap_or_else(|error| panic!("{text} {error}"));
        position = position.after(turn);
        turn
    });
    let turn = turns.next().unwrap();
    Line { turn, assessment: worth(assessment), continuation: turns.collect() }
}

fn turkish() -> Locale {
    Locale::from_tag("tr").unwrap()
}
