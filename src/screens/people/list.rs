//! Adding many people at once, from a pasted list.

use game::people::class::{self, ListError, MOST_NAMES};
use texts::msg;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::app::random;
use crate::screens::ScreenProps;
use crate::widgets::controls::button;
use crate::widgets::icon::Icon;
use crate::widgets::report::Report;

#[component]
pub fn NameList(screen: &ScreenProps) -> Html {
    let (language, field, report) = (screen.language(), use_node_ref(), use_state(|| None));
    let add = screen.callback({
        let (field, report) = (field.clone(), report.setter());
        move |screen| {
            let text = field.cast::<HtmlTextAreaElement>().map(|it| it.value()).unwrap_or_default();
            report.set(Some(add(screen, &text)));
        }
    });
    html! {
        <details class="fold">
            <summary>{ msg!("Add a list of names").get(language) }</summary>
            <div class="stack">
                <label class="field">
                    <span>{ msg!("One name on each line").get(language) }</span>
                    <textarea ref={field} rows="5" dir="auto" autocomplete="off" spellcheck="false" />
                </label>
                { button("button", Some(Icon::PLUS), msg!("Add them").get(language), add) }
                { Report::view(report.as_ref()) }
            </div>
        </details>
    }
}

fn add(screen: &ScreenProps, text: &str) -> Report {
    let (language, added) = (screen.language(), class::add_all(screen.store(), text, random()));
    screen.note_stored();
    let counts = |added: usize, known: usize| {
        msg!("Added: {0}. Already here: {1}.").with(language, &[&added, &known])
    };
    match added {
        Ok([added, known]) => Report::Good(counts(added, known)),
        Err(ListError::NoNames) => {
            Report::Bad(msg!("There is no name in the list.").get(language).into())
        }
        Err(ListError::TooMany) => {
            Report::Bad(msg!("The list has more than {0} names.").with(language, &[&MOST_NAMES]))
        }
        Err(ListError::Unsaved(added)) => Report::Bad(
            msg!("Storage is full or denied. People added before that: {0}.")
                .with(language, &[&added]),
        ),
    }
}
