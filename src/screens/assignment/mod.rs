//! A link's set of lessons and puzzles, one after another.

use std::rc::Rc;

use engine::coach::{MOST_CHOSEN, PuzzleSet, SelectionError};
use game::fields::numbers;
use game::learning::{Assignment, AssignmentError, COURSE, Item};
use texts::{Locale, Value, msg};
use yew::prelude::*;

use super::coach::parts;
use super::lessons::{Place, Sitting, exists};
use super::puzzles::download::{quoted, unknown, use_puzzles};
use super::puzzles::solving::Solving;
use super::puzzles::use_library;
use super::{Frame, ScreenProps, learn, people};
use crate::browser::focus;
use crate::route::Subject;
use crate::widgets::icon::Icon;

pub fn error(error: &AssignmentError, puzzles: &PuzzleSet, language: Locale) -> Html {
    let words = match error {
        AssignmentError::Puzzles(SelectionError::Unknown(part)) => {
            return unknown(part, puzzles, language);
        }
        AssignmentError::Lessons(SelectionError::Unknown(part)) => {
            msg!("There is no lesson “{0}”. They are numbered from 1 to {1}.")
                .with(language, &[&quoted(part), &COURSE.len()])
        }
        _ => msg!("Choose no more than {0}.").with(language, &[&MOST_CHOSEN]),
    };
    html! { <p class="notice bad" role="alert">{ words }</p> }
}

#[component]
pub fn AssignmentScreen(screen: &ScreenProps) -> Html {
    let language = screen.language();
    let fragment =
        if let Subject::Assignment(fragment) = screen.subject() { fragment.as_str() } else { "" };
    let alone = |shown| {
        html! {
            <Frame screen={screen.clone()} title={msg!("Exercises").get(language)} full=true class="coach">{ shown }</Frame>
        }
    };
    let puzzles = match use_puzzles(language) {
        Ok(puzzles) => puzzles,
        Err(other) => return alone(other),
    };
    alone(match Assignment::read(fragment, &puzzles) {
        Ok(set) => {
            html! { <Items key={screen.person().id.0} screen={screen.clone()} items={set.items()} {puzzles} /> }
        }
        Err(cause) => {
            html! { <div class="coach-alone">{ error(&cause, &puzzles, language) }</div> }
        }
    })
}

#[derive(PartialEq, Properties)]
struct ItemsProps {
    screen: ScreenProps,
    items: Vec<Item>,
    puzzles: Rc<PuzzleSet>,
}

#[component]
fn Items(ItemsProps { screen, items, puzzles }: &ItemsProps) -> Html {
    let (language, root) = (screen.language(), use_node_ref());
    let (state, _, on_tried) = use_library(screen, puzzles);
    let progress = &state.borrow().library.progress;
    let is_done = |item: &Item| item.is_done(screen.person(), progress);
    let first_open = items.iter().position(|item| !is_done(item)).unwrap_or(items.len());
    // An item, and an exercise of it. The summary follows the last.
    let at = use_state(|| screen.state().and_then(numbers).unwrap_or([first_open as u32, 0]));
    let [index, step] = *at;
    let go = Callback::from({
        let screen = screen.clone();
        move |[index, step]: Place| {
            screen.keep(format!("{index},{step}"));
            at.set([index, step]);
        }
    });
    // Each item has buttons of its own.
    use_effect_with((index, root.clone()), |(_, root)| {
        if !focus::has_focus() {
            focus::within(root, "[data-point][tabindex='0'], .coach-alone button");
        }
    });
    let done = items.iter().filter(|item| is_done(item)).count();
    let shown = match items.get(index as usize) {
        Some(&Item::Lesson(number)) => {
            let lesson = u32::from(number - 1);
            let place = Some([lesson, step]).filter(|&place| exists(place)).unwrap_or([lesson, 0]);
            let on_next = go.reform(move |next: Option<Place>| next.map_or([index + 1, 0], |[_, step]| [index, step]));
            html! { <div class="tutorial course"><Sitting key={format!("{index},{step}")} screen={screen.clone()} {place} {on_next} /></div> }
        }
        Some(&Item::Puzzle(number)) => Html::from_iter(puzzles.get(number).map(|puzzle| {
            let is_solved = progress.is_solved(number);
            let is_untried = !is_solved && !progress.has_tried(number);
            html! {
                <Solving screen={screen.clone()} puzzle={puzzle.clone()} is_daily=false {is_solved} {is_untried} {on_tried} on_next={go.reform(move |()| [index + 1, 0])}>
                    if state.borrow().is_unsaved { <p class="notice warn" role="alert">{ people::UNSAVED.get(language) }</p> }
                </Solving>
            }
        })),
        None => html! {
            <div class="coach-alone stack" role="status">
                <h3>{ msg!("Done: {0} of {1}").with(language, &[&done, &items.len()]) }</h3>
                if done < items.len() {
                    { parts::button("primary", Icon::NEXT, msg!("Try again").get(language), go.reform(move |()| [first_open as u32, 0])) }
                } else {
                    { parts::button("primary", Icon::CLOSE, msg!("Close").get(language), screen.callback(ScreenProps::close)) }
                }
                { people::switch_button(screen) }
            </div>
        },
    };
    let bead = |(place, item): (u32, &Item)| {
        html! {
            <button type="button" class={classes!(is_done(item).then_some("done"))} aria-current={(place == index).then_some("step")} onclick={go.reform(move |_| [place, 0])}>
                { (place + 1).written(language) }
                if is_done(item) { <span class="visually-hidden">{ ", " }{ msg!("a lesson", "Done").get(language) }</span> }
            </button>
        }
    };
    html! {
        <div class="assignment" ref={root}>
            <nav aria-label={msg!("Exercises").get(language)}>
                if (index as usize) < items.len() { <b>{ learn::tally(index as usize + 1, items.len(), language) }</b> }
                <div>{ for (0..).zip(items).map(bead) }</div>
            </nav>
            { shown }
        </div>
    }
}
