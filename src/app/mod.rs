//! The root component. Its [`State`] owns all that the page knows, and changes only by a [`Message`].

mod address;
pub(crate) mod computer;
mod follow;
mod language;
mod listeners;
pub(crate) mod message;
mod navigation;
pub(crate) mod page;
mod sound;
mod state;
mod takeover;
mod update;

use texts::msg;
use yew::prelude::*;

use self::message::Message;
use self::page::Page;
use self::state::State;
pub(crate) use self::state::random;
use crate::browser::{boot, document, focus};
use crate::embed::Embed;
use crate::route::Layer;
use crate::widgets::hooks::use_model;
use crate::{IS_FULL, screens, sheets, table};

/// Mounts the page on `#app`.
pub fn start() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        let cause = panic.to_string();
        web_sys::console::error_1(&cause.as_str().into());
        let _ = boot::notice_crash(&cause);
    }));
    game::site::declare_packs(document::meta("packs").unwrap_or_default().leak());
    let Some(root) = gloo::utils::document().get_element_by_id("app") else { return };
    if IS_FULL && gloo::utils::document_element().has_attribute("data-embed") {
        yew::Renderer::<Embed>::with_root(root).render();
    } else {
        takeover::mount(root);
    }
}

#[derive(Default, PartialEq, Properties)]
pub struct AppProps {
    /// Asks to be unmounted, so that the full build can take over.
    #[prop_or_default]
    pub on_leave: Callback<()>,
}

#[component]
pub fn App(props: &AppProps) -> Html {
    let (state, send) = use_model(State::new, |state, message, _| state.update(message));
    use_effect({
        let (state, on_leave) = (state.clone(), props.on_leave.clone());
        move || after_drawing(&mut state.borrow_mut(), &send, &on_leave)
    });
    use_effect_with((), {
        let state = state.clone();
        move |()| move || takeover::hand_over(&mut state.borrow_mut())
    });
    use_memo((), |()| listeners::wake_speaker(&state));
    let state = state.borrow();
    let Some(page) = Page::of(&state) else { return Html::default() };
    let layers = state.drawn_layers();
    let layer = |layer: &Layer| {
        let is_on_top = layers.last().is_some_and(|top| top.key == layer.key);
        html! { <key={layer.key}>{ view(layer, is_on_top, &page) }</> }
    };
    // An `Option` as a child would shift its siblings, and Yew would then build them anew.
    html! {
        <>
            { table::view(&page) }
            <>{ for layers.iter().map(layer) }</>
            if state.takeover.is_awaited() {
                <progress class="loading" aria-label={page.say(msg!("Loading"))} />
            }
        </>
    }
}

fn view(layer: &Layer, is_on_top: bool, page: &Page) -> Html {
    if layer.screen.is_sheet() {
        sheets::view(layer, is_on_top, page)
    } else if layer.screen.is_of_live_play() {
        page.live().map(|live| live.sheet(layer, page)).unwrap_or_default()
    } else if IS_FULL {
        screens::view(layer, is_on_top, page)
    } else {
        Html::default()
    }
}

fn after_drawing(state: &mut State, send: &Callback<Message>, on_leave: &Callback<()>) {
    if state.languages.shown.is_none() {
        return;
    }
    document::set_root("data-open", state.drawn_layers().last().map(|top| top.screen.name()));
    if std::mem::take(&mut state.began_typing) {
        table::moves::stop_holding_open();
    }
    if let Some(selector) = &state.handed_focus {
        focus::in_page(selector);
    }
    let next = state.address.route.layers.get(state.layers_to_draw);
    if let Some(next) = next.filter(|it| !it.screen.is_of_live_play() && !focus::has_focus()) {
        // A dialog gives the focus back to where it was, and this one was opened by no tap.
        // Live play's buttons come and go, so its dialogs leave the focus to the board.
        focus::in_page(&format!("[data-screen={}]", next.screen.name()));
    }
    if std::mem::take(&mut state.had_focus) && !focus::has_focus() {
        // The control that had it is gone.
        focus::on_board();
    }
    // Dialogs lie in the order in which they open, so each waits until the one below is drawn.
    if next.is_some() {
        send.emit(Message::DrawNextLayer);
    } else {
        state.handed_focus = None;
    }
    if state.takeover.is_due() {
        on_leave.emit(());
    }
}
