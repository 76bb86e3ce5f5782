//! The arrangement in the editor, and the edits to it.

use game::Player;
use rules::{BySide, Memory, Point, Position, Rules, Setup, Side};

/// What a tap puts on a point.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    Stone(Side),
    Closed,
    Eraser,
}

/// A brush empties a point that has its own mark.
pub fn paint(setup: &mut Setup, point: Point, brush: Brush) {
    let (stones, closed, only) = (setup.stones, setup.memory.closed(), point.set());
    setup.stones = BySide::from_fn(|side| stones[side] - only);
    setup.memory.set_closed(closed - only);
    match brush {
        Brush::Stone(side) if !stones[side].contains(point) => {
            setup.stones[side] |= only;
            make_room(setup, side);
        }
        Brush::Closed => setup.memory.set_closed(closed ^ only),
        Brush::Stone(_) | Brush::Eraser => {}
    }
    setup.forget_what_cannot_hold();
}

/// Keeps the stones if the new game's board has the same points.
pub fn change_rules(setup: &mut Setup, rules: Rules) {
    let is_empty = (setup.stones.white | setup.stones.black).is_empty();
    if is_empty || rules.board().points() != setup.rules.board().points() {
        *setup = Position::start(rules).setup();
        return;
    }
    if rules.board() != setup.rules.board() {
        setup.memory = Memory::EMPTY;
    }
    setup.rules = rules;
    for side in Side::BOTH {
        make_room(setup, side);
    }
    setup.forget_what_cannot_hold();
}

/// A stone that would be one too many comes out of the hand.
fn make_room(setup: &mut Setup, side: Side) {
    let room = setup.rules.stones().saturating_sub(setup.stones[side].len() as u8);
    setup.hands[side] = setup.hands[side].min(room);
}

/// As text, possible or not, for a reload to bring back.
pub fn write(setup: &Setup, opponent: Player) -> String {
    format!("{} {} {setup}", setup.rules, opponent.link_id())
}

pub fn read(text: &str) -> Option<(Setup, Player)> {
    let (rules, rest) = text.split_once(' ')?;
    let (opponent, setup) = rest.split_once(' ')?;
    Some((Setup::parse(rules.parse::<Rules>().ok()?, setup).ok()?, Player::from_link_id(opponent)?))
}
