//! The way to everything that is not the board.

use yew::prelude::*;

use super::Sheet;
use crate::texts::{Text, text};
use crate::ui::app::{Message, Page};
use crate::ui::bridge::Screen;
use crate::ui::controls::opening;
use crate::ui::icon::Icon;

pub fn view(page: &Page) -> Html {
    let screen = |id, icon, label, screen| {
        opening(id, page.button("button tile", Some(icon), label, Message::Screen(screen)))
    };
    let group = |title: Text, tiles: [Html; 3]| {
        html! {
            <section class="menu-group">
                <h3>{ page.say(title) }</h3>
                <div class="tiles">{ for tiles }</div>
            </section>
        }
    };
    let this_game = [
        screen("share", Icon::SHARE, text!("Share", "Paylaş"), Screen::Share),
        screen("analysis", Icon::SEARCH, text!("Analysis", "Analiz"), Screen::Analysis),
        screen("review", Icon::CHART, text!("Review", "İnceleme"), Screen::Review),
    ];
    let learn = [
        screen("tutorial", Icon::LEARN, text!("Tutorial", "Oynayarak öğren"), Screen::Tutorial),
        screen("booklet", Icon::BOOK, text!("Rules", "Kurallar"), Screen::Booklet),
        screen("puzzles", Icon::PUZZLE, text!("Puzzles", "Bulmacalar"), Screen::Puzzles(None)),
    ];
    let records = [
        screen("history", Icon::HISTORY, text!("History", "Geçmiş"), Screen::History),
        screen("import", Icon::FILE, text!("Import", "İçe aktar"), Screen::Import(None)),
        screen(
            "editor",
            Icon::PENCIL,
            text!("Position editor", "Konum düzenleyici"),
            Screen::Editor,
        ),
    ];
    let open_settings = Message::Sheet(Some(Sheet::Settings));
    let settings =
        page.button("button", Some(Icon::SLIDERS), Sheet::Settings.title(), open_settings);
    html! {
        <>
            { group(text!("This game", "Bu oyun"), this_game) }
            { group(text!("Learn", "Öğren"), learn) }
            { group(text!("Records and positions", "Kayıtlar ve konumlar"), records) }
            { opening("settings", settings) }
        </>
    }
}
