//! For a teacher: adding a class, handing out exercises, and one table of how far everyone is.

mod handout;
mod table;

use texts::msg;
use yew::prelude::*;

use super::learn::CLASS;
use super::people::NameList;
use super::{Frame, ScreenProps};
use crate::widgets::controls::button;
use crate::widgets::icon::Icon;

#[component]
pub fn ClassScreen(screen: &ScreenProps) -> Html {
    let language = screen.language();
    let print = Callback::from(|_| drop(gloo::utils::window().print()));
    html! {
        <Frame screen={screen.clone()} title={CLASS.get(language)} full=true class="printing class">
            <div class="paper-controls stack">
                <NameList ..screen.clone() />
                <handout::Handout ..screen.clone() />
                { button("button", Some(Icon::PRINTER), msg!("Print the table").get(language), print) }
            </div>
            <table::Table ..screen.clone() />
        </Frame>
    }
}
