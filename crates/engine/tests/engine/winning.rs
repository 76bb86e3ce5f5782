//! Turning a won position into a win: from values without distances, and by White's policy in Twelve.

use engine::data::deflate;
use engine::evaluator::Net;
use engine::policy::format::{Root, pack_keys, root_file};
use engine::tables::Tables;
use engine::*;
use rules::*;

use crate::common::play;
use crate::{choose_unaided, read};

fn engine_with_net(variant: Variant) -> Engine {
    let (mut engine, net) = (Engine::new(), Net::file(variant).unwrap());
    engine.knowledge.supply(&net, &read(&net)).unwrap();
    engine
}

#[test]
fn long_wins_are_finished_from_values_without_distances() {
    let (variant, tables) = (Variant::NineNoFlying, Box::leak(Box::<Tables>::default()));
    for file in Tables::files(variant).iter().filter(|file| file.path().contains("ending")) {
        tables.supply(file, &read(file)).unwrap();
    }
    let (tables, mut engine): (&Tables, _) = (tables, engine_with_net(variant));
    let as_packed =
        |position: &Position| tables.probe(position).map(|value| value.verdict().into());
    engine.knowledge.consult(Some(Box::new(as_packed)));
    let mut random = fastrand::Rng::with_seed(1);
    let scattered = std::iter::repeat_with(|| {
        let mut points: Vec<Point> = variant.board().points().iter().collect();
        random.shuffle(&mut points);
        let stones = [0, 4].map(|at| points[at..at + 4].iter().copied().collect());
        Position::from_mover(variant, stones, [0, 0]).unwrap()
    });
    let is_long =
        |position: &Position| matches!(tables.probe(position), Some(Value::Win(Some(25..=35))));
    for start in scattered.filter(is_long).take(12) {
        let mut game = Game::from_position(start, MoveLimit::Fifty);
        while game.outcome().is_none() {
            let position = game.position();
            let lasts = |&turn: &Turn| {
                tables.probe(&position.after(turn)).unwrap().before_turn().preference()
            };
            let turn = match position.side_to_move() == start.side_to_move() {
                true => choose_unaided(&mut engine, &game, Level::Max, 0, 20_000).turn,
                false => position.turns().into_iter().max_by_key(lasts).unwrap(),
            };
            game.play(turn).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner, Some(start.side_to_move()), "{start}");
    }
}

/// `morris prove` covers the real policy. This one has no exceptions.
#[test]
fn in_twelve_unbeatable_follows_its_policy_as_white_and_promises_nothing_as_black() {
    let (variant, level) = (Variant::Twelve, Level::Unbeatable);
    let (mut engine, mut game, root) =
        (engine_with_net(variant), Game::new(variant), root_file(variant));
    let guarantee = |engine: &mut Engine, game: &Game| {
        choose_unaided(engine, game, level, 0, 500).guarantee.unwrap()
    };
    assert_eq!(engine.knowledge.needs_to_play(&game, level).required, []);
    assert_eq!(guarantee(&mut engine, &game), Guarantee::Off(Lapse::MissingData));

    engine.knowledge.expect_pack(Solved::of(variant).unwrap(), level);
    assert_eq!(engine.knowledge.needs_to_play(&game, level).required, std::slice::from_ref(&root));
    assert!(engine.knowledge.pack(variant.into(), Level::Max).is_none());
    let net = Net::file(variant).unwrap();
    let contents = Root {
        weights: net.unseal(&read(&net)).unwrap().to_vec(),
        favours: deflate(&[]),
        refuge_stones: 0,
        refuge_losses: pack_keys(&[]).unwrap(),
        pieces: Vec::new(),
    };
    engine.knowledge.supply(&root, &root.seal(&postcard::to_allocvec(&contents).unwrap())).unwrap();
    assert_eq!(guarantee(&mut engine, &game), Guarantee::Holds);
    play(&mut game, "b6");
    assert_eq!(guarantee(&mut engine, &game), Guarantee::Off(Lapse::LostPosition));
    assert!(!engine.knowledge.needs_to_play(&game, level).required.is_empty());

    // Nine's policy takes its place, and must not be taken for it.
    let other = root_file(Variant::Nine);
    engine.knowledge.supply(&other, &read(&other)).unwrap();
    assert_eq!(
        engine.knowledge.needs_to_play(&Game::new(variant), level).required,
        std::slice::from_ref(&root)
    );
    assert!(engine.knowledge.lacking(variant, level).contains(&root));
}
