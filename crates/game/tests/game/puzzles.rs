//! A player's way through the puzzles.

use std::rc::Rc;

use engine::coach::{Difficulty, Puzzle, PuzzleSet};
use game::puzzles::{Attempt, Help, Library, Progress, Stage};
use game::storage::Store;
use rules::{Phase, Variant};

use crate::Memory;

const FILE: &str = include_str!("../../../../static/data/puzzles.tsv");
const PROGRESS_KEY: &str = "dokuz-tas:puzzles";

fn shipped() -> PuzzleSet {
    PuzzleSet::read(FILE).unwrap()
}

#[test]
fn following_the_hints_solves_every_puzzle_in_its_number_of_turns() {
    for puzzle in shipped().all() {
        assert!(puzzle.lines.iter().all(|line| line[0] == puzzle.lines[0][0]));
        let mut attempt = Attempt::new(puzzle.clone(), true);
        while attempt.stage == Stage::Solving {
            let advice = puzzle.advice(&attempt.played).unwrap();
            attempt.play(advice.line.turn);
            assert!(!advice.ideas.is_empty() && attempt.is_unaided);
            attempt.go_on();
        }
        assert_eq!(attempt.played.len(), puzzle.value.distance().map_or(1, usize::from));
        assert_eq!(attempt.shown().0.outcome().is_some(), !puzzle.is_save(), "{}", puzzle.number);
    }
}

#[test]
fn a_wrong_turn_is_shown_and_taken_back_and_help_comes_in_two_steps() {
    let puzzle = shipped().all()[0].clone();
    let wrong = puzzle.position.turns().into_iter().find(|&t| t != puzzle.lines[0][0]).unwrap();
    let mut attempt = Attempt::new(puzzle.clone(), true);
    attempt.play(wrong);
    assert_eq!((attempt.shown().0, attempt.is_unaided), (puzzle.position.after(wrong), false));
    attempt.ask_for_help();
    assert_eq!((attempt.shown().0, attempt.help), (puzzle.position, Help::Idea));
    attempt.ask_for_help();
    assert_eq!(attempt.help, Help::Turn);
    attempt.play(puzzle.lines[0][0]);
    assert_eq!((attempt.stage, attempt.help), (Stage::Answering(puzzle.lines[0][1]), Help::None));
}

fn library(today: u32) -> Library {
    Library::new(Rc::new(shipped()), Variant::Nine, Progress::default(), today)
}

#[test]
fn the_puzzles_are_of_the_game_that_is_played_or_of_the_nearest_that_has_some() {
    use Variant::*;
    let puzzles = Rc::new(shipped());
    let variant_of = |number| puzzles.get(number).unwrap().position.variant();
    for (played, served) in [
        (NineNoFlying, NineNoFlying),
        (Twelve, Twelve),
        (TwelveNoFlying, Twelve),
        (Lasker, Nine),
        (Six, Nine),
    ] {
        let library = Library::new(puzzles.clone(), played, Progress::default(), 20_000);
        let by_difficulty = Difficulty::ALL.map(|difficulty| library.next(difficulty, u16::MAX));
        for number in by_difficulty.into_iter().chain([library.daily(), library.fitting(0)]) {
            assert_eq!(variant_of(number.unwrap()), served, "{played}");
        }
    }
}

#[test]
fn a_puzzle_of_another_game_is_followed_by_more_of_that_game_and_its_daily_one_counts() {
    let mut library = Library { phase: Some(Phase::Flying), ..library(20_000) };
    let daily = library.puzzles.daily(Variant::NineNoFlying, 20_000).unwrap().clone();
    library.follow(daily.number);
    let next = library.puzzles.get(library.next_after(&daily)).unwrap();
    assert!(next.number != daily.number && next.position.variant() == Variant::NineNoFlying);
    library.record(daily.number, 20_000);
    assert!(library.progress.has_solved_on(20_000));
}

#[test]
fn a_link_names_a_puzzle_or_is_handed_back() {
    let library = library(20_000);
    assert_eq!(library.look_up("12"), Ok(12));
    assert_eq!(library.look_up("daily").ok(), library.daily());
    for link in ["", "0", "-1", "9999", "70000", "<b>"] {
        assert_eq!(library.look_up(link), Err(link.to_owned()));
    }
}

