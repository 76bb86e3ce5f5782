//! House rules: choosing them for a new game, and looking up those of the game on the board.

mod picker;
mod picture;

use game::learning::house::introduction;
use game::wording::house;
use texts::msg;
use yew::prelude::*;

pub use self::picker::FoldedPicker;
use self::picture::rule_picture;
use super::{Frame, ScreenProps};
use crate::route::Screen;

#[component]
pub fn HouseRulesScreen(props: &ScreenProps) -> Html {
    let (rules, language) = (props.game.game.rules(), props.language());
    let open_booklet = props.callback(|screen| {
        screen.open(Screen::Rules);
    });
    html! {
        <Frame screen={props.clone()} title={house::name(language, rules)} class="house">
            <p>{ introduction(language, rules) }</p>
            for switch in rules.switches().iter() {
                <p class="house-rule">
                    { rule_picture(switch, props.settings()) }
                    <span>{ house::sentence(language, switch) }</span>
                </p>
            }
            <button type="button" class="button" onclick={open_booklet}>
                { msg!("How to play").get(language) }
            </button>
        </Frame>
    }
}
