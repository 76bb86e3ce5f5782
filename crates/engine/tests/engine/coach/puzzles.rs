//! The shipped puzzles, proved again by search.

use std::collections::HashSet;

use engine::coach::{Difficulty, Judgement, Puzzle, PuzzleFileError, PuzzleSet};
use engine::tables::Tables;
use engine::{Solved, loses_within, wins_within};
use rules::{Phase, Position, Symmetries, Turn, Value, Variant};

use crate::supply_tables;

const FILE: &str = include_str!("../../../../../static/data/puzzles.tsv");

fn shipped() -> PuzzleSet {
    PuzzleSet::read(FILE).unwrap()
}

fn count(holds: impl Fn(&Puzzle) -> bool) -> usize {
    shipped().of(Variant::Nine).filter(|puzzle| holds(puzzle)).count()
}

#[test]
fn there_are_puzzles_of_every_kind_and_no_two_alike() {
    let puzzles = shipped();
    assert!(count(|_| true) >= 1000);
    for Solved { variant, .. } in Solved::ALL {
        let own = puzzles.of(variant);
        assert!(own.clone().count() >= 200);
        assert!(own.clone().is_sorted_by_key(|puzzle| (puzzle.is_one_mover(), puzzle.difficulty)));
        for kind in Difficulty::ALL.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            assert!(own.clone().filter(|it| (it.difficulty, it.is_save()) == kind).count() >= 20);
        }
    }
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
        (image.variant(), image.own(), image.other(), image.own_hand(), image.other_hand())
    };
    assert_eq!(puzzles.all().iter().map(key).collect::<HashSet<_>>().len(), puzzles.all().len());
}

#[test]
fn the_released_puzzles_keep_their_numbers_and_their_days() {
    let released = PuzzleSet::new(shipped().all()[..1115].to_vec());
    assert!(released.write().starts_with("dokuz-tas puzzles\t1\te08eac66\n"));
    let puzzles = shipped();
    assert!(
        (20_000..21_000)
            .all(|day| puzzles.daily(Variant::Nine, day) == released.daily(Variant::Nine, day))
    );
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
        let most = Solved::of(p.rules()).unwrap().ending_stones.into();
        p.own_hand() + p.other_hand() == 0 && p.own_total().max(p.other_total()) <= most
    };
    for puzzle in puzzles.all().iter().filter(|puzzle| is_small(&puzzle.position)) {
        supply_tables(&mut tables, &puzzle.position);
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
fn a_damaged_file_is_refused() {
    assert_eq!(shipped().write(), FILE.replace('\r', ""));
    let last_row = FILE.trim_end().rfind('\n').unwrap();
    for text in ["", "<!doctype html>", &FILE[..last_row], &FILE.replacen("win 3", "win 5", 1)] {
        assert_eq!(PuzzleSet::read(text), Err(PuzzleFileError::Damaged));
    }
    let later = FILE.replacen("\t1\t", "\t2\t", 1);
    assert_eq!(PuzzleSet::read(&later), Err(PuzzleFileError::OtherVersion));
}

#[test]
fn the_daily_puzzle_does_not_repeat_within_two_years() {
    let puzzles = shipped();
    let numbers: HashSet<u16> =
        (20_000..20_730).map(|d| puzzles.daily(Variant::Nine, d).unwrap().number).collect();
    assert_eq!(numbers.len(), 730);
}
