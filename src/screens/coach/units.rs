//! The cards from which a lesson, an opening or an ending is chosen.

use game::Settings;
use game::input::BoardView;
use rules::Position;
use texts::{Locale, Text, msg};
use yew::prelude::*;

use crate::widgets::board::Board;

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    None,
    Done,
    /// It is the one to take up, for this reason.
    Next(Text),
}

impl Mark {
    pub fn class(self) -> &'static str {
        match self {
            Self::None => "",
            Self::Done => "done",
            Self::Next(_) => "next",
        }
    }

    fn words(self, language: Locale) -> &'static str {
        match self {
            Self::None => "",
            Self::Done => msg!("a lesson", "Done").get(language),
            Self::Next(reason) => reason.get(language),
        }
    }
}

pub struct Unit {
    pub title: Text,
    pub number: Option<String>,
    pub position: Position,
    pub mark: Mark,
}

impl Unit {
    pub fn view(self, settings: Settings, onclick: Callback<MouseEvent>) -> Html {
        html! {
            <li>
                <button type="button" class={classes!("button", "unit", self.mark.class())} {onclick}>
                    { picture(&self.position, settings) }
                    <b data-number={self.number}>{ self.title.get(settings.language) }</b>
                    { " " }<em>{ self.mark.words(settings.language) }</em>
                </button>
            </li>
        }
    }
}

pub fn picture(position: &Position, settings: Settings) -> Html {
    html! {
        <span class="unit-board" aria-hidden="true">
            <Board view={BoardView::still(position, None)} settings={Settings { coordinates: false, ..settings }} />
        </span>
    }
}
