//! The lessons after the tutorial, and endless one-move exercises. What they teach is in
//! [`game::learning`].

mod sitting;

use game::learning::{COURSE, Exercise};
use game::play::fields::numbers;
use game::play::people::PersonId;
use game::play::{BoardView, Preferences};
use texts::{Locale, Text, Value, msg};
use yew::prelude::*;

use self::sitting::Sitting;
use super::coach::parts;
use super::today::now;
use super::{Frame, ScreenProps, access, person};
use crate::kit::board::Board;
use crate::kit::bridge::Screen;
use crate::kit::icon::Icon;

/// They follow the lessons in the list.
const DRILLS: [Text; 2] = [msg!("Close a mill"), msg!("Stop the mill")];

/// An item of the list, and an exercise of it.
type Place = [u32; 2];

pub struct Course {
    learner: PersonId,
    done: u32,
    is_unsaved: bool,
    place: Option<Place>,
    root: NodeRef,
    returns_to_list: bool,
}

pub enum Message {
    Go(Option<Place>),
    Finished(u32),
}

impl Component for Course {
    type Message = Message;
    type Properties = ScreenProps;

    fn create(ctx: &Context<Self>) -> Self {
        let (person, place) = (person::current(), ctx.props().kept.as_deref().and_then(numbers));
        let (root, is_unsaved, returns_to_list) = Default::default();
        Self { learner: person.id, done: person.lessons, is_unsaved, place, root, returns_to_list }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Go(place) => {
                (self.place, self.returns_to_list) = (place, place.is_none());
                ctx.props()
                    .keep(place.map(|[item, step]| format!("{item},{step}")).unwrap_or_default());
            }
            Message::Finished(item) => {
                self.done |= 1 << item;
                self.is_unsaved =
                    person::change(self.learner, |it| it.lessons |= self.done).is_err();
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let language = ctx.props().language();
        let sitting = self.place.and_then(|place| self.sitting(ctx, place));
        html! {
            <Frame screen={ctx.props().clone()} title={msg!("Lessons").get(language)} full=true class="tutorial course">
                <div ref={&self.root}>{ sitting.unwrap_or_else(|| self.list(ctx)) }</div>
                if self.is_unsaved { <p class="notice warn" role="alert">{ person::UNSAVED.get(language) }</p> }
            </Frame>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.returns_to_list) {
            access::focus(&self.root, ".unit.next, .unit:not(.done)");
        }
    }
}

impl Course {
    fn sitting(&self, ctx: &Context<Self>, [item, step]: Place) -> Option<Html> {
        let (link, settings) = (ctx.link(), ctx.props().settings());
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
        let on_solved = link.batch_callback(move |()| is_last.then_some(Message::Finished(item)));
        let (on_next, on_back) =
            (link.callback(move |()| Message::Go(next)), link.callback(|()| Message::Go(None)));
        let key = format!("{item},{step}");
        Some(
            html! { <Sitting {key} {settings} {title} {teaching} {exercise} {steps} {on_solved} {on_next} {on_back} /> },
        )
    }

    fn list(&self, ctx: &Context<Self>) -> Html {
        let (screen, language) = (ctx.props(), ctx.props().language());
        let settings = Preferences { coordinates: false, ..screen.settings() };
        let next = self.done.trailing_ones();
        let card = |item: u32, title: Text, exercise: &Exercise, step: u32| {
            let is_lesson = (item as usize) < COURSE.len();
            let (class, mark) =
                mark(is_lesson && self.done >> item & 1 == 1, is_lesson && item == next, language);
            html! {
                <li>
                    <button type="button" class={classes!("button", "unit", class)} onclick={ctx.link().callback(move |_| Message::Go(Some([item, step])))}>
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
        let puzzles = screen.callback(|it| {
            it.open(Screen::Puzzles(None), it.request.current.clone(), it.request.ply)
        });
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
