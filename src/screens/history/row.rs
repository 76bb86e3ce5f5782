//! One row of the history: a small board, its words, and a way to delete it.

use game::input::BoardView;
use game::{Millis, Settings};
use js_sys::{Date, Object, Reflect};
use texts::{Locale, msg};
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::widgets::board::Board;
use crate::widgets::icon::Icon;

const BIN: Icon = Icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5");

#[derive(PartialEq, Properties)]
pub struct RowProps {
    pub class: &'static str,
    pub settings: Settings,
    pub view: BoardView,
    pub title: String,
    pub details: Vec<String>,
    /// Each with a class for its colour.
    pub marks: Vec<(&'static str, String)>,
    pub on_open: Callback<()>,
    /// What is asked before it is deleted.
    #[prop_or_default]
    pub question: AttrValue,
    #[prop_or_default]
    pub on_delete: Option<Callback<()>>,
}

#[component]
pub fn Row(props: &RowProps) -> Html {
    let (title, language) = (&props.title, props.settings.language);
    let details = props.details.join(language.separator());
    // `None` until the question is first asked, so that no row takes the focus unasked.
    let asking = use_state(|| None);
    let toggle = use_node_ref();
    use_effect_with((*asking, toggle.clone()), |(asking, toggle)| {
        asking.and(toggle.cast()).map(|button: HtmlElement| button.focus());
    });
    let ask = |is_asking: bool| {
        let asking = asking.setter();
        move |_| asking.set(Some(is_asking))
    };
    html! {
        <li class={classes!("history-row", props.class)}>
            <button type="button" class="history-open" onclick={props.on_open.reform(|_| ())}>
                <span class="history-board" aria-hidden="true">
                    <Board view={props.view} settings={Settings { coordinates: false, ..props.settings }} />
                </span>
                <span class="history-words">
                    <strong>{ title }</strong>
                    <span class="muted">{ &details }</span>
                    <span class="history-marks">
                        for (tone, mark) in &props.marks { <span class={*tone}>{ mark }</span> }
                    </span>
                </span>
            </button>
            if let Some(on_delete) = &props.on_delete {
                if *asking == Some(true) {
                    <div class="history-question row" role="group" aria-label={&props.question}>
                        <span>{ &props.question }</span>
                        <button type="button" class="button" ref={&toggle} onclick={ask(false)}>
                            { msg!("Keep").get(language) }
                        </button>
                        <button type="button" class="button danger" onclick={on_delete.reform(|_| ())}>
                            { msg!("Delete").get(language) }
                        </button>
                    </div>
                } else {
                    <button
                        type="button"
                        class="button quiet square"
                        ref={&toggle}
                        aria-label={msg!("Delete {0}").with(language, &[&format!("{title}, {details}")])}
                        onclick={ask(true)}
                    >
                        { BIN.view() }
                    </button>
                }
            }
        </li>
    }
}

pub fn date(time: Millis, language: Locale) -> String {
    let options = Object::new();
    let _ = Reflect::set(&options, &"dateStyle".into(), &"medium".into());
    let date: String =
        Date::new(&(time as f64).into()).to_locale_date_string(language.id(), &options).into();
    date.replace(' ', "\u{a0}")
}
