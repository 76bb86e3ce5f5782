//! The HTML that shows a game, a study or a puzzle in someone else's page.

use texts::{Locale, msg};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::browser::{history, share};
use crate::widgets::controls::button;
use crate::widgets::icon::Icon;
use crate::widgets::report::Report;

#[derive(PartialEq, Properties)]
pub struct SnippetProps {
    pub fragment: String,
    pub language: Locale,
}

#[component]
pub fn Snippet(&SnippetProps { ref fragment, language }: &SnippetProps) -> Html {
    // The browser has escaped the address's quotes, and a fragment has none.
    let address = history::address_of(&format!("{fragment}&lang={}&embed=1", language.id()));
    let code = format!(
        r#"<iframe src="{}" title="Dokuz Taş" width="400" height="520" style="border:0;max-width:100%" loading="lazy"></iframe>"#,
        address.replace('&', "&amp;")
    );
    let copied = use_state(|| None);
    let report = copied.as_ref().filter(|(of, _)| *of == code).map(|(_, worked)| match worked {
        true => Report::Good(msg!("Copied").get(language).into()),
        false => Report::Bad(
            msg!("The browser does not allow copying. Select the code and copy it yourself.")
                .get(language)
                .into(),
        ),
    });
    let copy = Callback::from({
        let (code, copied) = (code.clone(), copied.setter());
        move |_| {
            let (code, copied) = (code.clone(), copied.clone());
            spawn_local(async move {
                copied.set(Some((code.clone(), share::copy(&code).await.is_ok())))
            });
        }
    });
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    let title = msg!("Show it in your own web page").get(language);
    html! {
        <details class="fold snippet">
            <summary>{ title }</summary>
            <div class="stack">
                <textarea class="notation" readonly=true rows="4" aria-label={title} value={code} {onfocus} />
                { button("button", Some(Icon::COPY), msg!("Copy the code").get(language), copy) }
                if report.is_some() { { Report::view(report.as_ref()) } }
            </div>
        </details>
    }
}
