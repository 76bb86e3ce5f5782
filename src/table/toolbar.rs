//! Undo, redo, hint, the move list, draw and resignation.

use game::Action;
use game::input::TurnInput;
use game::wording::names;
use rules::Side;
use texts::{Text, msg};
use yew::prelude::*;

use crate::app::message::Message;
use crate::app::page::{Page, opened_by};
use crate::route::Screen;
use crate::sheets;
use crate::widgets::icon::Icon;

/// `end` is the side whose own it is, where each has one.
pub fn view(page: &Page, end: Option<Side>) -> Html {
    let (session, own) = (page.session, end.or(page.session.seats().lone_side()));
    // A tool that is not available is not `disabled`, because that would take the focus from it.
    let tool = |icon: Icon, short: Text, name: Text, available: bool, message: Message| {
        let expanded = matches!(message, Message::ToggleMoves).then_some(page.moves_open);
        html! {
            <button
                type="button"
                class="button quiet tool"
                aria-label={page.say(name)}
                title={page.say(name)}
                data-screen={opened_by(&message)}
                aria-disabled={(!available).then_some("true")}
                aria-expanded={expanded.map(|expanded| expanded.to_string())}
                onclick={available.then(|| page.on_click(message))}
            >
                { icon.view() }<span>{ page.say(short) }</span>
            </button>
        }
    };
    let plain = |icon, name, available, message| tool(icon, name, name, available, message);
    let can_end = sheets::can_end(session);
    let can_offer = can_end && session.saved().draw_offer.is_none();
    let offer = match own {
        Some(side) => Message::Act(Action::OfferDraw(side)),
        None => Message::open(Screen::OfferDraw),
    };
    let can_hint = session.awaits_person()
        && session.allows_help()
        && end.is_none_or(|side| session.mover() == Some(side))
        && !matches!(session.input(), TurnInput::Capturing(_));
    let resign = Message::Open(sheets::resignation(own));
    let tools = [
        plain(
            Icon::UNDO,
            msg!("Undo"),
            session.can_undo() || session.may_ask_takeback(),
            Message::Act(Action::Undo),
        ),
        plain(Icon::REDO, msg!("Redo"), session.can_redo(), Message::Act(Action::Redo)),
        plain(Icon::HINT, msg!("Hint"), can_hint, Message::Hint),
        plain(Icon::LIST, msg!("Moves"), true, Message::ToggleMoves),
        tool(
            Icon::EQUAL,
            msg!("short label of the button that offers a draw", "Draw"),
            sheets::OFFER_DRAW,
            can_offer,
            offer,
        ),
        tool(
            Icon::FLAG,
            msg!("short label of a button", "Resign"),
            sheets::RESIGN,
            can_end,
            resign,
        ),
    ];
    html! { <div class="toolbar" role="group" aria-label={end.map(|side| page.say(names::side(side)))}>{ for tools }</div> }
}
