//! The choice of a variant, as players see it: six games, and a switch.

use game::wording::names;
use rules::{Preset, Rules, Switches, Variant};
use texts::{Locale, Text, msg};
use yew::prelude::*;

use super::board::mini_board;
use super::controls::{Change, choices, switch};

/// One of the games that players see. A switch chooses between its two variants.
struct Family {
    name: Text,
    about: Text,
    usual: Variant,
    /// For a game that is a variant with house rules.
    preset: Option<Preset>,
    /// The switch's label, and the variant with it off and on.
    switch: Option<(Text, [Variant; 2])>,
}

const FLYING: Text = msg!("Flying with three stones left");
const FAMILIES: [Family; 6] = [
    Family {
        name: msg!("Three"),
        about: msg!("The quickest: the first mill wins."),
        usual: Variant::Three,
        preset: None,
        switch: Some((msg!("Diagonals"), [Variant::Three, Variant::ThreeDiagonals])),
    },
    Family {
        name: msg!("Six"),
        about: msg!("Six stones each, on two squares."),
        usual: Variant::Six,
        preset: None,
        switch: None,
    },
    Family {
        name: msg!("Nine"),
        about: msg!("The classic: nine stones each."),
        usual: Variant::Nine,
        preset: None,
        switch: Some((FLYING, [Variant::NineNoFlying, Variant::Nine])),
    },
    Family {
        name: msg!("Twelve"),
        about: msg!("Twelve stones each, with diagonals."),
        usual: Variant::Twelve,
        preset: None,
        switch: Some((FLYING, [Variant::TwelveNoFlying, Variant::Twelve])),
    },
    Family {
        name: msg!("Morabaraba"),
        about: msg!("Twelve stones each, as southern Africa plays it."),
        usual: Variant::Twelve,
        preset: Some(Preset::Morabaraba),
        switch: None,
    },
    Family {
        name: msg!("Lasker"),
        about: msg!("Ten stones each: place or slide, as you like."),
        usual: Variant::Lasker,
        preset: None,
        switch: None,
    },
];

/// Whether these rules are offered as a game, and not among the house rules.
pub fn has_own_place(rules: Rules) -> bool {
    FAMILIES.iter().any(|family| family.preset.is_some_and(|preset| preset.rules() == rules))
}

/// A family's switches stay, where they can. Those of a preset go with its game.
fn with_variant(chosen: Rules, other: Variant) -> Rules {
    match chosen.switches() {
        _ if has_own_place(chosen) => other.into(),
        all if names::game(other) == names::game(chosen.variant()) => Rules::fitting(other, all),
        _ if chosen.preset().is_some() => other.into(),
        all => Rules::fitting(other, all.without(Switches::STONES)),
    }
}

pub fn variant_picker(language: Locale, chosen: Rules, on_change: Callback<Change<Rules>>) -> Html {
    let variant = chosen.variant();
    let on_family = on_change.reform(|index: usize| {
        let Family { usual, preset, .. } = FAMILIES[index];
        Change::from(move |now| preset.map_or_else(|| with_variant(now, usual), Preset::rules))
    });
    let on_change = on_change.reform(|other| Change::from(move |now| with_variant(now, other)));
    let is_chosen = |family: &Family| {
        names::game(family.usual) == names::game(variant)
            && family.preset.is_some() == has_own_place(chosen)
    };
    let place = FAMILIES.iter().position(is_chosen).unwrap_or_default();
    let options = FAMILIES.iter().map(|family| {
        let shown = if is_chosen(family) { variant } else { family.usual };
        (mini_board(shown), family.name.get(language))
    });

    let switch = FAMILIES[place].switch.map(|(label, variants)| {
        let on_switch = on_change.reform(move |on| variants[usize::from(on)]);
        switch(label.get(language), variant == variants[1], on_switch)
    });
    html! {
        <div class="field games">
            { choices(msg!("which of the five", "Game").get(language), options.collect(), place, on_family) }
            <span class="muted">{ FAMILIES[place].about.get(language) }</span>
            { switch.unwrap_or_default() }
        </div>
    }
}
