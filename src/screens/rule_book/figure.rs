//! A diagram with its caption. One that has turns can be played through.

use game::Settings;
use game::learning::Diagram;
use texts::msg;
use yew::prelude::*;

use crate::screens::notation::unbroken;
use crate::widgets::board::Board;
use crate::widgets::hooks::use_model;
use crate::widgets::icon::Icon;
use game::learning::describe;

#[derive(PartialEq, Properties)]
pub struct FigureProps {
    pub diagram: &'static Diagram,
    pub settings: Settings,
}

#[component]
pub fn Figure(&FigureProps { diagram, settings }: &FigureProps) -> Html {
    let language = settings.language;
    let (presses, press) = use_model(|_| 0, |presses: &mut usize, (), _| *presses += 1);
    let pictures = use_memo(diagram, |diagram| diagram.pictures());
    let shown = *presses.borrow() % pictures.len();
    let (picture, count) = (pictures[shown], pictures.len());
    let (icon, action) = match picture.next {
        Some(turn) => {
            let turn = turn.notation(picture.view.variant.board());
            (Icon::PLAY, msg!("Play {0}").with(language, &[&turn]))
        }
        None => (Icon::UNDO, msg!("From the start").with(language, &[])),
    };
    // Paper has no button, and shows every step.
    let steps = pictures.iter().map(|picture| html! {
        <div>
            <Board view={picture.view} memory={picture.memory} {settings} arrows={Vec::from_iter(picture.next)} />
            <small dir="ltr">{ picture.next.map(|turn| turn.notation(picture.view.variant.board())) }</small>
        </div>
    });
    let onclick = press.reform(|_| ());
    html! {
        <figure class="figure">
            <Board
                view={picture.view}
                memory={picture.memory}
                {settings}
                label={describe(language, &picture.view)}
                arrows={Vec::from_iter(picture.next)}
            />
            if count > 1 {
                <button type="button" class="button" aria-live="polite" {onclick}>
                    { icon.view() }{ action }
                </button>
            }
            if count > 1 { <div class="figure-steps" aria-hidden="true">{ for steps }</div> }
            <figcaption>{ unbroken(diagram.caption.get(language)) }</figcaption>
        </figure>
    }
}
