//! The studies of this browser, and where one stays while storage has no room for it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use game::play::store::{CannotSave, Store};
use game::study::Shelf;
use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use crate::kit::storage::BrowserStore;

thread_local!(static MEMORY: RefCell<BTreeMap<String, String>> = RefCell::default());

pub fn open() -> Shelf {
    Shelf::new(Rc::new(BrowserStore::open()), Rc::new(Spare))
}

/// The component is drawn again when another tab or screen has written to storage.
#[hook]
pub fn use_storage_changes() {
    let redraw = use_force_update();
    use_effect_with((), |()| {
        let changes = EventListener::new(&window(), "storage", move |_| redraw.force_update());
        move || drop(changes)
    });
}

/// Memory always has room, and the tab's storage outlasts a reload.
struct Spare;

impl Store for Spare {
    fn get(&self, key: &str) -> Option<String> {
        MEMORY.with_borrow(|all| all.get(key).cloned()).or_else(|| BrowserStore::of_tab().get(key))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), CannotSave> {
        MEMORY.with_borrow_mut(|all| all.insert(key.into(), value.into()));
        BrowserStore::of_tab().set(key, value)
    }

    fn remove(&self, key: &str) {
        MEMORY.with_borrow_mut(|all| all.remove(key));
        BrowserStore::of_tab().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = BrowserStore::of_tab().keys();
        MEMORY.with_borrow(|all| keys.extend(all.keys().cloned()));
        keys.sort_unstable();
        keys.dedup();
        keys
    }
}
