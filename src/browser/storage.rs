//! The browser's local storage, which may be full, denied or absent.

use game::storage::{CannotSave, MemoryStore, Store};
use js_sys::Object;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

#[wasm_bindgen]
extern "C" {
    // They throw on plain HTTP, which has no `navigator.storage`.
    #[wasm_bindgen(js_namespace = ["navigator", "storage"], catch)]
    async fn persist() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_namespace = ["navigator", "storage"], catch)]
    async fn persisted() -> Result<JsValue, JsValue>;
}

/// Asks the browser not to delete what is stored. Safari would, after seven days without a visit.
/// Firefox then asks the player, so only a button that says why may call this.
pub async fn ask_to_persist() -> bool {
    persist().await.is_ok_and(|granted| granted.is_truthy())
}

pub async fn is_persistent() -> bool {
    persisted().await.is_ok_and(|granted| granted.is_truthy())
}

/// Whether this tab holds something that storage had no room for.
pub fn has_spares() -> bool {
    BrowserStore::of_tab().keys().iter().any(|key| key.starts_with("dokuz-tas:"))
}

pub struct BrowserStore(Option<Storage>);

impl BrowserStore {
    pub fn open() -> Self {
        Self(gloo::utils::window().local_storage().ok().flatten())
    }

    /// What lasts as long as the tab does. It has room of its own.
    fn of_tab() -> Self {
        Self(gloo::utils::window().session_storage().ok().flatten())
    }
}

impl Store for BrowserStore {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), CannotSave> {
        self.0.as_ref().ok_or(CannotSave)?.set_item(key, value).map_err(|_| CannotSave)
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        Object::keys(storage).iter().filter_map(|key| key.as_string()).collect()
    }
}

/// For what storage has no room for. Memory always has room, and the tab's storage outlasts a reload.
#[derive(Default)]
pub struct SpareStore(MemoryStore);

impl Store for SpareStore {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key).or_else(|| BrowserStore::of_tab().get(key))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), CannotSave> {
        self.0.set(key, value)?;
        BrowserStore::of_tab().set(key, value)
    }

    fn remove(&self, key: &str) {
        self.0.remove(key);
        BrowserStore::of_tab().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = BrowserStore::of_tab().keys();
        keys.extend(self.0.keys());
        keys.sort_unstable();
        keys.dedup();
        keys
    }
}
