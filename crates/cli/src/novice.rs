//! A beginner, against whom levels are measured and the policy is trained.

use fastrand::Rng;
use rules::{Position, Turn};

/// Closes a mill if it can, and otherwise leaves the fewest ways to close one. Ties are random.
pub fn novice_turn(position: &Position, random: &mut Rng) -> Option<Turn> {
    let mut turns = position.turns();
    random.shuffle(&mut turns);
    let closes = |position: &Position, turn: &Turn| position.closes_fresh_mill(turn.from, turn.to);
    let ways_left = |&turn: &Turn| {
        let next = position.after(turn);
        let mut ways = next.turns();
        ways.retain(|reply| next.side_to_move() != position.side_to_move() && closes(&next, reply));
        ways.chunk_by(|a, b| (a.from, a.to) == (b.from, b.to)).count()
    };
    let mill = turns.iter().copied().find(|turn| closes(position, turn));
    mill.or_else(|| turns.iter().copied().min_by_key(ways_left))
}

#[cfg(test)]
mod tests {
    use super::*;
    use rules::Variant;

    #[test]
    fn the_novice_captures_first_and_blocks_second() {
        for (text, target) in [
            ("WW./BB./.../....../.../.../... w 7 7", "g7"),
            ("W../BB./.../....../.../.../..W w 7 7", "f6"),
        ] {
            let position = Position::parse(Variant::Nine, text).unwrap();
            for seed in 0..20 {
                let turn = novice_turn(&position, &mut Rng::with_seed(seed)).unwrap();
                assert_eq!(position.board().name(turn.to), target);
            }
        }
    }
}
