//! The solver states the rules again, over truth tables. Here its values are held against `rules`.

use std::path::Path;

use cli::solving::Solution;
use proptest::prelude::*;
use rules::{Point, Position, Variant};

use crate::{folder, morris, solved_six, solved_smallest_endings};

/// Any position of a solution, legal or not: shuffled points, and each side's stones and hand.
fn any_position(solution: &Solution) -> impl Strategy<Value = Position> + use<> {
    let scope = solution.scope();
    let (variant, most) = (scope.variant, scope.stones);
    let points: Vec<Point> = variant.board().points().iter().collect();
    let side = (0..=if scope.is_whole() { most } else { 0 })
        .prop_flat_map(move |hand| (Just(hand), scope.counts(hand)));
    (Just(points).prop_shuffle(), [side.clone(), side]).prop_filter_map(
        "impossible",
        move |(points, sides)| {
            let mut points = points.into_iter();
            let stones = sides.map(|(_, count)| points.by_ref().take(count as usize).collect());
            Position::from_mover(variant, stones, sides.map(|(hand, _)| hand)).ok()
        },
    )
}

#[test]
fn each_solved_value_follows_by_the_rules_from_those_a_turn_later() {
    for variant in Variant::ALL {
        let solved = |limit: &[&str]| {
            let path = folder(&format!("restated-{variant}"));
            let solve = ["solve", "--variant", variant.id(), "--solution", &path, "--check", "0"];
            morris(&[&solve, limit].concat());
            path
        };
        // Four stones a side take a minute. Two such games have both boards, with flying and without.
        let path = match variant {
            Variant::Six => solved_six().to_owned(),
            Variant::Nine => solved_smallest_endings().0.clone(),
            Variant::TwelveNoFlying => solved(&["--max-stones", "4"]),
            Variant::Three | Variant::ThreeDiagonals => solved(&[]),
            _ => solved(&["--max-stones", "3"]),
        };
        let solution = Solution::open(Path::new(&path)).unwrap();
        proptest!(ProptestConfig::with_cases(2000), |(position in any_position(&solution))| {
            let by_turn = position.turns().into_iter().map(|turn| solution.value(&position.after(turn)).unwrap().before_turn());
            let by_rules = position.final_value().or(by_turn.max_by_key(|value| value.preference()));
            prop_assert_eq!(solution.value(&position).ok(), by_rules, "{} {}", variant, position);
        });
    }
}
