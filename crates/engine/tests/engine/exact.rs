//! Play from the tables.

use engine::*;
use rules::*;

use crate::{NINE_VALUES, SMALL_VALUES, by_itself, choose, choose_unaided, valued};

const FULL_STRENGTH: [Level; 3] = [Level::Eight, Level::Max, Level::Unbeatable];

#[test]
fn full_strength_keeps_every_value_and_wins_by_the_shortest_way() {
    let mut engine = Engine::new();
    let references = [valued(SMALL_VALUES), valued(NINE_VALUES)].concat();
    for ((start, value), level) in references.into_iter().zip(FULL_STRENGTH.iter().cycle()) {
        let mut game = by_itself(start);
        let choice = choose(&mut engine, &game, *level, 1, 500);
        assert_eq!(choice.score, Score::Exact(value), "{start}");
        assert_eq!(engine.probe(&start.after(choice.turn)).unwrap().before_turn(), value);
        let Some(turns) = value.distance() else { continue };
        while game.outcome().is_none() {
            game.play(choose(&mut engine, &game, *level, 1, 500).turn).unwrap();
        }
        assert_eq!(game.turns().len(), usize::from(turns), "{start}");
    }
}

#[test]
fn unbeatable_never_loses_and_punishes_random_play() {
    let (mut engine, mut random, mut wins) = (Engine::new(), fastrand::Rng::with_seed(3), 0);
    for variant in [Variant::Three, Variant::ThreeDiagonals, Variant::Six] {
        for (seed, side) in (0..20).zip(Side::BOTH.into_iter().cycle()) {
            let (mut game, mut could_hold) = (Game::new(variant), false);
            while game.outcome().is_none() {
                let mut turn = random.choice(game.position().turns()).unwrap();
                if game.position().side_to_move() == side {
                    let choice = choose(&mut engine, &game, Level::Unbeatable, seed, 500);
                    let holds = choice.guarantee == Some(Guarantee::Holds);
                    assert!(holds || !could_hold);
                    (turn, could_hold) = (choice.turn, holds);
                }
                game.play(turn).unwrap();
            }
            let winner = game.outcome().unwrap().winner;
            assert!(!could_hold || winner != Some(side.opponent()));
            wins += usize::from(winner == Some(side));
        }
    }
    assert!(wins >= 50, "{wins}");
}

#[test]
fn unbeatable_leaves_the_most_losing_replies() {
    let (mut engine, mut with_a_choice) = (Engine::new(), 0);
    for (start, _) in valued(SMALL_VALUES).into_iter().filter(|(_, value)| *value == Value::Draw) {
        let chosen = choose(&mut engine, &by_itself(start), Level::Unbeatable, 2, 500).turn;
        let losing_replies = |turn: Turn| {
            let after = start.after(turn);
            let wins =
                |&&reply: &&Turn| matches!(engine.probe(&after.after(reply)), Some(Value::Win(_)));
            after.turns().iter().filter(wins).count()
        };
        let holds = |&turn: &Turn| engine.probe(&start.after(turn)) == Some(Value::Draw);
        let counts: Vec<usize> =
            start.turns().into_iter().filter(holds).map(losing_replies).collect();
        assert_eq!(Some(&losing_replies(chosen)), counts.iter().max(), "{start}");
        with_a_choice += usize::from(counts.iter().min() != counts.iter().max());
    }
    assert!(with_a_choice >= 10, "{with_a_choice}");
}

#[test]
fn the_guarantee_is_never_wider_than_the_proof() {
    let guarantee =
        |game: &Game, level| choose_unaided(&mut Engine::new(), game, level, 0, 500).guarantee;
    let off = |lapse| Some(Guarantee::Off(lapse));
    let is_lost = |(start, value): &(Position, Value)| {
        start.variant() == Variant::Three && value.verdict() == Verdict::Loss
    };
    let lost = by_itself(valued(SMALL_VALUES).into_iter().find(is_lost).unwrap().0);
    assert_eq!(guarantee(&Game::new(Variant::Three), Level::Unbeatable), Some(Guarantee::Holds));
    assert_eq!(guarantee(&Game::new(Variant::Three), Level::Max), None);
    assert_eq!(guarantee(&lost, Level::Unbeatable), off(Lapse::LostPosition));
    assert_eq!(guarantee(&Game::new(Variant::Six), Level::Unbeatable), off(Lapse::MissingData));
    for variant in Variant::ALL.into_iter().filter(|&v| !Level::Unbeatable.is_offered_in(v)) {
        let lapse = Solved::of(variant).map_or(Lapse::OtherRules, |_| Lapse::MissingData);
        assert_eq!(guarantee(&Game::new(variant), Level::Unbeatable), off(lapse));
    }
}
