//! The move list, the buttons that step through it, and the field in which a turn is typed.

use game::Action;
use gloo::render::request_animation_frame;
use rules::{Notation, Side};
use texts::{Locale, Text, msg};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use crate::app::message::Message;
use crate::app::page::Page;
use crate::widgets::controls::icon_button;
use crate::widgets::icon::Icon;

/// The list holds the turns within this many of the shown one, so a long game costs no more.
const REACH: usize = 100;

/// Shows the field on a small screen until the page has drawn the list as open.
const HELD_OPEN: &str = "data-held-open";

/// Gives the field the focus at once: on a busy device, the next key can come before Yew draws.
pub fn begin_typing(letter: char) -> Option<()> {
    let section = section()?;
    let field: HtmlInputElement = section.query_selector("input").ok()??.dyn_into().ok()?;
    section.set_attribute(HELD_OPEN, "").ok()?;
    field.set_value(&letter.to_string());
    field.focus().ok()
}

pub fn stop_holding_open() {
    if let Some(section) = section() {
        let _ = section.remove_attribute(HELD_OPEN);
    }
}

fn section() -> Option<Element> {
    gloo::utils::document().query_selector("main > .moves").ok()?
}

#[derive(PartialEq)]
struct Entry {
    /// The number of turns up to and including it.
    ply: usize,
    number: usize,
    side: Side,
    /// Black begins a move only where it plays twice, or first.
    begins_move: bool,
    notation: String,
}

#[derive(PartialEq, Properties)]
pub struct MovesProps {
    entries: Vec<Entry>,
    shown: usize,
    turns: usize,
    /// Opening the list has to scroll it.
    open: bool,
    notation: Notation,
    language: Locale,
    send: Callback<Message>,
}

pub fn props(page: &Page) -> MovesProps {
    let (game, shown) = (page.session.game(), page.session.shown_ply());
    let notation = page.settings.notation(game.rules());
    let plies = shown.saturating_sub(REACH)..game.turns().len().min(shown + REACH);
    let entries = plies.map(|ply| Entry {
        ply: ply + 1,
        number: game.move_number(ply).into(),
        side: game.positions()[ply].side_to_move(),
        begins_move: ply == 0 || game.move_number(ply - 1) != game.move_number(ply),
        notation: notation.turn(game.variant().board(), game.turns()[ply]),
    });
    MovesProps {
        entries: entries.collect(),
        shown,
        turns: game.turns().len(),
        open: page.moves_open,
        notation,
        language: page.settings.language,
        send: page.send.clone(),
    }
}

/// Only the shown turn is a tab stop. The buttons below step to the others.
fn entry(props: &MovesProps, entry: &Entry) -> Html {
    let (ply, is_current) = (entry.ply, entry.ply == props.shown);
    let is_white = entry.side == Side::White;
    html! {
        <li key={ply} class={if is_white { "by-white" } else { "by-black" }}>
            if entry.begins_move { <span>{ entry.number }{ if is_white { "." } else { "…" } }</span> }
            <button
                type="button"
                tabindex={if ply == props.shown.max(1) { "0" } else { "-1" }}
                aria-current={is_current.then_some("step")}
                onclick={props.send.reform(move |_| Message::Act(Action::View(ply)))}
            >
                { &entry.notation }
            </button>
        </li>
    }
}

#[component]
pub fn Moves(props: &MovesProps) -> Html {
    let (shown, language, list, field) =
        (props.shown, props.language, use_node_ref(), use_node_ref());
    use_effect({
        let list = list.clone();
        // Measuring the list at once would lay the page out twice for each turn.
        move || {
            let frame = request_animation_frame(move |_| centre_shown_turn(&list));
            move || drop(frame)
        }
    });
    let (typed_in, notation) = (field.clone(), props.notation);
    let step = |icon, label: Text, ply: usize| {
        let go = props.send.reform(move |_| Message::Act(Action::View(ply)));
        icon_button(icon, label.get(language), ply != shown, go)
    };
    let onsubmit = props.send.reform(move |event: SubmitEvent| {
        event.prevent_default();
        let mut typed = String::new();
        if let Some(field) = typed_in.cast::<HtmlInputElement>() {
            typed = field.value();
            field.set_value("");
        }
        Message::Act(Action::Type(notation.to_letters(&typed)))
    });
    let prompt = msg!("Type a turn").get(language);
    html! {
        <section class="moves" aria-label={msg!("Moves").get(language)}>
            if props.entries.is_empty() {
                <p class="muted">{ msg!("No turns yet.").get(language) }</p>
            } else {
                <ol ref={list}>{ for props.entries.iter().map(|it| entry(props, it)) }</ol>
            }
            <form {onsubmit}>
                { step(Icon::FIRST, msg!("To the start"), 0) }
                { step(Icon::PREVIOUS, msg!("Previous turn"), shown.saturating_sub(1)) }
                { step(Icon::NEXT, msg!("Next turn"), props.turns.min(shown + 1)) }
                { step(Icon::LAST, msg!("To the end"), props.turns) }
                <input
                    ref={field}
                    aria-label={prompt}
                    placeholder={prompt}
                    maxlength="24"
                    autocomplete="off"
                    autocapitalize="none"
                    spellcheck="false"
                    enterkeyhint="go"
                />
            </form>
        </section>
    }
}

/// `scrollIntoView` would scroll the page as well.
fn centre_shown_turn(list: &NodeRef) {
    let Some(list) = list.cast::<HtmlElement>() else { return };
    let current = list.query_selector("[aria-current]").ok().flatten();
    let (left, top) = current.map_or((0, 0), |current| {
        let current: HtmlElement = current.unchecked_into();
        (current.offset_left(), current.offset_top())
    });
    list.set_scroll_left(left - list.client_width() / 2);
    list.set_scroll_top(top - list.client_height() / 2);
}
