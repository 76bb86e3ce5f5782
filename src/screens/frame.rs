//! The frame that every screen is shown in.

use yew::prelude::*;

use super::ScreenProps;
use crate::widgets::dialog::Dialog;

#[derive(PartialEq, Properties)]
pub struct FrameProps {
    pub screen: ScreenProps,
    pub title: AttrValue,
    /// Takes the whole window, as a screen with a board does. Otherwise it is a sheet.
    #[prop_or_default]
    pub full: bool,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// A modal dialog with a title and a button to close it. Escape and Back close it too.
#[component]
pub fn Frame(props: &FrameProps) -> Html {
    html! {
        <Dialog
            title={&props.title}
            language={props.screen.language()}
            is_on_top={props.screen.is_on_top}
            on_close={props.screen.callback(ScreenProps::close)}
            class={classes!("screen", props.full.then_some("full"), props.class.clone())}
        >
            { props.children.clone() }
        </Dialog>
    }
}
