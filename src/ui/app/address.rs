//! The address bar, which follows the game so that copying it shares the game.

use crate::play::link::{self, Link};
use crate::play::{Tab, Terms};
use crate::texts::Language;
use crate::ui::browser;

#[derive(Default)]
pub struct AddressBar {
    /// The fragment as it was last written.
    written: Option<String>,
    /// A link named the language, so the address goes on naming it.
    has_language: bool,
}

impl AddressBar {
    pub fn read(&mut self) -> Link {
        let link = link::parse(&browser::fragment());
        self.has_language |= link.language.is_some();
        self.forget();
        link
    }

    /// Something else has changed the address.
    pub fn forget(&mut self) {
        self.written = None;
    }

    pub fn write(&mut self, tab: &Tab, language: Language) {
        // A first visit keeps its plain address, which is the one to bookmark.
        let untouched = tab.session().is_blank() && tab.session().terms() == Terms::default();
        if untouched && browser::fragment().is_empty() {
            return;
        }
        let mut fragment = tab.address();
        if self.has_language {
            fragment = fragment + "&lang=" + language.id();
        }
        if self.written.as_ref() != Some(&fragment) {
            browser::set_fragment(&fragment);
            self.written = Some(fragment);
        }
    }
}
