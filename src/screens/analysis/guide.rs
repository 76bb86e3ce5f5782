//! The guide to the openings of Nine Men's Morris. Each opens as a study of its own.

use game::openings::guide::{OPENINGS, Opening};
use game::study::packing;
use texts::msg;
use yew::prelude::*;

use crate::route::{Layer, Screen, Subject};
use crate::screens::ScreenProps;
use crate::screens::game_record::for_a_record;

pub fn view(screen: &ScreenProps) -> Html {
    let language = screen.language();
    let entry = |opening: &'static Opening| {
        let open = screen.callback(move |screen| {
            let study = opening.study(|text, turn| for_a_record(&text.with(language, &[&turn])));
            if let Some(Ok(packed)) = study.as_ref().map(packing::pack) {
                screen.open(Layer {
                    ply: Some(0),
                    ..Layer::of(Screen::Analysis, Subject::PackedStudy(packed))
                });
            }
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
            <ul class="study-guide">{ for OPENINGS.iter().map(entry) }</ul>
        </details>
    }
}
