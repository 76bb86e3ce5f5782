//! The screens that open over the board. To add one, give it a name in [`crate::route`], a folder
//! here, and an arm in [`view`].

pub mod analysis;
mod assignment;
mod class;
pub mod coach;
mod editor;
mod endings;
mod frame;
mod friend;
pub mod game_record;
pub mod history;
mod house_rules;
mod import;
mod learn;
mod lessons;
mod mistakes;
pub mod notation;
mod openings;
mod opponents;
mod people;
mod practice;
mod print;
mod props;
pub mod puzzles;
mod review;
mod rule_book;
mod settings;
mod setup;
mod share;
mod tutorial;
mod why;

use yew::prelude::*;

use self::frame::Frame;
pub use self::props::Services;
use self::props::{ScreenProps, use_screen_model, use_stored};
use crate::app::page::Page;
use crate::route::{Layer, Screen, Subject};

pub fn view(layer: &Layer, is_on_top: bool, page: &Page) -> Html {
    let props = ScreenProps::new(layer, is_on_top, page);
    match layer.screen {
        _ if matches!(layer.subject, Subject::Assignment(_)) => {
            html! { <assignment::AssignmentScreen ..props /> }
        }
        Screen::Setup => html! { <setup::SetupScreen ..props /> },
        Screen::Friend => html! { <friend::FriendScreen ..props /> },
        Screen::People => html! { <people::PeopleScreen ..props /> },
        Screen::Opponents => html! { <opponents::OpponentsScreen ..props /> },
        Screen::Settings => html! { <settings::SettingsScreen ..props /> },
        Screen::Share => html! { <share::ShareScreen ..props /> },
        Screen::Analysis => html! { <analysis::AnalysisScreen ..props /> },
        Screen::Review => html! { <review::ReviewScreen ..props /> },
        Screen::Why => html! { <why::WhyScreen ..props /> },
        Screen::Learn => html! { <learn::LearnScreen ..props /> },
        Screen::Practice => html! { <practice::PracticeScreen ..props /> },
        Screen::Mistakes => html! { <mistakes::MistakesScreen ..props /> },
        Screen::History => html! { <history::HistoryScreen ..props /> },
        Screen::Import => html! { <import::ImportScreen ..props /> },
        Screen::Editor => html! { <editor::EditorScreen ..props /> },
        Screen::Print => html! { <print::PrintScreen ..props /> },
        Screen::Rules => html! { <rule_book::RuleBookScreen ..props /> },
        Screen::HouseRules => html! { <house_rules::HouseRulesScreen ..props /> },
        Screen::Tutorial => html! { <tutorial::TutorialScreen ..props /> },
        Screen::Lessons => html! { <lessons::LessonsScreen ..props /> },
        Screen::Puzzles => html! { <puzzles::PuzzlesScreen ..props /> },
        Screen::Openings => html! { <openings::OpeningsScreen ..props /> },
        Screen::Opening => html! { <openings::OpeningScreen ..props /> },
        Screen::Drill => html! { <openings::DrillScreen ..props /> },
        Screen::Endings => html! { <endings::EndingsScreen ..props /> },
        Screen::Ending => html! { <endings::EndingScreen ..props /> },
        Screen::Class => html! { <class::ClassScreen ..props /> },
        // The table and live play draw these.
        Screen::Menu | Screen::NewGame | Screen::Resign | Screen::OfferDraw => Html::default(),
        Screen::Live
        | Screen::Invite
        | Screen::Greet
        | Screen::ByLink
        | Screen::Seat
        | Screen::Calls => Html::default(),
    }
}
