//! The ladder: every opponent, whom the person has beaten, and who is next. Nothing is locked.

use engine::Level;
use game::Company;
use game::history::History;
use game::history::ladder::{CHICK, FEWEST_GAMES, Ladder};
use game::puzzles::Rating;
use game::wording::status::DOOMED;
use game::wording::{house, players};
use rules::Rules;
use texts::{Locale, Text, msg};
use yew::prelude::*;

use super::{Frame, ScreenProps, setup, use_stored};
use crate::widgets::portrait::portrait;

#[component]
pub fn OpponentsScreen(screen: &ScreenProps) -> Html {
    let (language, terms, person) = (screen.language(), screen.terms, &screen.person);
    let ladder = use_stored(screen, terms.rules, |store| {
        Ladder::new(&History::read(store).of(person.id), terms.rules)
    });
    let rung = |level: Level| {
        let (results, terms) = (ladder.results(level), terms.with(Company::Computer(level)));
        let (class, mark) = match () {
            () if results.wins > 0 => ("beaten", Some(msg!("Beaten"))),
            () if ladder.next() == Some(level) => ("next", Some(msg!("Next opponent"))),
            () => ("", (results.draws > 0).then_some(msg!("Held to a draw"))),
        };
        let line = if terms.dooms_unbeatable() { DOOMED } else { character(level) };
        html! {
            <li>
                <button type="button" class={classes!("button", "rung", class)} onclick={screen.callback(move |it| setup::start(it, terms))}>
                    { portrait(level.id(), if class == "next" { "glad" } else { "" }) }
                    <b>{ players::level(language, level) }</b>{ " " }
                    if let Some(mark) = mark { <em>{ mark.get(language) }</em> }{ " " }
                    <small>{ line.get(language) }</small>
                </button>
            </li>
        }
    };
    let whose = [person.name.clone(), house::name(language, terms.rules)];
    html! {
        <Frame screen={screen.clone()} title={msg!("Opponents").get(language)} class="opponents">
            <p class="ladder-owner">{ for whose.iter().filter(|it| !it.is_empty()).map(|it| html! { <bdi>{ it }</bdi> }) }</p>
            <ol class="ladder">{ for ladder.levels().map(rung) }</ol>
            if terms.rules == Rules::default() { { strength(ladder.strength(), language) } }
            <p class="muted">{ msg!("Only whole games without hints or undo count here.").get(language) }</p>
        </Frame>
    }
}

fn strength(rating: Option<Rating>, language: Locale) -> Html {
    let words = match rating {
        Some(Rating { points, deviation, .. }) => {
            let [points, margin, chick] = [points, 2.0 * deviation, CHICK].map(Rating::rounded);
            msg!("Your strength is about {0}, give or take {1}. On this scale, Chick has {2}.")
                .with(language, &[&points, &margin, &chick])
        }
        None => msg!("An estimate of your strength appears after {0} games.")
            .with(language, &[&FEWEST_GAMES]),
    };
    html! { <p class="notice">{ words }</p> }
}

fn character(level: Level) -> Text {
    match level {
        Level::One => msg!("Just hatched, and pecks wherever it likes."),
        Level::Two => msg!("Loves its own mills, and often forgets yours."),
        Level::Three => msg!("So quick that it sometimes forgets to look."),
        Level::Four => msg!("Seems to be asleep, and then pounces."),
        Level::Five => msg!("Always has a little trap ready."),
        Level::Six => msg!("Patiently surrounds your stones."),
        Level::Seven => msg!("Sees far ahead, even in the dark."),
        Level::Eight => msg!("Sees the whole board from above."),
        Level::Max => msg!("Thinks as hard as it can, and holds nothing back."),
        Level::Unbeatable => msg!("Proved never to lose. A draw is a triumph."),
    }
}
