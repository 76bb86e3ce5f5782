//! Coming to a seat: the invitation as its reader sees it, and asking for a seat back.

use game::live::{Asking, Offer, Room, Wish};
use game::wording::{house, names};
use rules::Side;
use texts::{Locale, msg, plural};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::Message;
use super::sheets::Sheets;
use crate::widgets::board::mini_board;

pub fn asking_words(asking: Asking, language: Locale) -> String {
    if asking.is_refused {
        return msg!("The other player did not give you the seat.").get(language).into();
    }
    // Translators: {0} is a number of three digits.
    msg!("You have asked the other player for the seat. Your number is {0}.")
        .with(language, &[&asking.code])
}

impl Sheets<'_> {
    pub(super) fn offer(&self, offer: &Offer) -> Html {
        let (language, rules) = (self.language, offer.game.rules());
        let invites = match offer.host {
            "" => self.say(msg!("A friend invites you to a game.")).to_owned(),
            // Translators: {0} is a player's name.
            name => msg!("{0} invites you to a game.").with(language, &[&name]),
        };
        let side = match offer.side {
            Side::White => msg!("You play White"),
            Side::Black => msg!("You play Black"),
        };
        let clock = offer.clock.map(|clock| names::time_control(language, clock));
        let details = [
            Some(self.say(side).to_owned()),
            clock.or(Some(self.say(msg!("No clock")).to_owned())),
            offer
                .series
                .map(|it| plural!("First to {0}", "First to {0}").with(language, &[&it.target])),
        ];
        let details = details.into_iter().flatten().map(|part| part.replace(' ', "\u{a0}"));
        let details = Vec::from_iter(details).join(language.separator());
        let onsubmit = self.send.reform(|event: SubmitEvent| {
            event.prevent_default();
            let field =
                event.target_unchecked_into::<Element>().query_selector("input").ok().flatten();
            Message::Join(
                field.map(|it| it.unchecked_into::<HtmlInputElement>().value()).unwrap_or_default(),
            )
        });
        html! {
            <>
                <p class="live-inviter">{ invites }</p>
                <div class="live-terms">
                    { mini_board(rules.variant()) }
                    <p><strong>{ house::name(language, rules) }</strong>{ " " }<span class="muted">{ details }</span></p>
                </div>
                <form class="stack" {onsubmit}>
                    { self.name_field(self.usual_name) }
                    <button type="submit" class="button primary" data-join="">{ self.say(msg!("Join")) }</button>
                </form>
                { self.privacy() }
            </>
        }
    }

    pub(super) fn seat(&self, room: &Room) -> Html {
        if let Some(offer) = room.offer() {
            return self.offer(&offer);
        }
        let button = |(holder, side, name): (_, Side, &str)| {
            let colour = self.say(names::side(side));
            let label = match name {
                "" => colour.to_owned(),
                name => msg!("{0} ({1})").with(self.language, &[&name, &colour]),
            };
            let onclick = self.send_and_close(Message::Wish(Wish::AskForSeat(holder)));
            html! { <button type="button" class="button" {onclick}>{ label }</button> }
        };
        let words = msg!(
            "If you played this game in another browser or on another device, the other player can give you your seat here. Which is yours?"
        );
        html! {
            <>
                <p>{ self.say(words) }</p>
                <div class="pair live-seats">{ for room.taken_seats().into_iter().map(button) }</div>
            </>
        }
    }
}
