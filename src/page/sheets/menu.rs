//! The way to everything that is not the board.

use texts::{Text, msg};
use yew::prelude::*;

use crate::kit::bridge::Screen;
use crate::kit::icon::Icon;
use crate::page::context::{Card, Page};
use crate::page::daily;
use crate::page::message::Message;

pub fn view(page: &Page) -> Html {
    let opener = |class, id, icon: Icon, label, screen| {
        let card = Card {
            class,
            opens: Some(id),
            picture: icon.view(),
            name: page.say(label),
            detail: "",
        };
        page.card(card, Message::Screen(screen))
    };
    let screen = |id, icon, label, screen| opener("button tile", id, icon, label, screen);
    let group = |title: Text, tiles: Vec<Html>| {
        html! {
            <section class="menu-group">
                <h3>{ page.say(title) }</h3>
                <div class="tiles">{ for tiles }</div>
            </section>
        }
    };
    let mut this_game = vec![
        screen("share", Icon::SHARE, msg!("Share"), Screen::Share),
        screen("analysis", Icon::SEARCH, msg!("Analysis"), Screen::Analysis),
        screen("review", Icon::CHART, msg!("Review"), Screen::Review),
    ];
    if !page.session.allows_help() {
        let words = page.say(msg!("Hints and analysis are off until this game ends."));
        (this_game[1], this_game[2]) = (html! { <p class="muted">{ words }</p> }, Html::default());
    }
    let learn = vec![
        screen("tutorial", Icon::LEARN, msg!("Tutorial"), Screen::Tutorial),
        screen("course", Icon::STEPS, msg!("Lessons"), Screen::Course),
        screen("booklet", Icon::BOOK, msg!("Rules"), Screen::Booklet),
        screen("puzzles", Icon::PUZZLE, msg!("Puzzles"), Screen::Puzzles(None)),
    ];
    let records = vec![
        screen("history", Icon::HISTORY, msg!("History"), Screen::History),
        screen("import", Icon::FILE, msg!("Import"), Screen::Import(None)),
        screen("editor", Icon::PENCIL, msg!("Position editor"), Screen::Editor),
        screen("paper", Icon::PRINTER, msg!("Print"), Screen::Paper),
    ];
    let settings = opener("button", "settings", Icon::SLIDERS, msg!("Settings"), Screen::Settings);
    html! {
        <>
            { group(msg!("This game"), this_game) }
            { group(msg!("Learn"), learn) }
            { group(msg!("Records and positions"), records) }
            <div class="pair">{ daily::card(page) }{ settings }</div>
        </>
    }
}
