//! What several screens do for people who use a keyboard or a screen reader.

use game::play::BoardView;
use game::wording::names;
use rules::Side;
use texts::{Locale, msg};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::NodeRef;

/// What a picture of the board shows, for those who cannot see it: "White: a7, d7. Black: b4."
pub fn describe(language: Locale, view: &BoardView) -> String {
    let board = view.variant.board();
    let sentence = |side: Side| {
        let points: Vec<&str> = view.stones[side].iter().map(|point| board.name(point)).collect();
        let text = match points.is_empty() {
            true => msg!("{0}: no stones on the board."),
            false => msg!("a colour and its points", "{0}: {1}."),
        };
        text.with(language, &[&names::side(side).get(language), &points.join(", ")])
    };
    Side::BOTH.map(sentence).join(" ")
}

/// Moves the focus to the first match of a selector inside a node.
pub fn focus(within: &NodeRef, selector: &str) {
    let found = within.cast().and_then(|root: Element| root.query_selector(selector).ok()?);
    // An SVG element has the same method.
    found.map(|element| element.unchecked_into::<HtmlElement>().focus());
}
