//! The puzzle screen: follows a link, picks the next puzzle, and keeps the progress.

mod keeping;

use std::rc::Rc;

use engine::coach::{Puzzle, PuzzleSet};
use game::puzzles::Shelf;
use texts::{Text, msg};
use yew::prelude::*;

use self::keeping::use_progress;
use super::library::Library;
use super::puzzle_file::{unknown, use_puzzles};
use super::solving::Solving;
use crate::extras::today::use_today;
use crate::extras::{Frame, ScreenProps};
use crate::kit::bridge::Screen;

#[component]
pub fn PuzzleScreen(props: &ScreenProps) -> Html {
    let language = props.language();
    let shown =
        use_puzzles(language).map(|puzzles| html! { <Puzzles screen={props.clone()} {puzzles} /> });
    html! {
        <Frame screen={props.clone()} title={msg!("Puzzles").get(language)} full=true class="coach">
            { shown.unwrap_or_else(|other| other) }
        </Frame>
    }
}

#[derive(PartialEq, Properties)]
struct PuzzlesProps {
    screen: ScreenProps,
    puzzles: Rc<PuzzleSet>,
}

#[component]
fn Puzzles(PuzzlesProps { screen, puzzles }: &PuzzlesProps) -> Html {
    let language = screen.language();
    let (today, (progress, keep)) = (use_today(), use_progress());
    let (is_unsaved, phase) = (use_state(|| false), use_state(|| None));
    let shelf = Shelf { puzzles: puzzles.clone(), progress, phase: *phase, today };
    let chosen = use_state(|| match (&screen.kept, &screen.request.screen) {
        (Some(number), _) => shelf.look_up(number),
        (_, Screen::Puzzles(Some(link))) => shelf.look_up(link),
        _ => shelf.fitting(0).ok_or_else(String::new),
    });
    // The rating picks the next puzzle, unless a difficulty was chosen or a link gave a number.
    let is_by_rating = use_state(
        || !matches!(&screen.request.screen, Screen::Puzzles(Some(link)) if link != "daily"),
    );
    let number = chosen.as_ref().ok().copied();
    let opened = *use_memo(number, |_| today);
    use_effect_with((number, screen.clone()), |(number, screen)| {
        number.inspect(|number| screen.keep(number.to_string()));
    });
    let choose = Callback::from({
        let chosen = chosen.clone();
        move |choice| chosen.set(choice)
    });
    let on_tried = Callback::from({
        let (shelf, is_unsaved) = (shelf.clone(), is_unsaved.clone());
        move |(number, is_solved, is_unaided)| {
            let mut shelf = shelf.clone();
            shelf.progress.note_try(number, is_unaided);
            if is_solved {
                shelf.record(number, opened);
            }
            is_unsaved.set(keep.emit(shelf.progress).is_err());
        }
    });
    let puzzle: Option<&Puzzle> = chosen.as_ref().ok().and_then(|&number| puzzles.get(number));
    let library = html! {
        <>
            if *is_unsaved { <p class="notice warn" role="alert">{ unsaved().get(language) }</p> }
            <Library
                shelf={shelf.clone()}
                current={puzzle.map(|puzzle| puzzle.number)}
                {language}
                on_choose={&choose}
                is_by_rating={*is_by_rating}
                on_way={let way = is_by_rating.setter(); move |is_by_rating| way.set(is_by_rating)}
                on_phase={move |choice| phase.set(choice)}
            />
        </>
    };
    match puzzle {
        Some(puzzle) => {
            let fitting = is_by_rating.then(|| shelf.fitting(puzzle.number)).flatten();
            let next = fitting.unwrap_or_else(|| shelf.next_after(puzzle));
            let on_next = choose.reform(move |()| Ok(next));
            let is_daily = shelf.daily() == Some(puzzle.number);
            let is_solved = shelf.progress.is_solved(puzzle.number);
            html! {
                <Solving screen={screen.clone()} puzzle={puzzle.clone()} {is_daily} {is_solved} {on_tried} {on_next}>
                    { library }
                </Solving>
            }
        }
        None => {
            let link = chosen.as_ref().err().map_or("", String::as_str);
            html! { <div class="coach-alone stack">{ unknown(link, puzzles, language) }{ library }</div> }
        }
    }
}

fn unsaved() -> Text {
    msg!("Your progress could not be saved in this browser. It lasts until you close the puzzles.")
}
