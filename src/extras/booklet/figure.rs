//! A diagram with its caption. One that has turns can be played through.

use game::learning::Diagram;
use game::play::Preferences;
use texts::msg;
use yew::prelude::*;

use crate::extras::access::describe;
use crate::kit::board::Board;
use crate::kit::icon::Icon;

#[derive(PartialEq, Properties)]
pub struct FigureProps {
    pub diagram: &'static Diagram,
    pub settings: Preferences,
}

#[component]
pub fn Figure(&FigureProps { diagram, settings }: &FigureProps) -> Html {
    let (language, shown) = (settings.language, use_state(|| 0));
    let pictures = use_memo((), |()| diagram.pictures());
    let memory = *use_memo((), |()| diagram.game()).positions()[*shown].memory();
    let (picture, count) = (pictures[*shown], pictures.len());
    let (icon, action) = match picture.next {
        Some(turn) => {
            let turn = turn.notation(picture.view.variant.board());
            (Icon::PLAY, msg!("Play {0}").with(language, &[&turn]))
        }
        None => (Icon::UNDO, msg!("From the start").with(language, &[])),
    };
    let onclick = move |_| shown.set((*shown + 1) % count);
    html! {
        <figure class="figure">
            <Board
                view={picture.view}
                {memory}
                {settings}
                label={describe(language, &picture.view)}
                arrows={Vec::from_iter(picture.next)}
            />
            if count > 1 {
                <button type="button" class="button" aria-live="polite" {onclick}>
                    { icon.view() }{ action }
                </button>
            }
            <figcaption>{ diagram.caption.get(language) }</figcaption>
        </figure>
    }
}
