//! Things to print. What the screen shows under its controls is what the printer gets.

mod annotated;
mod board;
mod diagram;
mod leaflet;
mod puzzles;
mod rules;

use std::fmt::Display;

use game::study::packing;
use texts::msg;
use yew::prelude::*;

use super::{Frame, ScreenProps, use_stored};
use crate::route::{Layer, Screen, Subject};
use crate::screens::game_record::GameRecord;
use crate::widgets::controls::{button, choices};
use crate::widgets::icon::Icon;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Board,
    Rules,
    Puzzles,
    Game,
}

impl Kind {
    /// The screen's state: the kind, and the numbers of puzzles or the form of the rules.
    fn state(self, detail: impl Display) -> String {
        format!("{} {detail}", self as usize)
    }

    fn detail(self, screen: &ScreenProps) -> Option<&str> {
        screen.state()?.strip_prefix(&self.state(""))
    }
}

const KINDS: [Kind; 4] = [Kind::Board, Kind::Rules, Kind::Puzzles, Kind::Game];

pub fn booklet() -> Layer {
    Layer::in_state(Screen::Print, (Kind::Rules as usize).to_string())
}

/// For a list of puzzles such as `3, 7, 20-25`.
pub fn worksheets(numbers: &str) -> Layer {
    Layer::in_state(Screen::Print, Kind::Puzzles.state(numbers))
}

#[component]
pub fn PrintScreen(screen: &ScreenProps) -> Html {
    let language = screen.language();
    let study = use_stored(screen, screen.game.clone(), |_| match screen.subject() {
        Subject::PackedStudy(packed) => packing::unpack(packed),
        _ => Some(GameRecord::of(screen).study(screen.studies(), 0, language).study().clone()),
    });
    let is_unplayed = *screen.subject() == Subject::None && screen.game.game.turns().is_empty();
    let kept =
        screen.state().and_then(|state| KINDS.get(state.split(' ').next()?.parse::<usize>().ok()?));
    let kind = use_state(|| {
        *kept.unwrap_or(if *screen.subject() == Subject::None { &Kind::Board } else { &Kind::Game })
    });
    let sheets = match *kind {
        Kind::Board => html! { <board::BoardSheet ..screen.clone() /> },
        Kind::Rules => html! { <rules::RuleSheets ..screen.clone() /> },
        Kind::Puzzles => html! { <puzzles::PuzzleSheets ..screen.clone() /> },
        Kind::Game => Html::from_iter(
            study.iter().map(|study| annotated::sheet(study, is_unplayed, language)),
        ),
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
    let (chosen, owner) = (*kind as usize, screen.clone());
    let on_choose = Callback::from(move |index: usize| {
        owner.keep(index.to_string());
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
