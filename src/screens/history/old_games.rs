//! Deleting many games at once, to make room.

use game::GameId;
use game::history::Summary;
use game::history::filter::Day;
use texts::{Locale, msg};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::find::local_day;

/// Those that were last played before a day. One that is on the board, that another person here
/// has played too, or that is still going on live, stays.
pub fn before(day: Option<Day>, games: &[Summary], on_board: GameId) -> Vec<GameId> {
    let is_old = |game: &&Summary| {
        let goes_on = game.has_room && game.outcome.is_none();
        let is_spared = game.id == on_board || game.seats.people().count() > 1 || goes_on;
        day.is_some() && local_day(game.played_at) < day && !is_spared
    };
    games.iter().filter(is_old).map(|game| game.id).collect()
}

pub fn form(
    count: usize,
    language: Locale,
    on_day: &Callback<Option<Day>>,
    on_delete: Callback<MouseEvent>,
) -> Html {
    let oninput = on_day.reform(|event: InputEvent| {
        Day::read(&event.target_unchecked_into::<HtmlInputElement>().value())
    });
    let warning = msg!(
        "Their results leave your ladder for good, so export them first. Studies stay, and so do games with another player of this device."
    );
    html! {
        <details class="history-find history-old">
            <summary>{ msg!("Delete old games").get(language) }</summary>
            <div>
                <label class="field"><span>{ msg!("Played before").get(language) }</span><input type="date" {oninput} /></label>
                <p class="muted">{ warning.get(language) }</p>
                <button type="button" class="button danger" aria-disabled={(count == 0).then_some("true")} onclick={(count > 0).then_some(on_delete)}>
                    { msg!("Delete these games ({0})").with(language, &[&count]) }
                </button>
            </div>
        </details>
    }
}
