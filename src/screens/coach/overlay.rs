//! What the coach draws on the board.

use engine::coach::Assessment;
use game::input::Mark;
use rules::{Board, Point, Position, Turn, Verdict};
use texts::Locale;
use yew::prelude::*;

use super::words;
use game::drawing::geometry;

/// A sign for a verdict: solid if it is exact, hollow and dashed if it is an estimate.
pub fn badge(assessment: Assessment) -> Html {
    let (verdict, sign) = match assessment.verdict() {
        Verdict::Win => ("win", "M-10 0H10M0-10V10"),
        Verdict::Draw => ("draw", "M-9-5H9M-9 5H9"),
        Verdict::Loss => ("loss", "M-10 0H10"),
    };
    let certainty = if assessment.exact().is_some() { "exact" } else { "estimate" };
    html! { <g class={classes!("badge", verdict, certainty)}><circle r="21" /><path d={sign} /></g> }
}

pub fn badge_icon(assessment: Assessment) -> Html {
    html! { <svg class="badge-icon" viewBox="-24 -24 48 48" aria-hidden="true">{ badge(assessment) }</svg> }
}

pub fn marks(position: &Position, marks: &[Mark]) -> Html {
    let board = position.board();
    let best = marks.iter().find(|mark| mark.is_best).map(|mark| mark.assessment.verdict());
    // A turn that is as good as the best needs no sign, so the eye finds those that differ.
    let mark = |mark: &Mark| {
        html! {
            if mark.is_best || Some(mark.assessment.verdict()) != best {
                <g class="mark" transform={geometry::transform_to(board, spot(position, mark))}>
                    if mark.is_best { <circle class="badge-best" r="22" /> }
                    <g transform="scale(.62)">{ badge(mark.assessment) }</g>
                </g>
            }
        }
    };
    marks.iter().map(mark).collect()
}

/// A slide is marked on its path, and a stone on its shoulder.
fn spot(position: &Position, mark: &Mark) -> geometry::Spot {
    let board = position.board();
    let ((x, y), step) = (geometry::centre(board, mark.point), geometry::step(board));
    match mark.towards.map(|to| geometry::centre(board, to)) {
        Some((to_x, to_y)) => {
            let reach = step * if to_x != x && to_y != y { 45 } else { 56 } / 100;
            (x + (to_x - x).signum() * reach, y + (to_y - y).signum() * reach)
        }
        None if position.empty().contains(mark.point) => (x, y),
        None => (x + step / 4, y - step / 4),
    }
}

/// The marks in words, for the labels of their points.
pub fn notes(board: &Board, marks: &[Mark], language: Locale) -> Vec<(Point, String)> {
    let note = |mark: &Mark| {
        let worth = words::worth(mark.assessment, language);
        mark.towards.map_or(worth.clone(), |to| format!("{}: {worth}", board.name(to)))
    };
    let at = |point| {
        let notes: Vec<String> = marks.iter().filter(|m| m.point == point).map(note).collect();
        (!notes.is_empty()).then(|| (point, notes.join(", ")))
    };
    board.points().iter().filter_map(at).collect()
}

/// A turn that was played and should not have been.
pub fn faulty_turn(board: &Board, turn: Turn) -> Html {
    let ring = |point| html! { <circle r="33" transform={geometry::transform(board, point)} /> };
    html! {
        <g class="faulty-turn">
            { turn.from.map_or_else(|| ring(turn.to), |from| html! { <path d={geometry::arrow(board, from, turn.to)} /> }) }
            { for turn.captures().map(ring) }
        </g>
    }
}
