//! A study as the history shows and finds it.

use game::GameId;
use game::history::filter::{Day, Traits};
use game::input::BoardView;
use game::study::StudySummary;
use game::wording::{house, names};
use rules::Side;
use texts::{Locale, Value, msg};
use yew::prelude::*;

use super::find::local_day;
use super::row::{Row, date};
use crate::route::{Layer, Screen, Subject};
use crate::screens::ScreenProps;

pub fn row(
    study: &StudySummary,
    is_unsaved: bool,
    screen: &ScreenProps,
    on_delete: &Callback<GameId>,
) -> Html {
    let (id, language) = (study.id, screen.language());
    let has_players = Side::BOTH.iter().any(|&side| !study.names[side].is_empty());
    let event = (!study.event.is_empty()).then(|| study.event.written(language));
    let (title, event) = match event {
        _ if has_players => (players(study, language), event),
        Some(event) => (event, None),
        None => (msg!("Study").get(language).into(), None),
    };
    let day = if study.date.is_empty() {
        date(study.saved_at, language)
    } else {
        study.date.written(language)
    };
    let turns = names::length(language, study.turns);
    let details = [house::name(language, study.position.rules()), turns];
    let result = study.result.map(|result| ("drawn", names::winner(language, result.winner)));
    let unsaved = is_unsaved.then(|| ("", msg!("Not saved").get(language).into()));
    html! {
        <Row
            key={id.0}
            class="history-study"
            settings={screen.settings()}
            view={BoardView::of_setup(&study.position.setup())}
            {title}
            details={Vec::from_iter(details.into_iter().chain(event).chain([day]))}
            marks={Vec::from_iter(result.into_iter().chain(unsaved))}
            on_open={screen.callback(move |screen| screen.open(Layer::of(Screen::Analysis, Subject::StoredStudy(id.0))))}
            question={msg!("Delete this study for good?").get(language)}
            on_delete={on_delete.reform(move |()| id)}
        />
    }
}

fn players(study: &StudySummary, language: Locale) -> String {
    let name = |side: Side| match study.names[side].as_str() {
        "" => names::side(side).get(language).into(),
        name => name.written(language),
    };
    Side::BOTH.map(name).join(" – ")
}

pub fn traits(study: &StudySummary) -> Traits {
    Traits {
        words: format!("{} {} {}", study.names.white, study.names.black, study.event),
        rules: study.position.rules(),
        result: study.result,
        own_side: None,
        day: Day::read(&study.date).or_else(|| local_day(study.saved_at)),
    }
}
