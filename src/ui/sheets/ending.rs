//! Resigning and offering a draw. Where two people share the board, they say who does it.

use yew::prelude::*;

use crate::play::Action;
use crate::rules::Side;
use crate::texts::{Text, text};
use crate::ui::app::{Message, Page};

pub fn resign(page: &Page) -> Html {
    let Some(own) = page.session.own_side() else {
        let labels =
            [text!("White resigns", "Beyaz çekiliyor"), text!("Black resigns", "Siyah çekiliyor")];
        return either_side(
            page,
            text!("Who gives up the game?", "Oyundan kim çekiliyor?"),
            labels,
            Action::Resign,
        );
    };
    let confirm = Message::Confirm(Action::Resign(own));
    let buttons = [
        page.button("button", None, text!("Play on", "Devam et"), Message::Sheet(None)),
        page.button("button primary", None, text!("Yes, resign", "Evet, çekil"), confirm),
    ];
    ask(page, text!("Give up this game?", "Bu oyundan çekilmek istiyor musun?"), buttons)
}

pub fn offer_draw(page: &Page) -> Html {
    let labels = [
        text!("White offers", "Beyaz teklif ediyor"),
        text!("Black offers", "Siyah teklif ediyor"),
    ];
    either_side(
        page,
        text!("Who offers the draw?", "Beraberliği kim teklif ediyor?"),
        labels,
        Action::OfferDraw,
    )
}

fn either_side(page: &Page, question: Text, labels: [Text; 2], action: fn(Side) -> Action) -> Html {
    let button =
        |side| page.button("button", None, labels[side as usize], Message::Confirm(action(side)));
    ask(page, question, Side::BOTH.map(button))
}

fn ask(page: &Page, question: Text, buttons: [Html; 2]) -> Html {
    html! { <><p>{ page.say(question) }</p><div class="pair">{ for buttons }</div></> }
}
