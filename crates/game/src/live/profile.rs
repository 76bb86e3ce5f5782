//! What a person keeps for all their rooms: the seed of their keys, and the name that they give.

use super::keys::{Key, Random, Signer};
use super::state::tidy_name;
use crate::people::{PersonId, PersonalStore};
use crate::storage::{self, Store, replace};

const KEY: &str = "dokuz-tas:player";

pub struct Profile {
    pub person: PersonId,
    seed: [u8; 32],
    pub name: String,
}

impl Profile {
    pub fn open(store: &dyn Store, person: PersonId, random: &Random) -> Self {
        let text = PersonalStore::new(store, person).get(KEY);
        text.and_then(|text| Self::read(&text, person)).unwrap_or_else(|| {
            let profile = Self { person, seed: random(), name: String::new() };
            profile.save(store);
            profile
        })
    }

    fn read(text: &str, person: PersonId) -> Option<Self> {
        let fields = storage::fields(text).ok()?;
        let seed = hex::FromHex::from_hex(fields.get("seed")?).ok()?;
        Some(Self { person, seed, name: tidy_name(&fields.get("name").unwrap_or_default()) })
    }

    fn save(&self, store: &dyn Store) {
        let mut out = storage::writer();
        out.put("seed", hex::encode(self.seed));
        out.put("name", &self.name);
        // A game holds its own key, and the page says when a game cannot be saved.
        let own = PersonalStore::new(store, self.person);
        let _ = replace(&own, KEY, &out.0, |old| Self::read(old, PersonId::FIRST).is_some());
    }

    pub fn rename(&mut self, store: &dyn Store, name: &str) {
        self.name = tidy_name(name);
        self.save(store);
    }

    pub fn signer(&self, room_nonce: &[u8; 16], replaces: Option<Key>) -> Signer {
        Signer::of_device(&self.seed, room_nonce, replaces)
    }
}
