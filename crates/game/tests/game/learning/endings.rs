use engine::coach::ending::{Role, Ruling};
use game::learning::endings::{self, HELD_MOVES, Stage, Trial};
use rules::{Game, MoveLimit, Value};

use crate::{line, white_to_move};

fn trial(role: Role) -> Trial {
    let start = white_to_move("a7 d5 c3 g1", "b6 f4 d2 a1", 0);
    Trial::new(role, Game::from_position(start, MoveLimit::Off))
}

#[test]
fn a_slip_stops_the_ending_and_is_taken_back() {
    let mut trial = trial(Role::Win);
    let start = trial.game.position();
    let [played, better] = [line(start, "a7-a4", "draw"), line(start, "a7-d7", "win 9")];
    trial.play(played.turn);
    trial.hear(Ruling::Slipped { played: played.clone(), better: better.clone() });
    trial.play(trial.game.position().turns()[0]);
    assert_eq!((trial.game.turns().len(), &trial.stage), (1, &Stage::Slipped([played, better])));
    trial.go_on();
    assert_eq!((trial.game.position(), trial.stage), (start, Stage::Trying(None)));
}

#[test]
fn a_draw_is_held_after_ten_moves_even_through_repetitions() {
    let mut trial = trial(Role::Hold);
    let shuffle = [["a7-d7", "a1-a4"], ["d7-a7", "a4-a1"]];
    for [own, answer] in shuffle.into_iter().cycle().take(HELD_MOVES) {
        assert!(matches!(trial.stage, Stage::Trying(_)));
        trial.play(trial.game.position().parse_turn(own).unwrap());
        trial.hear(Ruling::Answered(Value::Draw, trial.game.position().parse_turn(answer).ok()));
        trial.go_on();
    }
    assert_eq!(trial.stage, Stage::Done);
}

#[test]
fn each_side_of_each_ending_has_a_bit_of_its_own() {
    let bits = Vec::from_iter(endings::all().map(|(ending, role)| endings::bit(ending, role)));
    assert_eq!(bits, Vec::from_iter((0..12).map(|place| 1 << place)));
}
