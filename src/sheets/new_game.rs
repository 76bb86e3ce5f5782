//! A new game in one tap: with whom? All else is remembered, and lies behind the buttons below.

use game::wording::{house, names, players};
use game::{Company, Terms};
use texts::{Text, msg, plural};
use yew::prelude::*;

use crate::app::message::{Exit, Message};
use crate::app::page::{Card, Page};
use crate::browser::document;
use crate::route::Screen;
use crate::widgets::board::mini_board;
use crate::widgets::icon::Icon;
use crate::widgets::portrait::portrait;

pub fn view(page: &Page) -> Html {
    let (language, person) = (page.settings.language, &page.stored.person);
    let terms = Terms::remembered(person, page.session);
    let level = terms.level_for(person, page.session);
    let start = |picture, name: Text, detail, company| {
        let card = Card {
            class: "button company",
            picture: portrait(picture, ""),
            name: page.say(name),
            detail,
        };
        page.card(card, Message::Exit(Exit::Start(terms.with(company))))
    };
    let opener = |class, picture, name: &str, detail: &str, screen: Screen| {
        page.card(Card { class, picture, name, detail }, Message::open(screen))
    };
    let far = Company::Far { can_be_live: document::has_relays() };
    let companies = [
        start(
            level.id(),
            msg!("Computer"),
            page.say(players::level_name(level)),
            Company::Computer(level),
        ),
        start("here", msg!("A friend here"), &page.stored.friend, Company::Here),
        start("far", msg!("a large button", "A friend far away"), "", far),
    ];
    let details = [
        terms.wins.map(|wins| plural!("First to {0}", "First to {0}").with(language, &[&wins])),
        terms.clock.map(|clock| names::time_control(language, clock)),
        Some(page.say(msg!("Change the game, rules or clock")).to_owned()),
    ];
    let details = Vec::from_iter(details.into_iter().flatten()).join(" · ");
    let (board, game) = (mini_board(terms.rules.variant()), house::name(language, terms.rules));
    let name =
        if person.name.is_empty() { page.say(msg!("Who is playing?")) } else { &person.name };
    html! {
        <>
            <div class="companies">{ for companies }</div>
            { opener("button terms", board, &game, &details, Screen::Setup) }
            <div class="pair">
                { opener("button", Icon::LADDER.view(), page.say(msg!("Opponents")), "", Screen::Opponents) }
                { opener("button", Icon::PERSON.view(), name, "", Screen::People) }
            </div>
        </>
    }
}
