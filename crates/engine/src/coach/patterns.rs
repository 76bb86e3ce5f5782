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
    position.threats(position.side_to_move())
}

/// The points on which the player who has just moved could close a mill next.
pub fn threats(position: &Position) -> PointSet {
    position.threats(position.side_to_move().opponent())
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
    let existed = |swing: PointSet| swings(position).any(|old| old == swing);
    let can_block =
        |swing: PointSet| (swing & after.empty()).iter().any(|gap| can_reach(&after, gap));
    swings(&after.passed()).find(|&new| !existed(new) && !can_block(new))
}

/// The two points of each of the mover's slides out of one mill and into another.
pub fn swings(position: &Position) -> impl Iterator<Item = PointSet> + use<> {
    let position = *position;
    let in_mills = position.board().stones_in_mills(position.own());
    let is_swing = move |turn: &Turn| {
        turn.from.is_some_and(|from| in_mills.contains(from))
            && position.closes_mill(turn.from, turn.to)
    };
    position
        .turns()
        .into_iter()
        .filter(is_swing)
        .map(|turn| PointSet::from(turn.from) | turn.to.set())
}

/// The gap of a mill that the turn opens, where it can close again and cannot be blocked.
pub fn mill_opened(position: &Position, turn: Turn) -> Option<Point> {
    let gap = turn
        .from
        .filter(|&from| position.board().stones_in_mills(position.own()).contains(from))?;
    let after = handed_over(position, turn);
    (threats(&after).contains(gap) && !can_reach(&after, gap)).then_some(gap)
}

/// Whether its capture leaves the opponent few enough stones to fly.
pub fn lets_fly(position: &Position, turn: Turn) -> bool {
    let (after, opponent) = (position.after(turn), position.side_to_move().opponent());
    after.flies(opponent) && !position.flies(opponent) && after.hand(opponent) == 0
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
