//! The dialogs that belong to the table, and so are in the first load.

mod ending;
mod menu;
mod new_game;

use texts::{Text, msg};
use yew::prelude::*;

pub use self::ending::{can_end, resignation};
pub use self::menu::LEARN;
use crate::app::message::Message;
use crate::app::page::Page;
use crate::route::{Layer, Screen};
use crate::widgets::dialog::Dialog;

pub const MENU: Text = msg!("Menu");
pub const NEW_GAME: Text = msg!("New game");
pub const RESIGN: Text = msg!("Resign");
pub const OFFER_DRAW: Text = msg!("Offer a draw");

pub fn view(layer: &Layer, is_on_top: bool, page: &Page) -> Html {
    let (title, body) = match layer.screen {
        Screen::Menu => (MENU, menu::view(page)),
        Screen::NewGame => (NEW_GAME, new_game::view(page)),
        Screen::Resign => (RESIGN, ending::resign(page, layer)),
        _ => (OFFER_DRAW, ending::offer_draw(page)),
    };
    let faces_far = layer.screen == Screen::Resign
        && page.is_across()
        && ending::resigner(page, layer) == Some(page.near_side().opponent());
    let key = layer.key;
    html! {
        <Dialog
            title={page.say(title)}
            language={page.settings.language}
            {is_on_top}
            on_close={page.send.reform(move |()| Message::Close(key))}
            class={classes!(faces_far.then_some("turned"))}
        >
            { body }
        </Dialog>
    }
}
