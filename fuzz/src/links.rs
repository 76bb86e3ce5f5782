//! A link is refused, or gives a game that opens and whose own link gives the same game.
//!
//! The input is a link on each line. One tab opens them in turn, so that a link can continue, cross
//! or contradict an earlier one, and then comes back to its own address as after a reload.

use std::rc::Rc;

use game::storage::MemoryStore;
use game::study::packing;
use game::{Action, CurrentGame, SavedGame, link};

pub fn check(bytes: &[u8]) {
    let store = Rc::new(MemoryStore::default());
    let mut current = CurrentGame::open(store.clone(), 1, 0);
    for fragment in String::from_utf8_lossy(bytes).lines() {
        if let Some(Ok(study)) = packing::read_link(fragment) {
            assert!(packing::pack(&study).is_ok());
        }
        let Some(found) = link::read(fragment).game else { continue };
        if let Ok(saved) = &found {
            assert_eq!(facts(&game_of(&link::game(saved))), facts(saved));
        }
        let is_sound = found.is_ok();
        assert_eq!(current.open_link(found, 0).is_some(), is_sound);
        current.apply(Action::Tick, 0);

        let mut reloaded = CurrentGame::open(store.clone(), 2, 0);
        reloaded.return_to(current.bookmark(), game_of(&current.address()), 0);
        assert_eq!(facts(reloaded.session().saved()), facts(current.session().saved()));
    }
}

fn game_of(fragment: &str) -> SavedGame {
    link::read(fragment).game.unwrap().unwrap()
}

fn facts(saved: &SavedGame) -> impl PartialEq + std::fmt::Debug + use<> {
    (saved.game.clone(), saved.outcome(), saved.stated_result, saved.counts)
}
