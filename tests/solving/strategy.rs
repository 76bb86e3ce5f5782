//! When the policy of `nine` claims its guarantee. The policy here has no exceptions, which
//! changes whether it loses, but not what it claims.

use dokuz_tas::data::deflate;
use dokuz_tas::engine::{Lapse, Strategy};
use dokuz_tas::net::Net;
use dokuz_tas::policy::format::{PieceEntry, Root, piece_file, root_file};
use dokuz_tas::rules::{Game, MoveLimit, Side, Variant};
use dokuz_tas::tools::shipped;

use crate::common::{play, position};

fn strategy(pieces: Vec<PieceEntry>) -> Strategy {
    let (net, file) = (Net::file(Variant::Nine).unwrap(), root_file(Variant::Nine));
    let weights = net.unseal(&shipped::read(&net).unwrap()).unwrap().to_vec();
    let root = Root { weights, favours: deflate(&[]), pieces };
    let mut strategy = Strategy::default();
    assert_eq!(strategy.wanted(&Game::new(Variant::Nine)), strategy.files());
    strategy.supply(&file, &file.seal(&postcard::to_allocvec(&root).unwrap())).unwrap();
    strategy
}

#[test]
fn the_guarantee_lasts_through_its_own_games_and_their_forced_wins() {
    let strategy = strategy(Vec::new());
    assert!(strategy.turns(&Game::new(Variant::Nine)).unwrap().len() >= 8);
    for (seed, side) in (0..6).zip(Side::BOTH.into_iter().cycle()) {
        let (mut game, mut rng) = (Game::new(Variant::Nine), fastrand::Rng::with_seed(seed));
        while game.outcome().is_none() {
            let is_ours = game.position().side_to_move() == side;
            let turns = if is_ours {
                strategy.turns(&game).unwrap()
            } else {
                game.position().turns().to_vec()
            };
            game.play(rng.choice(turns).unwrap()).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner, Some(side));
    }
}

#[test]
fn the_guarantee_is_off_wherever_the_walk_does_not_reach() {
    let whole = strategy(Vec::new());
    let edited = position("nine", "W../.../.../....../.../.../... b 8 9");
    let edited = Game::from_position(edited, MoveLimit::Fifty);
    assert_eq!(whole.turns(&edited), Err(Lapse::EditedPosition));
    assert_eq!(whole.turns(&Game::new(Variant::NineNoFlying)), Err(Lapse::OtherRules));
    let mut joined = Game::new(Variant::Nine);
    play(&mut joined, "a7 d6 a1 a4 g1 d1");
    assert_eq!(whole.turns(&joined), Err(Lapse::JoinedMidway));

    let lacking = strategy(vec![PieceEntry { first_key: 0, last_key: u64::MAX, checksum: 0 }]);
    let start = Game::new(Variant::Nine);
    assert_eq!(lacking.turns(&start), Err(Lapse::MissingData));
    assert_eq!(lacking.wanted(&start), [piece_file(Variant::Nine, 0)]);
}
