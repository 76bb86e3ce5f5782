//! Language, theme, stones, coordinates, threats, sound, seating, offline data and the check of the relays.

mod download;
mod offline;
mod whole_pack;

use game::{StoneSet, Theme};
use rules::Notation;
use rules::Side;
use texts::{Locale, Text, msg};
use yew::prelude::*;

pub use self::download::Downloads;
pub use self::offline::Offline;
use super::{Frame, ScreenProps};
use crate::app::message::Setting;
use crate::browser::document;
use crate::live::RelayCheck;
use crate::widgets::board::stone_icon;
use crate::widgets::controls::{button, choices, select, switch};

#[component]
pub fn SettingsScreen(screen: &ScreenProps) -> Html {
    let settings = screen.settings();
    let say = |text: Text| text.get(settings.language);
    let set = Callback::from({
        let screen = screen.clone();
        move |setting| screen.set(setting)
    });
    let plain = |name| (Html::default(), name);
    let themes = [msg!("Automatic"), msg!("Light"), msg!("Dark")];
    let stones = StoneSet::ALL.map(|set| {
        let name = match set {
            StoneSet::Cherry => msg!("Cherry pits"),
            StoneSet::Coffee => msg!("Coffee beans"),
            StoneSet::Plain => msg!("High contrast"),
        };
        let pair = Side::BOTH.map(|side| stone_icon(set, side));
        (html! { <span class="stone-pair">{ for pair }</span> }, say(name))
    });
    let controls = [
        language(screen, &set.reform(Setting::Language)),
        choices(
            say(msg!("Theme")),
            themes.map(|name| plain(say(name))).into(),
            settings.theme as usize,
            set.reform(|index: usize| Setting::Theme(Theme::ALL[index])),
        ),
        choices(
            say(msg!("Stones")),
            stones.into(),
            settings.stones as usize,
            set.reform(|index: usize| Setting::Stones(StoneSet::ALL[index])),
        ),
        switch(say(msg!("Coordinates")), settings.coordinates, set.reform(Setting::Coordinates)),
        rings_switch(screen),
        threats_switch(screen),
        switch(say(msg!("Sounds")), settings.sound, set.reform(Setting::Sound)),
        switch(
            say(msg!("Two players sit opposite each other")),
            settings.across,
            set.reform(Setting::Across),
        ),
        html! { <Offline screen={screen.clone()} variant={screen.game.game.variant()} /> },
        html! { if document::has_relays() { <RelayCheck language={settings.language} /> } },
    ];
    html! { <Frame screen={screen.clone()} title={say(msg!("Settings"))} class="narrow">{ for controls }</Frame> }
}

/// It is the person's own, since it keeps their games from counting.
fn threats_switch(screen: &ScreenProps) -> Html {
    let (label, owner) =
        (msg!("Show threats (counts as help)").get(screen.language()), screen.clone());
    let on_change = Callback::from(move |is_on| {
        // Without storage, the switch springs back.
        let _ = owner.change_person(|person| person.sees_threats = is_on);
    });
    switch(label, screen.person().sees_threats, on_change)
}

/// Only for a game whose players use that notation.
pub fn rings_switch(screen: &ScreenProps) -> Html {
    let (label, owner) =
        (msg!("Ring notation (E1, A1, R1)").get(screen.language()), screen.clone());
    html! {
        if Notation::Rings.is_used_in(screen.game.game.rules()) {
            { switch(label, screen.settings().rings, Callback::from(move |is_on| owner.set(Setting::Rings(is_on)))) }
        }
    }
}

fn language(screen: &ScreenProps, choose: &Callback<Locale>) -> Html {
    let shown = screen.language();
    let names = Locale::all().map(|language| language.name().to_owned()).collect();
    let chosen = Locale::all().position(|language| language == screen.chosen_language);
    let on_change = choose.reform(|index| Locale::all().nth(index).unwrap_or_default());
    // Translators: {0} is the path of this file.
    let credit = msg!(
        "This language is model-translated: an AI wrote it, and it may have mistakes. To correct it, edit {0} in the game's source."
    );
    html! {
        <div class="field">
            { select(msg!("Language").get(shown), names, chosen, on_change) }
            if let Some(language) = screen.missing_language {
                <p class="notice warn" role="alert">
                    { msg!("{0} did not download. Check your connection.").with(shown, &[&language.name()]) }
                </p>
                { button("button", None, msg!("Try again").get(shown), choose.reform(move |_| language)) }
            }
            if shown.is_model_translated() {
                <span class="muted">{ credit.with(shown, &[&format!("static/texts/{}.po", shown.id())]) }</span>
            }
        </div>
    }
}
