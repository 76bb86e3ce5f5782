//! The table: the main board, and what lies around it.

mod clock;
pub mod moves;
mod notices;
mod players;
mod status;
mod toolbar;

use game::Settings;
use game::input::BoardView;
use game::wording::house;
use game::wording::status::{Status, Tone};
use rules::{Notation, Outcome, Rules};
use texts::{Locale, msg};
use yew::prelude::*;

use self::moves::Moves;
use crate::app::computer::Hint;
use crate::app::message::{Message, Setting};
use crate::app::page::{Card, Page};
use crate::browser::document;
use crate::route::Screen;
use crate::sheets;
use crate::widgets::board::Board;
use crate::widgets::icon::Icon;
use crate::widgets::owner;

const CONFETTI: usize = 30;

pub fn view(page: &Page) -> Html {
    let status = Status::new(page.session, page.settings.language);
    let (near, is_across) = (page.near_side(), page.is_across());
    let (far, end) = (near.opponent(), is_across.then_some(near));
    let class =
        classes!("table", page.moves_open.then_some("moves-open"), is_across.then_some("across"));
    html! {
        <main {class}>
            { header(page) }
            { notices::view(page) }
            if is_across {
                <div class="far-end turned">
                    { players::view(page, far, "far") }
                    { status::view(page, status.clone(), Some(far)) }
                    { toolbar::view(page, Some(far)) }
                </div>
            } else {
                { players::view(page, far, "far") }
            }
            <div class="cloth">
                { board(page) }
                if status.tone == Tone::Triumph { { confetti() } }
            </div>
            { players::view(page, near, "near") }
            { status::view(page, status, end) }
            <Moves ..moves::props(page) />
            { toolbar::view(page, end) }
        </main>
    }
}

fn header(page: &Page) -> Html {
    let (language, rules) = (page.settings.language, page.session.game().rules());
    let other = other_language(language);
    let subtitle = match page.session.series() {
        Some(series) => {
            msg!("Game {0} · first to {1}").with(language, &[&series.number, &series.target])
        }
        None => house::name(language, rules),
    };
    // The usual game needs no name, which leaves room for the owner's.
    let is_usual = rules == Rules::default() && page.session.series().is_none();
    let opener = |class, icon: Icon, name, screen: Screen| {
        let card = Card { class, picture: icon.view(), name: page.say(name), detail: "" };
        page.card(card, Message::open(screen))
    };
    let switch_language = page.on_click(Message::Set(Setting::Language(other)));
    html! {
        <header class="masthead">
            <div class="title">
                <h1 lang="tr">{ "Dokuz Taş" }</h1>
                if !rules.is_plain() {
                    { page.card(Card { name: &subtitle, ..Card::default() }, Message::open(Screen::HouseRules)) }
                } else if let Some(name) = owner::name().filter(|_| is_usual) {
                    <p class="owner-name" dir="auto">{ name }</p>
                } else if subtitle != "Dokuz Taş" {
                    <p>{ subtitle }</p>
                }
            </div>
            if let Some(live) = page.live() { { live.calls_button(page) } }
            <button
                type="button"
                class="button quiet square language"
                lang={other.id()}
                aria-label={format!("{}, {}", other.name(), other.id())}
                title={other.name()}
                onclick={switch_language}
            >
                { other.id() }
            </button>
            { opener("button new-game", Icon::PLUS, sheets::NEW_GAME, Screen::NewGame) }
            { opener("button quiet square menu", Icon::MENU, sheets::MENU, Screen::Menu) }
        </header>
    }
}

fn board(page: &Page) -> Html {
    let session = page.session;
    let before = session.shown_ply().checked_sub(1).filter(|_| page.replaying);
    let before = before.map(|ply| session.game().positions()[ply]);
    let mut view = before.map_or_else(|| session.board_view(), |it| BoardView::still(&it, None));
    if page.shows_threats && before.is_none() {
        view = view.with_threats(&session.shown_position());
    }
    let memory = *before.unwrap_or(session.shown_stones()).memory();
    let arrows = match page.hint {
        Some(Hint::Turn(advice)) => vec![advice.line.turn],
        _ => Vec::new(),
    };
    let data = [session.shown_position().to_string(), Outcome::describe(session.shown_outcome())];
    // A hint names points, by their letters.
    let has_hint = page.hint.is_some_and(|hint| *hint != Hint::Thinking);
    let coordinates = page.settings.coordinates || has_hint;
    let notation =
        if has_hint { Notation::Letters } else { page.settings.notation(session.game().rules()) };
    html! {
        <Board {view} {memory} {arrows} {notation} settings={Settings { coordinates, ..page.settings }} on_point={page.on_point} data={data.map(AttrValue::from)} />
    }
}

/// Snippets of dyed cloth, tossed into the air.
fn confetti() -> Html {
    html! { <div class="confetti">{ for (0..CONFETTI).map(|_| html! { <span /> }) }</div> }
}

/// One tap goes to English, and from there to the site's or the reader's own language or else to Turkish.
fn other_language(language: Locale) -> Locale {
    let own = document::languages().find(|&own| own != Locale::ENGLISH).or(Locale::from_tag("tr"));
    own.filter(|_| language == Locale::ENGLISH).unwrap_or_default()
}
