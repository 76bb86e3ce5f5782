//! House rules: choosing them for a new game, and looking up those of the game on the board.

mod picker;
mod picture;

use game::learning::house::RELATIVES;
use game::wording::{house, names};
use rules::Rules;
use texts::{Locale, msg};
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

/// Where the rules come from, and the game that they change.
pub fn introduction(language: Locale, of: Rules) -> String {
    let base = names::variant(language, of.variant());
    let text = msg!("The rules are those of this game: {0}. These are the differences.")
        .with(language, &[&base]);
    match RELATIVES.iter().find(|it| it.preset.rules() == of) {
        // Translators: a country or region, and then whole sentences.
        Some(it) => msg!("Home: {0}. {1}").with(language, &[&it.home.get(language), &text]),
        None => text,
    }
}
