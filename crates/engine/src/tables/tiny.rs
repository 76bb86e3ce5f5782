//! Three Men's Morris is small enough to solve on the spot.

use std::sync::OnceLock;

use rules::{Position, Value, Variant};

use super::index::subsets;

pub fn covers(variant: Variant) -> bool {
    matches!(variant, Variant::Three | Variant::ThreeDiagonals)
}

pub fn value(position: &Position) -> Option<Value> {
    static SOLVED: [OnceLock<Solved>; Variant::ALL.len()] =
        [const { OnceLock::new() }; Variant::ALL.len()];
    let variant = position.variant();
    SOLVED[variant as usize].get_or_init(|| Solved::new(variant)).value(position)
}

/// The same for both colours.
fn key(position: &Position) -> u32 {
    let hands = u32::from(position.own_hand()) << 2 | u32::from(position.other_hand());
    (position.own().bits() << 9 | position.other().bits()) << 4 | hands
}

struct Solved {
    keys: Vec<u32>,
    values: Vec<Value>,
}

impl Solved {
    fn new(variant: Variant) -> Self {
        let positions = positions(variant);
        let values = positions.iter().map(|p| p.final_value().unwrap_or(Value::Draw)).collect();
        let mut solved = Self { keys: positions.iter().map(key).collect(), values };
        // After n rounds every value of distance n or less is right.
        loop {
            let values: Vec<Value> = positions.iter().map(|p| solved.best_turn(p)).collect();
            if values == solved.values {
                return solved;
            }
            solved.values = values;
        }
    }

    fn value(&self, position: &Position) -> Option<Value> {
        self.keys.binary_search(&key(position)).ok().map(|place| self.values[place])
    }

    fn best_turn(&self, position: &Position) -> Value {
        let values = position.turns().into_iter().filter_map(|t| self.value(&position.after(t)));
        let best = values.map(Value::before_turn).max_by_key(|value| value.preference());
        position.final_value().or(best).unwrap_or(Value::Draw)
    }
}

/// Every possible position, in the order of their keys.
fn positions(variant: Variant) -> Vec<Position> {
    let (points, stones) = (variant.board().points(), variant.rules().stones);
    let sets = |points| (0..=stones).flat_map(move |size| subsets(points, size.into()));
    let mut positions = Vec::new();
    for own in sets(points) {
        for other in sets(points - own) {
            let hands = (0..=stones).flat_map(|a| (0..=stones).map(move |b| [a, b]));
            positions.extend(hands.flat_map(|h| Position::from_mover(variant, [own, other], h)));
        }
    }
    positions.sort_by_cached_key(key);
    positions
}
