//! The lessons after the tutorial, and endless one-move exercises. What they teach is in
//! [`game::learning`].

mod exercise;

use game::Settings;
use game::fields::numbers;
use game::input::BoardView;
use game::learning::{COURSE, Exercise};
use texts::{Locale, Text, Value, msg};
use yew::prelude::*;

use self::exercise::ExerciseView;
use super::coach::parts;
use super::{Frame, ScreenProps, people, use_screen_model};
use crate::browser::focus;
use crate::browser::time::now;
use crate::route::Screen;
use crate::widgets::board::Board;
use crate::widgets::icon::Icon;

/// They follow the lessons in the list.
const DRILLS: [Text; 2] = [msg!("Close a mill"), msg!("Stop the mill")];

/// An item of the list, and an exercise of it.
type Place = [u32; 2];

struct State {
    done: u32,
    is_unsaved: bool,
    place: Option<Place>,
    root: NodeRef,
    returns_to_list: bool,
}

enum Message {
    Go(Option<Place>),
    Finished(u32),
}

#[component]
pub fn LessonsScreen(screen: &ScreenProps) -> Html {
    let (state, send) = use_screen_model(
        screen,
        |_| State::new(screen),
        |state, message, screen, _| state.update(message, screen),
    );
    use_effect({
        let state = state.clone();
        move || state.borrow_mut().move_focus()
    });
    state.borrow().view(screen, &send)
}

impl State {
    fn new(screen: &ScreenProps) -> Self {
        Self {
            done: screen.person().lessons,
            is_unsaved: false,
            place: screen.state().and_then(numbers),
            root: NodeRef::default(),
            returns_to_list: false,
        }
    }

    fn update(&mut self, message: Message, screen: &ScreenProps) {
        match message {
            Message::Go(place) => {
                self.place = place;
                self.returns_to_list = place.is_none();
                screen.keep(place.map(|[item, step]| format!("{item},{step}")).unwrap_or_default());
            }
            Message::Finished(item) => {
                self.done |= 1 << item;
                self.is_unsaved = screen.change_person(|it| it.lessons |= self.done).is_err();
            }
        }
    }

    fn view(&self, screen: &ScreenProps, send: &Callback<Message>) -> Html {
        let language = screen.language();
        let exercise = self.place.and_then(|place| self.exercise(screen, send, place));
        html! {
            <Frame screen={screen.clone()} title={msg!("Lessons").get(language)} full=true class="tutorial course">
                <div ref={&self.root}>{ exercise.unwrap_or_else(|| self.list(screen, send)) }</div>
                if self.is_unsaved { <p class="notice warn" role="alert">{ people::UNSAVED.get(language) }</p> }
            </Frame>
        }
    }

    fn move_focus(&mut self) {
        if std::mem::take(&mut self.returns_to_list) {
            focus::within(&self.root, ".unit.next, .unit:not(.done)");
        }
    }

    fn exercise(
        &self,
        screen: &ScreenProps,
        send: &Callback<Message>,
        [item, step]: Place,
    ) -> Option<Html> {
        let settings = screen.settings();
        let (title, teaching, exercise, steps) = match COURSE.get(item as usize) {
            Some(unit) => {
                let all = unit.exercises();
                (
                    unit.title,
                    Some(unit.teaching),
                    all.get(step as usize)?.clone(),
                    Some((step as usize, all.len())),
                )
            }
            None => {
                let drill = item as usize - COURSE.len();
                (*DRILLS.get(drill)?, None, Exercise::random(drill == 0, step.into()), None)
            }
        };
        let is_last = steps.is_some_and(|(step, count)| step + 1 == count);
        let next = (!is_last).then_some([item, step.wrapping_add(1)]);
        let on_solved =
            if is_last { send.reform(move |()| Message::Finished(item)) } else { Callback::noop() };
        let (on_next, on_back) =
            (send.reform(move |()| Message::Go(next)), send.reform(|()| Message::Go(None)));
        let key = format!("{item},{step}");
        Some(
            html! { <ExerciseView {key} {settings} {title} {teaching} {exercise} {steps} {on_solved} {on_next} {on_back} /> },
        )
    }

    fn list(&self, screen: &ScreenProps, send: &Callback<Message>) -> Html {
        let language = screen.language();
        let settings = Settings { coordinates: false, ..screen.settings() };
        let next = self.done.trailing_ones();
        let card = |item: u32, title: Text, exercise: &Exercise, step: u32| {
            let is_lesson = (item as usize) < COURSE.len();
            let (class, mark) =
                mark(is_lesson && self.done >> item & 1 == 1, is_lesson && item == next, language);
            html! {
                <li>
                    <button type="button" class={classes!("button", "unit", class)} onclick={send.reform(move |_| Message::Go(Some([item, step])))}>
                        <span class="unit-board" aria-hidden="true">
                            <Board view={BoardView::still(&exercise.position, None)} {settings} />
                        </span>
                        <b data-number={is_lesson.then(|| (item + 1).written(language))}>{ title.get(language) }</b>
                        { " " }<em>{ mark }</em>
                    </button>
                </li>
            }
        };
        let lessons =
            (0..).zip(&COURSE).map(|(item, it)| card(item, it.title, &it.exercises()[0], 0));
        let drills = (COURSE.len() as u32..).zip(DRILLS).map(|(item, title)| {
            card(item, title, &Exercise::random(title == DRILLS[0], 1), now() as u32)
        });
        let puzzles = screen.callback(|it| it.open(Screen::Puzzles));
        html! {
            <div class="stack">
                <ol class="units">{ for lessons }</ol>
                <h3>{ msg!("Practice without end").get(language) }</h3>
                <ul class="units">{ for drills }</ul>
                { parts::button("", Icon::PUZZLE, msg!("Puzzles").get(language), puzzles) }
            </div>
        }
    }
}

fn mark(is_done: bool, is_next: bool, language: Locale) -> (&'static str, &'static str) {
    match (is_done, is_next) {
        (true, _) => ("done", msg!("a lesson", "Done").get(language)),
        (_, true) => ("next", msg!("Next lesson").get(language)),
        _ => ("", ""),
    }
}
