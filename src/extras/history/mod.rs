//! Earlier games.

use yew::prelude::*;

use super::{Frame, ScreenProps};

#[component]
pub fn History(props: &ScreenProps) -> Html {
    html! { <Frame screen={props.clone()} title="History">{ Html::default() }</Frame> }
}
