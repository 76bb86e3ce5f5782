//! The opponents' faces, and the pictures of people. Each is a small file that comes on demand.

use engine::Level;
use yew::prelude::*;

use crate::browser::boot::asset_url;

/// A mood is `glad`, `ouch`, `won` or `lost`, or empty.
pub fn of_level(level: Level, mood: &'static str) -> Html {
    match level {
        Level::Rated(_) => portrait("rated", mood),
        _ => portrait(&level.to_string(), mood),
    }
}

/// `name` is that of a file, such as `here` or `far`.
pub fn portrait(name: &str, mood: &'static str) -> Html {
    let src = asset_url(&format!("img/faces/{name}.svg#{mood}"));
    html! { <img class="portrait" {src} alt="" data-mood={mood} /> }
}
