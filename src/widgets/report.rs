//! A word on how the last action went.

use yew::prelude::*;

pub enum Report {
    Good(String),
    Bad(String),
}

impl Report {
    /// The region is there even when empty, so that screen readers announce what enters it.
    pub fn view(report: Option<&Self>) -> Html {
        let notice = report.map(|report| match report {
            Self::Good(text) => ("notice good", text),
            Self::Bad(text) => ("notice bad", text),
        });
        html! {
            <div class="report" role="status">
                if let Some((class, text)) = notice { <p {class}>{ text }</p> }
            </div>
        }
    }
}
