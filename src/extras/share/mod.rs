//! Sharing a game.

use yew::prelude::*;

use super::{Frame, ScreenProps};

#[component]
pub fn Share(props: &ScreenProps) -> Html {
    html! { <Frame screen={props.clone()} title="Share">{ Html::default() }</Frame> }
}
