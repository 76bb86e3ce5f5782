//! House rules and presets, from the rules module up to the command line.
#![cfg(not(target_arch = "wasm32"))]

#[cfg(feature = "tools")]
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod engine;
mod playing;
mod records;
mod rules;

use proptest::prelude::*;
use rules::{Game, MoveLimit, Rules, Switch, Switches, Variant};

const HOUSE_GAMES: &str = include_str!("../data/house-games.tsv");
/// Placements that fill the board of `twelve` with no mill.
const FILLING: &str = "g1 f6 d3 e4 a7 c3 g4 g7 e5 b6 b2 d5 e3 c5 d7 d1 a4 d2 f4 b4 d6 f2 c4 a1";

fn rules(id: &str) -> Rules {
    id.parse().unwrap_or_else(|error| panic!("{id}: {error}"))
}

/// `start` is a position, or empty for the empty board.
fn game(id: &str, start: &str, turns: &str) -> Game {
    let rules = rules(id);
    let start = if start.is_empty() { rules.start() } else { rules.parse_position(start).unwrap() };
    let mut game = Game::from_position(start, MoveLimit::default());
    common::play(&mut game, turns);
    game
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let switches = prop::collection::vec(prop::sample::select(Switch::ALL), 1..9);
    // The large boards come twice, since most switches are for them.
    let variants = [&Variant::ALL[..], &Variant::ALL[..5]].concat();
    (prop::sample::select(variants), switches)
        .prop_map(|(variant, switches)| Rules::fitting(variant, Switches::of(&switches)))
}

/// A whole game of random turns. Some seek mills, and some shun them and so fill or block the board.
fn any_game() -> impl Strategy<Value = Game> {
    (any_rules(), any::<u64>(), 0..3).prop_map(|(rules, seed, taste)| {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut game = Game::from_position(rules.start(), MoveLimit::Twenty);
        while game.outcome().is_none() {
            let (position, mut turns) = (game.position(), game.position().turns());
            random.shuffle(&mut turns);
            let mills = |turn: &&rules::Turn| {
                (turn.captured().len() + u32::from(position.closes_mill(turn.from, turn.to))) as i32
            };
            game.play(*turns.iter().max_by_key(|turn| (taste - 1) * mills(turn)).unwrap()).unwrap();
        }
        game
    })
}

fn cases(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(14);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}
