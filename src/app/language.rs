//! The language that the page shows. It changes only once the chosen one's catalogue has come.

use gloo::timers::callback::Timeout;
use texts::Locale;
use yew::Callback;

use crate::browser::{boot, catalogue};

pub struct Languages {
    /// `None` at first, so that no other language flashes by.
    pub shown: Option<Locale>,
    /// The chosen language, if its catalogue has not come.
    pub missing: Option<Locale>,
    asked: Option<Locale>,
    patience: Option<Timeout>,
    on_news: Callback<Locale>,
}

impl Languages {
    /// `on_news` has to lead to [`Self::hear`].
    pub fn new(on_news: Callback<Locale>) -> Self {
        Self { shown: None, missing: None, asked: None, patience: None, on_news }
    }

    /// Call it after every change.
    pub fn follow(&mut self, chosen: Locale) {
        if self.asked != Some(chosen) {
            self.fetch(chosen);
        }
    }

    /// Asks for a language, as at first or after a failure.
    pub fn fetch(&mut self, language: Locale) {
        self.asked = Some(language);
        if self.missing.take() == Some(language) {
            // Otherwise it could wait for a download that has stalled already.
            let _ = boot::forget_texts();
        }
        self.patience = catalogue::load(language, self.on_news.reform(move |()| language));
        if self.patience.is_none() {
            self.shown = Some(language);
        }
    }

    /// A catalogue has come, or failed, or is taking too long. Another may be chosen by now.
    pub fn hear(&mut self, language: Locale) {
        if self.asked == Some(language) {
            let is_loaded = language.is_loaded();
            self.shown = Some(if is_loaded { language } else { self.shown.unwrap_or_default() });
            self.missing = (!is_loaded).then_some(language);
        }
    }
}
