//! The pieces that the coach's screens share.

use engine::coach::{Assessment, Grade};
use game::Settings;
use game::input::{BoardView, Click, TurnInput};
use game::wording::names;
use rules::{Game, Point, Position, Side, Turn};
use texts::{Locale, Text, msg, plural};
use yew::prelude::*;

use super::words;
use crate::screens::notation::numbered_turn;
use crate::widgets::board::{Board, stone_icon};
use crate::widgets::hooks::send_after;
use crate::widgets::icon::Icon;

/// Long enough to see one's own turn before the answer.
const ANSWER_PAUSE_MS: u32 = 600;

/// The coach names points, so its boards always show their coordinates.
pub fn with_coordinates(settings: Settings) -> Settings {
    Settings { coordinates: true, ..settings }
}

/// A turn that is being made by clicks. It starts afresh in each position.
pub struct Clicks {
    pub input: TurnInput,
    /// Why the last click was refused.
    pub refusal: Option<String>,
    pub on_point: Callback<Point>,
}

#[hook]
pub fn use_clicks(position: Position, language: Locale, on_turn: Callback<Turn>) -> Clicks {
    let held = use_mut_ref(|| (position, TurnInput::Idle, None));
    let redraw = use_force_update();
    if held.borrow().0 != position {
        *held.borrow_mut() = (position, TurnInput::Idle, None);
    }
    let (_, input, refusal) = *held.borrow();
    let on_point = Callback::from(move |point| {
        let mut input = held.borrow().1;
        let click = input.click(&position, point);
        let refusal = if let Click::Refused(cause) = click { Some(cause) } else { None };
        *held.borrow_mut() = (position, input, refusal);
        match click {
            Click::Complete(turn) => on_turn.emit(turn),
            _ => redraw.force_update(),
        }
    });
    let refusal = refusal.map(|cause| names::refusal(language, cause));
    Clicks { input, refusal, on_point }
}

impl Clicks {
    /// What the person needs to hear before the turn can be finished.
    pub fn prompt(&self, language: Locale) -> Option<String> {
        let capture = msg!("A mill! Choose a stone to take.");
        let is_capturing = matches!(self.input, TurnInput::Capturing(_));
        self.refusal.clone().or_else(|| is_capturing.then(|| capture.get(language).to_owned()))
    }
}

/// Calls `go_on` once a turn has been seen, if an answer to it is due.
#[hook]
pub fn use_pause(is_due: bool, go_on: Callback<()>) {
    use_effect_with(is_due, move |is_due| {
        let pause = is_due.then(|| send_after(&go_on, ANSWER_PAUSE_MS, ()));
        move || drop(pause)
    });
}

/// A board whose points can be read one by one, but not played.
pub fn still_board(
    (position, last_turn): (&Position, Option<Turn>),
    settings: Settings,
    arrows: Vec<Turn>,
    overlay: Html,
) -> Html {
    let settings = with_coordinates(settings);
    let (view, memory) = (BoardView::still(position, last_turn), *position.memory());
    html! { <Board {view} {memory} {settings} {arrows} {overlay} on_point={Callback::noop()} /> }
}

/// Each side's stones, and who is to move.
pub fn hands(position: &Position, settings: Settings) -> Html {
    let language = settings.language;
    let hand = |side: Side| {
        let is_to_move = position.side_to_move() == side && position.outcome().is_none();
        let state = match (position.hand(side), position.flies(side)) {
            (0, true) => msg!("{0} flies"),
            (0, false) => plural!("{0}: {1} stone", "{0}: {1} stones"),
            _ => msg!("{0}: {1} in hand"),
        };
        let name = names::side(side).get(language);
        let count =
            if position.hand(side) > 0 { position.hand(side).into() } else { position.total(side) };
        html! {
            <span class={classes!(is_to_move.then_some("to-move"))}>
                { stone_icon(settings.stones, side) }
                { state.with(language, &[&name, &count]) }
                if is_to_move {
                    <span class="visually-hidden">{ ", " }{ msg!("to move").get(language) }</span>
                }
            </span>
        }
    };
    html! { <p class="coach-hands">{ for Side::BOTH.map(hand) }</p> }
}

