//! The one way to get better: what to do next, and everything that there is to practise.

use game::learning::{COURSE, Next, Plan, endings};
use game::openings::OPENINGS;
use game::puzzles::Progress;
use game::wording::house;
use rules::{Rules, Variant};
use texts::{Locale, Text, msg, plural};
use yew::prelude::*;

use super::{Frame, ScreenProps, people, use_stored};
use crate::app::page::opened_by_layer;
use crate::browser::time::lead_ms;
use crate::route::{Layer, Screen, Subject};
use crate::sheets::LEARN;
use crate::widgets::hooks::use_today;
use crate::widgets::icon::Icon;

pub const DAILY: Text = msg!("Daily puzzle");
pub const ENDINGS: Text = msg!("Endings");
pub const CLASS: Text = msg!("For a class");

#[component]
pub fn LearnScreen(screen: &ScreenProps) -> Html {
    let (language, person, today) = (screen.language(), screen.person(), use_today());
    let rules = screen.game.game.rules();
    let stored = use_stored(screen, (today, person.id, rules), |store| {
        let puzzles = Progress::of(store, person.id, lead_ms() > 0.0);
        (Plan::new(store, person, &puzzles, rules, today), puzzles)
    });
    let (plan, puzzles) = &*stored;
    let part = |icon: Icon, name: Text, detail: String, layer: Layer| {
        html! {
            <button type="button" class="button part" data-screen={opened_by_layer(&layer)} onclick={screen.callback(move |it| it.open(layer.clone()))}>
                { icon.view() }<span>{ name.get(language) }</span>
                if !detail.is_empty() { { " " }<small>{ detail }</small> }
            </button>
        }
    };
    let counted = |text: Text, count: usize| {
        if count > 0 { text.with(language, &[&count]) } else { String::new() }
    };
    let done = |bits: u32, all: usize| tally(bits.count_ones() as usize, all, language);
    let due = msg!("To practise today: {0}");
    let openings = Some(counted(due, plan.due_openings)).filter(|it| !it.is_empty());
    let (name, layer) = next(plan.next, language);
    html! {
        <Frame screen={screen.clone()} title={LEARN.get(language)} class="learn">
            { people::switch_button(screen) }
            <button type="button" class="button primary learn-next" onclick={screen.callback(move |it| it.open(layer.clone()))}>
                <small>{ msg!("Next for you").get(language) }</small>{ " " }<span>{ name }</span>{ Icon::NEXT.view() }
            </button>
            <div class="parts">
                { part(Icon::LEARN, msg!("Tutorial"), counted(msg!("a lesson", "Done"), person.has_done_tutorial.into()), Screen::Tutorial.into()) }
                { part(Icon::STEPS, msg!("Lessons"), done(person.lessons, COURSE.len()), Screen::Lessons.into()) }
                { part(Icon::PUZZLE, msg!("Puzzles"), counted(msg!("Solved: {0}"), puzzles.solved()), Screen::Puzzles.into()) }
                { part(Icon::CALENDAR, DAILY, counted(plural!("Streak: {0} day", "Streak: {0} days"), puzzles.streak(today)), daily()) }
                { part(Icon::BOOK, msg!("Openings"), openings.unwrap_or_else(|| done(person.openings, OPENINGS.len())), Screen::Openings.into()) }
                { part(Icon::FLAG, ENDINGS, done(person.endings, endings::all().count()), Screen::Endings.into()) }
                { part(Icon::SEARCH, msg!("My mistakes"), counted(due, plan.due_mistakes), Screen::Mistakes.into()) }
                { part(Icon::PERSON, CLASS, String::new(), Screen::Class.into()) }
            </div>
            { other_game(screen, Taught::Nine) }
        </Frame>
    }
}

/// "3 of 8".
pub fn tally(done: usize, all: usize, language: Locale) -> String {
    msg!("{0} of {1}").with(language, &[&done, &all])
}

fn daily() -> Layer {
    Layer::of(Screen::Puzzles, Subject::Link("puzzle=daily".into()))
}

fn next(next: Next, language: Locale) -> (String, Layer) {
    let within =
        |part: Text, name: Text| [part, name].map(|it| it.get(language)).join(language.separator());
    let alone = |name: Text, layer| (name.get(language).to_owned(), layer);
    match next {
        Next::Tutorial => alone(msg!("Learn by playing"), Screen::Tutorial.into()),
        Next::Mistakes => alone(msg!("Learn from my mistakes"), Screen::Practice.into()),
        Next::DailyPuzzle => alone(DAILY, daily()),
        Next::Puzzles => alone(msg!("Puzzles"), Screen::Puzzles.into()),
        Next::Lesson(place) => {
            (within(msg!("Lessons"), COURSE[place].title), Layer::of_lesson(place))
        }
        Next::Opening(place) => {
            (within(msg!("Openings"), OPENINGS[place].name), super::openings::layer(place))
        }
        Next::Ending(ending, role) => {
            (within(ENDINGS, endings::method(ending).title), super::endings::layer(ending, role))
        }
    }
}

/// The games that a screen is true of.
#[derive(Clone, Copy, PartialEq)]
pub enum Taught {
    Nine,
    NineWithOrWithoutFlying,
}

/// Says so if the game on the board is another.
pub fn other_game(screen: &ScreenProps, taught: Taught) -> Html {
    let (language, rules) = (screen.language(), screen.game.game.rules());
    let is_followed =
        taught == Taught::NineWithOrWithoutFlying && rules == Variant::NineNoFlying.into();
    let words = msg!(
        "This teaches the usual Nine Men's Morris. The game on the board has other rules: {0}."
    );
    html! {
        if rules != Rules::default() && !is_followed {
            <p class="muted other-game">{ words.with(language, &[&house::name(language, rules)]) }</p>
        }
    }
}
