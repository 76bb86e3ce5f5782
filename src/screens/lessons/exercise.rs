//! One exercise on the board.

use engine::coach::Comparison;
use game::input::{BoardView, TurnInput};
use game::learning::{Aim, COURSE, Exercise, Lesson};
use rules::Turn;
use texts::msg;
use yew::prelude::*;

use super::{DRILLS, Place};
use crate::browser::focus;
use crate::screens::coach::{overlay, parts};
use crate::screens::learn::{self, Taught};
use crate::screens::tutorial::beads;
use crate::screens::why::{self, Question, Which};
use crate::screens::{ScreenProps, people, use_screen_model};
use crate::widgets::board::Board;
use crate::widgets::controls::icon_button;
use crate::widgets::icon::Icon;
use game::learning::describe;

pub fn exists([item, step]: Place) -> bool {
    match COURSE.get(item as usize) {
        Some(lesson) => (step as usize) < lesson.exercises().len(),
        None => (item as usize) < COURSE.len() + DRILLS.len(),
    }
}

#[derive(PartialEq, Properties)]
pub struct SittingProps {
    pub screen: ScreenProps,
    /// One that [`exists`].
    pub place: Place,
    /// Hears the place that follows, unless the lesson is over.
    pub on_next: Callback<Option<Place>>,
    /// Leads to all the lessons.
    #[prop_or_default]
    pub on_back: Option<Callback<()>>,
}

enum Message {
    Play(Turn),
    Help,
}

struct State {
    item: usize,
    /// `None` in an endless drill.
    lesson: Option<&'static Lesson>,
    exercise: Exercise,
    /// Which of how many it is, from 0.
    steps: Option<(usize, usize)>,
    solved: Option<Turn>,
    misses: Vec<Turn>,
    has_asked: bool,
    is_unsaved: bool,
}

impl State {
    fn new([item, step]: Place) -> Self {
        let (item, lesson) = (item as usize, COURSE.get(item as usize));
        let mut all = lesson.map(Lesson::exercises).unwrap_or_default();
        let steps = lesson.map(|_| (step as usize, all.len()));
        let exercise = match lesson {
            Some(_) => all.swap_remove(step as usize),
            None => Exercise::random(item == COURSE.len(), step.into()),
        };
        Self {
            item,
            lesson,
            exercise,
            steps,
            solved: None,
            misses: Vec::new(),
            has_asked: false,
            is_unsaved: false,
        }
    }

    fn is_last(&self) -> bool {
        self.steps.is_some_and(|(step, count)| step + 1 == count)
    }

    fn update(&mut self, message: Message, screen: &ScreenProps) {
        match message {
            Message::Help => self.has_asked = true,
            Message::Play(_) if self.solved.is_some() => {}
            Message::Play(turn) if self.exercise.answers.contains(&turn) => {
                self.solved = Some(turn);
                let finished = u32::from(self.is_last()) << self.item;
                self.is_unsaved =
                    screen.note_practice(|it| it.lessons |= finished).is_err() && self.is_last();
            }
            // The second of a double tap is no second miss.
            Message::Play(turn) if self.misses.last() == Some(&turn) => {}
            Message::Play(turn) => self.misses.push(turn),
        }
    }

    fn question(&self, wrong: Turn) -> Option<Question> {
        let (position, [played, better]) = (self.exercise.position, self.exercise.lines(wrong)?);
        Some(match self.exercise.aim {
            // Counting stones cannot show it.
            Aim::BetterThanMill => Question::of_turns(position, [&played, &better]),
            _ => Question::compared(position, Comparison::new(&position, played, better, &[])),
        })
    }
}

