//! The shipped puzzles, proved again by search, and a player's way through them.

use std::collections::HashSet;
use std::rc::Rc;

use engine::coach::{Difficulty, Judgement, Puzzle, PuzzleFileError, PuzzleSet};
use engine::tables::Tables;
use engine::{loses_within, wins_within};
use game::play::store::Store;
use game::puzzles::{Attempt, Help, Progress, Shelf, Stage};
use rules::{Phase, Position, Symmetries, Turn, Value};

use crate::common::Memory;

const FILE: &str = include_str!("../../static/data/puzzles.tsv");
const PROGRESS_KEY: &str = "dokuz-tas:puzzles";

fn shipped() -> PuzzleSet {
    PuzzleSet::read(FILE).unwrap()
}

fn count(holds: impl Fn(&Puzzle) -> bool) -> usize {
    shipped().all().iter().filter(|puzzle| holds(puzzle)).count()
}

#[test]
fn there_are_puzzles_of_every_kind_and_no_two_alike() {
    let puzzles = shipped();
    assert!(puzzles.all().len() >= 1000);
    assert!(puzzles.all().is_sorted_by_key(|puzzle| (puzzle.is_one_mover(), puzzle.difficulty)));
    assert!(count(Puzzle::is_one_mover) >= 50);
    assert!(count(|puzzle| puzzle.value == Value::Win(Some(3))) >= 100);
    assert!(count(|puzzle| matches!(puzzle.value, Value::Win(Some(3 | 5)))) >= 300);
    for phase in [Phase::Placing, Phase::Moving, Phase::Flying] {
        for is_save in [false, true] {
            assert!(
                count(|p| (Puzzle::phase_of(&p.position), p.is_save()) == (phase, is_save)) >= 40
            );
        }
    }
    let key = |puzzle: &Puzzle| {
        let (image, _) = Symmetries::of(puzzle.position.variant()).canonical(&puzzle.position);
        (image.own(), image.other(), image.own_hand(), image.other_hand())
    };
    assert_eq!(puzzles.all().iter().map(key).collect::<HashSet<_>>().len(), puzzles.all().len());
}

#[test]
fn the_released_puzzles_keep_their_numbers_and_their_days() {
    let released = PuzzleSet::new(shipped().all()[..1115].to_vec());
    assert!(released.write().starts_with("dokuz-tas puzzles\t1\te08eac66\n"));
    let puzzles = shipped();
    assert!((20_000..21_000).all(|day| puzzles.daily(day) == released.daily(day)));
}

/// The puzzle accepts just the turns that win in `turns`, and answers each with a longest defence.
fn prove(puzzle: &Puzzle, played: &[Turn], turns: u16) {
    let (position, number) = (puzzle.position_after(played), puzzle.number);
    assert!(turns == 1 || !wins_within(&position, turns - 2), "puzzle {number} has a shorter win");
    let mut right = 0;
    for turn in position.turns() {
        let judgement = puzzle.judge(played, turn);
        let wins = loses_within(&position.after(turn), turns - 1);
        assert_eq!(judgement != Judgement::Wrong, wins, "puzzle {number}, {turn:?} in {position}");
        assert_eq!(judgement == Judgement::Solved, wins && turns == 1, "puzzle {number}");
        if let Judgement::Answered(answer) = judgement {
            prove(puzzle, &[played, &[turn, answer]].concat(), turns - 2);
        }
        right += usize::from(wins);
    }
    assert!(right == 1 || right > 1 && !played.is_empty(), "puzzle {number} has {right} solutions");
}

#[test]
fn the_short_wins_are_proved_by_search() {
    for puzzle in shipped().all() {
        match (puzzle.value, Puzzle::phase_of(&puzzle.position)) {
            (Value::Win(Some(turns @ ..=5)), _) | (Value::Win(Some(turns @ 7)), Phase::Moving) => {
                prove(puzzle, &[], turns);
            }
            _ => {}
        }
    }
}

#[test]
fn the_short_saves_are_proved_by_search() {
    let is_lost = |position: &Position, turn| wins_within(&position.after(turn), 5);
    let mut proved = 0;
    for puzzle in shipped().all().iter().filter(|puzzle| puzzle.is_save()) {
        let (position, save) = (&puzzle.position, puzzle.lines[0][0]);
        assert!(!is_lost(position, save), "puzzle {}", puzzle.number);
        let turns = position.turns();
        assert!(turns.iter().all(|&t| (puzzle.judge(&[], t) == Judgement::Solved) == (t == save)));
        proved += usize::from(turns.iter().all(|&turn| turn == save || is_lost(position, turn)));
    }
    assert!(proved >= 20, "{proved}");
}

