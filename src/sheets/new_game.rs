//! A new game in one tap: with whom? All else is remembered, and lies behind the buttons below.

use game::wording::{house, names, players};
use game::{Company, Seats, Terms};
use texts::{Text, msg, plural};
use yew::prelude::*;

use crate::app::message::{Exit, Message};
use crate::app::page::{Card, Page};
use crate::browser::document;
use crate::route::Screen;
use crate::widgets::board::mini_board;
use crate::widgets::icon::Icon;
use crate::widgets::portrait::{of_level, portrait};

pub fn view(page: &Page) -> Html {
    let (language, person) = (page.settings.language, page.person);
    let terms = Terms::remembered(person, page.session);
    let level = terms.level_for(person, page.session);
    let start = |picture, name: Text, detail, company| {
        let card = Card { class: "button company", picture, name: page.say(name), detail };
        page.card(card, Message::Exit(Exit::Start(terms.with(company))))
    };
    let opener = |class, picture, name: &str, detail: &str, screen: Screen| {
        page.card(Card { class, picture, name, detail }, Message::open(screen))
    };
    let far = Company::Far { can_be_live: document::has_relays() };
    let here = match page.people.are_told_apart() {
        true => opener(
            "button company",
            portrait("here", ""),
            page.say(msg!("A friend here")),
            "",
            Screen::Friend,
        ),
        false => {
            start(portrait("here", ""), msg!("A friend here"), "", Company::Here(Seats::default()))
        }
    };
    let companies = [
        start(
            of_level(level, ""),
            msg!("Computer"),
            page.say(players::choice_name(level)),
            Company::Computer(level),
        ),
        here,
        start(portrait("far", ""), msg!("a large button", "A friend far away"), "", far),
    ];
    let details = [
        terms.wins.map(|wins| plural!("First to {0}", "First to {0}").with(language, &[&wins])),
        terms.clock.map(|clock| names::time_control(language, clock)),
        Some(page.say(msg!("Change the game, rules or clock")).to_owned()),
    ];
    let details = Vec::from_iter(details.into_iter().flatten()).join(language.separator());
    let (board, game) = (mini_board(terms.rules.variant()), house::name(language, terms.rules));
    html! {
        <>
            <div class="companies">{ for companies }</div>
            { opener("button terms", board, &game, &details, Screen::Setup) }
            <div class="pair">
                { opener("button", Icon::LADDER.view(), page.say(msg!("Opponents")), "", Screen::Opponents) }
                { page.person_button() }
            </div>
        </>
    }
}
