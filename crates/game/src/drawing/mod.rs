//! The board as SVG, for the page and for the HTML that the build writes. `board.css` colours it.

mod cloth;
pub mod geometry;
pub mod marks;

use rules::{Point, Side};

pub use self::cloth::cloth;
use crate::StoneSet;

/// The `<defs>` that every board refers to. With them inside, a board's SVG stands alone, so their
/// colours are those of the light theme. The border is a kilim's "running water", and stones lie
/// around the origin within a radius of 40. Comments in the file would weigh on the first load.
pub const ART: &str = include_str!("art.svg");

/// The address of a stone's drawing in [`ART`].
pub fn stone_href(set: StoneSet, side: Side) -> &'static str {
    [
        ["#cherry-white", "#cherry-black"],
        ["#coffee-white", "#coffee-black"],
        ["#plain-white", "#plain-black"],
    ][set as usize][side as usize]
}

/// No two pits or buttons lie at the same angle. The plain set stays square.
pub fn stone_rotation(set: StoneSet, point: Point) -> String {
    let angle = if set == StoneSet::Plain { 0 } else { point.index() as i32 * 47 % 90 - 45 };
    format!("rotate({angle})")
}