#[test]
fn the_shipped_tables_agree_with_the_puzzles_that_they_reach() {
    let (puzzles, mut tables, mut checked) = (shipped(), Tables::default(), 0);
    let is_small = |p: &Position| {
        p.own_hand() + p.other_hand() == 0 && p.own_total().max(p.other_total()) <= 6
    };
    for puzzle in puzzles.all().iter().filter(|puzzle| is_small(&puzzle.position)) {
        for file in tables.wanted(&puzzle.position) {
            let path = format!("{}/static/data/{}", env!("CARGO_MANIFEST_DIR"), file.path());
            tables.supply(&file, &std::fs::read(path).unwrap()).unwrap();
        }
        let mut keeping = puzzle.position.turns();
        keeping.retain(|turn| {
            tables.probe(&puzzle.position.after(*turn)).unwrap().before_turn() == puzzle.value
        });
        assert_eq!(tables.probe(&puzzle.position), Some(puzzle.value), "puzzle {}", puzzle.number);
        assert_eq!(keeping[..], puzzle.lines[0][..1], "puzzle {}", puzzle.number);
        checked += 1;
    }
    assert!(checked >= 100, "{checked}");
}

#[test]
fn following_the_hints_solves_every_puzzle_in_its_number_of_turns() {
    for puzzle in shipped().all() {
        assert!(puzzle.lines.iter().all(|line| line[0] == puzzle.lines[0][0]));
        let mut attempt = Attempt::new(puzzle.clone());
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
    let mut attempt = Attempt::new(puzzle.clone());
    attempt.play(wrong);
    assert_eq!((attempt.shown().0, attempt.is_unaided), (puzzle.position.after(wrong), false));
    attempt.ask_for_help();
    assert_eq!((attempt.shown().0, attempt.help), (puzzle.position, Help::Idea));
    attempt.ask_for_help();
    assert_eq!(attempt.help, Help::Turn);
    attempt.play(puzzle.lines[0][0]);
    assert_eq!((attempt.stage, attempt.help), (Stage::Answering(puzzle.lines[0][1]), Help::None));
}

#[test]
fn a_damaged_file_is_refused() {
    assert_eq!(shipped().write(), FILE.replace('\r', ""));
    let last_row = FILE.trim_end().rfind('\n').unwrap();
    for text in ["", "<!doctype html>", &FILE[..last_row], &FILE.replacen("win 3", "win 5", 1)] {
        assert_eq!(PuzzleSet::read(text), Err(PuzzleFileError::Damaged));
    }
    let later = FILE.replacen("\t1\t", "\t2\t", 1);
    assert_eq!(PuzzleSet::read(&later), Err(PuzzleFileError::OtherVersion));
}

fn shelf(today: u32) -> Shelf {
    Shelf { puzzles: Rc::new(shipped()), progress: Progress::default(), phase: None, today }
}

#[test]
fn a_link_names_a_puzzle_or_is_handed_back() {
    let shelf = shelf(20_000);
    assert_eq!(shelf.look_up("12"), Ok(12));
    assert_eq!(shelf.look_up("daily").ok(), shelf.daily());
    for link in ["", "0", "-1", "9999", "70000", "<b>"] {
        assert_eq!(shelf.look_up(link), Err(link.to_owned()));
    }
}

#[test]
fn the_daily_puzzle_does_not_repeat_within_two_years() {
    let puzzles = shipped();
    let numbers: HashSet<u16> =
        (20_000..20_730).map(|d| puzzles.daily(d).unwrap().number).collect();
    assert_eq!(numbers.len(), 730);
}

#[test]
fn the_next_puzzle_is_unsolved_and_of_the_wanted_phase() {
    let mut shelf = shelf(0);
    let puzzles = shelf.puzzles.clone();
    [1, 2, 4].into_iter().for_each(|number| shelf.progress.record(number, None));
    assert_eq!((shelf.first_open(), shelf.next_after(&puzzles.all()[2])), (Some(3), 5));
    assert_eq!(shelf.tally(Difficulty::Easy).0, 3);
    let easy = puzzles.all().iter().filter(|puzzle| puzzle.difficulty == Difficulty::Easy);
    easy.for_each(|puzzle| shelf.progress.record(puzzle.number, None));
    shelf.phase = Some(Phase::Flying);
    let next = puzzles.get(shelf.next_after(&puzzles.all()[0])).unwrap();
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
    for old in ["{", r#"{"version":2,"solved":[3],"days":[]}"#] {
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
    let number = shelf(100).daily().unwrap();
    for (opened, today, counts) in
        [(100, 100, true), (100, 101, true), (99, 100, true), (101, 101, false), (100, 102, false)]
    {
        let mut shelf = shelf(today);
        shelf.record(number, opened);
        assert!(shelf.progress.is_solved(number));
        assert_eq!(shelf.progress.has_solved_on(100), counts, "{opened} to {today}");
    }
}
