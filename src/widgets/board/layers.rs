//! The layers of the drawn board, from the cloth up.

use game::StoneSet;
use game::input::BoardView;
use rules::{Board, Memory, Notation, Point, PointSet, Side, Turn};
use yew::prelude::*;

use super::geometry::{self, SIZE, Spot};

/// One of the drawings in `art.svg`.
fn art(href: &'static str, class: &'static str) -> Html {
    html! { <use {href} {class} /> }
}

pub fn stone_href(set: StoneSet, side: Side) -> &'static str {
    [
        ["#cherry-white", "#cherry-black"],
        ["#coffee-white", "#coffee-black"],
        ["#plain-white", "#plain-black"],
    ][set as usize][side as usize]
}

fn path(class: &'static str, d: impl Into<AttrValue>, transform: Option<String>) -> Html {
    html! { <path {class} d={d.into()} {transform} /> }
}

const RING: &str = "M0-45a45 45 0 100 90 45 45 0 000-90";
const DOT: &str = "M0-19a19 19 0 100 38 19 19 0 000-38";
const PATCH: &str = "M-30-30h60v60h-60zl60 60M30-30l-60 60";
const NO_ENTRY: &str = "M-19-19a27 27 0 1038 38 27 27 0 00-38-38l38 38";
const CROSS: &str = "M-17-17L17 17M17-17L-17 17";

/// The same shape on each of some points.
fn stamp(board: &Board, points: PointSet, class: &'static str, shape: &'static str) -> Html {
    points.iter().map(|point| path(class, shape, Some(geometry::transform(board, point)))).collect()
}

/// The cloth with its lines and points.
pub fn cloth(board: &Board, coordinates: bool, notation: Notation) -> Html {
    let has_rings = notation == Notation::Rings;
    let (lines, middle) = (AttrValue::from(geometry::lines(board)), board.size() / 2);
    let knots: String = (board.points().iter().map(|point| geometry::centre(board, point)))
        .map(|(x, y)| format!("M{x} {y}h.1"))
        .collect();
    html! {
        <g class="board-cloth" fill="none" stroke-linecap="round" aria-hidden="true">
            { art("#art-cloth", "") }
            <g class="board-lines" stroke="#33507a">
                <path class="board-bleed" d={&lines} stroke-width="13" opacity=".16" />
                <path d={lines} stroke-width="7.5" />
                <path d={knots.clone()} stroke-width={if has_rings { "56" } else { "30" }} />
            </g>
            <path class="board-knots" d={knots} stroke="#e9d9b4" stroke-width={if has_rings { "50" } else { "11" }} />
            { art("#art-texture", "board-texture") }
            if has_rings { { ring_names(board) } }
            if coordinates && !has_rings { { letters(board) } } else { { art("#art-border", "board-trim") } }
            if board.point_at(middle, middle).is_none() {
                <use href="#art-star" class="board-trim" x="380" y="380" />
            }
            { art("#art-shading", "board-trim") }
        </g>
    }
}

fn labels(labels: impl Iterator<Item = (Spot, String)>) -> Html {
    let label = |((x, y), text): (Spot, String)| html! { <text x={x.to_string()} y={y.to_string()}>{ text }</text> };
    html! {
        <g class="board-letters" fill="#4a3220" font-size="26" text-anchor="middle">{ for labels.map(label) }</g>
    }
}

fn letters(board: &Board) -> Html {
    let both = (0..board.size()).flat_map(|line| {
        let offset = geometry::offset(board, line);
        [((offset, SIZE - 20), b'a' + line), ((27, offset + 9), b'0' + board.size() - line)]
    });
    labels(both.map(|(spot, letter)| (spot, char::from(letter).into())))
}

fn ring_names(board: &Board) -> Html {
    labels(board.points().iter().map(|point| {
        let (x, y) = geometry::centre(board, point);
        ((x, y + 9), Notation::Rings.point(board, point))
    }))
}

