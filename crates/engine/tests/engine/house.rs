use engine::coach::{self, Assessment, Conclusion};
use engine::*;
use proptest::prelude::*;
use rules::*;

use crate::common::{game, rules};
use crate::generators::{any_game, any_rules, cases};
use crate::supply;

#[test]
fn every_preset_has_a_net_and_no_house_rule_has_tables_or_a_proof() {
    let mut engine = Engine::new();
    supply(&mut engine, &Position::start(Variant::Nine));
    assert_eq!(engine.probe(&Position::start(Variant::Nine)), Some(Value::Draw));
    let others =
        ["nine,blocked-draws", "nine,stones-11", "lasker,stones-12", "nine-noflying,stones-10"]
            .map(rules);
    for rules in Preset::ALL.iter().map(|preset| preset.rules()).chain(others) {
        assert_eq!(engine.knowledge.files(rules, Level::Unbeatable).len(), 1, "{rules}");
        supply(&mut engine, &Position::start(rules));
        assert_eq!(engine.knowledge.lacking(rules, Level::Max), []);
        assert_eq!(engine.probe(&Position::start(rules)), None);
        assert!(!Level::Unbeatable.is_offered_in(rules));
        let game = Game::from_position(Position::start(rules), MoveLimit::default());
        let choice = engine.choose(&game, (Level::Unbeatable, 1), Limits::nodes(500), &mut |_| ());
        assert_eq!(choice.unwrap().guarantee, Some(Guarantee::Off(Lapse::OtherRules)));
    }
    assert_eq!(engine.probe(&Position::start(rules("three,blocked-draws"))), None);
}

#[test]
fn it_counts_on_playing_twice() {
    // Black's last stone makes a mill that its first slide closes, before White can block.
    let start = "W../.../B../.BW..W/.../.B./B.. b 0 1";
    let position = game("nine-noflying,black-slides-first", start, "").position();
    assert_eq!(forced_win(&position, 3).map(|win| win.turns), Some(2));
    let best = Engine::new().search(
        &Game::from_position(position, MoveLimit::Off),
        Limits::depth(4),
        &mut |_| (),
    );
    assert_eq!(best.lines[0].score, Score::WinWithin(2));
    assert_eq!(forced_win(&game("nine-noflying", start, "").position(), 2), None);
}

#[test]
fn it_sees_a_short_ending_run_out() {
    let quiet = "a7-d7 b4-a4 d7-g7 a4-a1 g7-g4 a1-d1 g4-a7 d1-a1 a7-d7";
    let game = game("nine,short-ending", "W../.W./B../.B..B./.../.B./..W w 0 0", quiet);
    let analysis = Engine::new().analyse(&game, Limits::depth(6), &mut |_| ());
    assert!(analysis.lines.iter().all(|line| line.score == Score::Estimate(0)));
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn every_level_answers_with_a_legal_turn_until_the_game_ends(
        rules in any_rules(),
        level in prop::sample::select(&Level::ALL[..]),
        seed: u64,
    ) {
        let (mut engine, mut game) = (Engine::new(), Game::from_position(Position::start(rules), MoveLimit::Twenty));
        supply(&mut engine, &Position::start(rules));
        while game.outcome().is_none() {
            let limits = level.limits().and(Limits::nodes(400));
            game.play(engine.choose(&game, (level, seed), limits, &mut |_| ()).unwrap().turn).unwrap();
        }
    }

    #[test]
    fn what_the_search_proves_the_complete_search_confirms(game in any_game()) {
        let mut engine = Engine::new();
        for &position in game.positions().iter().rev().take(5) {
            let alone = Game::from_position(position, MoveLimit::Off);
            for line in engine.analyse(&alone, Limits::depth(3), &mut |_| ()).lines {
                let end = line.continuation.iter().try_fold(position.after(line.turn), |at, &turn| at.play(turn));
                prop_assert!(end.is_ok());
                if let Score::WinWithin(turns @ ..=4) = line.score {
                    prop_assert!(wins_within(&position, turns), "{} {}", game.rules(), position);
                }
            }
            let found = engine.search(&alone, Limits::depth(3), &mut |_| ()).lines.pop();
            if let Some(Score::LossWithin(turns @ ..=4)) = found.map(|line| line.score) {
                prop_assert!(loses_within(&position, turns), "{} {}", game.rules(), position);
            }
        }
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn a_review_agrees_with_the_end_of_the_game(game in any_game()) {
        let mut turns = Vec::new();
        coach::review(&game, &mut Engine::new(), 300, &mut |turn| turns.insert(0, turn));
        prop_assert_eq!(turns.len(), game.turns().len());
        let Some(winner) = game.outcome().unwrap().winner else { return Ok(()) };
        let expected = if game.last_mover() == Some(winner) { Verdict::Win } else { Verdict::Loss };
        let last = turns.last().unwrap().played.assessment;
        prop_assert!(matches!(last, Assessment::Exact(value) if value.verdict() == expected));
        let conclusion = Conclusion::of(&game, game.outcome(), &Vec::from_iter(&turns));
        prop_assert_ne!(conclusion, Conclusion::AgainstTheBoard);
        if let Some(ply) = conclusion.turn() {
            prop_assert_eq!(game.positions()[ply].side_to_move(), winner.opponent());
        }
    }
}
