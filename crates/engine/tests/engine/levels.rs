//! The levels as opponents.

use std::collections::HashSet;

use engine::*;
use rules::*;

use crate::common::{position, random_game};
use crate::{by_itself, choose, choose_unaided};

#[test]
fn every_level_plays_every_variant_to_its_end_even_without_data() {
    let mut engine = Engine::new();
    for (variant, level) in Variant::ALL.into_iter().flat_map(|v| Level::ALL.map(|l| (v, l))) {
        let mut game = Game::new(variant);
        while game.outcome().is_none() {
            game.play(choose_unaided(&mut engine, &game, level, 5, 200).turn).unwrap();
        }
    }
}

#[test]
fn a_seed_gives_the_same_turn_whatever_was_searched_before() {
    let mut used = Engine::new();
    for (seed, level) in (0..24).zip(Level::ALL[..8].iter().copied().cycle()) {
        let game = random_game(Variant::Nine, seed, 5 + seed as usize / 2);
        choose_unaided(&mut used, &game, level, seed + 1, 9_000);
        let fresh = choose_unaided(&mut Engine::new(), &game, level, seed, 5_000);
        assert_eq!(choose_unaided(&mut used, &game, level, seed, 5_000), fresh);
    }
}

#[test]
fn a_hundred_seeds_give_ten_openings_that_are_not_mirror_images() {
    let (mut engine, symmetries) = (Engine::new(), Symmetries::of(Variant::Nine));
    for level in Level::ALL.into_iter().filter(|level| level.is_offered_in(Variant::Nine)) {
        let opening = |seed| {
            let mut game = Game::new(Variant::Nine);
            for _ in 0..4 {
                game.play(choose(&mut engine, &game, level, seed, 3_000).turn).unwrap();
            }
            symmetries.canonical(&game.position()).0
        };
        let openings: HashSet<Position> = (0..100).map(opening).collect();
        assert!(openings.len() >= 10, "level {level}: {}", openings.len());
    }
}

/// In how many of 100 seeds a level goes to `point`.
fn times_played(level: Level, text: &str, point: &str) -> usize {
    let (game, mut engine) = (by_itself(position("nine", text)), Engine::new());
    let turn = |seed| choose_unaided(&mut engine, &game, level, seed, 5_000).turn;
    (0..100).map(turn).filter(|turn| game.position().board().name(turn.to) == point).count()
}

#[test]
fn the_first_level_nearly_always_places_its_mills_and_often_misses_the_opponents() {
    let (own_mill, threat) =
        ("WW./.../..B/....../B../.../... w 7 7", "BB./.../..W/....../W../.../... w 7 7");
    assert!(times_played(Level::One, own_mill, "g7") >= 95);
    assert!((3..50).contains(&times_played(Level::One, threat, "g7")));
    assert!(times_played(Level::Three, threat, "g7") >= 65);
}

#[test]
fn the_lower_levels_want_no_data() {
    let knowledge = Knowledge::default();
    for level in [Level::One, Level::Two, Level::Three] {
        assert!(Variant::ALL.iter().all(|&variant| knowledge.lacking(variant, level).is_empty()));
    }
    assert!(!knowledge.lacking(Variant::Six, Level::Eight).is_empty());
}

#[test]
fn a_draw_is_taken_when_behind_and_declined_when_ahead_or_at_the_start() {
    let mut engine = Engine::new();
    for level in [Level::One, Level::Five, Level::Max] {
        for mover in ["w", "b"] {
            let text = format!("W../.WW/W.W/.W..W./B../B.B/..B {mover} 0 0");
            let game = by_itself(position("nine", &text));
            assert!(engine.accepts_draw(&game, level, Side::Black));
            assert!(!engine.accepts_draw(&game, level, Side::White));
        }
        for variant in [Variant::Nine, Variant::Three] {
            assert!(!engine.accepts_draw(&Game::new(variant), level, Side::Black));
        }
    }
}
