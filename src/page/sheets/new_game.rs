//! A new game in one tap: with whom? All else is remembered, and lies behind the buttons below.

use game::play::{Company, Plan};
use game::wording::{house, names, players};
use texts::{Text, msg, plural};
use yew::prelude::*;

use crate::kit::board::mini_board;
use crate::kit::bridge::Screen;
use crate::kit::document;
use crate::kit::icon::Icon;
use crate::kit::portrait::portrait;
use crate::page::context::{Card, Page};
use crate::page::message::Message;

pub fn view(page: &Page) -> Html {
    let (language, plan) = (page.settings.language, Plan::remembered(page.person, page.session));
    let level = plan.level_for(page.person, page.session);
    let start = |picture, name: Text, detail, company| {
        let (picture, name) = (portrait(picture, ""), page.say(name));
        let card = Card { class: "button company", opens: None, picture, name, detail };
        page.card(card, Message::Start(plan.with(company)))
    };
    let opener = |class, id, picture, name: &str, detail: &str, screen| {
        page.card(Card { class, opens: Some(id), picture, name, detail }, Message::Screen(screen))
    };
    let far = Company::Far { can_be_live: document::has_relays() };
    let companies = [
        start(
            level.id(),
            msg!("Computer"),
            page.say(players::level_name(level)),
            Company::Computer(level),
        ),
        start("here", msg!("A friend here"), page.friend, Company::Here),
        start("far", msg!("a large button", "A friend far away"), "", far),
    ];
    let terms = [
        plan.terms
            .wins
            .map(|wins| plural!("First to {0}", "First to {0}").with(language, &[&wins])),
        plan.terms.clock.map(|clock| names::time_control(language, clock)),
        Some(page.say(msg!("Change the game, rules or clock")).to_owned()),
    ];
    let terms = Vec::from_iter(terms.into_iter().flatten()).join(" · ");
    let planned =
        if plan.against_computer().is_some() { plan.with(Company::Computer(level)) } else { plan };
    let (board, game) = (mini_board(plan.rules.variant()), house::name(language, plan.rules));
    let setup =
        opener("button terms", "setup", board, &game, &terms, Screen::Setup(planned.text()));
    let name = Some(page.person.name.as_str()).filter(|name| !name.is_empty());
    let name = name.unwrap_or(page.say(msg!("Who is playing?")));
    let ladder = page.say(msg!("Opponents"));
    let more = [
        opener(
            "button",
            "opponents",
            Icon::LADDER.view(),
            ladder,
            "",
            Screen::Opponents(plan.text()),
        ),
        opener("button", "people", Icon::PERSON.view(), name, "", Screen::People),
    ];
    html! {
        <>
            <div class="companies">{ for companies }</div>
            { setup }
            <div class="pair">{ for more }</div>
        </>
    }
}
