//! The opponents' faces, and the pictures of people. Each is a small file that comes on demand.

use yew::prelude::*;

use crate::browser::boot::asset_url;

/// `name` is a level's id, `here` or `far`. A mood is `glad`, `ouch`, `won` or `lost`, or empty.
pub fn portrait(name: &str, mood: &'static str) -> Html {
    let src = asset_url(&format!("img/faces/{name}.svg#{mood}"));
    html! { <img class="portrait" {src} alt="" data-mood={mood} /> }
}
