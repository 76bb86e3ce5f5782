//! What a device keeps for all its rooms: the seed of its keys, and its player's name.

use super::keys::{Random, Signer};
use super::message::tidy_name;
use crate::storage::{self, Store, replace};

const KEY: &str = "dokuz-tas:player";

pub struct Profile {
    seed: [u8; 32],
    pub name: String,
}

impl Profile {
    pub fn open(store: &dyn Store, random: &Random) -> Self {
        store.get(KEY).and_then(|text| Self::read(&text)).unwrap_or_else(|| {
            let profile = Self { seed: random(), name: String::new() };
            profile.save(store);
            profile
        })
    }

    fn read(text: &str) -> Option<Self> {
        let fields = storage::fields(text).ok()?;
        let seed = hex::FromHex::from_hex(fields.get("seed")?).ok()?;
        Some(Self { seed, name: tidy_name(&fields.get("name").unwrap_or_default()) })
    }

    fn save(&self, store: &dyn Store) {
        let mut out = storage::writer();
        out.put("seed", hex::encode(self.seed));
        out.put("name", &self.name);
        // A game holds its own key, and the page says when a game cannot be saved.
        let _ = replace(store, KEY, &out.0, |old| Self::read(old).is_some());
    }

    pub fn rename(&mut self, store: &dyn Store, name: &str) {
        self.name = tidy_name(name);
        self.save(store);
    }

    pub fn signer(&self, room_nonce: &[u8; 16]) -> Signer {
        Signer::of_device(&self.seed, room_nonce)
    }
}