/// What house rules remember. A spent line is stitched in its owner's colour.
pub fn remembered(board: &Board, memory: &Memory) -> Html {
    let mut shapes = vec![stamp(board, memory.closed(), "closed", PATCH)];
    for (side, class) in Side::BOTH.into_iter().zip(["spent white", "spent black"]) {
        shapes.extend(memory.spent(board, side).filter_map(|line| along(board, line, class)));
        shapes.extend(
            memory.forbidden(side).map(|back| stamp(board, back.to.set(), "no-return", NO_ENTRY)),
        );
    }
    html! { <g class="board-marks" fill="none" stroke="#a5432d" stroke-width="6" aria-hidden="true">{ for shapes }</g> }
}

fn along(board: &Board, line: PointSet, class: &'static str) -> Option<Html> {
    Some(path(class, geometry::segment(board, line.first()?, line.iter().last()?), None))
}

/// What lies under the stones: the last turn, lit mills, threats, the selection and its targets.
pub fn underlay(view: &BoardView) -> Html {
    let board = view.variant.board();
    let mut shapes = Vec::new();
    if let Some(turn @ Turn { from, to, .. }) = view.last_turn {
        shapes
            .extend(from.map(|from| path("last-trail", geometry::segment(board, from, to), None)));
        shapes.push(stamp(board, from.into(), "last-from", DOT));
        shapes.push(stamp(board, to.set() - turn.captured(), "last-to", RING));
        shapes.push(stamp(board, turn.captured(), "last-capture", CROSS));
    }
    for mill in view.lit_mills() {
        shapes.extend(along(board, mill, "mill"));
        shapes.push(stamp(board, mill, "mill-stone", RING));
    }
    shapes.extend(view.threatened_mills().filter_map(|mill| along(board, mill, "threat")));
    shapes.push(stamp(board, view.threats.white | view.threats.black, "threat-gap", DOT));
    if view.selected.is_some() {
        shapes.push(stamp(board, view.selected.into(), "selection", RING));
        shapes.push(stamp(board, view.targets, "target", DOT));
    }
    html! { <g class="board-marks" fill="none" aria-hidden="true">{ for shapes }</g> }
}

/// What lies over the stones: the ones to capture, highlights, and turns that are pointed out.
pub fn overlay(view: &BoardView, arrows: &[Turn]) -> Html {
    let board = view.variant.board();
    let mut shapes = vec![
        stamp(board, view.capturable, "capturable", RING),
        stamp(board, view.highlights, "highlight", RING),
    ];
    for turn in arrows {
        shapes.push(match turn.from {
            Some(from) => path("arrow", geometry::arrow(board, from, turn.to), None),
            None => stamp(board, turn.to.set(), "arrow", DOT),
        });
        shapes.push(stamp(board, turn.to.set(), "arrow-ring", RING));
        shapes.push(stamp(board, turn.captured(), "arrow-capture", CROSS));
    }
    html! { <g class="board-marks" fill="none" aria-hidden="true">{ for shapes }</g> }
}

/// A stone as it is drawn.
pub struct Stone {
    pub point: Point,
    pub side: Side,
    pub spot: Spot,
    pub class: &'static str,
    pub node: NodeRef,
}

impl Stone {
    pub fn view(self, board: &Board, set: StoneSet) -> Html {
        // No two pits or buttons lie at the same angle. The plain set stays square.
        let angle =
            if set == StoneSet::Plain { 0 } else { self.point.index() as i32 * 47 % 90 - 45 };
        html! {
            <g key={self.point.index() * 2 + self.side as usize} ref={self.node}>
                <g transform={geometry::transform_to(board, self.spot)}>
                    <g class={self.class}>
                        { art("#art-shadow", "stone-shadow") }
                        <use href={stone_href(set, self.side)} transform={format!("rotate({angle})")} />
                    </g>
                </g>
            </g>
        }
    }
}
