//! Helpers for the native tests. Each test binary uses some of them.
#![allow(dead_code)]

use rules::{Game, MoveLimit, Position, Rules, Variant};

/// The rows of a tab-separated table, without its heading.
pub fn rows(table: &str) -> Vec<Vec<&str>> {
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|l| l.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    rows
}

/// Placements that fill the board of `twelve` with no mill.
pub const FILLING: &str = "g1 f6 d3 e4 a7 c3 g4 g7 e5 b6 b2 d5 e3 c5 d7 d1 a4 d2 f4 b4 d6 f2 c4 a1";

pub fn rules(id: &str) -> Rules {
    id.parse().unwrap_or_else(|error| panic!("{id}: {error}"))
}

pub fn position(id: &str, text: &str) -> Position {
    Position::parse(rules(id), text).unwrap()
}

/// `start` is a position, or empty for the empty board.
pub fn game(id: &str, start: &str, turns: &str) -> Game {
    let start = if start.is_empty() { Position::start(rules(id)) } else { position(id, start) };
    let mut game = Game::from_position(start, MoveLimit::default());
    play(&mut game, turns);
    game
}

pub fn play(game: &mut Game, turns: &str) {
    for text in turns.split_whitespace() {
        let turn = game.position().parse_turn(text).unwrap_or_else(|e| panic!("{text} {e}"));
        game.play(turn).unwrap_or_else(|e| panic!("{text} {e}"));
    }
}

/// Random turns until the game ends or has `most_turns`.
pub fn random_game(variant: Variant, seed: u64, most_turns: usize) -> Game {
    let (mut game, mut random) = (Game::new(variant), fastrand::Rng::with_seed(seed));
    while game.outcome().is_none() && game.turns().len() < most_turns {
        let turns = game.position().turns();
        game.play(turns[random.u32(..turns.len() as u32) as usize]).unwrap();
    }
    game
}
