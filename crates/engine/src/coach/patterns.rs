//! The shapes that players talk about: threats, running mills, trapped stones and room.

use rules::{Point, PointSet, Position, Side, Switch, Turn};

/// The position after a turn with the opponent to move, even where house rules skip them.
pub fn handed_over(position: &Position, turn: Turn) -> Position {
    let after = position.after(turn);
    if after.side_to_move() == position.side_to_move() { after.passed() } else { after }
}

/// Whether a turn closes a mill that counts.
pub fn closes(position: &Position, turn: Turn) -> bool {
    !turn.is_take() && position.closes_fresh_mill(turn.from, turn.to)
}

/// The points on which the mover can close a mill now.
pub fn closings(position: &Position) -> PointSet {
    position.turns().iter().filter(|&&turn| closes(position, turn)).map(|turn| turn.to).collect()
}

/// The points on which the player who has just moved could close a mill next.
pub fn threats(position: &Position) -> PointSet {
    closings(&position.passed())
}

/// The mill that a stone on `point` makes with two of `stones`.
pub fn mill_through(position: &Position, stones: PointSet, point: Point) -> Option<PointSet> {
    let stones = stones | point.set();
    let mills = position.board().mills().iter().copied();
    mills.into_iter().find(|&mill| mill.contains(point) && stones.contains_all(mill))
}

pub fn mill_closed(position: &Position, turn: Turn) -> Option<PointSet> {
    mill_through(position, position.own() - turn.from.into(), turn.to)
        .filter(|_| closes(position, turn))
}

pub fn can_reach(position: &Position, point: Point) -> bool {
    position.turns().iter().any(|turn| turn.to == point)
}

/// The two points of a running mill that the turn sets up, and that cannot be blocked at once.
pub fn running_mill_made(position: &Position, turn: Turn) -> Option<PointSet> {
    if position.has(Switch::NoReturn) || position.has(Switch::MillsOnce) {
        return None;
    }
    let after = handed_over(position, turn);
    let ends = |swing: Turn| PointSet::from(swing.from) | swing.to.set();
    let existed = |swing: Turn| swings(position).any(|old| ends(old) == ends(swing));
    swings(&after.passed()).find(|&new| !existed(new) && !can_reach(&after, new.to)).map(ends)
}

/// The mover's slides out of one mill and into another.
fn swings(position: &Position) -> impl Iterator<Item = Turn> + use<> {
    let position = *position;
    let in_mills = position.board().stones_in_mills(position.own());
    position.turns().into_iter().filter(move |turn| {
        turn.from.is_some_and(|from| in_mills.contains(from))
            && position.closes_mill(turn.from, turn.to)
    })
}

/// The points of two or more threats, one of them new, that no single block answers.
pub fn double_threat_made(position: &Position, turn: Turn) -> Option<PointSet> {
    let after = handed_over(position, turn);
    let points = threats(&after);
    let blocks_all = |&reply: &Turn| {
        !after.takes_a_stone(reply) && closings(&handed_over(&after, reply)).is_empty()
    };
    let is_new = !(points - closings(position)).is_empty();
    (points.len() >= 2 && is_new && !after.turns().iter().any(blocks_all)).then_some(points)
}

/// The stones of a side that has to slide and that have nowhere to go.
pub fn trapped(position: &Position, side: Side) -> PointSet {
    if position.hand(side) > 0 || position.flies(side) {
        return PointSet::EMPTY;
    }
    position.stones(side).iter().filter(|&stone| exits(position, stone) == 0).collect()
}

/// The number of empty points next to a point.
pub fn exits(position: &Position, point: Point) -> u16 {
    (position.board().neighbours(point) & position.empty()).len() as u16
}

/// The number of slides that a side's stones have. It does not matter to a side that flies.
pub fn room(position: &Position, side: Side) -> Option<u16> {
    let slides = position.stones(side).iter().map(|stone| exits(position, stone));
    (!position.flies(side)).then(|| slides.sum())
}