#[test]
fn the_next_puzzle_is_unsolved_and_of_the_wanted_phase() {
    let mut library = library(0);
    let puzzles = library.puzzles.clone();
    [1, 2, 4].into_iter().for_each(|number| library.progress.record(number, None));
    assert_eq!([0, 2].map(|solved| library.next_after(&puzzles.all()[solved])), [3, 5]);
    assert_eq!(library.tally(Difficulty::Easy).0, 3);
    let easy = puzzles.all().iter().filter(|puzzle| puzzle.difficulty == Difficulty::Easy);
    easy.for_each(|puzzle| library.progress.record(puzzle.number, None));
    library.phase = Some(Phase::Flying);
    let next = puzzles.get(library.next_after(&puzzles.all()[0])).unwrap();
    assert_eq!(
        (next.difficulty, Puzzle::phase_of(&next.position)),
        (Difficulty::Medium, Phase::Flying)
    );
}

#[test]
fn progress_of_version_1_is_read_and_two_tabs_lose_nothing() {
    let store = Memory::default();
    store.set(PROGRESS_KEY, r#"{"version":1,"solved":[3,40],"days":[97,99,100]}"#).unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Progress::load(&store));
    assert!(first.is_solved(40) && !first.is_solved(4));
    assert_eq!([100, 101, 102].map(|today| first.streak(today)), [2, 2, 0]);
    first.record(4, Some(101));
    first.save(&store).unwrap();
    second.record(5, None);
    second.save(&store).unwrap();
    let stored = r#"{"version":1,"solved":[3,4,5,40],"days":[97,99,100,101]}"#;
    assert_eq!(store.get(PROGRESS_KEY).unwrap(), stored);
}

#[test]
fn unreadable_progress_is_set_aside() {
    let nested = format!(r#"{{"version":1,"other":{}"#, "[".repeat(1_000_000));
    for old in ["{", r#"{"version":2,"solved":[3],"days":[]}"#, &nested] {
        let store = Memory::default();
        store.set(PROGRESS_KEY, old).unwrap();
        let mut progress = Progress::load(&store);
        assert_eq!(progress, Progress::default());
        progress.record(1, None);
        progress.save(&store).unwrap();
        assert!(Progress::load(&store).is_solved(1));
        assert!(store.values.borrow().values().any(|value| value == old));
    }
}

fn counted_in_utc(days: &str, is_ahead_of_utc: bool) -> (Memory, Progress) {
    let store = Memory::default();
    store.set(PROGRESS_KEY, &format!(r#"{{"version":1,"solved":[],"days":[{days}]}}"#)).unwrap();
    let mut progress = Progress::load(&store);
    progress.count_days_locally(is_ahead_of_utc);
    (store, progress)
}

#[test]
fn a_streak_counted_in_utc_stays_whole_in_the_east_and_is_spared_only_once() {
    // Solved on the local mornings of days 100 and 101.
    let (store, mut progress) = counted_in_utc("99,100", true);
    assert_eq!([101, 102, 103].map(|today| progress.streak(today)), [2, 2, 0]);
    progress.record(1, Some(102));
    progress.save(&store).unwrap();
    let mut later = Progress::load(&store);
    later.count_days_locally(true);
    assert_eq!([102, 103, 104].map(|today| later.streak(today)), [3, 3, 0]);
}

#[test]
fn a_streak_counted_in_utc_stays_whole_in_the_west() {
    // Solved on the local evenings of days 98 and 99.
    let (_, progress) = counted_in_utc("99,100", false);
    assert_eq!([99, 100, 101, 102].map(|today| progress.streak(today)), [2, 2, 2, 0]);
}

#[test]
fn a_new_players_missed_day_breaks_the_streak() {
    let (_, mut progress) = counted_in_utc("", true);
    progress.record(1, Some(100));
    progress.count_days_locally(true);
    assert_eq!([101, 102].map(|today| progress.streak(today)), [1, 0]);
}

#[test]
fn a_daily_puzzle_counts_past_midnight_but_no_later() {
    let number = library(100).daily().unwrap();
    for (opened, today, counts) in
        [(100, 100, true), (100, 101, true), (99, 100, true), (101, 101, false), (100, 102, false)]
    {
        let mut library = library(today);
        library.record(number, opened);
        assert!(library.progress.is_solved(number));
        assert_eq!(library.progress.has_solved_on(100), counts, "{opened} to {today}");
    }
}
