//! The dialogs of the first-load page.

mod ending;
mod menu;
mod new_game;
mod offline;
mod settings;

use yew::prelude::*;

use self::new_game::NewGame;
use super::app::{Message, Page};
use super::dialog::Dialog;
use crate::texts::{Text, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Menu,
    NewGame,
    Settings,
    Resign,
    OfferDraw,
}

impl Sheet {
    pub fn title(self) -> Text {
        match self {
            Self::Menu => text!("Menu", "Menü"),
            Self::NewGame => text!("New game", "Yeni oyun"),
            Self::Settings => text!("Settings", "Ayarlar"),
            Self::Resign => text!("Resign", "Oyundan çekil"),
            Self::OfferDraw => text!("Offer a draw", "Beraberlik teklif et"),
        }
    }

    pub fn view(self, page: &Page) -> Html {
        let language = page.settings.language;
        let body = match self {
            Self::Menu => menu::view(page),
            Self::NewGame => html! {
                <NewGame terms={page.session.terms()} {language} download={page.download} send={page.send} />
            },
            Self::Settings => settings::view(page),
            Self::Resign => ending::resign(page),
            Self::OfferDraw => ending::offer_draw(page),
        };
        let on_close = page.send.reform(|()| Message::Sheet(None));
        html! {
            <Dialog key={self as usize} title={page.say(self.title())} {language} {on_close}>{ body }</Dialog>
        }
    }
}
