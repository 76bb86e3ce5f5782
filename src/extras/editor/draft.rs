//! The arrangement in the editor, and the edits to it.

use game::play::Player;
use rules::{BySide, Layout, Memory, Point, Rules, Side};

/// What a tap puts on a point.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    Stone(Side),
    Closed,
    Eraser,
}

/// A brush empties a point that has its own mark.
pub fn paint(layout: &mut Layout, point: Point, brush: Brush) {
    let (stones, closed, only) = (layout.setup.stones, layout.memory.closed(), point.set());
    layout.setup.stones = BySide::from_fn(|side| stones[side] - only);
    layout.memory.set_closed(closed - only);
    match brush {
        Brush::Stone(side) if !stones[side].contains(point) => {
            layout.setup.stones[side] |= only;
            make_room(layout, side);
        }
        Brush::Closed => layout.memory.set_closed(closed ^ only),
        Brush::Stone(_) | Brush::Eraser => {}
    }
    layout.forget_what_cannot_hold();
}

/// Keeps the stones if the new game's board has the same points.
pub fn change_rules(layout: &mut Layout, rules: Rules) {
    let is_empty = (layout.setup.stones.white | layout.setup.stones.black).is_empty();
    if is_empty || rules.board().points() != layout.rules().board().points() {
        *layout = rules.start().layout();
        return;
    }
    if rules.board() != layout.rules().board() {
        layout.memory = Memory::EMPTY;
    }
    (layout.setup.variant, layout.switches) = (rules.variant(), rules.switches());
    Side::BOTH.into_iter().for_each(|side| make_room(layout, side));
    layout.forget_what_cannot_hold();
}

/// A stone that would be one too many comes out of the hand.
fn make_room(layout: &mut Layout, side: Side) {
    let room = layout.rules().stones().saturating_sub(layout.setup.stones[side].len() as u8);
    layout.setup.hands[side] = layout.setup.hands[side].min(room);
}

/// As text, possible or not, for a reload to bring back.
pub fn write(layout: &Layout, opponent: Player) -> String {
    format!("{} {} {layout}", layout.rules(), opponent.id())
}

pub fn read(text: &str) -> Option<(Layout, Player)> {
    let (rules, rest) = text.split_once(' ')?;
    let (opponent, layout) = rest.split_once(' ')?;
    Some((Layout::parse(rules.parse().ok()?, layout).ok()?, Player::from_id(opponent)?))
}
