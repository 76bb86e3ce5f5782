//! A position in black and white, which takes little ink.

use game::input::BoardView;
use rules::{Board, Point, Position, Side};
use texts::{Locale, msg};
use yew::prelude::*;

use game::drawing::geometry::{self, SIZE};
use game::learning::describe;

/// The lines and the points.
pub fn grid(board: &Board) -> Html {
    let lines: String =
        board.paths().iter().map(|&[from, to]| geometry::segment(board, from, to)).collect();
    html! {
        <>
            <path class="ink-lines" d={lines} />
            { for board.points().iter().map(|point| disc(board, point, "ink-point", "9")) }
        </>
    }
}

fn disc(board: &Board, point: Point, class: &'static str, r: &'static str) -> Html {
    html! { <circle {class} {r} transform={geometry::transform(board, point)} /> }
}

pub fn diagram(position: &Position, overlay: Html, language: Locale) -> Html {
    let board = position.board();
    let stones = |side: Side| {
        let class = if side == Side::White { "ink-white" } else { "ink-black" };
        position.stones(side).iter().map(move |point| disc(board, point, class, "37"))
    };
    let letter = |x: i32, y: i32, letter: u8| html! { <text x={x.to_string()} y={y.to_string()}>{ char::from(letter) }</text> };
    let letters = (0..board.size()).flat_map(|line| {
        let offset = geometry::offset(board, line);
        [letter(offset, SIZE + 8, b'a' + line), letter(10, offset + 13, b'0' + board.size() - line)]
    });
    let label = describe(language, &BoardView::still(position, None));
    let hands = Side::BOTH.map(|side| position.hand(side));
    html! {
        <>
            <svg class="ink" viewBox="-10 10 770 770" role="img" aria-label={label}>
                { grid(board) }
                { for position.memory().closed().iter().map(|point| disc(board, point, "ink-closed", "24")) }
                { for Side::BOTH.into_iter().flat_map(stones) }
                { for letters }
                { overlay }
            </svg>
            if hands != [0, 0] {
                <small>{ msg!("In hand: White {0}, Black {1}").with(language, &[&hands[0], &hands[1]]) }</small>
            }
        </>
    }
}
