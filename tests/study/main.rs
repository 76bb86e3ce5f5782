//! Studies without a browser: their PGN, editing, storage, and what is learnt from a history.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/mod.rs"]
mod common;
mod editing;
mod finding;
mod keeping;
mod mistakes;
mod openings;
mod pgn;

use std::rc::Rc;

use game::play::GameId;
use game::study::{Edit, Notebook, Shelf};
use record::{Reading, Study};

use self::common::Memory;

const NOW: u64 = 1_800_000_000_000;
const ID: GameId = GameId(7);

fn reading(text: &str) -> Reading {
    let [reading] = record::games(text, None).unwrap().try_into().unwrap();
    reading
}

fn study(text: &str) -> Study {
    let reading = reading(text);
    reading.record.unwrap_or_else(|refusal| panic!("{refusal}\n{text}"));
    reading.study.unwrap()
}

/// Its PGN without the tags, on one line.
fn moves(study: &Study) -> String {
    study.pgn().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

/// Another tab of the browser that has this store.
fn tab(store: &Rc<Memory>) -> Shelf {
    Shelf::new(store.clone(), Rc::new(Memory::default()))
}

/// Shown at the end of its main line.
fn notebook(shelf: &Shelf, game: &str) -> Notebook {
    Notebook::of_game(shelf.clone(), ID, study(game), usize::MAX)
}

fn play(notebook: &mut Notebook, turns: &str) {
    for text in turns.split(' ') {
        let turn = notebook.study()[notebook.cursor()].position.parse_turn(text).unwrap();
        notebook.edit(Edit::Play(vec![turn]), NOW);
    }
}
