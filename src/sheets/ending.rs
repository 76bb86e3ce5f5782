//! Resigning and offering a draw. Where two people share the board, they say who does it.

use game::{Action, Session};
use rules::Side;
use texts::{Text, msg};
use yew::prelude::*;

use crate::app::message::{Exit, Message};
use crate::app::page::Page;
use crate::route::{Layer, Screen};

/// Whether someone here may resign or offer a draw.
pub fn can_end(session: &Session) -> bool {
    session.outcome().is_none()
        && !session.is_watched()
        && !session.is_watched_live()
        && !session.is_unused_invitation()
}

/// The sheet that asks a side, or that asks who resigns.
pub fn resignation(side: Option<Side>) -> Layer {
    Layer { state: side.map(|side| side.to_string()), ..Screen::Resign.into() }
}

/// Where two share the board, it may not be known yet.
pub fn resigner(page: &Page, layer: &Layer) -> Option<Side> {
    let asked = Side::BOTH.into_iter().find(|side| layer.state == Some(side.to_string()));
    page.session.seats().lone_side().or(asked)
}

pub fn resign(page: &Page, layer: &Layer) -> Html {
    let Some(own) = resigner(page, layer) else {
        let labels = [msg!("White resigns"), msg!("Black resigns")];
        return either_side(page, msg!("Who gives up the game?"), labels, Action::Resign);
    };
    let confirm = Message::Exit(Exit::Act(Action::Resign(own)));
    let buttons = [
        page.button("button", msg!("Play on"), Message::Close(layer.key)),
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
        |side| page.button("button", labels[side as usize], Message::Exit(Exit::Act(action(side))));
    ask(page, question, Side::BOTH.map(button))
}

fn ask(page: &Page, question: Text, buttons: [Html; 2]) -> Html {
    html! { <><p>{ page.say(question) }</p><div class="pair">{ for buttons }</div></> }
}
