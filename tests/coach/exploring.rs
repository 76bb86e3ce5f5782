//! The analysis board: side lines, marks and the move limit.

use engine::coach::{Explorer, LimitRisk, Line};
use game::input::marks;
use game::play::TurnInput;
use rules::{Game, MoveLimit, Position, Turn, Variant};

use crate::common::play;
use crate::{line, white_to_move, worth};

#[test]
fn side_lines_are_kept_beside_a_game_that_never_changes() {
    let mut game = Game::new(Variant::Nine);
    play(&mut game, "d6 f4 d2");
    let mut explorer = Explorer::new(game.clone(), 1);
    let mut step = |ply: Option<usize>, turn: &str| {
        ply.into_iter().for_each(|ply| explorer.go_to(explorer.place().0, ply));
        explorer.play(explorer.position().parse_turn(turn).unwrap());
        explorer.place()
    };
    assert_eq!(step(None, "f4"), (0, 2));
    assert_eq!(step(None, "b4"), (1, 3));
    assert_eq!(step(None, "a7"), (1, 4));
    assert_eq!(step(Some(3), "g7"), (2, 4));
    assert_eq!(step(Some(2), "b4"), (1, 3));
    assert_eq!(step(Some(2), "d2"), (0, 3));
    assert_eq!(step(None, "a1"), (3, 4));
    assert_eq!(explorer.branches()[0], game);
    assert_eq!([1, 2, 3].map(|branch| explorer.fork(branch)), [2, 2, 3]);
}

/// `a7-a4` for a mark on a path and `a7` for one on a point, each with its expected result.
fn marked(position: Position, input: TurnInput, lines: &[Line]) -> Vec<(String, i16)> {
    let name = |mark: &game::input::Mark| {
        let turn = mark.towards.map_or(Turn::place(mark.point), |to| Turn::slide(mark.point, to));
        (turn.notation(position.board()), mark.assessment.expected())
    };
    marks(&position, lines, input).iter().map(name).collect()
}

#[test]
fn each_click_is_marked_with_the_best_that_it_leads_to() {
    let expect =
        |marks: &[(&str, i16)]| marks.iter().map(|&(n, e)| (n.to_owned(), e)).collect::<Vec<_>>();
    let turns = [("g4-g7xa1", "900"), ("g4-g7xb2", "100"), ("g4-g1", "0"), ("a7-a4", "-700")];
    let sliding = white_to_move("a7 d7 g4 c3", "a1 b2 e5 f2", 0);
    let lines = turns.map(|(turn, worth)| line(sliding, turn, worth));
    let all = [("g4-g7", 900), ("g4-g1", 0), ("a7-a4", -700)];
    assert_eq!(marked(sliding, TurnInput::Idle, &lines), expect(&all));
    let step = Turn { capture: None, ..lines[0].turn };
    let selected = TurnInput::Selected(step.from.unwrap());
    assert_eq!(marked(sliding, selected, &lines), expect(&[("g7", 900), ("g1", 0)]));
    assert_eq!(
        marked(sliding, TurnInput::Capturing(step), &lines),
        expect(&[("a1", 900), ("b2", 100)])
    );
    let flying = white_to_move("a7 d7 g4", "a1 b2 e5 f2", 0);
    assert_eq!(marked(flying, TurnInput::Idle, &lines), expect(&[("g4", 900), ("a7", -700)]));
}

/// A game after this many turns with no capture and no repetition.
fn after_quiet_turns(count: u16, limit: MoveLimit) -> Game {
    let mut game = Game::from_position(white_to_move("a7 d7 g4 c3", "a1 b2 e5 f2", 0), limit);
    let mut random = fastrand::Rng::with_seed(2);
    while game.quiet_turns() < count {
        let turn = random.choice(game.position().turns()).unwrap();
        if turn.capture.is_none() && game.occurrences(&game.position().after(turn)) == 0 {
            game.play(turn).unwrap();
        }
    }
    game
}

#[test]
fn the_move_limit_is_named_where_it_would_draw_an_exact_win() {
    let risk = |quiet, limit, value| {
        let game = after_quiet_turns(quiet, limit);
        let turn = game.position().turns().into_iter().find(|t| t.capture.is_none()).unwrap();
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
