//! The way to everything that is not the board.

use texts::{Text, msg};
use yew::prelude::*;

use crate::app::message::Message;
use crate::app::page::{Card, Page};
use crate::route::Screen;
use crate::table::daily;
use crate::widgets::icon::Icon;

pub fn view(page: &Page) -> Html {
    let opener = |class, icon: Icon, label, screen: Screen| {
        let card = Card { class, picture: icon.view(), name: page.say(label), detail: "" };
        page.card(card, Message::open(screen))
    };
    let screen = |icon, label, screen| opener("button tile", icon, label, screen);
    let group = |title: Text, tiles: Vec<Html>| {
        html! {
            <section class="menu-group">
                <h3>{ page.say(title) }</h3>
                <div class="tiles">{ for tiles }</div>
            </section>
        }
    };
    let mut this_game = vec![
        screen(Icon::SHARE, msg!("Share"), Screen::Share),
        screen(Icon::SEARCH, msg!("Analysis"), Screen::Analysis),
        screen(Icon::CHART, msg!("Review"), Screen::Review),
    ];
    if !page.session.allows_help() {
        let words = page.say(msg!("Hints and analysis are off until this game ends."));
        (this_game[1], this_game[2]) = (html! { <p class="muted">{ words }</p> }, Html::default());
    }
    let learn = vec![
        screen(Icon::LEARN, msg!("Tutorial"), Screen::Tutorial),
        screen(Icon::STEPS, msg!("Lessons"), Screen::Lessons),
        screen(Icon::BOOK, msg!("Rules"), Screen::Rules),
        screen(Icon::PUZZLE, msg!("Puzzles"), Screen::Puzzles),
    ];
    let records = vec![
        screen(Icon::HISTORY, msg!("History"), Screen::History),
        screen(Icon::FILE, msg!("Import"), Screen::Import),
        screen(Icon::PENCIL, msg!("Position editor"), Screen::Editor),
        screen(Icon::PRINTER, msg!("Print"), Screen::Print),
    ];
    let settings = opener("button", Icon::SLIDERS, msg!("Settings"), Screen::Settings);
    html! {
        <>
            if page.people.are_told_apart() { { page.person_button() } }
            { group(msg!("This game"), this_game) }
            { group(msg!("Learn"), learn) }
            { group(msg!("Records and positions"), records) }
            <div class="pair">{ daily::card(page) }{ settings }</div>
        </>
    }
}
