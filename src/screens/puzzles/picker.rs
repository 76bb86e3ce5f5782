//! Choosing a puzzle: by rating, by difficulty and phase, or by number.

use engine::coach::Difficulty;
use game::puzzles::{Library, Rating};
use rules::Phase;
use texts::{Locale, Value, msg};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::screens::coach::words;
use crate::widgets::icon::Icon;

pub const TICK: Icon = Icon("M5 13l4 4L19 7");

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub library: Library,
    pub current: Option<u16>,
    pub language: Locale,
    /// A puzzle's number, or the text that names none.
    pub on_choose: Callback<Result<u16, String>>,
    pub is_by_rating: bool,
    /// Hears whether the rating is to pick from now on.
    pub on_way: Callback<bool>,
    pub on_phase: Callback<Option<Phase>>,
}

#[component]
pub fn Picker(props: &PickerProps) -> Html {
    let number = use_node_ref();
    let language = props.language;
    let onsubmit = props.on_choose.reform({
        let (library, number) = (props.library.clone(), number.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            library
                .look_up(&number.cast::<HtmlInputElement>().map(|n| n.value()).unwrap_or_default())
        }
    });
    let rating =
        msg!("Your rating: {0}").with(language, &[&Rating::rounded(props.library.rating().points)]);
    html! {
        <details class="fold coach-library" open={props.current.is_none()}>
          <summary>{ msg!("Choose a puzzle").get(language) }{ " " }<span class="muted">{ rating }</span></summary>
          <div class="stack">
            { by_rating(props) }
            <div class="coach-levels">{ for Difficulty::ALL.map(|difficulty| level(props, difficulty)) }</div>
            { phases(props) }
            <form class="coach-number" {onsubmit}>
                <label class="field">
                    <span>{ msg!("Number").get(language) }</span>
                    <input ref={number} inputmode="numeric" autocomplete="off" required=true />
                </label>
                <button class="button">{ msg!("Open").get(language) }</button>
            </form>
          </div>
        </details>
    }
}

fn by_rating(props: &PickerProps) -> Html {
    let (library, language) = (&props.library, props.language);
    let onclick = choosing(props, true, library.fitting(0));
    html! {
        <button type="button" class="button by-rating" aria-pressed={props.is_by_rating.to_string()} {onclick}>
            { Icon::CHART.view() }{ msg!("Right for me").get(language) }
        </button>
    }
}

fn choosing(props: &PickerProps, is_by_rating: bool, number: Option<u16>) -> Callback<MouseEvent> {
    let on_way = props.on_way.clone();
    props.on_choose.reform(move |_| {
        on_way.emit(is_by_rating);
        number.ok_or_else(String::new)
    })
}

fn level(props: &PickerProps, difficulty: Difficulty) -> Html {
    let (library, (solved, total)) = (&props.library, props.library.tally(difficulty));
    let current = props.current.and_then(|number| library.puzzles.get(number));
    let is_current =
        !props.is_by_rating && current.is_some_and(|puzzle| puzzle.difficulty == difficulty);
    html! {
        <button
            type="button"
            class="button level"
            aria-pressed={is_current.to_string()}
            disabled={total == 0}
            onclick={choosing(props, false, library.next(difficulty, 0))}
        >
            { words::difficulty(difficulty).get(props.language) }{ " " }
            <span class="muted" dir="ltr">{ [solved, total].map(|count| count.written(props.language)).join(" / ") }</span>
            <progress value={solved.to_string()} max={total.max(1).to_string()} aria-hidden="true" />
        </button>
    }
}

fn phases(props: &PickerProps) -> Html {
    let choice = |phase: Option<Phase>| {
        html! {
            <label>
                <input
                    type="radio"
                    name="puzzle-phase"
                    checked={props.library.phase == phase}
                    onchange={props.on_phase.reform(move |_| phase)}
                />
                { words::phase(phase).get(props.language) }
            </label>
        }
    };
    let all = [None, Some(Phase::Placing), Some(Phase::Moving), Some(Phase::Flying)];
    let all = all.into_iter().filter(|phase| phase.is_none_or(|it| props.library.has_phase(it)));
    html! {
        <fieldset class="field">
            <legend>{ msg!("Phase of the next puzzles").get(props.language) }</legend>
            <div class="choices">{ for all.map(choice) }</div>
        </fieldset>
    }
}
