//! The guide to the openings of Nine Men's Morris. Each opens as a study of its own.

use game::openings::guide::{OPENINGS, Opening};
use record::Study;
use texts::{Locale, msg};
use yew::prelude::*;

use crate::route::{Layer, Screen, Subject};
use crate::screens::ScreenProps;
use crate::screens::game_record::for_a_record;

pub fn study(index: usize, language: Locale) -> Option<Study> {
    OPENINGS.get(index)?.study(|text, turn| for_a_record(&text.with(language, &[&turn])))
}

pub fn view(screen: &ScreenProps) -> Html {
    let language = screen.language();
    let entry = |(index, opening): (usize, &Opening)| {
        let open = screen.callback(move |screen| {
            screen.open(Layer::of(Screen::Analysis, Subject::Opening(index)))
        });
        html! {
            <li>
                <button type="button" class="button" onclick={open}>
                    <b>{ opening.name.get(language) }</b>
                    <span><bdi dir="ltr">{ opening.line }</bdi></span>
                    <span class="muted">{ opening.trap.sentence().with(language, &[&opening.sprung[0]]) }</span>
                </button>
            </li>
        }
    };
    html! {
        <details>
            <summary>{ msg!("A guide to openings and traps").get(language) }</summary>
            <ul class="study-guide">{ for OPENINGS.iter().enumerate().map(entry) }</ul>
        </details>
    }
}
