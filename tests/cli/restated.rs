//! The solver states the rules again, over truth tables. Here its values are held against `rules`.

use std::path::Path;

use cli::Solution;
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

/// The folder of a new solution, of the whole game or of its endings up to some stones a side.
fn solved(variant: Variant, most_stones: Option<&str>) -> String {
    let path = folder(&format!("restated-{variant}-{}", most_stones.unwrap_or("all")));
    let mut arguments =
        vec!["solve", "--variant", variant.id(), "--solution", &path, "--check", "0"];
    if let Some(stones) = most_stones {
        arguments.extend(["--max-stones", stones]);
    }
    morris(&arguments);
    path
}

fn assert_values_follow(path: &str) {
    let solution = Solution::open(Path::new(path)).unwrap();
    proptest!(ProptestConfig::with_cases(2000), |(position in any_position(&solution))| {
        let by_turn = position.turns().into_iter().map(|turn| solution.value(&position.after(turn)).unwrap().before_turn());
        let by_rules = position.final_value().or(by_turn.max_by_key(|value| value.preference()));
        prop_assert_eq!(solution.value(&position).ok(), by_rules, "{} {}", position.variant(), position);
    });
}

#[test]
fn each_solved_value_follows_by_the_rules_from_those_a_turn_later() {
    assert_values_follow(solved_six());
    assert_values_follow(&solved_smallest_endings().0);
    for variant in [Variant::Three, Variant::ThreeDiagonals] {
        assert_values_follow(&solved(variant, None));
    }
    for variant in [Variant::NineNoFlying, Variant::TwelveNoFlying] {
        assert_values_follow(&solved(variant, Some("3")));
    }
}

#[test]
#[ignore = "long"]
fn the_values_follow_in_the_endings_that_are_slow_to_solve() {
    // With those of `nine`, endings of four stones have both boards, with flying and without.
    for (variant, stones) in
        [(Variant::TwelveNoFlying, "4"), (Variant::Twelve, "3"), (Variant::Lasker, "3")]
    {
        assert_values_follow(&solved(variant, Some(stones)));
    }
}
