//! Whoever has published this site, as its `site.json` names them.

use yew::prelude::*;

use crate::browser::document::meta;

pub fn name() -> Option<String> {
    meta("owner-name")
}

/// Their logo and name, if they have given any.
pub fn view(is_link: bool) -> Html {
    let href = meta("owner-link").filter(|_| is_link);
    let (name, logo) = (name().or(href.clone()), meta("owner-logo"));
    if name.is_none() && logo.is_none() {
        return Html::default();
    }
    html! {
        <a class="owner" {href} target="_blank">
            if let Some(src) = logo { <img {src} alt="" /> }
            <bdi>{ name.unwrap_or_default() }</bdi>
        </a>
    }
}
