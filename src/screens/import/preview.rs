//! What a record holds, shown before it is opened. All of it is users' text.

use game::Settings;
use game::input::BoardView;
use game::wording::{house, names};
use record::{Comment, Reading, Record};
use rules::{Game, Outcome, Side};
use texts::{Locale, Value, msg};
use yew::prelude::*;

use crate::screens::notation::numbered_turn;
use crate::widgets::board::Board;
use game::learning::describe;

/// The most characters of a name or title that are shown and kept.
const NAME_LENGTH: usize = 40;

pub fn shortened(name: &str) -> String {
    match name.char_indices().nth(NAME_LENGTH) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}

/// The players, or failing them the event or a title line.
pub fn heading(language: Locale, reading: &Reading) -> Html {
    let title =
        reading.tags.known("Event").or(reading.prose.first().map(|prose| prose.text.as_str()));
    let names = Side::BOTH.map(|side| reading.tags.player(side));
    if let (Some(title), [None, None]) = (title, names) {
        return html! { <bdi>{ shortened(title) }</bdi> };
    }
    let [white, black] = Side::BOTH
        .map(|side| shortened(names[side as usize].unwrap_or(names::side(side).get(language))));
    // White is on the left in every language, as in a score such as 1-0.
    html! { <span dir="ltr"><bdi>{ white }</bdi>{ " – " }<bdi>{ black }</bdi></span> }
}

/// The whole game, or else the part before its fault.
pub fn legal_part(reading: &Reading) -> Option<&Record> {
    reading.record.as_ref().ok().or(reading.before_fault.as_ref())
}

fn outcome(record: &Record) -> Option<Outcome> {
    record.ending.or(record.game.outcome())
}

/// One line for the list of games.
pub fn summary(language: Locale, reading: &Reading) -> String {
    let Ok(record) = &reading.record else { return msg!("has a fault").get(language).to_owned() };
    let turns = record.game.turns().len();
    let parts = [
        reading.tags.known("Date").map(|date| shortened(date).written(language)),
        Some(names::length(language, turns)),
        outcome(record).map(|outcome| names::result(language, outcome)),
        reading.unexplained_result().map(|score| score.id().written(language)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(language.separator())
}

pub fn card(settings: Settings, reading: &Reading, record: &Record) -> Html {
    let (language, game) = (settings.language, &record.game);
    let view = BoardView::still(&game.position(), game.turns().last().copied());
    let ending = match (outcome(record), reading.unexplained_result()) {
        _ if reading.record.is_err() => {
            msg!("This is the position before the fault.").with(language, &[])
        }
        (Some(outcome), _) => names::reason(language, outcome),
        (None, Some(score)) => {
            msg!("The record gives the result {0}, though the game is not finished on the board.")
                .with(language, &[&score.id()])
        }
        (None, None) => msg!("Not finished on the board.").with(language, &[]),
    };
    let variant = house::name(language, game.rules());
    html! {
        <div class="import-card">
            <Board {view} memory={*game.position().memory()} {settings} label={describe(language, &view)} />
            <div>
                <h3>{ heading(language, reading) }</h3>
                <p>{ summary(language, reading) }</p>
                <p>{ ending }</p>
                <p class="muted">
                    if record.guessed_variant { { msg!("The record does not say which game this is. Its moves fit {0}.").with(language, &[&variant]) } }
                    else { { variant } }
                </p>
            </div>
        </div>
    }
}

/// A comment, after the turn that it is about.
pub fn comment(game: &Game, comment: &Comment) -> Html {
    let turn = comment
        .ply
        .checked_sub(1)
        .map(|ply| html! { <b dir="ltr">{ numbered_turn(game, ply) }</b> });
    html! { <li>{ turn }{ " " }<bdi>{ &comment.text }</bdi></li> }
}
