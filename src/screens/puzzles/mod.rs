//! The puzzle screen: follows a link, picks the next puzzle, and keeps the progress.

pub mod download;
mod picker;
pub mod solving;
mod state;

use std::cell::RefCell;
use std::rc::Rc;

use engine::coach::PuzzleSet;
use game::puzzles::Library;
use texts::{Text, msg};
use yew::prelude::*;

use self::download::{unknown, use_puzzles};
use self::picker::Picker;
use self::solving::{OnTried, Solving};
use self::state::{Message, State};
use super::{Frame, ScreenProps, people, use_screen_model};
use crate::widgets::hooks::use_today;

#[component]
pub fn PuzzlesScreen(props: &ScreenProps) -> Html {
    let language = props.language();
    let shown = use_puzzles(language).map(
        |puzzles| html! { <Puzzles key={props.person().id.0} screen={props.clone()} {puzzles} /> },
    );
    html! {
        <Frame screen={props.clone()} title={msg!("Puzzles").get(language)} full=true class="coach">
            { shown.unwrap_or_else(|other| other) }
        </Frame>
    }
}

/// The person's progress, its messages, and the handler for what [`Solving`] reports.
#[hook]
pub fn use_library(
    screen: &ScreenProps,
    puzzles: &Rc<PuzzleSet>,
) -> (Rc<RefCell<State>>, Callback<Message>, OnTried) {
    let (state, send) = use_screen_model(
        screen,
        |_| State::new(screen, puzzles.clone()),
        |state, message, screen, _| state.update(message, screen),
    );
    use_effect_with(screen.revision, {
        let send = send.clone();
        move |_| send.emit(Message::StoreChanged)
    });
    let on_tried = send.reform(|(number, is_solved, is_unaided)| Message::Tried {
        number,
        is_solved,
        is_unaided,
    });
    (state, send, on_tried)
}

#[derive(PartialEq, Properties)]
struct PuzzlesProps {
    screen: ScreenProps,
    puzzles: Rc<PuzzleSet>,
}

#[component]
fn Puzzles(PuzzlesProps { screen, puzzles }: &PuzzlesProps) -> Html {
    let language = screen.language();
    let (state, send, on_tried) = use_library(screen, puzzles);
    let (today, state) = (use_today(), state.borrow());
    let (library, chosen) = (Library { today, ..state.library.clone() }, &state.chosen);
    use_effect_with(chosen.as_ref().ok().copied(), {
        let screen = screen.clone();
        move |number| {
            if let Some(number) = number {
                screen.keep(number.to_string());
            }
        }
    });
    let choose = send.reform(Message::Choose);
    let puzzle = chosen.as_ref().ok().and_then(|&number| puzzles.get(number));
    let picker = html! {
        <>
            { people::switch_button(screen) }
            if state.is_unsaved { <p class="notice warn" role="alert">{ unsaved().get(language) }</p> }
            <Picker
                library={library.clone()}
                current={puzzle.map(|puzzle| puzzle.number)}
                {language}
                on_choose={&choose}
                is_by_rating={state.is_by_rating}
                on_way={send.reform(Message::ByRating)}
                on_phase={send.reform(Message::Phase)}
            />
        </>
    };
    match puzzle {
        Some(puzzle) => {
            let fitting = state.is_by_rating.then(|| library.fitting(puzzle.number)).flatten();
            let next = fitting.unwrap_or_else(|| library.next_after(puzzle));
            let on_next = choose.reform(move |()| Ok(next));
            let is_daily = library.daily() == Some(puzzle.number);
            let is_solved = library.progress.is_solved(puzzle.number);
            let is_untried = !is_solved && !library.progress.has_tried(puzzle.number);
            html! {
                <Solving screen={screen.clone()} puzzle={puzzle.clone()} {is_daily} {is_solved} {is_untried} {on_tried} {on_next}>
                    { picker }
                </Solving>
            }
        }
        None => {
            let link = chosen.as_ref().err().map_or("", String::as_str);
            html! { <div class="coach-alone stack">{ unknown(link, puzzles, language) }{ picker }</div> }
        }
    }
}

fn unsaved() -> Text {
    msg!("Your progress could not be saved in this browser. It lasts until you close the puzzles.")
}
