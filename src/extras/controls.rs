//! Small parts that several screens use.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlSelectElement};
use yew::prelude::*;

use crate::play::BoardView;
use crate::rules::{Side, Variant};
use crate::texts::{self, Language, Text, text};

/// The five games: each one's usual variant, and the one that its switch gives.
const GAMES: [(Variant, Option<Variant>); 5] = [
    (Variant::Nine, Some(Variant::NineNoFlying)),
    (Variant::Three, Some(Variant::ThreeDiagonals)),
    (Variant::Six, None),
    (Variant::Twelve, Some(Variant::TwelveNoFlying)),
    (Variant::Lasker, None),
];

/// A labelled list to choose from. It reports the index of the choice.
pub fn select(
    label: &str,
    options: Vec<String>,
    chosen: usize,
    on_choose: Callback<usize>,
) -> Html {
    let onchange = on_choose.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    // The key makes a new list, since an option that the user has touched ignores `selected`.
    let option = |(index, name): (usize, String)| {
        html! { <option key={index * 2 + usize::from(index == chosen)} selected={index == chosen}>{ name }</option> }
    };
    html! {
        <label class="field">
            <span>{ label }</span>
            <select {onchange}>{ for options.into_iter().enumerate().map(option) }</select>
        </label>
    }
}

/// The choice of a game, with its switch for flying or diagonals.
pub fn variant_picker(language: Language, variant: Variant, on_pick: Callback<Variant>) -> Html {
    let is_chosen = |game: &(_, _)| game.0 == variant || game.1 == Some(variant);
    let chosen = GAMES.iter().position(is_chosen).unwrap_or(0);
    let names = GAMES.map(|game| texts::rules::game(game.0).get(language).to_owned()).to_vec();
    let (usual, other) = GAMES[chosen];
    let switch = other.map(|other| {
        let (name, checked): (Text, bool) = if usual.rules().flying {
            (text!("Flying", "Uçuş"), variant == usual)
        } else {
            (text!("Diagonals", "Çaprazlar"), variant == other)
        };
        let onchange = on_pick.reform(move |_| if variant == usual { other } else { usual });
        html! {
            <label class="switch">
                <span>{ name.get(language) }</span>
                <input type="checkbox" role="switch" {checked} {onchange} />
            </label>
        }
    });
    let on_choose = on_pick.reform(|index: usize| GAMES[index].0);
    html! {
        <div class="variant-picker">
            { select(text!("Game", "Oyun").get(language), names, chosen, on_choose) }
            { switch }
        </div>
    }
}

/// What a picture of the board shows, for those who cannot see it: "White: a7, d7. Black: b4."
pub fn describe(language: Language, view: &BoardView) -> String {
    let board = view.variant.board();
    let sentence = |side: Side| {
        let points: Vec<&str> = view.stones[side].iter().map(|point| board.name(point)).collect();
        let none = text!("no stones on the board", "tahtada taşı yok").get(language);
        let points = if points.is_empty() { none.to_owned() } else { points.join(", ") };
        format!("{}: {points}.", texts::rules::side(side).get(language))
    };
    Side::BOTH.map(sentence).join(" ")
}

/// Moves the focus to the first match of a selector inside a node.
pub fn focus(within: &NodeRef, selector: &str) {
    let found = within.cast().and_then(|root: Element| root.query_selector(selector).ok()?);
    // An SVG element has the same method.
    found.map(|element| element.unchecked_into::<HtmlElement>().focus());
}
