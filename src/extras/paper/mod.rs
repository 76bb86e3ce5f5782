//! Things to print. What the screen shows under its controls is what the printer gets.

mod annotated;
mod board;
mod diagram;
mod puzzles;

use game::play::{Preferences, StoneSet};
use game::study::packing;
use texts::msg;
use yew::prelude::*;

use super::messages::Inner;
use super::transcript::Transcript;
use super::{Frame, ScreenProps, booklet};
use crate::kit::controls::{button, choices};
use crate::kit::icon::Icon;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Board,
    Rules,
    Puzzles,
    Game,
}

const KINDS: [Kind; 4] = [Kind::Board, Kind::Rules, Kind::Puzzles, Kind::Game];

#[component]
pub fn Paper(screen: &ScreenProps) -> Html {
    let language = screen.language();
    let study = match screen.inner.as_deref() {
        Some(Inner::Paper(packed)) => packing::unpack(packed),
        _ => None,
    };
    let kept = screen.kept.as_ref().and_then(|index| KINDS.get(index.parse::<usize>().ok()?));
    let kind =
        use_state(|| *kept.unwrap_or(if study.is_some() { &Kind::Game } else { &Kind::Board }));
    let settings = Preferences { coordinates: true, stones: StoneSet::Plain, ..screen.settings() };
    let sheets = match *kind {
        Kind::Board => html! { <board::BoardSheet ..screen.clone() /> },
        Kind::Rules => html! {
            <article class="paper"><h3 class="paper-title">{ msg!("How to play").get(language) }</h3>{ booklet::pages(settings) }</article>
        },
        Kind::Puzzles => html! { <puzzles::PuzzleSheets ..screen.clone() /> },
        Kind::Game => {
            let own = || Transcript::of(screen).notebook(0, language).study().clone();
            annotated::sheet(&study.unwrap_or_else(own), language)
        }
    };
    let names = [msg!("Board"), msg!("Rules"), msg!("Puzzles"), msg!("This game")];
    let icons = [
        Icon("M4 4h16v16H4zM9 9h6v6H9zM12 4v5M12 15v5M4 12h5M15 12h5"),
        Icon::BOOK,
        Icon::PUZZLE,
        Icon::LIST,
    ];
    let options =
        icons.into_iter().zip(names).map(|(icon, name)| (icon.view(), name.get(language)));
    let (chosen, keeper) = (*kind as usize, screen.clone());
    let on_choose = Callback::from(move |index: usize| {
        keeper.keep(index.to_string());
        kind.set(KINDS[index]);
    });
    let print = Callback::from(|_| drop(gloo::utils::window().print()));
    html! {
        <Frame screen={screen.clone()} title={msg!("Print").get(language)} full=true class="printing">
            <div class="paper-controls stack">
                { choices(msg!("What to print").get(language), options.collect(), chosen, on_choose) }
                { button("button primary", Some(Icon::PRINTER), msg!("Print or save as PDF").get(language), print) }
            </div>
            { sheets }
        </Frame>
    }
}
