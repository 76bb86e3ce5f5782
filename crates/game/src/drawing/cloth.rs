//! The cloth with its lines and points, which no turn changes.

use std::fmt::Write;

use rules::{Board, Notation};

use super::geometry::{self, SIZE, Spot};

/// As markup. In ring notation each point bears its name, in place of the coordinates.
pub fn cloth(board: &Board, coordinates: bool, notation: Notation) -> String {
    let has_rings = notation == Notation::Rings;
    let (lines, middle) = (geometry::lines(board), board.size() / 2);
    let mut knots = String::new();
    for point in board.points() {
        let (x, y) = geometry::centre(board, point);
        let _ = write!(knots, "M{x} {y}h.1");
    }
    let (knot, eye) = if has_rings { (56, 50) } else { (30, 11) };
    let names = if has_rings || coordinates { names(board, has_rings) } else { String::new() };
    let border = if coordinates && !has_rings { "" } else { BORDER };
    let star = if board.point_at(middle, middle).is_none() { STAR } else { "" };
    format!(
        concat!(
            r#"<g class="board-cloth" fill="none" stroke-linecap="round" aria-hidden="true">"#,
            r##"<use href="#art-cloth"/><g class="board-lines" stroke="#33507a">"##,
            r#"<path class="board-bleed" d="{0}" stroke-width="13" opacity=".16"/>"#,
            r#"<path d="{0}" stroke-width="7.5"/><path d="{1}" stroke-width="{2}"/></g>"#,
            r##"<path class="board-knots" d="{1}" stroke="#e9d9b4" stroke-width="{3}"/>"##,
            r##"<use href="#art-texture" class="board-texture"/>{4}{5}{6}"##,
            r##"<use href="#art-shading" class="board-trim"/></g>"##,
        ),
        lines, knots, knot, eye, names, border, star
    )
}

const BORDER: &str = r##"<use href="#art-border" class="board-trim"/>"##;
const STAR: &str = r##"<use href="#art-star" class="board-trim" x="380" y="380"/>"##;

fn names(board: &Board, has_rings: bool) -> String {
    let mut names = String::new();
    let mut write = |(x, y): Spot, name: &dyn std::fmt::Display| {
        let _ = write!(names, r#"<text x="{x}" y="{y}">{name}</text>"#);
    };
    if has_rings {
        for point in board.points() {
            let (x, y) = geometry::centre(board, point);
            write((x, y + 9), &Notation::Rings.point(board, point));
        }
    } else {
        for line in 0..board.size() {
            let offset = geometry::offset(board, line);
            write((offset, SIZE - 20), &char::from(b'a' + line));
            write((27, offset + 9), &(board.size() - line));
        }
    }
    format!(
        r##"<g class="board-letters" fill="#4a3220" font-size="26" text-anchor="middle">{names}</g>"##
    )
}
