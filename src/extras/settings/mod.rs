//! Language, theme, stones, coordinates, sound, seating and offline data.

mod download;
mod offline;
mod whole_pack;

use yew::prelude::*;

pub use self::offline::Offline;
use super::{Frame, ScreenProps};
use crate::kit::board::stone_icon;
use crate::kit::build_files::{self, Part};
use crate::kit::controls::{button, choices, select, switch};
use game::play::{Preferences, StoneSet, Theme};
use rules::Side;
use texts::{Locale, Text, msg};

#[component]
pub fn Settings(screen: &ScreenProps) -> Html {
    let settings = screen.settings();
    let say = |text: Text| text.get(settings.language);
    let change = |set: fn(&mut Preferences, usize)| {
        let screen = screen.clone();
        Callback::from(move |index| screen.change_settings(move |settings| set(settings, index)))
    };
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
        html! { <Language ..screen.clone() /> },
        choices(
            say(msg!("Theme")),
            themes.map(|name| plain(say(name))).into(),
            settings.theme as usize,
            change(|settings, index| settings.theme = Theme::ALL[index]),
        ),
        choices(
            say(msg!("Stones")),
            stones.into(),
            settings.stones as usize,
            change(|settings, index| settings.stones = StoneSet::ALL[index]),
        ),
        switch(
            say(msg!("Coordinates")),
            settings.coordinates,
            change(|settings, on| settings.coordinates = on == 1).reform(usize::from),
        ),
        switch(
            say(msg!("Sounds")),
            settings.sound,
            change(|settings, on| settings.sound = on == 1).reform(usize::from),
        ),
        switch(
            say(msg!("Two players sit opposite each other")),
            settings.across,
            change(|settings, on| settings.across = on == 1).reform(usize::from),
        ),
        html! { <Offline language={settings.language} variant={screen.request.current.game.variant()} /> },
    ];
    html! { <Frame screen={screen.clone()} title={say(msg!("Settings"))} class="narrow">{ for controls }</Frame> }
}

/// The choice counts once its catalogue has come.
#[component]
fn Language(screen: &ScreenProps) -> Html {
    let (shown, wanted, missing) = (screen.language(), use_state(|| None), use_state(|| None));
    let (patience, redraw) = (use_mut_ref(|| None), use_force_update());
    let choose = Callback::from({
        let (wanted, missing) = (wanted.clone(), missing.setter());
        move |language: Locale| {
            wanted.set(Some(language));
            missing.set(None);
            let (missing, redraw) = (missing.clone(), redraw.clone());
            let on_news = Callback::from(move |()| {
                missing.set(Some(language));
                redraw.force_update();
            });
            patience.replace(build_files::load_texts(language, Part::All, on_news));
        }
    });
    use_effect_with(wanted.filter(|it| it.is_loaded() && *it != shown), {
        let screen = screen.clone();
        move |&ready| {
            if let Some(language) = ready {
                screen.change_settings(move |settings| settings.language = language);
            }
        }
    });
    let missing = missing.filter(|&it: &Locale| *wanted == Some(it) && !it.is_loaded());
    let names = Locale::all().map(|language| language.name().to_owned()).collect();
    let chosen = Locale::all().position(|language| language == wanted.unwrap_or(shown));
    let on_change = choose.reform(|index| Locale::all().nth(index).unwrap_or_default());
    // Translators: {0} is the path of this file.
    let credit = msg!(
        "This language is model-translated: an AI wrote it, and it may have mistakes. To correct it, edit {0} in the game's source."
    );
    html! {
        <div class="field">
            { select(msg!("Language").get(shown), names, chosen, on_change) }
            if let Some(language) = missing {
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
