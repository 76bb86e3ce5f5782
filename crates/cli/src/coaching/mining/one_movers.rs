//! Puzzles that are won in one turn, for beginners. The rules alone can judge them.

use std::collections::HashSet;

use engine::coach::{Difficulty, Puzzle, PuzzleSet};
use rules::{Position, Symmetries, Value, Variant};

use super::FEWEST_CHOICES;

const WANTED: usize = 60;
const LONGEST_GAME: usize = 120;
/// More would hide the point from a child.
const MOST_STONES: u32 = 13;

/// The other puzzles under their numbers, and then these, those with the fewest stones first.
pub fn append(puzzles: &PuzzleSet, seed: u64) -> PuzzleSet {
    let (mut random, mut seen) = (fastrand::Rng::with_seed(seed), HashSet::new());
    let found = std::iter::repeat_with(|| in_a_random_game(&mut random)).flatten();
    let is_new = |puzzle: &Puzzle| {
        let (image, _) = Symmetries::of(Variant::Nine).canonical(&puzzle.position);
        seen.insert((image.own(), image.other()))
    };
    let mut found = Vec::from_iter(found.filter(is_new).take(WANTED));
    found.sort_by_key(|puzzle| stones(&puzzle.position));
    let others = puzzles.all().iter().filter(|puzzle| !puzzle.is_one_mover()).cloned();
    PuzzleSet::new(others.chain(found).collect())
}

fn in_a_random_game(random: &mut fastrand::Rng) -> Option<Puzzle> {
    let mut position = Position::start(Variant::Nine);
    for _ in 0..LONGEST_GAME {
        let turns = position.turns();
        let mut wins = turns.iter().filter(|&&turn| position.after(turn).outcome().is_some());
        if let (Some(&turn), None) = (wins.next(), wins.next())
            && turns.len() >= FEWEST_CHOICES
            && stones(&position) <= MOST_STONES
            && !turn.has_capture()
        {
            let (value, lines) = (Value::Win(Some(1)), vec![vec![turn]]);
            return Some(Puzzle {
                number: 0,
                difficulty: Difficulty::Easy,
                position,
                value,
                lines,
            });
        }
        position = position.after(random.choice(turns)?);
    }
    None
}

fn stones(position: &Position) -> u32 {
    position.own_total() + position.other_total()
}
