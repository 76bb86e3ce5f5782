//! The standard endings, each from either side. What they teach is in [`game::learning::endings`].

mod trial;

use engine::coach::ending::{Ending, Role};
use game::learning::endings::{self, bit};
use texts::{Text, msg};
use yew::prelude::*;

pub use self::trial::EndingScreen;
use super::coach::units;
use super::learn::{self, ENDINGS, Taught};
use super::{Frame, ScreenProps};
use crate::route::{Layer, Screen, Subject};

/// Opens an ending, with a new position.
pub fn layer(ending: Ending, role: Role) -> Layer {
    let place = endings::all().position(|it| it == (ending, role)).unwrap_or_default();
    Layer::of(Screen::Ending, Subject::Place(place))
}

fn goal(role: Role) -> Text {
    match role {
        Role::Win => msg!("Win it"),
        Role::Hold => msg!("Hold the draw"),
    }
}

#[component]
pub fn EndingsScreen(screen: &ScreenProps) -> Html {
    let (language, done) = (screen.language(), screen.person().endings);
    let card = |ending: Ending| {
        let method = endings::method(ending);
        let title = method.title.get(language);
        let side = |role: Role| {
            let is_done = done & bit(ending, role) != 0;
            html! {
                <button type="button" class={classes!("button", is_done.then_some("done"))} onclick={screen.callback(move |it| it.open(layer(ending, role)))}>
                    { goal(role).get(language) }
                    if is_done { <span class="visually-hidden">{ ", " }{ msg!("a lesson", "Done").get(language) }</span> }
                </button>
            }
        };
        html! {
            <li class="card ending">
                { units::picture(&method.picture.position(), screen.settings()) }
                <h3>{ title }</h3>
                <div class="stack" role="group" aria-label={title}>{ for Role::BOTH.map(side) }</div>
            </li>
        }
    };
    html! {
        <Frame screen={screen.clone()} title={ENDINGS.get(language)} full=true class="course">
            { learn::other_game(screen, Taught::Nine) }
            <ul class="units endings">{ for Ending::ALL.map(card) }</ul>
        </Frame>
    }
}