fn certainty_tag(assessment: Assessment, language: Locale) -> Html {
    let is_exact = assessment.exact().is_some();
    let class = classes!("coach-tag", if is_exact { "exact" } else { "estimate" });
    html! { <span {class}>{ words::certainty(is_exact).get(language) }</span> }
}

/// Who stands how after a turn of this worth by `mover`, and how surely.
pub fn standing(assessment: Assessment, mover: Side, language: Locale) -> Html {
    html! {
        <>{ words::standing(assessment, mover, language) }{ " " }{ certainty_tag(assessment, language) }</>
    }
}

/// Buttons to the first, previous, next and last of the places from 0 to `last`.
pub fn stepper(place: usize, last: usize, language: Locale, go: &Callback<usize>) -> Html {
    let places = [0, place.saturating_sub(1), last.min(place + 1), last];
    steps(places.map(|to| to != place), language, &go.reform(move |index: usize| places[index]))
}

/// The four buttons of a [`stepper`]. `on_press` hears the index of one.
pub fn steps(leads_on: [bool; 4], language: Locale, on_press: &Callback<usize>) -> Html {
    let button = |(index, (icon, label)): (usize, (Icon, Text))| {
        html! {
            <button
                type="button"
                class="button square"
                aria-label={label.get(language)}
                aria-disabled={(!leads_on[index]).then_some("true")}
                onclick={on_press.reform(move |_| index)}
            >
                { icon.view() }
            </button>
        }
    };
    let steps = [
        (Icon::FIRST, msg!("To the start")),
        (Icon::PREVIOUS, msg!("Previous move")),
        (Icon::NEXT, msg!("Next move")),
        (Icon::LAST, msg!("To the end")),
    ];
    html! { <div class="coach-stepper">{ for steps.into_iter().enumerate().map(button) }</div> }
}

pub fn button(class: &'static str, icon: Icon, label: &str, on_press: Callback<()>) -> Html {
    html! {
        <button type="button" class={classes!("button", class)} onclick={on_press.reform(|_| ())}>
            { icon.view() }{ label }
        </button>
    }
}

pub fn grade_class(grade: Grade) -> &'static str {
    match grade {
        Grade::Inaccuracy => "inaccuracy",
        Grade::Mistake => "mistake",
        Grade::Blunder => "blunder",
    }
}

/// One turn of a list. Only the current one is a tab stop: the stepper reaches the others.
pub struct TurnChip<'a> {
    pub game: &'a Game,
    pub ply: usize,
    pub is_current: bool,
    pub grade: Option<Grade>,
    /// It has no grade, but drops or misses a stone.
    pub remark: Option<Text>,
}

impl TurnChip<'_> {
    pub fn view(&self, language: Locale, on_press: Callback<()>) -> Html {
        let is_black = self.game.positions()[self.ply].side_to_move() == Side::Black;
        let sign = |grade| ["?!", "?", "??"][grade as usize];
        html! {
            <button
                type="button"
                class={classes!("coach-turn", is_black.then_some("by-black"), self.grade.map(grade_class))}
                aria-current={self.is_current.then_some("step")}
                tabindex={if self.is_current || self.grade.is_some() || self.remark.is_some() { "0" } else { "-1" }}
                onclick={on_press.reform(|_| ())}
            >
                { numbered_turn(self.game, self.ply) }
                if let Some(grade) = self.grade {
                    <b aria-hidden="true">{ sign(grade) }</b>
                    <span class="visually-hidden">{ ", " }{ words::grade(grade).get(language) }</span>
                } else if let Some(remark) = self.remark {
                    <b aria-hidden="true">{ "○" }</b>
                    <span class="visually-hidden">{ ", " }{ remark.get(language) }</span>
                }
            </button>
        }
    }
}

/// A failure, with a way to try once more.
pub fn failure(message: &str, language: Locale, retry: Callback<()>) -> Html {
    html! {
        <div class="notice bad stack" role="alert">
            <p>{ message }</p>
            { button("", Icon::REDO, msg!("Try again").get(language), retry) }
        </div>
    }
}

pub fn progress(label: &str, done: usize, total: usize) -> Html {
    html! {
        <label class="field">
            <span>{ label }</span>
            <progress value={done.to_string()} max={total.to_string()} />
        </label>
    }
}
