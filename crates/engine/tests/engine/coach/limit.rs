//! Where the move limit bears on an exact value.

use engine::Engine;
use engine::coach::{self, Idea, LimitRisk, Line, Reply, Request};
use rules::{Counters, Game, MoveLimit, Value};

use super::{white_to_move, worth};

/// A game after this many turns with no capture and no repetition.
fn after_quiet_turns(count: u16, limit: MoveLimit) -> Game {
    let mut game = Game::from_position(white_to_move("a7 d7 g4 c3", "a1 b2 e5 f2", 0), limit);
    let mut random = fastrand::Rng::with_seed(2);
    while game.quiet_turns() < count {
        let turn = random.choice(game.position().turns()).unwrap();
        if !turn.has_capture() && game.occurrences(&game.position().after(turn)) == 0 {
            game.play(turn).unwrap();
        }
    }
    game
}

#[test]
fn the_move_limit_is_named_where_it_would_draw_an_exact_win() {
    let risk = |quiet, limit, value| {
        let game = after_quiet_turns(quiet, limit);
        let turn = game.position().turns().into_iter().find(|t| !t.has_capture()).unwrap();
        LimitRisk::of(&game, &Line { turn, assessment: worth(value), continuation: Vec::new() })
    };
    assert_eq!(risk(39, MoveLimit::Twenty, "win 3"), Some(LimitRisk::Draws));
    assert_eq!(risk(38, MoveLimit::Twenty, "win 3"), Some(LimitRisk::MayDraw));
    // A win on the limit's last turn stands.
    assert_eq!(risk(37, MoveLimit::Twenty, "win 3"), None);
    assert_eq!(risk(0, MoveLimit::Fifty, "loss 160"), Some(LimitRisk::MayDraw));
    assert_eq!(risk(39, MoveLimit::Off, "win 167"), None);
    assert_eq!(risk(39, MoveLimit::Twenty, "draw"), None);
    assert_eq!(risk(39, MoveLimit::Twenty, "990"), None);
}

#[test]
fn a_hint_promises_no_win_that_the_limit_forbids() {
    let mut wins = crate::valued(crate::NINE_VALUES).into_iter();
    let (position, _) = wins
        .find(|(it, value)| *value == Value::Win(Some(5)) && it.own().len() + it.other().len() == 6)
        .unwrap();
    let mut engine = Engine::new();
    crate::supply(&mut engine, &position);
    for (quiet_turns, promises) in [(95, true), (96, false)] {
        let game =
            Game::taken_up(position, MoveLimit::Fifty, Counters { move_number: 1, quiet_turns });
        let mut last = None;
        coach::handle(Request::Hint(game), &mut engine, &mut |reply| last = Some(reply));
        let Some(Reply::Hint(advice)) = last else { panic!() };
        let has_promise =
            advice.ideas.iter().any(|it| matches!(it, Idea::ForcesWin(_) | Idea::OnlyWin));
        assert_eq!((has_promise, advice.line.assessment.exact().is_some()), (promises, promises));
    }
}
