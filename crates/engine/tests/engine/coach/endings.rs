//! The standard endings: their positions, and the tables' ruling on each turn.

use std::collections::HashSet;

use engine::Engine;
use engine::coach::ending::{self, Ending, Role, Ruling};
use engine::coach::{Consultation, Request};
use rules::{Game, Reason, Value, Verdict};

use crate::{by_itself, read};

/// With the tables that the worker would fetch for it.
fn prepared(ending: Ending) -> Engine {
    let mut engine = Engine::new();
    let request = Request::SetEnding(ending, Role::Win, 0);
    for file in
        Consultation::new(request, &mut engine.knowledge).needs(&mut engine.knowledge).required
    {
        engine.knowledge.supply(&file, &read(&file)).unwrap();
    }
    engine
}

/// Tries every turn, and plays the best one with its answer. Gives the number of those that slip.
fn play_best(game: &mut Game, had: Value, engine: &Engine) -> usize {
    let (mut kept, mut slips) = (Vec::new(), 0);
    for turn in game.position().turns() {
        let mut tried = game.clone();
        tried.play_on(turn).unwrap();
        let has = engine.probe(&tried.position()).unwrap().before_turn();
        match ending::rule(&tried, &engine.knowledge).unwrap() {
            Ruling::Answered(value, answer) => {
                assert_eq!((value, value.verdict()), (has, had.verdict()));
                kept.push((value.preference(), turn, answer));
            }
            Ruling::Slipped { played, better } => {
                assert!(played.turn == turn && has.verdict() < had.verdict());
                assert_eq!(
                    engine.probe(&game.position().after(better.turn)).unwrap().before_turn(),
                    had
                );
                slips += 1;
            }
        }
    }
    let (_, turn, answer) = kept.into_iter().max_by_key(|it| it.0).unwrap();
    [turn].into_iter().chain(answer).for_each(|turn| game.play_on(turn).unwrap());
    slips
}

#[test]
fn every_ending_is_fresh_has_its_value_and_is_defended_to_the_last() {
    for ending in Ending::ALL {
        let engine = prepared(ending);
        for role in Role::BOTH {
            let starts: HashSet<_> = (0..3)
                .map(|seed| ending.position(role, seed, &engine.knowledge).unwrap())
                .collect();
            assert_eq!(starts.len(), 3, "{ending:?}");
            for start in starts {
                let (mut game, value) = (by_itself(start), engine.probe(&start).unwrap());
                assert_eq!(
                    value.verdict(),
                    if role == Role::Win { Verdict::Win } else { Verdict::Draw }
                );
                assert!(play_best(&mut game, value, &engine) > 0, "{start}");
                let Value::Win(Some(turns)) = value else { continue };
                while game.position().outcome().is_none() {
                    let had = engine.probe(&game.position()).unwrap();
                    play_best(&mut game, had, &engine);
                }
                assert_eq!(game.turns().len(), usize::from(turns), "{start}");
            }
        }
    }
}

#[test]
fn trapping_is_won_by_leaving_no_move() {
    let engine = prepared(Ending::Trapping);
    let mut game = by_itself(Ending::Trapping.position(Role::Win, 9, &engine.knowledge).unwrap());
    while game.position().outcome().is_none() {
        let had = engine.probe(&game.position()).unwrap();
        play_best(&mut game, had, &engine);
    }
    assert_eq!(game.position().outcome().unwrap().reason, Reason::Blocked);
}

#[test]
fn without_the_tables_there_is_no_ending() {
    assert_eq!(Ending::SixAgainstFour.position(Role::Win, 0, &Engine::new().knowledge), None);
}
