//! The search by itself, without data.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use engine::*;
use rules::*;

use crate::common::{play, position, random_game};
use crate::{NINE_VALUES, SMALL_VALUES, by_itself, choose_unaided, valued};

fn best_line(game: &Game, nodes: u64) -> Line {
    Engine::new().search(game, Limits::nodes(nodes), &mut |_| ()).lines.remove(0)
}

fn references() -> Vec<(Position, Value)> {
    [valued(SMALL_VALUES), valued(NINE_VALUES)].concat()
}

#[test]
fn a_proved_score_agrees_with_the_reference_and_short_results_are_proved() {
    let mut proved = 0;
    // The small budgets cut searches off in the middle of many different depths.
    let with_budgets = |case| [40, 150, 600, 2_500, 8_000, 30_000].map(|nodes| (case, nodes));
    for ((position, value), nodes) in references().into_iter().flat_map(with_budgets) {
        let score = best_line(&by_itself(position), nodes).score;
        let is_short = nodes == 30_000 && value.distance().is_some_and(|turns| turns <= 3);
        assert!(score.is_proved() || !is_short, "{position}: {value}, but {score:?}");
        if score.is_proved() {
            assert_eq!(score.verdict(), Some(value.verdict()), "{position}");
            assert!(score.turns_to_end() >= value.distance(), "{position}: {score:?}");
            proved += 1;
        }
    }
    assert!(proved > 100, "{proved}");
}

#[test]
fn the_complete_search_finds_exactly_the_short_wins_and_losses() {
    let mut wins = 0;
    for (position, value) in references() {
        let turns = if position.variant() == Variant::Nine { 3 } else { 5 };
        let short =
            |verdict| value.distance().filter(|&n| n <= turns && value.verdict() == verdict);
        let win = forced_win(&position, turns);
        assert_eq!(win.map(|win| win.turns), short(Verdict::Win), "{position}");
        assert_eq!(wins_within(&position, turns), win.is_some());
        assert_eq!(loses_within(&position, turns), short(Verdict::Loss).is_some(), "{position}");
        wins += usize::from(win.is_some());
    }
    assert!(wins > 20, "{wins}");
}

#[test]
fn analysis_gives_every_turn_a_legal_line_with_the_best_first() {
    for (seed, variant) in (0..48).zip(Variant::ALL.into_iter().cycle()) {
        let game = by_itself(random_game(variant, seed, seed as usize).position());
        let analysis = Engine::new().analyse(&game, Limits::nodes(10_000), &mut |_| ());
        let mut turns: Vec<Turn> = analysis.lines.iter().map(|line| line.turn).collect();
        let mut legal = game.position().turns().to_vec();
        turns.sort();
        legal.sort();
        assert_eq!(turns, legal);
        assert!(analysis.lines.is_sorted_by_key(|line| -line.score.preference()));
        for line in &analysis.lines {
            let first = game.position().after(line.turn);
            line.continuation.iter().try_fold(first, |at, &turn| at.play(turn)).unwrap();
        }
    }
}

/// White is far ahead and can shuffle a7-d7 while Black shuffles g1-d1.
const AHEAD: &str = "W../.WW/W.W/.W..W./B../B.B/..B w 0 0";

#[test]
fn the_side_behind_takes_a_repetition_and_the_side_ahead_avoids_it() {
    let mut game = Game::from_position(position("nine-noflying", AHEAD), MoveLimit::Off);
    play(&mut game, "a7-d7 g1-d1 d7-a7 d1-g1 a7-d7 g1-d1 d7-a7");
    let line = best_line(&game, 20_000);
    assert!(game.draws_by_repetition(line.turn), "{line:?}");

    let mut game = by_itself(position("nine-noflying", &AHEAD.replace(" w ", " b ")));
    play(&mut game, "g1-d1 a7-d7 d1-g1 d7-a7 g1-d1 a7-d7 d1-g1");
    let repeating = game.position().parse_turn("d7-a7").unwrap();
    let line = Engine::new().score_turn(&game, repeating, Limits::depth(3)).unwrap();
    assert_eq!(line.score, Score::Estimate(0));
    assert!(best_line(&game, 20_000).score.preference() > 200);
}

#[test]
fn the_move_limit_is_seen_coming() {
    let start = position("nine-noflying", "W.W/.W./W.W/.W..../.../B.B/B.B w 0 0");
    let games = (0..).map(|seed| {
        let (mut game, mut random) =
            (Game::from_position(start, MoveLimit::Twenty), fastrand::Rng::with_seed(seed));
        while game.outcome().is_none() && game.quiet_turns() < 39 {
            let quiet = game.position().turns().into_iter().filter(|turn| !turn.has_capture());
            let Some(turn) = random.choice(quiet.collect::<Vec<_>>()) else { break };
            game.play(turn).unwrap();
        }
        game
    });
    let can_capture = |game: &Game| game.position().turns().iter().any(|t| t.has_capture());
    for game in games.filter(|game| game.outcome().is_none() && !can_capture(game)).take(3) {
        assert_eq!(best_line(&game, 5_000).score, Score::Estimate(0));
        assert_ne!(best_line(&by_itself(game.position()), 5_000).score, Score::Estimate(0));
    }
}

#[test]
fn limits_are_kept_and_a_stopped_search_still_answers() {
    let game = random_game(Variant::Nine, 1, 8);
    let search = |limits| Engine::new().search(&game, limits, &mut |_| ());
    assert!((50_000..50_100).contains(&search(Limits::nodes(50_000)).nodes));
    assert_eq!(search(Limits::depth(5)).depth, 5);
    let stopped = Limits { stop: Some(Arc::new(AtomicBool::new(true))), ..Limits::default() };
    for limits in [stopped, Limits::nodes(0), Limits::depth(0), Limits::time(Default::default())] {
        let analysis = search(limits);
        assert_eq!((analysis.depth, analysis.lines.len()), (1, 1));
    }
}

#[test]
fn a_finished_game_has_no_turn() {
    let game = by_itself(position("three", "WWW/BB./... b 0 1"));
    let (mut engine, limits) = (Engine::new(), Limits::depth(3));
    assert_eq!(engine.choose(&game, (Level::Unbeatable, 0), limits.clone(), &mut |_| ()), None);
    assert!(engine.analyse(&game, limits, &mut |_| ()).lines.is_empty());
}

#[test]
fn one_variant_leaves_no_trace_in_the_search_of_another() {
    let mut engine = Engine::new();
    for variant in ["nine", "twelve", "nine-noflying"] {
        let game = by_itself(position(variant, "W../W../.../B...../.B./..B/W.W b 0 0"));
        let fresh = choose_unaided(&mut Engine::new(), &game, Level::Max, 0, 20_000);
        assert_eq!(choose_unaided(&mut engine, &game, Level::Max, 0, 20_000), fresh);
    }
}

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn only_the_root_allocates() {
    let (game, before) = (random_game(Variant::Nine, 2, 6), ALLOCATIONS.get());
    let analysis = Engine::new().search(&game, Limits::nodes(500_000), &mut |_| ());
    let allocations = ALLOCATIONS.get() - before;
    assert!(analysis.nodes >= 500_000 && allocations < 500, "{allocations}");
}
