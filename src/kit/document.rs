//! What the programs ask of the browser, and of the document that they share.

use game::play::Preferences;
use gloo::utils::{document, document_element, window};
use js_sys::Date;
use texts::{Locale, msg};

pub const DAY_MS: f64 = 24.0 * 60.0 * MINUTE_MS;
const MINUTE_MS: f64 = 60_000.0;

/// How far the local clock is ahead of UTC.
pub fn lead_ms() -> f64 {
    -Date::new(&Date::now().into()).get_timezone_offset() * MINUTE_MS
}

/// The local date, in days from 1 January 1970.
pub fn today() -> u32 {
    ((Date::now() + lead_ms()) / DAY_MS) as u32
}

/// Those of the reader's languages that the page speaks, the most wanted first.
pub fn languages() -> impl Iterator<Item = Locale> {
    let navigator = window().navigator();
    let tags = navigator.languages().to_vec().into_iter().filter_map(|tag| tag.as_string());
    tags.chain(navigator.language()).filter_map(|tag| Locale::from_tag(&tag))
}

pub fn apply_settings(settings: Preferences) {
    let _ = document_element().set_attribute("lang", settings.language.id());
    let _ = document_element().set_attribute("data-theme", settings.theme.id());
    let direction = if settings.language.is_right_to_left() { "rtl" } else { "ltr" };
    let _ = document_element().set_attribute("dir", direction);
    document().set_title(msg!("Dokuz Taş · Nine Men's Morris").get(settings.language));
}

/// Whether this build was given relays, and so can play live.
pub fn has_relays() -> bool {
    document().query_selector("meta[name=relays][content*=ws]").is_ok_and(|meta| meta.is_some())
}
