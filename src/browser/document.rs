//! The document around the app: its root element, its title, and what the build and the start-up script wrote into it.

use game::Settings;
use gloo::utils::{document, document_element, window};
use texts::{Locale, Text, msg};

pub const TITLE: Text = msg!("Dokuz Taş · Nine Men's Morris");

/// The site's first language, and then those of the reader's that the page speaks.
pub fn languages() -> impl Iterator<Item = Locale> {
    let navigator = window().navigator();
    let tags = navigator.languages().to_vec().into_iter().filter_map(|tag| tag.as_string());
    meta("owner-language")
        .into_iter()
        .chain(tags)
        .chain(navigator.language())
        .filter_map(|tag| Locale::from_tag(&tag))
}

pub fn apply_settings(settings: Settings, title: &str) {
    let direction = if settings.language.is_right_to_left() { "rtl" } else { "ltr" };
    set_root("lang", Some(settings.language.id()));
    set_root("dir", Some(direction));
    set_root("data-theme", Some(settings.theme.id()));
    document().set_title(title);
}

/// Sets or removes an attribute of the root element.
pub fn set_root(name: &str, value: Option<&str>) {
    let _ = match value {
        Some(value) => document_element().set_attribute(name, value),
        None => document_element().remove_attribute(name),
    };
}

/// Whether a finger or a mouse button is down on the page.
pub fn is_pressed() -> bool {
    document_element().matches(":active") == Ok(true)
}

pub fn meta(name: &str) -> Option<String> {
    document().query_selector(&format!("meta[name={name}]")).ok()??.get_attribute("content")
}

/// The addresses that this build was given for live play.
pub fn relays() -> Vec<String> {
    meta("relays").unwrap_or_default().split_whitespace().map(str::to_owned).collect()
}

pub fn has_relays() -> bool {
    !relays().is_empty()
}
