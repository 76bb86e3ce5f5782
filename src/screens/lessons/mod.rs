//! The lessons after the tutorial, and endless one-move exercises. What they teach is in
//! [`game::learning`].

mod exercise;

use game::fields::numbers;
use game::learning::{COURSE, Exercise};
use texts::{Text, Value, msg};
use yew::prelude::*;

pub use self::exercise::{Sitting, exists};
use super::coach::units::{Mark, Unit};
use super::learn::{self, Taught};
use super::{Frame, ScreenProps};
use crate::browser::focus;
use crate::browser::time::now;

/// They follow the lessons in the list.
const DRILLS: [Text; 2] = [msg!("Close a mill"), msg!("Stop the mill")];

/// An item of the list, and an exercise of it.
pub type Place = [u32; 2];

#[component]
pub fn LessonsScreen(screen: &ScreenProps) -> Html {
    let (place, root) = (use_state(|| screen.state().and_then(numbers)), use_node_ref());
    let shown = place.filter(|&place| exists(place));
    let was_in_lesson = use_mut_ref(|| false);
    use_effect_with((shown.is_some(), root.clone()), move |(is_in_lesson, root)| {
        if was_in_lesson.replace(*is_in_lesson) && !is_in_lesson {
            focus::within(root, ".unit.next, .unit:not(.done)");
        }
    });
    let go = Callback::from({
        let screen = screen.clone();
        move |to: Option<Place>| {
            screen.keep(to.map(|[item, step]| format!("{item},{step}")).unwrap_or_default());
            place.set(to);
        }
    });
    html! {
        <Frame screen={screen.clone()} title={msg!("Lessons").get(screen.language())} full=true class="tutorial course">
            <div ref={root}>
                if let Some(place @ [item, step]) = shown {
                    <Sitting key={format!("{item},{step}")} screen={screen.clone()} {place} on_next={&go} on_back={go.reform(|()| None)} />
                } else {
                    { list(screen, &go) }
                }
            </div>
        </Frame>
    }
}

fn list(screen: &ScreenProps, go: &Callback<Option<Place>>) -> Html {
    let (language, done, rules) =
        (screen.language(), screen.person().lessons, screen.game.game.rules());
    let course = Vec::from_iter((0..).zip(&COURSE).filter(|(_, lesson)| lesson.applies_to(rules)));
    let next = course.iter().map(|(item, _)| *item).find(|item: &u32| done >> item & 1 == 0);
    let card =
        |unit: Unit, place: Place| unit.view(screen.settings(), go.reform(move |_| Some(place)));
    let lessons = course.iter().map(|&(item, lesson)| {
        let mark = match (done >> item & 1 == 1, next == Some(item)) {
            (true, _) => Mark::Done,
            (_, true) => Mark::Next(msg!("Next lesson")),
            _ => Mark::None,
        };
        let (number, position) =
            (Some((item + 1).written(language)), lesson.exercises()[0].position);
        card(Unit { title: lesson.title, number, position, mark }, [item, 0])
    });
    let drills = (COURSE.len() as u32..).zip(DRILLS).map(|(item, title)| {
        let position = Exercise::random(title == DRILLS[0], 1).position;
        card(Unit { title, number: None, position, mark: Mark::None }, [item, now() as u32])
    });
    html! {
        <div class="stack">
            { learn::other_game(screen, Taught::NineWithOrWithoutFlying) }
            <ol class="units">{ for lessons }</ol>
            if course.len() < COURSE.len() {
                <p class="muted">{ msg!("The game on the board has no flying, so the lessons on it are left out.").get(language) }</p>
            }
            <h3>{ msg!("Practice without end").get(language) }</h3>
            <ul class="units">{ for drills }</ul>
        </div>
    }
}
