//! The way to everything that is not the board.

use texts::{Text, msg};
use yew::prelude::*;

use crate::app::message::Message;
use crate::app::page::{Card, Page};
use crate::route::Screen;
use crate::widgets::icon::Icon;
use crate::widgets::owner;

pub const LEARN: Text = msg!("Learn");

pub fn view(page: &Page) -> Html {
    let tile = |icon: Icon, label, screen: Screen| {
        let card =
            Card { class: "button tile", picture: icon.view(), name: page.say(label), detail: "" };
        page.card(card, Message::open(screen))
    };
    let mut this_game = [
        tile(Icon::SHARE, msg!("Share"), Screen::Share),
        tile(Icon::SEARCH, msg!("Analysis"), Screen::Analysis),
        tile(Icon::CHART, msg!("Review"), Screen::Review),
    ];
    if !page.session.allows_help() {
        let words = page.say(msg!("Hints and analysis are off until this game ends."));
        (this_game[1], this_game[2]) = (html! { <p class="muted">{ words }</p> }, Html::default());
    }
    let rows: [&[Html]; 3] = [
        &[tile(Icon::LEARN, LEARN, Screen::Learn), tile(Icon::BOOK, msg!("Rules"), Screen::Rules)],
        &this_game,
        &[
            tile(Icon::HISTORY, msg!("History"), Screen::History),
            tile(Icon::FILE, msg!("Import"), Screen::Import),
            tile(Icon::SLIDERS, msg!("Settings"), Screen::Settings),
        ],
    ];
    rows.into_iter()
        .map(|tiles| html! { <div class="tiles">{ for tiles.iter().cloned() }</div> })
        .chain([owner::view(true)])
        .collect()
}
