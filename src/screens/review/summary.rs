//! The summary of a reviewed game: how it ended, what decided it, and each side's errors.

use engine::coach::{Conclusion, Grade, ReviewedTurn};
use game::SavedGame;
use game::wording::{self, names};
use rules::{Game, Outcome, Reason, Side};
use texts::{Locale, Text, Value, msg};
use yew::prelude::*;

use crate::screens::coach::{parts, words};
use crate::screens::notation::numbered_turn;
use crate::widgets::icon::Icon;

/// `turns` are all those of the game, in order.
pub fn summary(
    saved: &SavedGame,
    turns: &[&ReviewedTurn],
    conclusion: Conclusion,
    language: Locale,
    go: &Callback<usize>,
) -> Html {
    let (game, outcome) = (&saved.game, saved.result());
    let label = match outcome {
        Some(_) => msg!("The deciding move: {0}"),
        None => msg!("The turning point so far: {0}"),
    };
    let last = turns.last().filter(|_| game.position().outcome().is_none());
    let last_mover = game.last_mover().unwrap_or(Side::White);
    html! {
        <>
            <section class="coach-ending">
                if let Some(outcome) = outcome {
                    <h3>{ names::result(language, outcome) }</h3>
                    <p>{ saved.outcome().map_or_else(|| wording::status::stated(language, outcome.score()), |end| names::reason(language, end)) }</p>
                } else {
                    <h3>{ msg!("The game is not over").get(language) }</h3>
                }
                if let Some(last) = last.filter(|_| !is_drawn_by_rule(game, conclusion)) {
                    <p>
                        <b>{ msg!("Last position:").get(language) }</b>{ " " }
                        { parts::standing(last.played.assessment, last_mover, language) }
                    </p>
                }
                if let Some(outcome) = outcome.filter(|_| conclusion.turn().is_none()) {
                    <p>{ no_turn(outcome, conclusion).get(language) }</p>
                }
            </section>
            if let Some(ply) = conclusion.turn() {
                { parts::button("", Icon::FLAG, &label.with(language, &[&numbered_turn(game, ply)]), go.reform(move |()| ply)) }
            }
            { errors(game, turns, language) }
        </>
    }
}

/// Whether repetition or the move limit ended a game that neither side was winning.
fn is_drawn_by_rule(game: &Game, conclusion: Conclusion) -> bool {
    game.outcome().is_some() && conclusion != Conclusion::AgainstTheBoard
}

/// Why no turn is named as the deciding one.
fn no_turn(outcome: Outcome, conclusion: Conclusion) -> Text {
    match (conclusion, outcome.reason) {
        (Conclusion::AgainstTheBoard, Reason::Time) => {
            msg!("The clock decided this game, not a move.")
        }
        (Conclusion::AgainstTheBoard, Reason::Resignation) => {
            msg!("The resignation decided this game, not a move.")
        }
        (Conclusion::AgainstTheBoard, _) if outcome.winner.is_none() => {
            msg!("The draw came while one side could still play for a win.")
        }
        _ => msg!("No single move decided this game."),
    }
}

fn errors(game: &Game, turns: &[&ReviewedTurn], language: Locale) -> Html {
    let row = |side: Side| {
        let own = || {
            turns
                .iter()
                .filter(|turn| game.positions()[usize::from(turn.ply)].side_to_move() == side)
        };
        let count = |grade| html! { <td>{ own().filter(|turn| turn.grade() == Some(grade)).count().written(language) }</td> };
        html! { <tr><th scope="row">{ names::side(side).get(language) }</th>{ for Grade::ALL.map(count) }</tr> }
    };
    let heading = |grade| html! { <th scope="col" class={parts::grade_class(grade)}>{ words::grade(grade).get(language) }</th> };
    html! {
        <table class="coach-summary">
            <thead><tr><td />{ for Grade::ALL.map(heading) }</tr></thead>
            <tbody>{ for Side::BOTH.map(row) }</tbody>
        </table>
    }
}
