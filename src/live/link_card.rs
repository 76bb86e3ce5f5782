//! A link for the other player: as a QR code, as text, and for the share sheet.

use texts::{Locale, Text, msg};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::share;
use crate::widgets::controls::button;
use crate::widgets::icon::Icon;
use crate::widgets::qr;
use crate::widgets::report::Report;

#[derive(PartialEq, Properties)]
pub struct LinkCardProps {
    pub url: AttrValue,
    pub language: Locale,
}

#[component]
pub fn LinkCard(LinkCardProps { url, language }: &LinkCardProps) -> Html {
    let (report, language) = (use_state(|| None), *language);
    let hand_over = |is_copy: bool| {
        let (url, report) = (url.clone(), report.setter());
        Callback::from(move |_| {
            let (url, report) = (url.clone(), report.clone());
            wasm_bindgen_futures::spawn_local(async move {
                let sent = if is_copy {
                    share::copy(&url).await
                } else {
                    share::share("Dokuz Taş", &url).await
                };
                let say = |text: Text| text.get(language).to_owned();
                report.set(match (sent, is_copy) {
                    (Ok(()), true) => Some(Report::Good(say(msg!("Link copied.")))),
                    (Ok(()), false) => None,
                    (Err(_), true) => Some(Report::Bad(say(msg!(
                        "The browser does not allow copying. Select the link and copy it yourself."
                    )))),
                    (Err(_), false) => Some(Report::Bad(say(msg!(
                        "The browser could not open its share sheet. Copy the link instead."
                    )))),
                });
            });
        })
    };
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <>
            <div class="live-code">{ qr::view(url, msg!("QR code of the link").get(language), language) }</div>
            <input type="text" dir="ltr" readonly=true aria-label={msg!("Link").get(language)} value={url} {onfocus} />
            <div class="share-actions share-link">
                if share::has_share_sheet() { { button("button", Some(Icon::SHARE), msg!("Send…").get(language), hand_over(false)) } }
                { button("button", Some(Icon::COPY), msg!("Copy link").get(language), hand_over(true)) }
            </div>
            { Report::view(report.as_ref()) }
        </>
    }
}
