//! Random rules and games, for property tests.

use proptest::prelude::*;
use rules::{Game, MoveLimit, Position, Rules, Switch, Switches, Turn, Variant};

pub fn any_rules() -> impl Strategy<Value = Rules> {
    let switches = prop::collection::vec(prop::sample::select(Switch::ALL), 1..9);
    // The large boards come twice, since most switches are for them.
    let variants = [&Variant::ALL[..], &Variant::ALL[..5]].concat();
    (prop::sample::select(variants), switches)
        .prop_map(|(variant, switches)| Rules::fitting(variant, Switches::of(&switches)))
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
