//! Where the move limit bears on an exact value.

use engine::coach::{LimitRisk, Line};
use rules::{Game, MoveLimit};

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
