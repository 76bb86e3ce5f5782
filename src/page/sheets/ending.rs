//! Resigning and offering a draw. Where two people share the board, they say who does it.

use game::play::Action;
use rules::Side;
use texts::{Text, msg};
use yew::prelude::*;

use crate::page::context::Page;
use crate::page::message::Message;

pub fn resign(page: &Page, side: Option<Side>) -> Html {
    let Some(own) = side else {
        let labels = [msg!("White resigns"), msg!("Black resigns")];
        return either_side(page, msg!("Who gives up the game?"), labels, Action::Resign);
    };
    let confirm = Message::Confirm(Action::Resign(own));
    let buttons = [
        page.button("button", msg!("Play on"), Message::Sheet(None)),
        page.button("button primary", msg!("Yes, resign"), confirm),
    ];
    ask(page, msg!("Give up this game?"), buttons)
}

pub fn offer_draw(page: &Page) -> Html {
    let labels = [msg!("White offers"), msg!("Black offers")];
    either_side(page, msg!("Who offers the draw?"), labels, Action::OfferDraw)
}

fn either_side(page: &Page, question: Text, labels: [Text; 2], action: fn(Side) -> Action) -> Html {
    let button =
        |side| page.button("button", labels[side as usize], Message::Confirm(action(side)));
    ask(page, question, Side::BOTH.map(button))
}

fn ask(page: &Page, question: Text, buttons: [Html; 2]) -> Html {
    html! { <><p>{ page.say(question) }</p><div class="pair">{ for buttons }</div></> }
}
