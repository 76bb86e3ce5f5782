//! The levels as opponents.

use std::collections::HashSet;

use engine::*;
use rules::*;

use crate::common::{play, position, random_game};
use crate::{by_itself, choose, choose_unaided, supply};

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

#[test]
fn a_rating_is_written_with_an_r_and_stands_among_the_named_levels() {
    assert_eq!("r1350".parse(), Ok(Level::Rated(1350)));
    assert_eq!(Level::Rated(300).to_string(), "r300");
    for text in ["r299", "r2401", "r", "r-5", "1350", "r99999999"] {
        assert!(text.parse::<Level>().unwrap_err().to_string().contains("r300 to r2400"));
    }
    assert!(
        [Level::Rated(300), Level::One, Level::Four, Level::Rated(1350), Level::Five].is_sorted()
    );
    assert!([Level::Rated(2400), Level::Eight, Level::Max, Level::Unbeatable].is_sorted());
}

#[test]
fn a_mill_far_from_the_last_turn_is_overlooked_more_often() {
    // Both games reach one position, in which Black threatens g7.
    let blocks = |turns| {
        let (mut game, mut engine) = (Game::new(Variant::Nine), Engine::new());
        play(&mut game, turns);
        let turn = |seed| choose_unaided(&mut engine, &game, Level::Rated(850), seed, 5_000).turn;
        (0..200).map(turn).filter(|turn| game.rules().board().name(turn.to) == "g7").count()
    };
    let (near, far) = (blocks("d5 f2 b4 a7 g1 d7"), blocks("d5 a7 b4 d7 g1 f2"));
    assert!(near > 150 && far + 50 < near, "{near} and {far}");
}

#[test]
fn a_strong_rating_finishes_six_against_four_by_the_shortest_way() {
    let (mut engine, level) = (Engine::new(), Level::Rated(1500));
    let mut game = by_itself(position("nine", "WW./.W./..B/.W...B/B../W.W/..B w 0 0"));
    supply(&mut engine, &game.position());
    let Some(Value::Win(Some(shortest))) = engine.probe(&game.position()) else { panic!() };
    for level in [level, Level::Eight].into_iter().cycle().take(shortest.into()) {
        game.play(choose(&mut engine, &game, level, 1, 5_000).turn).unwrap();
    }
    assert!(shortest > 5 && game.outcome().is_some_and(|end| end.winner == Some(Side::White)));
}

#[test]
fn the_pace_is_quick_for_a_block_and_slow_where_first_sight_deceives() {
    assert_eq!(Pace::of(position("nine", "BB./.../..W/....../W../.../... w 7 7")), Pace::Obvious);
    assert_eq!(Pace::of(Position::start(Variant::Nine)), Pace::Usual);
    let games = (0..10).map(|seed| random_game(Variant::Nine, seed, 30));
    let paces = Vec::from_iter(games.flat_map(|game| game.positions().to_vec()).map(Pace::of));
    let hard = paces.iter().filter(|&&pace| pace == Pace::Hard).count();
    assert!((paces.len() / 20..paces.len() / 2).contains(&hard), "{hard} of {}", paces.len());
}
