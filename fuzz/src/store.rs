//! Whatever is stored or restored, a tab opens, and what could be read can be exported and restored.
//!
//! The input is a history file, and also a store: a line for each key, a tab, and its value.

use std::rc::Rc;

use game::history::file::{self, HistoryFile, LiveKeys};
use game::history::{History, Restored};
use game::storage::{self, MemoryStore, Store};
use game::study::{OpenStudy, Studies};
use game::{Action, CurrentGame, Millis, Settings, mistakes};

const NOW: Millis = 1_800_000_000_000;

pub fn check(bytes: &[u8]) {
    let (text, memory) = (String::from_utf8_lossy(bytes), Rc::new(MemoryStore::default()));
    for (key, value) in text.lines().filter_map(|line| line.split_once('\t')) {
        memory.set(key, value).unwrap();
    }
    let studies = Studies::new(memory.clone(), Rc::new(MemoryStore::default()));
    if restore(&*memory, &studies, &text).is_some() {
        let restored = restore(&*memory, &studies, &text).unwrap();
        assert_eq!((restored.added, restored.studies), (0, 0));
    }
    for summary in studies.summaries().0 {
        _ = OpenStudy::open(studies.clone(), summary.id);
    }
    for card in mistakes::due(&*memory, 20_000).0 {
        mistakes::note(&*memory, card, true, 20_000).unwrap();
    }
    _ = Settings::load(&*memory, Settings::default());
    let mut tab = CurrentGame::open(memory.clone(), 1, NOW);
    for game in History::read(&*memory).games {
        _ = storage::load_game(&*memory, game.id, NOW);
        tab.resume(game.id, NOW);
        for action in [Action::Tick, Action::Redo, Action::Undo] {
            tab.apply(action, NOW + 1000);
        }
    }
    tab.next_game(NOW + 2000);
    let other = Rc::new(MemoryStore::default());
    let others = Studies::new(other.clone(), Rc::new(MemoryStore::default()));
    restore(&*other, &others, &file::export(&*memory, &studies, LiveKeys::Withheld, 1)).unwrap();
}

fn restore(store: &dyn Store, studies: &Studies, text: &str) -> Option<Restored> {
    let file = HistoryFile::read(text).ok()?;
    Some(file.restore(store, studies, &file.counterparts(store)))
}
