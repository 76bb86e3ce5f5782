//! How far everyone on the device has come.

use game::history::{History, losses};
use game::learning::COURSE;
use game::people::PersonId;
use game::people::class::Standing;
use game::puzzles::Rating;
use game::wording::house;
use texts::{Text, Value, msg};
use yew::prelude::*;

use crate::browser::time;
use crate::screens::learn::tally;
use crate::screens::mistakes::{fault_name, use_findings};
use crate::screens::{ScreenProps, people, use_stored};

const NONE: &str = "–";

#[component]
pub fn Table(screen: &ScreenProps) -> Html {
    let (language, rules) = (screen.language(), screen.game.game.rules());
    let history = use_stored(screen, (), |store| History::read(store));
    let lost = use_memo((), |()| {
        Vec::from_iter(
            screen.people.all().iter().flat_map(|it| losses::lost_games(&history, it.id)),
        )
    });
    let (found, progress) = use_findings(screen, &lost);
    let rows = use_stored(screen, (found.len(), language), |store| {
        let row = |(id, name): (PersonId, String)| {
            let person = screen.people.get(id)?;
            let standing = Standing::of(store, &history, person, rules);
            // The first person is there before anyone is added.
            let is_nobody = person.name.is_empty()
                && standing.last_active.is_none()
                && screen.people.all().len() > 1;
            (!is_nobody).then_some((name, standing))
        };
        Vec::from_iter(people::in_order(&screen.people, language).into_iter().filter_map(row))
    });
    let headings = [
        msg!("Name"),
        msg!("Lessons"),
        msg!("Puzzles"),
        msg!("Rating"),
        msg!("Last active"),
        msg!("Commonest fault"),
    ];
    let row = |(name, it): &(String, Standing)| {
        let cells = [
            Some(tally(it.lessons as usize, COURSE.len(), language)),
            Some(it.puzzles.written(language)),
            it.rating.map(|rating| Rating::rounded(rating.points).written(language)),
            it.last_active.map(|at| time::day(at, '-')),
            it.commonest_fault.map(|kind| fault_name(kind).get(language).to_owned()),
        ];
        let cell = |(cell, heading): (Option<String>, &Text)| {
            html! { <td data-heading={heading.get(language)}>{ cell.unwrap_or(NONE.into()) }</td> }
        };
        html! { <tr><th scope="row"><bdi>{ name }</bdi></th>{ for cells.into_iter().zip(&headings[1..]).map(cell) }</tr> }
    };

    html! {
        <>
            <div class="paper-controls stack">{ progress }</div>
            <article class="paper paper-class" >
                <h3 class="paper-title">{ house::name(language, rules) }</h3>
                <p class="paper-facts">{ time::day(time::now(), '-') }</p>
                <table>
                    <thead><tr>{ for headings.map(|heading| html! { <th scope="col">{ heading.get(language) }</th> }) }</tr></thead>
                    <tbody>{ for rows.iter().map(row) }</tbody>
                </table>
            </article>
        </>
    }
}
