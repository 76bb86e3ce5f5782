//! The games off the board that need their player: a button by the board, and its list.

use game::input::BoardView;
use game::live::Call;
use game::wording::{house, names};
use texts::{Text, Value, msg};
use yew::prelude::*;

use super::sheets::Sheets;
use super::{Live, Message};
use crate::app::message::Message as AppMessage;
use crate::app::page::Page;
use crate::route::Screen;
use crate::screens::history::row::{Row, date};
use crate::widgets::icon::Icon;

const BELL: Icon = Icon("M5 17h14l-2-3v-4a5 5 0 0 0-10 0v4zM10 20h4");
pub const TITLE: Text = msg!("Waiting for you");

fn words(call: Call) -> Text {
    match call {
        Call::Seat => msg!("Someone asks for a seat"),
        Call::Draw => msg!("A draw is offered"),
        Call::Takeback => msg!("A takeback is asked for"),
        Call::Turn => msg!("Your turn"),
        Call::Result => msg!("The game has ended"),
        Call::Rematch => msg!("Another game is offered"),
        Call::Greeting => msg!("A greeting"),
    }
}

impl Live {
    pub fn calls_button(&self, page: &Page) -> Html {
        let (language, count) = (page.settings.language, self.device.calls().len());
        let label = msg!("{0} ({1})").with(language, &[&page.say(TITLE), &count]);
        let onclick = page.on_click(AppMessage::open(Screen::Calls));
        html! {
            <span class="live-calls" aria-live="polite">
                if count > 0 {
                    <button type="button" class="button primary" data-screen={Screen::Calls.name()} title={label.clone()} {onclick}>
                        { BELL.view() }<span aria-hidden="true">{ count.written(language) }</span>
                        <span class="visually-hidden">{ label }</span>
                    </button>
                }
            </span>
        }
    }
}

impl Sheets<'_> {
    pub(super) fn calls(&self, page: &Page) -> Html {
        let (language, calls) = (page.settings.language, self.device.calls());
        let row = |(call, invitation, seat): &(Call, _, &game::live::Seat)| {
            let (game, name, invitation) = (seat.game(), seat.friends_name(), *invitation);
            let mut title =
                if name.is_empty() { page.say(msg!("Opponent")) } else { name }.written(language);
            let namesakes =
                Vec::from_iter(calls.iter().filter(|(.., it)| it.friends_name() == name));
            if namesakes.len() > 1 {
                let earlier = namesakes.iter().filter(|(.., it)| it.game_id() < seat.game_id());
                title = msg!("{0} ({1})").with(language, &[&title, &(earlier.count() + 1)]);
            }
            let details = vec![
                house::name(language, game.rules()),
                names::length(language, game.turns().len()),
                date(seat.changed_at(), language),
            ];
            let clock =
                seat.runner().map(|_| ("lost", page.say(msg!("The clock is running")).to_owned()));
            html! {
                <Row
                    key={seat.game_id().0}
                    class="live-call"
                    settings={page.settings}
                    view={BoardView::of_setup(&game.position().setup())}
                    {title}
                    {details}
                    marks={Vec::from_iter([("due", page.say(words(*call)).to_owned())].into_iter().chain(clock))}
                    on_open={self.send_and_close(Message::Open(invitation))}
                />
            }
        };
        html! { <ul>{ for calls.iter().map(row) }</ul> }
    }
}
