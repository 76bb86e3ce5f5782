//! The address bar, which follows the game so that copying it shares the game.

use game::play::{Bookmark, Tab, Terms};
use texts::Locale;

use crate::kit::trail;

#[derive(Default)]
pub struct AddressBar {
    /// The fragment as it was last read or written.
    seen: Option<String>,
    /// What was last written, if the address still is that.
    written: Option<(String, Bookmark)>,
    /// A link named the language, so the address goes on naming it.
    pub has_language: bool,
}

impl AddressBar {
    /// The fragment, if the browser has come to another address.
    pub fn read(&mut self) -> Option<String> {
        let fragment = trail::fragment();
        self.written = None;
        (self.seen.replace(fragment.clone()).as_ref() != Some(&fragment)).then_some(fragment)
    }

    pub fn write(&mut self, tab: &Tab, language: Locale) {
        let shown = trail::fragment();
        // A first visit keeps its plain address, which is the one to bookmark.
        let session = tab.session();
        let untouched = session.is_blank()
            && session.terms() == Terms::default()
            && session.game().rules().is_plain();
        let is_puzzles = shown.starts_with("#puzzle=") && trail::screens().is_some();
        // An address other than the one seen is a link that is yet to be read.
        if untouched && shown.is_empty() || is_puzzles || self.seen.as_ref() != Some(&shown) {
            return;
        }
        let mut fragment = tab.address();
        if self.has_language {
            fragment = fragment + "&lang=" + language.id();
        }
        let entry = (fragment, tab.bookmark());
        if self.written.as_ref() != Some(&entry) {
            trail::set_game(&entry.0, entry.1);
            (self.seen, self.written) = (Some(trail::fragment()), Some(entry));
        }
    }
}
