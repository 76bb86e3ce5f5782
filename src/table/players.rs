//! A player's place at the table: face, name, stones in hand, stones won, match score and clock.

use engine::Level;
use game::wording::{names, players};
use game::{Player, Session};
use rules::{MillEffect, Side};
use texts::{Text, Value, msg};
use yew::prelude::*;

use super::clock::ClockFace;
use crate::app::message::Message;
use crate::app::page::Page;
use crate::live::Live;
use crate::route::Screen;
use crate::widgets::board::{pouch_icon, stone_icon};
use crate::widgets::portrait;

const LONG_NAME: usize = 16;
const LONG_WORD: usize = 10;

pub fn view(page: &Page, side: Side, seat: &'static str) -> Html {
    let (session, language) = (page.session, page.settings.language);
    let (stones, colour) = (session.shown_stones(), page.say(names::side(side)));
    let (mut name, stone) =
        (players::name(language, session, side), stone_icon(page.settings.stones, side));
    let is_you = name == page.say(msg!("You"));
    // Whoever is playing can hand the device on from their own row.
    let switches = page.people.are_told_apart()
        && (is_you || session.seats()[side] == Player::Person(page.person.id));
    if is_you && switches {
        name = players::person(language, page.people, page.person);
    }
    let caption = match session.seats()[side].level().map(|level| (level, level.number())) {
        Some((Level::Rated(rating), _)) => rating.written(language),
        Some((_, Some(number))) => msg!("Level {0}").with(language, &[&number]),
        _ if name == colour => String::new(),
        _ => colour.to_owned(),
    };
    let name_class = if session.seats()[side].is_human() && is_long(&name) {
        "player-name long"
    } else {
        "player-name"
    };
    let mut name = html! { <b dir="auto">{ name }</b> };
    if switches {
        let onclick = page.on_click(Message::open(Screen::People));
        name = html! { <button type="button" data-screen={Screen::People.name()} title={page.say(msg!("Who is playing?"))} {onclick}>{ name }</button> };
    }
    let to_move =
        session.shown_outcome().is_none() && session.shown_position().side_to_move() == side;
    let figure = |class: &'static str, label: Text, count: u32, content: Html| {
        let label = label.with(language, &[&count]);
        html! { <span {class} role="img" aria-label={label.clone()} title={label}>{ content }</span> }
    };
    let (in_hand, won) = (u32::from(stones.hand(side)), stones.lost(side.opponent()));
    let heap =
        |side, count| (0..count).map(|_| stone_icon(page.settings.stones, side)).collect::<Html>();
    let face = session.seats()[side].level().map(|level| {
        let level = players::shown_level(session, level);
        // A new element for each reaction, so that its motion plays again.
        let mood = mood(session, side);
        html! { <span key={if mood.is_empty() { 0 } else { session.shown_ply() }} class="face">{ portrait::of_level(level, mood) }</span> }
    });
    let score = session.series().map(|series| series.score(session.outcome())[side]);
    html! {
        <section class={classes!("player", seat, to_move.then_some("to-move"))} aria-label={colour}>
            <span class="player-stone">{ stone }{ face }</span>
            <span class={name_class}>{ name }{ " " }<small>{ caption }</small></span>
            if let Some(wins) = score {
                { figure("score", msg!("Games won: {0}"), wins, html! { wins.written(language) }) }
            }
            { figure("hand", msg!("Stones in hand: {0}"), in_hand, heap(side, in_hand)) }
            if stones.variant().rules().mill == MillEffect::Captures {
                { figure("pouch", msg!("Stones won: {0}"), won, html! { <>{ pouch_icon() }<span>{ heap(side.opponent(), won) }</span></> }) }
            }
            if let Some(clock) = page.live().and_then(Live::clock).or(session.clock()) {
                <ClockFace {clock} {side} {language} label={msg!("{0}'s clock").with(language, &[&colour])} />
            }
        </section>
    }
}

/// Such a name is set in small type, and its caption follows on the same line.
fn is_long(name: &str) -> bool {
    name.chars().count() > LONG_NAME || name.split(' ').any(|word| word.chars().count() > LONG_WORD)
}

/// How the computer takes what the board shows.
fn mood(session: &Session, side: Side) -> &'static str {
    let (game, ply) = (session.game(), session.shown_ply());
    let miller = ply.checked_sub(1).filter(|&last| game.turns()[last].has_capture());
    let miller = miller.map(|last| game.positions()[last].side_to_move());
    match (session.shown_outcome().and_then(|outcome| outcome.winner), miller) {
        (Some(winner), _) => {
            if winner == side {
                "won"
            } else {
                "lost"
            }
        }
        (_, Some(miller)) => {
            if miller == side {
                "glad"
            } else {
                "ouch"
            }
        }
        _ => "",
    }
}
