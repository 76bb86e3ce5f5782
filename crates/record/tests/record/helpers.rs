//! Games and tables for tests. The game crate's tests use them too.

use proptest::prelude::*;
use record::{Reading, Study};
use rules::{Game, MoveLimit, Position, Rules, Switch, Switches, Turn, Variant};

/// Placements that fill the board of `twelve` with no mill.
pub const FILLING: &str = "g1 f6 d3 e4 a7 c3 g4 g7 e5 b6 b2 d5 e3 c5 d7 d1 a4 d2 f4 b4 d6 f2 c4 a1";

/// The rows of a tab-separated table, without its heading.
pub fn rows(table: &str) -> Vec<Vec<&str>> {
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|l| l.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    rows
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

pub fn rules(id: &str) -> Rules {
    id.parse().unwrap_or_else(|error| panic!("{id}: {error}"))
}

/// A whole game of random turns. Some seek mills, and some shun them and so fill or block the board.
pub fn any_game() -> impl Strategy<Value = Game> {
    (any_rules(), any::<u64>(), 0..3).prop_map(|(rules, seed, taste)| {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut game = Game::from_position(Position::start(rules), MoveLimit::Twenty);
        while game.outcome().is_none() {
            let (position, mut turns) = (game.position(), game.position().turns());
            random.shuffle(&mut turns);
            let mills = |turn: &&Turn| {
                (turn.captured().len() + u32::from(position.closes_mill(turn.from, turn.to))) as i32
            };
            game.play(*turns.iter().max_by_key(|turn| (taste - 1) * mills(turn)).unwrap()).unwrap();
        }
        game
    })
}

pub fn cases(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(14);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let switches = prop::collection::vec(prop::sample::select(Switch::ALL), 1..9);
    // The large boards come twice, since most switches are for them.
    let variants = [&Variant::ALL[..], &Variant::ALL[..5]].concat();
    (prop::sample::select(variants), switches)
        .prop_map(|(variant, switches)| Rules::fitting(variant, Switches::of(&switches)))
}

pub fn reading(text: &str) -> Reading {
    let [reading] = record::games(text, None).unwrap().try_into().unwrap();
    reading
}

pub fn study(text: &str) -> Study {
    let reading = reading(text);
    reading.record.unwrap_or_else(|refusal| panic!("{refusal}\n{text}"));
    reading.study.unwrap()
}

/// Its PGN without the tags, on one line.
pub fn moves(study: &Study) -> String {
    study.pgn().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}
