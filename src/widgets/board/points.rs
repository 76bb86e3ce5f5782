//! The points as controls: what they are called, and the keys that lead between them.

use game::input::BoardView;
use rules::{Memory, Point, Side};
use texts::{Locale, msg};
use wasm_bindgen::JsCast;
use web_sys::{Element, SvgElement};
use yew::prelude::*;

use super::BoardProps;
use game::drawing::geometry::{self, Spot};
use game::drawing::stone_href;

/// One button for each point. Only `tab_stop` is reached by Tab; the arrows reach the rest.
pub fn controls(props: &BoardProps, tab_stop: Option<Point>, hovered: Option<Point>) -> Html {
    let (view, board) = (&props.view, props.view.variant.board());
    let control = |point: Point| {
        let mut label = label(view, &props.memory, point, props.settings.language);
        for (_, note) in props.notes.iter().filter(|(noted, _)| *noted == point) {
            label = label + ", " + note;
        }
        let class = if view.movable.contains(point) {
            "point movable"
        } else if (view.targets | view.capturable).contains(point) {
            "point open"
        } else {
            "point"
        };
        // Unseen ghosts on every point would each be built anew with every turn.
        let is_pointed_at = tab_stop == Some(point) || hovered == Some(point);
        let ghost = view.mover.filter(|_| is_pointed_at && view.targets.contains(point));
        html! {
            <g
                {class}
                role="button"
                tabindex={if tab_stop == Some(point) { "0" } else { "-1" }}
                aria-label={label}
                data-point={board.name(point)}
                transform={geometry::transform(board, point)}
            >
                <rect x="-50" y="-50" width="100" height="100" rx="18" />
                if let Some(side) = ghost {
                    <use class="ghost" href={stone_href(props.settings.stones, side)} />
                }
            </g>
        }
    };
    html! { <g class="board-points" fill="none">{ for board.points().iter().map(control) }</g> }
}

/// "d6, white stone, selected".
fn label(view: &BoardView, memory: &Memory, point: Point, language: Locale) -> String {
    let stone = match view.owner(point) {
        Some(Side::White) => msg!("white stone"),
        Some(Side::Black) => msg!("black stone"),
        None if memory.closed().contains(point) => msg!("of a point", "closed"),
        None => msg!("empty"),
    };
    let state = if view.selected == Some(point) {
        Some(msg!("selected"))
    } else if view.capturable.contains(point) {
        Some(msg!("can be captured"))
    } else if view.selected.is_some() && view.targets.contains(point) {
        Some(msg!("can move here"))
    } else {
        view.movable.contains(point).then_some(msg!("can move"))
    };
    let board = view.variant.board();
    let is_spent = |side| memory.spent(board, side).any(|line| line.contains(point));
    let is_forbidden = |side| memory.forbidden(side).is_some_and(|back| back.to == point);
    let name = board.name(point).to_owned();
    [
        Some(stone),
        state,
        (view.threats.white | view.threats.black)
            .contains(point)
            .then_some(msg!("of a point", "a mill threatens here")),
        is_spent(Side::White).then_some(msg!("on a line that White has used")),
        is_spent(Side::Black).then_some(msg!("on a line that Black has used")),
        Side::BOTH.into_iter().any(is_forbidden).then_some(msg!("no going straight back here")),
    ]
    .into_iter()
    .flatten()
    .fold(name, |label, part| label + ", " + part.get(language))
}

pub fn point_of(view: &BoardView, event: &Event) -> Option<Point> {
    let control = event.target_dyn_into::<Element>()?.closest("[data-point]").ok()??;
    view.variant.board().point(&control.get_attribute("data-point")?)
}

/// Sends the point that a key chooses, if any, and returns the one that then has the focus.
pub fn key(view: &BoardView, event: &KeyboardEvent, on_point: &Callback<Point>) -> Option<Point> {
    let (mut point, board) = (point_of(view, event)?, view.variant.board());
    match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return None,
        "Enter" | " " => on_point.emit(point),
        "Escape" => on_point.emit(view.selected?),
        key => {
            point = geometry::neighbour_towards(board, point, direction(key)?).unwrap_or(point);
            let controls = event.target_dyn_into::<Element>()?.parent_element()?;
            let control = controls.query_selector(&format!("[data-point={}]", board.name(point)));
            let _ = control.ok()??.unchecked_into::<SvgElement>().focus();
        }
    }
    event.prevent_default();
    Some(point)
}

/// The arrows, and for diagonals the keys at the corners of a numeric keypad.
fn direction(key: &str) -> Option<Spot> {
    Some(match key {
        "ArrowLeft" => (-1, 0),
        "ArrowRight" => (1, 0),
        "ArrowUp" => (0, -1),
        "ArrowDown" => (0, 1),
        "Home" => (-1, -1),
        "PageUp" => (1, -1),
        "End" => (-1, 1),
        "PageDown" => (1, 1),
        _ => return None,
    })
}
