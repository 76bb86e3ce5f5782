//! Where things lie on the drawn board, in the units of its `viewBox`.

use std::fmt::Write;

use rules::{Board, Point};

/// The width and height of every board.
pub const SIZE: i32 = 760;

pub type Spot = (i32, i32);

/// The distance between neighbouring files, and between ranks.
pub fn step(board: &Board) -> i32 {
    match board.size() {
        3 => 240,
        5 => 142,
        _ => 100,
    }
}

/// The place of a file from the left, or of a rank from the top.
pub fn offset(board: &Board, line: u8) -> i32 {
    SIZE / 2 + (i32::from(line) - i32::from(board.size() / 2)) * step(board)
}

pub fn centre(board: &Board, point: Point) -> Spot {
    let (column, row) = board.coordinates(point);
    (offset(board, column), offset(board, row))
}

/// A `transform` to a spot, which also enlarges for the boards that have fewer points.
/// Under it, a stone has a radius of 40.
pub fn transform_to(board: &Board, (x, y): Spot) -> String {
    let scale = match board.size() {
        3 => "1.9",
        5 => "1.3",
        _ => "1",
    };
    format!("translate({x} {y})scale({scale})")
}

/// [`transform_to`] the centre of a point.
pub fn transform(board: &Board, point: Point) -> String {
    transform_to(board, centre(board, point))
}

/// The point whose cell holds a spot.
pub fn point_near(board: &Board, (x, y): Spot) -> Option<Point> {
    let reach = step(board) * 6 / 10;
    let distance = |point| {
        let (centre_x, centre_y) = centre(board, point);
        (centre_x - x).abs().max((centre_y - y).abs())
    };
    board.points().iter().min_by_key(|&point| distance(point)).filter(|&p| distance(p) <= reach)
}

/// The point that a line leads to from `from`, in a direction such as `(0, -1)` for up.
pub fn neighbour_towards(board: &Board, from: Point, direction: Spot) -> Option<Point> {
    let (x, y) = centre(board, from);
    board.neighbours(from).iter().find(|&point| {
        let (to_x, to_y) = centre(board, point);
        ((to_x - x).signum(), (to_y - y).signum()) == direction
    })
}

/// Path data for all the lines. Each wavers a little, as if painted by hand.
pub fn lines(board: &Board) -> String {
    let mut data = String::new();
    for (index, &[from, to]) in (0..).zip(board.paths()) {
        let ((x, y), (to_x, to_y)) = (centre(board, from), centre(board, to));
        let waver = |salt: i32| (index * salt + 3) % 7 - 3;
        let (x1, y1) = ((2 * x + to_x) / 3 + waver(5), (2 * y + to_y) / 3 + waver(3));
        let (x2, y2) = ((x + 2 * to_x) / 3 - waver(4), (y + 2 * to_y) / 3 - waver(2));
        let _ = write!(data, "M{x} {y}C{x1} {y1} {x2} {y2} {to_x} {to_y}");
    }
    data
}

/// Path data for a straight line between two points.
pub fn segment(board: &Board, from: Point, to: Point) -> String {
    let ((x, y), (to_x, to_y)) = (centre(board, from), centre(board, to));
    format!("M{x} {y}L{to_x} {to_y}")
}

/// Path data for an arrow from the edge of one stone to just short of another's centre.
pub fn arrow(board: &Board, from: Point, to: Point) -> String {
    let ((x, y), (to_x, to_y)) = (centre(board, from), centre(board, to));
    let (dx, dy) = (to_x - x, to_y - y);
    let length = (dx * dx + dy * dy).isqrt().max(1);
    let mut data = String::new();
    let (tail, neck, tip) = (step(board) / 4, length - 44, length - 8);
    for (along, across) in
        [(tail, 8), (neck, 8), (neck, 24), (tip, 0), (neck, -24), (neck, -8), (tail, -8)]
    {
        let command = if data.is_empty() { 'M' } else { 'L' };
        let corner_x = x + (dx * along - dy * across) / length;
        let corner_y = y + (dy * along + dx * across) / length;
        let _ = write!(data, "{command}{corner_x} {corner_y}");
    }
    data + "Z"
}
