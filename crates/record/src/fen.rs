//! Starting positions, in our notation and in Sanmill's.

use rules::{
    Board, Counters, MalformedPosition, Memory, Point, Position, PositionError, Rules, Setup, Side,
};

use super::RecordError;
use super::cursor::fold;

/// Sanmill lists the squares from the inside out, each clockwise from its top point.
const RINGS: [[&str; 8]; 3] = [
    ["d5", "e5", "e4", "e3", "d3", "c3", "c4", "c5"],
    ["d6", "f6", "f4", "f2", "d2", "b2", "b4", "b6"],
    ["d7", "g7", "g4", "g1", "d1", "a1", "a4", "a7"],
];
/// The length of the ranks of the smallest board, and of the largest.
const RANKS_LENGTHS: std::ops::RangeInclusive<usize> = 11..=30;
const OLDER_FIELDS: usize = 11;

pub fn looks_like_position(text: &str) -> bool {
    let ranks = text.chars().take(RANKS_LENGTHS.end() + 1).map(fold);
    let ranks: String = ranks.take_while(|&c| "wbx./o@*".contains(c)).collect();
    ranks.len() >= *RANKS_LENGTHS.start() && ranks.trim_matches('/').matches('/').count() >= 2
}

/// Reads a position as [`read_setup`] does, and checks it.
pub fn read_position(rules: Rules, text: &str) -> Result<Position, RecordError> {
    let position = read_setup(rules, text)
        .map_err(PositionError::Malformed)
        .and_then(|setup| setup.position().map_err(PositionError::Impossible))
        .map_err(|error| RecordError::Start { variant: rules.variant(), error });
    // On a full board, the capture that is owed is a turn of its own.
    if owes_capture(text) && !position.as_ref().is_ok_and(Position::must_take) {
        return Err(RecordError::StartsMidTurn);
    }
    position
}

/// Sanmill's action is `r` then. It counts the captures owed by each side, or in its older form of
/// eleven fields by the mover alone.
fn owes_capture(text: &str) -> bool {
    let fields: Vec<&str> = text.split_whitespace().collect();
    let counts = fields.iter().skip(8).take(if fields.len() <= OLDER_FIELDS { 1 } else { 2 });
    matches!(fields[..], [_, _, _, "r" | "R", _, _, _, _, ..])
        || counts.filter_map(|count| count.parse::<i8>().ok()).any(|count| count != 0)
}

/// The last two of Sanmill's numbers are the quiet turns and the move number. Ours has neither.
pub fn counters(text: &str) -> Counters {
    let fields: Vec<&str> = text.split([' ', '_']).filter(|field| !field.is_empty()).collect();
    let is_number = |field: &&&str| field.parse::<i128>().is_ok();
    let numbers = Vec::from_iter(fields.iter().skip(8).take_while(is_number));
    let is_sanmills = fields.get(2).is_some_and(|phase| phase.parse::<u8>().is_err());
    match numbers[..] {
        [_, .., quiet, number] if is_sanmills => Counters {
            move_number: number.parse().unwrap_or(1),
            quiet_turns: quiet.parse().unwrap_or(0),
        },
        _ => Counters::default(),
    }
}

/// Reads an arrangement as people type or paste it: in either notation and any case, and with the
/// `_` of a link for spaces.
pub fn read_setup(rules: Rules, text: &str) -> Result<Setup, MalformedPosition> {
    let text: String = text.replace('…', "...").chars().map(fold).collect();
    let fields: Vec<&str> = text.split([' ', '_']).filter(|field| !field.is_empty()).collect();
    let is_turn = |field: &&str| matches!(field.as_bytes(), [b'a'..=b'g', b'1'..=b'7', ..]);
    let is_ours = |third: &str| !rules.is_plain() && third.parse::<u8>().is_ok();
    let (ranks, rest) = match fields[..] {
        [rings, side, third, _, _, white, _, black, ref rest @ ..]
            if !is_ours(third) && !rest.iter().any(is_turn) =>
        {
            (ranks_from_rings(rules, rings)?, [side, white, black].join(" "))
        }
        [ranks, ref rest @ ..] => (ranks.to_ascii_uppercase(), rest.join(" ")),
        [] => return Err(MalformedPosition::Parts),
    };
    Setup::parse(rules, &[ranks, rest].join(" "))
}

fn ranks_from_rings(rules: Rules, rings: &str) -> Result<String, MalformedPosition> {
    let points = ring_points(rules.board()).ok_or(MalformedPosition::Parts)?;
    if !rings.split('/').map(str::len).eq(RINGS.map(|ring| ring.len())) {
        return Err(MalformedPosition::Parts);
    }
    let mut setup = Position::start(rules).setup();
    for (point, stone) in points.into_iter().zip(rings.chars().filter(|&c| c != '/')) {
        match stone {
            'o' => setup.stones.white |= point.set(),
            '@' => setup.stones.black |= point.set(),
            'x' => setup.memory.set_closed(setup.memory.closed() | point.set()),
            '*' => {}
            _ => return Err(MalformedPosition::Stone(stone)),
        }
    }
    let mut text = setup.to_string();
    text.truncate(text.find(' ').unwrap_or(0));
    Ok(text)
}

/// The points in Sanmill's order, if Sanmill has this board.
fn ring_points(board: &Board) -> Option<Vec<Point>> {
    RINGS.as_flattened().iter().map(|name| board.point(name)).collect()
}

/// Sanmill's notation on the boards that it has. Ours on the others, and for a position that
/// remembers more than closed points.
pub fn write(position: &Position, counters: Counters) -> String {
    let (closed, mut rest) = (position.memory().closed(), *position.memory());
    rest.set_closed(Memory::EMPTY.closed());
    let points = ring_points(position.board()).filter(|_| rest == Memory::EMPTY);
    let Some(points) = points else { return position.to_string() };
    let stone = |point: &Point| match position.owner(*point) {
        Some(Side::White) => 'O',
        Some(Side::Black) => '@',
        None if closed.contains(*point) => 'X',
        None => '*',
    };
    let rings: Vec<String> = points.chunks(8).map(|r| r.iter().map(stone).collect()).collect();
    let side = if position.side_to_move() == Side::White { 'w' } else { 'b' };
    let phase_and_action = if position.own_hand() > 0 { "p p" } else { "m s" };
    let [white, black] =
        Side::BOTH.map(|side| format!("{} {}", position.stones(side).len(), position.hand(side)));
    let Counters { move_number, quiet_turns } = counters;
    // No capture is owed, and no mill is remembered.
    format!(
        "{} {side} {phase_and_action} {white} {black} 0 0 0 0 0 0 0 {quiet_turns} {move_number}",
        rings.join("/")
    )
}
