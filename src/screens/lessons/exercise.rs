//! One exercise on the board.

use game::Settings;
use game::input::{BoardView, TurnInput};
use game::learning::Exercise;
use rules::Turn;
use texts::{Text, msg};
use yew::prelude::*;

use crate::browser::focus;
use crate::screens::coach::parts;
use crate::screens::tutorial::beads;
use crate::widgets::board::{Board, describe};
use crate::widgets::controls::icon_button;
use crate::widgets::hooks::use_model;
use crate::widgets::icon::Icon;

#[derive(PartialEq, Properties)]
pub struct ExerciseViewProps {
    pub settings: Settings,
    pub title: Text,
    pub teaching: Option<Text>,
    pub exercise: Exercise,
    /// Which of how many it is, from 0.
    pub steps: Option<(usize, usize)>,
    pub on_solved: Callback<()>,
    pub on_next: Callback<()>,
    pub on_back: Callback<()>,
}

#[component]
pub fn ExerciseView(props: &ExerciseViewProps) -> Html {
    let ExerciseViewProps { settings, exercise, steps, .. } = props;
    let (language, position, root) = (settings.language, exercise.position, use_node_ref());
    let (solved, has_asked) = (use_state(|| None), use_state(|| false));
    let (misses, miss) = use_model(|_| 0, |misses: &mut u32, (), _| *misses += 1);
    let misses = *misses.borrow();
    let on_turn = Callback::from({
        let (answers, on_solved) = (exercise.answers.clone(), props.on_solved.clone());
        let solved = solved.setter();
        move |turn: Turn| {
            if answers.contains(&turn) {
                solved.set(Some(turn));
                on_solved.emit(());
            } else {
                miss.emit(());
            }
        }
    });
    let clicks = parts::use_clicks(position, language, on_turn);
    use_effect_with((solved.is_some(), root.clone()), |(is_solved, root)| {
        focus::within(root, if *is_solved { ".primary" } else { "[data-point][tabindex='0']" });
    });
    let is_helped = solved.is_none() && (*has_asked || misses > 1);
    let arrow = hint(exercise, clicks.input).filter(|_| is_helped);
    let is_last = steps.is_some_and(|(step, count)| step + 1 == count);
    let task = exercise.aim.prompt().get(language);
    let (tone, words) = match (*solved, clicks.prompt(language)) {
        (Some(_), _) if is_last => {
            ("praised", msg!("Right! You have finished this lesson.").get(language).into())
        }
        (Some(_), _) => ("praised", msg!("Right!").get(language).into()),
        (_, Some(prompt)) => ("", prompt),
        _ if misses > 0 => ("corrected", msg!("Not quite. {0}").with(language, &[&task])),
        _ => ("", task.to_owned()),
    };
    let (view, on_point) = match *solved {
        Some(turn) => (BoardView::still(&position.after(turn), Some(turn)), Callback::noop()),
        None => (BoardView::playing(&position, None, clicks.input), clicks.on_point),
    };
    let spoken = match arrow {
        Some(turn) => msg!("Try {0}.").with(language, &[&turn.notation(position.board())]),
        None => describe(language, &view),
    };
    let (class, icon, label, act) = match *solved {
        Some(_) => ("primary", Icon::NEXT, msg!("Next"), props.on_next.clone()),
        None => ("", Icon::HINT, msg!("Show me"), Callback::from(move |()| has_asked.set(true))),
    };
    html! {
        <div class="stage" ref={root}>
            <div class="stage-board">
                <Board {view} settings={*settings} label={task} {on_point} arrows={Vec::from_iter(arrow)} />
                { parts::hands(&solved.map_or(position, |turn| position.after(turn)), *settings) }
            </div>
            <div class="stage-panel stack">
                <div class={classes!("lesson", tone)}>
                    <div class="lesson-head">
                        <h3>{ props.title.get(language) }</h3>
                        if let &Some((step, count)) = steps { { beads(step, count, solved.is_some(), language) } }
                    </div>
                    if let Some(teaching) = props.teaching { <p class="teaching">{ teaching.get(language) }</p> }
                    <p role="status"><b>{ words }</b>{ " " }<span class="visually-hidden">{ spoken }</span></p>
                </div>
                <div class="lesson-buttons">
                    { icon_button(Icon::LIST, msg!("All lessons").get(language), true, props.on_back.reform(|_| ())) }
                    { parts::button(class, icon, label.get(language), act) }
                </div>
            </div>
        </div>
    }
}

/// A right turn: its step, or in mid-turn also its capture.
fn hint(exercise: &Exercise, input: TurnInput) -> Option<Turn> {
    let mut answers = exercise.answers.iter().copied();
    match input {
        TurnInput::Capturing(step) => answers.find(|it| (it.from, it.to) == (step.from, step.to)),
        _ => answers.next().map(|turn| turn.step()),
    }
}
