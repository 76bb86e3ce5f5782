//! What is marked on a board, under its stones and over them.

use std::borrow::Cow;

use rules::{Board, Memory, PointSet, Side, Turn};

use super::geometry;
use crate::input::BoardView;

/// The attributes of one `<path>`.
pub struct Mark {
    pub class: &'static str,
    pub path: Cow<'static, str>,
    pub transform: Option<String>,
}

const RING: &str = "M0-45a45 45 0 100 90 45 45 0 000-90";
const DOT: &str = "M0-19a19 19 0 100 38 19 19 0 000-38";
const PATCH: &str = "M-30-30h60v60h-60zl60 60M30-30l-60 60";
const NO_ENTRY: &str = "M-19-19a27 27 0 1038 38 27 27 0 00-38-38l38 38";
const CROSS: &str = "M-17-17L17 17M17-17L-17 17";

/// Marks on one board, from the cloth up.
struct Layer<'a>(&'a Board, Vec<Mark>);

impl Layer<'_> {
    /// The same shape on each of some points.
    fn stamp(&mut self, points: PointSet, class: &'static str, shape: &'static str) {
        for point in points {
            let transform = Some(geometry::transform(self.0, point));
            self.1.push(Mark { class, path: shape.into(), transform });
        }
    }

    fn draw(&mut self, class: &'static str, path: String) {
        self.1.push(Mark { class, path: path.into(), transform: None });
    }

    fn along(&mut self, line: PointSet, class: &'static str) {
        if let (Some(first), Some(last)) = (line.first(), line.iter().last()) {
            self.draw(class, geometry::segment(self.0, first, last));
        }
    }
}

/// What house rules remember. A spent line is stitched in its owner's colour.
pub fn remembered(board: &Board, memory: &Memory) -> Vec<Mark> {
    let mut layer = Layer(board, Vec::new());
    layer.stamp(memory.closed(), "closed", PATCH);
    for (side, class) in Side::BOTH.into_iter().zip(["spent white", "spent black"]) {
        for line in memory.spent(board, side) {
            layer.along(line, class);
        }
        if let Some(back) = memory.forbidden(side) {
            layer.stamp(back.to.set(), "no-return", NO_ENTRY);
        }
    }
    layer.1
}

/// What lies under the stones: the last turn, lit mills, threats, the selection and its targets.
pub fn under(view: &BoardView) -> Vec<Mark> {
    let board = view.variant.board();
    let mut layer = Layer(board, Vec::new());
    if let Some(turn @ Turn { from, to, .. }) = view.last_turn {
        if let Some(from) = from {
            layer.draw("last-trail", geometry::segment(board, from, to));
        }
        layer.stamp(from.into(), "last-from", DOT);
        layer.stamp(to.set() - turn.captured(), "last-to", RING);
        layer.stamp(turn.captured(), "last-capture", CROSS);
    }
    for mill in view.lit_mills() {
        layer.along(mill, "mill");
        layer.stamp(mill, "mill-stone", RING);
    }
    for mill in view.threatened_mills() {
        layer.along(mill, "threat");
    }
    layer.stamp(view.threats.white | view.threats.black, "threat-gap", DOT);
    if view.selected.is_some() {
        layer.stamp(view.selected.into(), "selection", RING);
        layer.stamp(view.targets, "target", DOT);
    }
    layer.1
}

/// What lies over the stones: the ones to capture, highlights, and turns that are pointed out.
pub fn over(view: &BoardView, arrows: &[Turn]) -> Vec<Mark> {
    let board = view.variant.board();
    let mut layer = Layer(board, Vec::new());
    layer.stamp(view.capturable, "capturable", RING);
    layer.stamp(view.highlights, "highlight", RING);
    for turn in arrows {
        match turn.from {
            Some(from) => layer.draw("arrow", geometry::arrow(board, from, turn.to)),
            None => layer.stamp(turn.to.set(), "arrow", DOT),
        }
        layer.stamp(turn.to.set(), "arrow-ring", RING);
        layer.stamp(turn.captured(), "arrow-capture", CROSS);
    }
    layer.1
}