#[component]
pub fn Sitting(SittingProps { screen, place, on_next, on_back }: &SittingProps) -> Html {
    let (state, send) = use_screen_model(
        screen,
        |_| State::new(*place),
        |state, message, screen, _| state.update(message, screen),
    );
    let (state, root) = (state.borrow(), use_node_ref());
    let (settings, language, exercise) = (screen.settings(), screen.language(), &state.exercise);
    let (position, solved) = (exercise.position, state.solved);
    let clicks = parts::use_clicks(position, language, send.reform(Message::Play));
    use_effect_with((solved.is_some(), root.clone()), |(is_solved, root)| {
        focus::within(root, if *is_solved { ".primary" } else { "[data-point][tabindex='0']" });
    });
    let miss = state.misses.last().copied().filter(|_| solved.is_none());
    let question = use_memo(miss, |miss| state.question((*miss)?));
    let is_helped = solved.is_none() && (state.has_asked || state.misses.len() > 1);
    let arrow = hint(exercise, clicks.input).filter(|_| is_helped);
    let task = exercise.aim.prompt().get(language);
    let (tone, words) = match (solved, clicks.prompt(language), miss) {
        (Some(_), ..) if state.is_last() => {
            ("praised", msg!("Right! You have finished this lesson.").get(language).into())
        }
        (Some(_), ..) => ("praised", msg!("Right!").get(language).into()),
        (_, Some(prompt), _) => ("", prompt),
        (.., Some(turn)) => ("corrected", exercise.aim.miss(&position, turn).get(language).into()),
        _ => ("", task.to_owned()),
    };
    let (view, on_point) = match solved {
        Some(turn) => (BoardView::still(&position.after(turn), Some(turn)), Callback::noop()),
        None => (BoardView::playing(&position, None, clicks.input), clicks.on_point),
    };
    let spoken = match arrow {
        Some(turn) => msg!("Try {0}.").with(language, &[&turn.notation(position.board())]),
        None => describe(language, &view),
    };
    let next = (!state.is_last()).then_some([place[0], place[1].wrapping_add(1)]);
    let (class, icon, label, act) = match solved {
        Some(_) => ("primary", Icon::NEXT, msg!("Next"), on_next.reform(move |()| next)),
        None => ("", Icon::HINT, msg!("Show me"), send.reform(|()| Message::Help)),
    };
    let title = state.lesson.map_or_else(|| DRILLS[state.item - COURSE.len()], |it| it.title);
    let is_followed = state.lesson.is_none_or(|it| it.applies_to(screen.game.game.rules()));
    let faulty = miss
        .filter(|_| clicks.input == TurnInput::Idle)
        .map(|turn| overlay::faulty_turn(position.board(), turn));
    html! {
        <div class="stage" ref={root}>
            <div class="stage-board">
                <Board {view} settings={parts::with_coordinates(settings)} label={task} {on_point} arrows={Vec::from_iter(arrow)} overlay={Html::from_iter(faulty)} />
                { parts::hands(&solved.map_or(position, |turn| position.after(turn)), settings) }
            </div>
            <div class="stage-panel stack">
                <div class={classes!("lesson", tone)}>
                    <div class="lesson-head">
                        <h3>{ title.get(language) }</h3>
                        if let Some((step, count)) = state.steps { { beads(step, count, solved.is_some(), language) } }
                    </div>
                    if let Some(lesson) = state.lesson { <p class="teaching">{ lesson.teaching.get(language) }</p> }
                    <p role="status"><b>{ words }</b>{ " " }if tone == "corrected" { { task }{ " " } }<span class="visually-hidden">{ spoken }</span></p>
                </div>
                <div class="lesson-buttons">
                    if let Some(on_back) = on_back { { icon_button(Icon::LIST, msg!("All lessons").get(language), true, on_back.reform(|_| ())) } }
                    { parts::button(class, icon, label.get(language), act) }
                    if let Some(question) = (*question).clone() { { why::button(screen, question, Which::Played) } }
                </div>
                { learn::other_game(screen, if is_followed { Taught::NineWithOrWithoutFlying } else { Taught::Nine }) }
                if state.is_unsaved { <p class="notice warn" role="alert">{ people::UNSAVED.get(language) }</p> }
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
