//! Puzzles that are won in one turn, for beginners. The rules alone can judge them.

use std::collections::HashSet;

use engine::coach::{Difficulty, Puzzle};
use rules::{Position, Symmetries, Value, Variant};

use super::FEWEST_CHOICES;

const WANTED: u32 = 60;
/// With diagonals, few games end in a block.
const MOST_GAMES: usize = 2_000_000;
const LONGEST_GAME: usize = 120;
/// More would hide the point from a child.
const MOST_STONES: u32 = 13;

/// Those with the fewest stones come first.
pub fn find(variant: Variant, seed: u64, thinning: u32) -> Vec<Puzzle> {
    let (mut random, mut seen) = (fastrand::Rng::with_seed(seed), HashSet::new());
    let found = (0..MOST_GAMES).filter_map(|_| in_a_random_game(variant, &mut random));
    let is_new = |puzzle: &Puzzle| {
        let (image, _) = Symmetries::of(variant).canonical(&puzzle.position);
        seen.insert((image.own(), image.other()))
    };
    let mut found = Vec::from_iter(found.filter(is_new).take(WANTED.div_ceil(thinning) as usize));
    found.sort_by_key(|puzzle| stones(&puzzle.position));
    found
}

fn in_a_random_game(variant: Variant, random: &mut fastrand::Rng) -> Option<Puzzle> {
    let mut position = Position::start(variant);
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
