//! Analysis, review and puzzles.

use yew::prelude::*;

use super::{Frame, ScreenProps};

#[component]
pub fn AnalysisScreen(props: &ScreenProps) -> Html {
    html! { <Frame screen={props.clone()} title="AnalysisScreen">{ Html::default() }</Frame> }
}

#[component]
pub fn ReviewScreen(props: &ScreenProps) -> Html {
    html! { <Frame screen={props.clone()} title="ReviewScreen">{ Html::default() }</Frame> }
}

#[component]
pub fn PuzzleScreen(props: &ScreenProps) -> Html {
    html! { <Frame screen={props.clone()} title="PuzzleScreen">{ Html::default() }</Frame> }
}
