//! Language, theme, stones, coordinates, sound and offline data.

use yew::prelude::*;

use super::offline;
use crate::play::{Settings, StoneSet, Theme};
use crate::rules::Side;
use crate::texts::{Language, text};
use crate::ui::app::{Message, Page};
use crate::ui::board::stone_icon;
use crate::ui::controls::{choices, switch};

pub fn view(page: &Page) -> Html {
    let settings = page.settings;
    let change = |set: fn(&mut Settings, usize)| {
        page.send.reform(move |index| {
            let mut settings = settings;
            set(&mut settings, index);
            Message::Settings(settings)
        })
    };
    let plain = |name| (Html::default(), name);
    let languages = Language::ALL.map(|language| plain(language.name()));
    let themes = [text!("Automatic", "Otomatik"), text!("Light", "Açık"), text!("Dark", "Koyu")];
    let stones = StoneSet::ALL.map(|set| {
        let name = match set {
            StoneSet::Cherry => text!("Cherry pits", "Kiraz çekirdeği"),
            StoneSet::Coffee => text!("Coffee beans", "Kahve çekirdeği"),
            StoneSet::Plain => text!("High contrast", "Yüksek karşıtlık"),
        };
        let pair = Side::BOTH.map(|side| stone_icon(set, side));
        (html! { <span class="stone-pair">{ for pair }</span> }, page.say(name))
    });
    let controls = [
        choices(
            page.say(text!("Language", "Dil")),
            languages.into(),
            settings.language as usize,
            change(|settings, index| settings.language = Language::ALL[index]),
        ),
        choices(
            page.say(text!("Theme", "Tema")),
            themes.map(|name| plain(page.say(name))).into(),
            settings.theme as usize,
            change(|settings, index| settings.theme = Theme::ALL[index]),
        ),
        choices(
            page.say(text!("Stones", "Taşlar")),
            stones.into(),
            settings.stones as usize,
            change(|settings, index| settings.stones = StoneSet::ALL[index]),
        ),
        switch(
            page.say(text!("Coordinates", "Koordinatlar")),
            settings.coordinates,
            change(|settings, on| settings.coordinates = on == 1).reform(usize::from),
        ),
        switch(
            page.say(text!("Sounds", "Sesler")),
            settings.sound,
            change(|settings, on| settings.sound = on == 1).reform(usize::from),
        ),
        offline::view(settings.language, page.session.game().variant(), page.download, page.send),
    ];
    controls.into_iter().collect()
}
