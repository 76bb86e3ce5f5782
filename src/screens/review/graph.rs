//! The graph of a reviewed game: White's expected result after each turn. It is also a slider.

use std::fmt::Write;

use engine::coach::{Assessment, ReviewedTurn};
use game::wording::names;
use rules::{Game, Side};
use texts::{Locale, msg};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::screens::coach::parts;
use crate::screens::notation::numbered_turn;

/// `turns` are the last turns of the game, in order, and `ply` is the one that is shown.
pub fn graph(
    game: &Game,
    turns: &[&ReviewedTurn],
    ply: usize,
    language: Locale,
    go: &Callback<usize>,
) -> Html {
    let count = game.turns().len();
    let height = |turn: &ReviewedTurn, assessment: Assessment| {
        let is_white = game.positions()[usize::from(turn.ply)].side_to_move() == Side::White;
        if is_white { -assessment.expected() } else { assessment.expected() }
    };
    let (mut area, mut exact, mut estimated) = (String::new(), String::new(), String::new());
    let mut previous =
        turns.first().map(|turn| (turn.ply, height(turn, turn.best.line.assessment)));
    let mut errors = Vec::new();
    for turn in turns {
        let (x, y) = (turn.ply + 1, height(turn, turn.played.assessment));
        let (from_x, from_y) = previous.replace((x, y)).unwrap_or((x, y));
        let line =
            if turn.played.assessment.exact().is_some() { &mut exact } else { &mut estimated };
        let _ = write!(line, "M{from_x} {from_y}L{x} {y}");
        let _ = write!(area, "M{from_x} 0V{from_y}L{x} {y}V0Z");
        errors.extend(turn.grade().map(|grade| {
            html! { <path class={classes!("error", parts::grade_class(grade))} d={format!("M{x} {y}v.1")} /> }
        }));
    }
    let oninput = go.reform(|event: InputEvent| {
        (event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
            .saturating_sub(1)
    });
    html! {
        <div class="coach-graph">
            <svg viewBox={format!("0 -1200 {count} 2400")} preserveAspectRatio="none" aria-hidden="true">
                <path class="area" d={area} />
                <path class="even" d={format!("M0 0H{count}")} />
                <path class="exact" d={exact} />
                <path class="estimate" d={estimated} />
                <path class="cursor" d={format!("M{} -1200v2400", ply + 1)} />
                { for errors }
            </svg>
            { for Side::BOTH.map(|side| html! { <span aria-hidden="true">{ names::side(side).get(language) }</span> }) }
            <input
                type="range"
                min="0"
                max={count.to_string()}
                value={(ply + 1).to_string()}
                aria-label={msg!("Evaluation, move by move").get(language)}
                aria-valuetext={numbered_turn(game, ply)}
                {oninput}
            />
        </div>
    }
}
