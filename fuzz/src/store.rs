//! Whatever is stored or restored, a tab opens, and what could be read can be exported and restored.
//!
//! The input is a history file, and also a store: a line for each key, a tab, and its value.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use game::play::history::{self, History};
use game::play::store::{self, CannotSave, Store};
use game::play::{Action, Millis, Settings, Tab};
use game::study::{Notebook, Shelf, archive, cards};

const NOW: Millis = 1_800_000_000_000;

#[derive(Default)]
pub struct Memory(RefCell<BTreeMap<String, String>>);

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), CannotSave> {
        self.0.borrow_mut().insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
}

pub fn check(bytes: &[u8]) {
    let (text, memory) = (String::from_utf8_lossy(bytes), Rc::new(Memory::default()));
    for (key, value) in text.lines().filter_map(|line| line.split_once('\t')) {
        memory.set(key, value).unwrap();
    }
    let shelf = Shelf::new(memory.clone(), Rc::new(Memory::default()));
    if archive::restore(&shelf, &text).is_ok() {
        let (restored, studies) = archive::restore(&shelf, &text).unwrap();
        assert_eq!((restored.added, studies), (0, 0));
    }
    for cover in shelf.covers().0 {
        _ = Notebook::open(shelf.clone(), cover.id);
    }
    for card in cards::due(&*memory, 20_000).0 {
        cards::note(&*memory, card, true, 20_000).unwrap();
    }
    _ = store::load_settings(&*memory, Settings::default());
    let mut tab = Tab::open(memory.clone(), 1, NOW);
    for game in History::read(&*memory).games {
        _ = store::load(&*memory, game.id, NOW);
        tab.resume(game.id, NOW);
        for action in [Action::Tick, Action::Redo, Action::Undo] {
            tab.apply(action, NOW + 1000);
        }
    }
    tab.next_game(NOW + 2000);
    history::restore(&Memory::default(), &history::export(&*memory)).unwrap();
}
