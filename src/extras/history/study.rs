//! A study as the history shows and finds it.

use game::play::{BoardView, GameId};
use game::study::Cover;
use game::study::filter::{Day, Traits};
use game::wording::{house, names};
use rules::Side;
use texts::{Locale, Value, msg, plural};
use yew::prelude::*;

use super::find::local_day;
use super::row::{Row, date};
use crate::extras::messages::Inner;
use crate::extras::{ScreenProps, shelf};

pub fn row(cover: &Cover, screen: &ScreenProps, on_delete: &Callback<GameId>) -> Html {
    let (id, language) = (cover.id, screen.language());
    let has_players = Side::BOTH.iter().any(|&side| !cover.names[side].is_empty());
    let event = (!cover.event.is_empty()).then(|| cover.event.written(language));
    let (title, event) = match event {
        _ if has_players => (players(cover, language), event),
        Some(event) => (event, None),
        None => (msg!("Study").get(language).into(), None),
    };
    let day = if cover.date.is_empty() {
        date(cover.saved_at, language)
    } else {
        cover.date.written(language)
    };
    let turns = plural!("{0} turn", "{0} turns").with(language, &[&cover.turns]);
    let details = [house::name(language, cover.position.rules()), turns];
    let result = cover.result.map(|result| ("drawn", names::winner(language, result.winner)));
    let unsaved =
        shelf::open().is_unsaved(id).then(|| ("", msg!("Not saved").get(language).into()));
    html! {
        <Row
            key={id.0}
            class="history-study"
            settings={screen.settings()}
            view={BoardView::of_setup(&cover.position.setup())}
            {title}
            details={Vec::from_iter(details.into_iter().chain(event).chain([day]))}
            marks={Vec::from_iter(result.into_iter().chain(unsaved))}
            on_open={screen.callback(move |screen| screen.open_inner(Inner::Study(id)))}
            question={msg!("Delete this study for good?").get(language)}
            on_delete={on_delete.reform(move |()| id)}
        />
    }
}

fn players(cover: &Cover, language: Locale) -> String {
    let name = |side: Side| match cover.names[side].as_str() {
        "" => names::side(side).get(language).into(),
        name => name.written(language),
    };
    Side::BOTH.map(name).join(" – ")
}

pub fn traits(cover: &Cover) -> Traits {
    Traits {
        words: format!("{} {} {}", cover.names.white, cover.names.black, cover.event),
        rules: cover.position.rules(),
        result: cover.result,
        own_side: None,
        day: Day::read(&cover.date).or_else(|| local_day(cover.saved_at)),
    }
}
