//! How far a download has come.

use texts::{Locale, Tenths, msg};
use yew::prelude::*;

/// In bytes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Progress {
    pub loaded: u32,
    pub total: u32,
}

impl Progress {
    pub fn view(self, language: Locale) -> Html {
        let [loaded, total] =
            [self.loaded, self.total].map(|bytes| Tenths(bytes.div_ceil(100_000)));
        let amounts = msg!("{0} of {1} MB").with(language, &[&loaded, &total]);
        // The size is not known before the first byte.
        let has_begun = self.loaded > 0;
        html! {
            <div class="download muted">
                <progress
                    aria-label={msg!("Download").get(language)}
                    max={self.total.max(1).to_string()}
                    value={has_begun.then(|| self.loaded.to_string())}
                />
                if has_begun { <span>{ amounts }</span> }
            </div>
        }
    }
}
