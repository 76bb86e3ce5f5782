//! A puzzle, solved in place.

use engine::coach::Puzzle;
use game::Settings;
use game::puzzles::{Library, Progress, Stage};
use rules::Variant;
use texts::msg;
use yew::prelude::*;

use super::host;
use super::parts::{data, players};
use crate::browser::time;
use crate::screens::coach::{parts as coach, words};
use crate::screens::puzzles::download::{unknown, use_puzzles};
use crate::screens::puzzles::solving::{self, Change};
use crate::widgets::board::Board;
use crate::widgets::icon::Icon;

#[derive(PartialEq, Properties)]
pub struct LinkedProps {
    pub link: String,
    pub settings: Settings,
}

#[component]
pub fn Linked(&LinkedProps { ref link, settings }: &LinkedProps) -> Html {
    let shown = use_puzzles(settings.language).map(|puzzles| {
        let library = Library::new(puzzles, Variant::default(), Progress::default(), time::today());
        match library.look_up(link).ok().and_then(|number| library.puzzles.get(number)) {
            Some(puzzle) => html! { <Solver puzzle={puzzle.clone()} {settings} /> },
            None => unknown(link, &library.puzzles, settings.language),
        }
    });
    shown.unwrap_or_else(|other| other)
}

#[derive(PartialEq, Properties)]
struct SolverProps {
    puzzle: Puzzle,
    settings: Settings,
}

#[component]
fn Solver(&SolverProps { ref puzzle, settings }: &SolverProps) -> Html {
    let (language, (attempt, change)) =
        (settings.language, solving::use_attempt(puzzle, true, &Callback::noop()));
    let (position, _) = attempt.shown();
    let solved = puzzle.position_after(&attempt.played);
    use_effect_with(attempt.played.clone(), move |turns| {
        host::tell(turns, &solved, solved.outcome())
    });
    let clicks = coach::use_clicks(position, language, change.reform(Change::Play));
    let advice = puzzle.advice(&attempt.played).filter(|_| attempt.stage == Stage::Solving);
    let (view, on_point, arrows) = solving::board(&attempt, &clicks, &change, advice.as_ref());
    let feedback = || solving::feedback(&attempt, advice.as_ref(), None, language).1;
    let (icon, label, act) = match attempt.stage {
        Stage::Wrong(_) => (Icon::UNDO, msg!("Try again"), change.reform(|()| Change::GoOn)),
        Stage::Solved => (Icon::UNDO, msg!("From the start"), change.reform(|()| Change::Restart)),
        _ => (Icon::HINT, msg!("Hint"), change.reform(|()| Change::Help)),
    };
    html! {
        <>
            { players(&position, Default::default(), settings) }
            <div class="embed-board">
                <Board {view} {settings} {on_point} {arrows} data={data(&position, position.outcome())} />
            </div>
            <div class="embed-words" tabindex="0"><p role="status">
                <b>{ words::task(puzzle, language) }</b><br />{ clicks.prompt(language).unwrap_or_else(feedback) }
            </p></div>
            { coach::button("", icon, label.get(language), act) }
        </>
    }
}
