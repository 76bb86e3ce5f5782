//! A game for two at this device: who the second player is, and who has White.

use game::people::PersonId;
use game::wording::{names, players};
use game::{Company, Player, Seats};
use rules::Side;
use texts::msg;
use yew::prelude::*;

use super::{Frame, ScreenProps, people, use_screen_model};
use crate::app::message::Exit;
use crate::widgets::board::stone_icon;
use crate::widgets::controls::{button, choices};
use crate::widgets::icon::Icon;

enum Message {
    Side(Side),
    /// `None` is a guest.
    Start(Option<PersonId>),
}

#[component]
pub fn FriendScreen(screen: &ScreenProps) -> Html {
    let (language, person) = (screen.language(), screen.person());
    let (side, send) = use_screen_model(
        screen,
        |_| {
            screen
                .terms
                .seats
                .side_of(person.id)
                .filter(|_| screen.terms.seats.are_both_here())
                .unwrap_or(Side::White)
        },
        |side, message, screen, _| match message {
            Message::Side(chosen) => *side = chosen,
            Message::Start(friend) => {
                let friend = friend.map_or(Player::Stranger, Player::Person);
                let seats = Seats::new(*side, Player::Person(screen.person().id), friend);
                screen.exit(Exit::Start(screen.terms.with(Company::Here(seats))));
            }
        },
    );
    let colours = Side::BOTH
        .map(|side| (stone_icon(screen.settings().stones, side), names::side(side).get(language)));
    let mut others = people::in_order(&screen.people, language);
    others.retain(|(id, _)| *id != person.id);
    let other = |(id, name): (PersonId, String)| {
        let class = classes!("button", (person.friend == Some(id)).then_some("primary"));
        html! {
            <button type="button" {class} onclick={send.reform(move |_| Message::Start(Some(id)))}>
                { Icon::PERSON.view() }<bdi>{ name }</bdi>
            </button>
        }
    };
    // Translators: {0} is a player's name. The colours to choose from follow.
    let label =
        msg!("{0} plays as").with(language, &[&players::person(language, &screen.people, person)]);
    html! {
        <Frame screen={screen.clone()} title={msg!("A friend here").get(language)} class="narrow friend">
            { choices(label, colours.into(), *side.borrow() as usize, send.reform(|index: usize| Message::Side(Side::BOTH[index]))) }
            <fieldset class="field">
                <legend>{ msg!("Who is the second player?").get(language) }</legend>
                <div class="friends">
                    { for others.into_iter().map(other) }
                    { button("button", None, people::GUEST.get(language), send.reform(|_| Message::Start(None))) }
                </div>
            </fieldset>
        </Frame>
    }
}
