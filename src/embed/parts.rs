//! What every kind of frame shows.

use game::Settings;
use rules::{BySide, Outcome, Position, Side};
use yew::prelude::*;

use crate::screens::coach::parts::hands;

/// The board's `data-position` and `data-result`.
pub fn data(position: &Position, outcome: Option<Outcome>) -> [AttrValue; 2] {
    [position.to_string(), Outcome::describe(outcome)].map(AttrValue::from)
}

/// Each side's stones, under its player's name if it has one.
pub fn players(position: &Position, names: BySide<String>, settings: Settings) -> Html {
    let name = |side| html! { <b dir="auto">{ &names[side] }</b> };
    html! {
        <div class="embed-players">
            if names != BySide::default() { <p class="embed-names">{ for Side::BOTH.map(name) }</p> }
            { hands(position, settings) }
        </div>
    }
}
