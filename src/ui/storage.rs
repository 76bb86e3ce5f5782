//! The browser's local storage, which may be full, denied or absent.

use js_sys::Object;
use web_sys::Storage;

use crate::play::store::{CannotSave, Store};

pub struct BrowserStore(Option<Storage>);

impl BrowserStore {
    pub fn open() -> Self {
        Self(gloo::utils::window().local_storage().ok().flatten())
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
