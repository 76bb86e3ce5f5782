//! How the page looks and sounds.

use rules::{Notation, Rules};
use texts::Locale;

use crate::storage::{self, CannotSave, Store, Unreadable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub language: Locale,
    pub theme: Theme,
    pub stones: StoneSet,
    pub coordinates: bool,
    /// Morabaraba's points are named by their rings.
    pub rings: bool,
    pub sound: bool,
    /// Two people who share the device sit opposite each other.
    pub across: bool,
}

impl Settings {
    pub const KEY: &str = "dokuz-tas:settings";

    /// The stored settings, with `defaults` for what they leave out.
    pub fn load(store: &dyn Store, defaults: Self) -> Result<Self, Unreadable> {
        let Some(text) = store.get(Self::KEY) else { return Ok(defaults) };
        Self::read(&text, defaults)
    }

    pub fn save(self, store: &dyn Store) -> Result<(), CannotSave> {
        storage::replace(store, Self::KEY, &self.text(), |old| storage::fields(old).is_ok())
    }

    pub fn read(text: &str, defaults: Self) -> Result<Self, Unreadable> {
        let fields = storage::fields(text)?;
        let id = |key| fields.get(key).unwrap_or_default();
        let switch = |key, default| fields.number(key).map_or(default, |number| number != 0);
        Ok(Self {
            language: Locale::from_tag(&id("lang")).unwrap_or(defaults.language),
            theme: Theme::from_id(&id("theme")).unwrap_or(defaults.theme),
            stones: StoneSet::from_id(&id("stones")).unwrap_or(defaults.stones),
            coordinates: switch("coordinates", defaults.coordinates),
            sound: switch("sound", defaults.sound),
            across: fields.has("across"),
            rings: fields.has("rings"),
        })
    }

    /// How the points of a game are named on the main board and in its PGN.
    pub fn notation(self, rules: Rules) -> Notation {
        if self.rings && Notation::Rings.is_used_in(rules) {
            Notation::Rings
        } else {
            Notation::Letters
        }
    }

    /// As they are stored.
    pub fn text(self) -> String {
        let mut out = storage::writer();
        out.put("lang", self.language.id());
        out.put("theme", self.theme.id());
        out.put("stones", self.stones.id());
        out.put("coordinates", u8::from(self.coordinates));
        out.put("sound", u8::from(self.sound));
        out.put_if(self.rings, "rings", 1);
        out.put_if(self.across, "across", 1);
        out.0
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: Locale::default(),
            theme: Theme::default(),
            stones: StoneSet::default(),
            coordinates: false,
            rings: false,
            sound: true,
            across: false,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    pub const fn id(self) -> &'static str {
        ["system", "light", "dark"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.id() == id)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StoneSet {
    /// Cherry pits against coconut buttons.
    #[default]
    Cherry,
    /// Unroasted coffee beans against wooden buttons.
    Coffee,
    /// Discs against squares, in high contrast.
    Plain,
}

impl StoneSet {
    pub const ALL: [Self; 3] = [Self::Cherry, Self::Coffee, Self::Plain];

    pub const fn id(self) -> &'static str {
        ["cherry", "coffee", "plain"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|set| set.id() == id)
    }
}
