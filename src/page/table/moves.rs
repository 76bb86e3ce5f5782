//! The move list, the buttons that step through it, and the field in which a turn is typed.

use game::play::Action;
use rules::Side;
use texts::{Locale, Text, msg};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use crate::kit::controls::icon_button;
use crate::kit::icon::Icon;
use crate::page::context::Page;
use crate::page::message::Message;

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
    let _ = section().map(|section| section.remove_attribute(HELD_OPEN));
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
    language: Locale,
    send: Callback<Message>,
}

#[derive(Default)]
pub struct Moves {
    list: NodeRef,
    field: NodeRef,
}

impl Moves {
    pub fn props(page: &Page) -> MovesProps {
        let (game, shown) = (page.session.game(), page.session.shown_ply());
        let plies = shown.saturating_sub(REACH)..game.turns().len().min(shown + REACH);
        let entries = plies.map(|ply| Entry {
            ply: ply + 1,
            number: game.move_number(ply).into(),
            side: game.positions()[ply].side_to_move(),
            begins_move: ply == 0 || game.move_number(ply - 1) != game.move_number(ply),
            notation: game.turns()[ply].notation(game.variant().board()),
        });
        MovesProps {
            entries: entries.collect(),
            shown,
            turns: game.turns().len(),
            open: page.moves_open,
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
}

impl Component for Moves {
    type Message = ();
    type Properties = MovesProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        let (shown, language, field) = (props.shown, props.language, self.field.clone());
        let step = |icon, label: Text, ply: usize| {
            let go = props.send.reform(move |_| Message::Act(Action::View(ply)));
            icon_button(icon, label.get(language), ply != shown, go)
        };
        let onsubmit = props.send.reform(move |event: SubmitEvent| {
            event.prevent_default();
            let field = field.cast::<HtmlInputElement>();
            let typed = field.as_ref().map(HtmlInputElement::value).unwrap_or_default();
            field.inspect(|field| field.set_value(""));
            Message::Act(Action::Type(typed))
        });
        let prompt = msg!("Type a turn").get(language);
        html! {
            <section class="moves" aria-label={msg!("Moves").get(language)}>
                if props.entries.is_empty() {
                    <p class="muted">{ msg!("No turns yet.").get(language) }</p>
                } else {
                    <ol ref={&self.list}>{ for props.entries.iter().map(|entry| Self::entry(props, entry)) }</ol>
                }
                <form {onsubmit}>
                    { step(Icon::FIRST, msg!("To the start"), 0) }
                    { step(Icon::PREVIOUS, msg!("Previous turn"), shown.saturating_sub(1)) }
                    { step(Icon::NEXT, msg!("Next turn"), props.turns.min(shown + 1)) }
                    { step(Icon::LAST, msg!("To the end"), props.turns) }
                    <input
                        ref={&self.field}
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

    /// Centres the shown turn. `scrollIntoView` would scroll the page as well.
    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let Some(list) = self.list.cast::<HtmlElement>() else { return };
        let current = list.query_selector("[aria-current]").ok().flatten();
        let (left, top) = current.map_or((0, 0), |current| {
            let current: HtmlElement = current.unchecked_into();
            (current.offset_left(), current.offset_top())
        });
        list.set_scroll_left(left - list.client_width() / 2);
        list.set_scroll_top(top - list.client_height() / 2);
    }
}
