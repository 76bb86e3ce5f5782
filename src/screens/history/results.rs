//! The person's results against each level.

use engine::Level;
use game::history::Results;
use game::wording::players;
use texts::{Locale, Value, msg};
use yew::prelude::*;

pub fn table(by_level: &[(Level, Results)], language: Locale) -> Html {
    if by_level.is_empty() {
        return Html::default();
    }
    html! {
        <section class="history-results">
            <h3>{ msg!("Against the computer").get(language) }</h3>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{ msg!("Level").get(language) }</th>
                        <th scope="col" class="won">{ msg!("Won").get(language) }</th>
                        <th scope="col" class="drawn">{ msg!("Drawn").get(language) }</th>
                        <th scope="col" class="lost">{ msg!("Lost").get(language) }</th>
                    </tr>
                </thead>
                <tbody>
                    for &(level, Results { wins, draws, losses }) in by_level {
                        <tr>
                            <th scope="row">{ name(level, language) }{ bar([wins, draws, losses]) }</th>
                            for count in [wins, draws, losses] { <td>{ count.written(language) }</td> }
                        </tr>
                    }
                </tbody>
            </table>
        </section>
    }
}

/// One row stands for all ratings.
fn name(level: Level, language: Locale) -> String {
    match level {
        Level::Rated(_) => players::level_name(level).get(language).to_owned(),
        _ => players::level(language, level),
    }
}

/// The shares of wins, draws and losses, each drawn over the next.
fn bar([wins, draws, losses]: [u32; 3]) -> Html {
    let all = wins + draws + losses;
    html! {
        <svg viewBox={format!("0 0 {all} 1")} preserveAspectRatio="none" aria-hidden="true">
            for (class, width) in [("lost", all), ("drawn", wins + draws), ("won", wins)] {
                <rect {class} width={width.to_string()} height="1" />
            }
        </svg>
    }
}
