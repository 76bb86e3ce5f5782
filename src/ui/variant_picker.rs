//! The choice of a variant, as players see it: five games, and a switch.

use yew::prelude::*;

use super::board::geometry;
use super::controls::{choices, switch};
use crate::rules::Variant;
use crate::texts::{Language, Text, rules, text};

/// One of the five games that players see. A switch chooses between its two variants.
struct Family {
    name: Text,
    about: Text,
    usual: Variant,
    /// The switch's label, and the variant with it off and on.
    switch: Option<(Text, [Variant; 2])>,
}

const FLYING: Text = text!("Flying with three stones left", "Üç taş kalınca uçuş");
const FAMILIES: [Family; 5] = [
    Family {
        name: text!("Three", "Üç Taş"),
        about: text!(
            "The quickest: the first mill wins.",
            "En kısası: ilk değirmeni kuran kazanır."
        ),
        usual: Variant::Three,
        switch: Some((text!("Diagonals", "Çaprazlar"), [Variant::Three, Variant::ThreeDiagonals])),
    },
    Family {
        name: text!("Six", "Altı Taş"),
        about: text!("Six stones each, on two squares.", "İki karede altışar taş."),
        usual: Variant::Six,
        switch: None,
    },
    Family {
        name: text!("Nine", "Dokuz Taş"),
        about: text!("The classic: nine stones each.", "Klasik oyun: dokuzar taş."),
        usual: Variant::Nine,
        switch: Some((FLYING, [Variant::NineNoFlying, Variant::Nine])),
    },
    Family {
        name: text!("Twelve", "On İki Taş"),
        about: text!(
            "Twelve stones each, with diagonals.",
            "Çapraz çizgili tahtada on ikişer taş."
        ),
        usual: Variant::Twelve,
        switch: Some((FLYING, [Variant::TwelveNoFlying, Variant::Twelve])),
    },
    Family {
        name: text!("Lasker", "Lasker"),
        about: text!(
            "Ten stones each: place or slide, as you like.",
            "Onar taş: ister yerleştir, ister kaydır."
        ),
        usual: Variant::Lasker,
        switch: None,
    },
];

pub fn variant_picker(language: Language, variant: Variant, on_change: Callback<Variant>) -> Html {
    let is_chosen = |family: &Family| rules::game(family.usual) == rules::game(variant);
    let chosen = FAMILIES.iter().position(is_chosen).unwrap_or_default();
    let options = FAMILIES.iter().map(|family| {
        let shown = if is_chosen(family) { variant } else { family.usual };
        (mini_board(shown), family.name.get(language))
    });
    let on_family = on_change.reform(|index: usize| FAMILIES[index].usual);
    let switch = FAMILIES[chosen].switch.map(|(label, variants)| {
        let on_switch = on_change.reform(move |on| variants[usize::from(on)]);
        switch(label.get(language), variant == variants[1], on_switch)
    });
    html! {
        <div class="field">
            { choices(text!("Game", "Oyun").get(language), options.collect(), chosen, on_family) }
            <span class="muted">{ FAMILIES[chosen].about.get(language) }</span>
            { switch.unwrap_or_default() }
        </div>
    }
}

fn mini_board(variant: Variant) -> Html {
    html! {
        <svg class="mini-board" viewBox="40 40 680 680" aria-hidden="true">
            <path d={geometry::lines(variant.board())} />
        </svg>
    }
}
