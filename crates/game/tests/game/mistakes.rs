//! Errors as puzzles, and where games are lost.

use engine::Engine;
use engine::coach::{self, Analysis, Reply, Request, ReviewedTurn};
use game::SavedGame;
use game::history::losses::{self, Kind};
use game::mistakes::{self, Card};
use rules::{Game, Outcome, Phase, Position, Reason, Side, Verdict};

use crate::helpers::study;
use crate::{Memory, supply};

/// Black's fourth turn loses.
const OPENING: &str = "1. d6 d2 2. b4 d7 3. f4 d3 4. d1 b2";
const FLYING: &str = "[FEN \"W.B/..W/W../....../.../BB./... w 0 0\"] 1. a7-a4 g7-f2xa4";

fn reviewed(record: &str) -> (Game, Vec<ReviewedTurn>, Engine) {
    let (game, mut engine, mut turns) = (study(record).game(), Engine::new(), Vec::new());
    game.positions().iter().for_each(|position| supply(&mut engine, position));
    coach::review(&game, &mut engine, 300, &mut |turn| turns.insert(0, turn));
    (game, turns, engine)
}

fn errors(record: &str, side: Option<Side>) -> (Vec<Card>, Engine) {
    let (game, turns, engine) = reviewed(record);
    (mistakes::of_review(&game, &Vec::from_iter(&turns), side), engine)
}

fn analysis(position: Position, engine: &mut Engine) -> Analysis {
    let mut last = None;
    coach::handle(Request::Analyse(position, coach::Effort::Usual), engine, &mut |reply| {
        last = Some(reply)
    });
    let Some(Reply::Analysis(analysis)) = last else { panic!() };
    analysis
}

#[test]
fn an_error_becomes_a_puzzle_that_accepts_just_the_turns_that_keep_the_value() {
    assert_eq!(errors(OPENING, Some(Side::White)).0, []);
    let (cards, mut engine) = errors(OPENING, Some(Side::Black));
    let [card] = cards[..] else { panic!("{cards:?}") };
    assert_eq!(card.played.notation(card.position.board()), "b2");
    let (analysis, mut right) = (analysis(card.position, &mut engine), 0);
    assert!(card.judge(&analysis, card.played).is_none() && !card.is_withdrawn(&analysis));
    let sound = Card { played: analysis.lines[0].turn, ..card };
    assert!(sound.judge(&analysis, sound.played).is_none() && sound.is_withdrawn(&analysis));
    for turn in card.position.turns().into_iter().filter(|&turn| !card.is_repeated_by(turn)) {
        let holds = engine.probe(&card.position.after(turn)).unwrap().verdict() != Verdict::Win;
        let ruling = card.judge(&analysis, turn).unwrap();
        assert_eq!((ruling.is_right, ruling.is_exact), (holds, true));
        right += usize::from(holds);
    }
    assert!(right > 1);
}

#[test]
fn a_missed_puzzle_returns_after_one_three_and_seven_days() {
    let (store, card) = (Memory::default(), errors(FLYING, None).0[0]);
    let next_day = || (0..200).find(|&day| mistakes::due(&store, day).0 == [card]);
    for (day, is_right, returns) in [
        (100, true, None),
        (100, false, Some(101)),
        // Too early to count.
        (100, true, Some(101)),
        (101, true, Some(104)),
        (110, false, Some(111)),
        (111, true, Some(114)),
        (114, true, Some(121)),
        (121, true, None),
    ] {
        mistakes::note(&store, card, is_right, day).unwrap();
        assert_eq!(next_day(), returns, "on day {day}");
    }
}

#[test]
fn a_lost_game_is_put_down_to_its_deciding_turn() {
    let finding = |record, resigner: Option<Side>| {
        let (game, turns, _) = reviewed(record);
        let ending = resigner
            .map(|side| Outcome { winner: Some(side.opponent()), reason: Reason::Resignation });
        let saved = SavedGame { ending, ..SavedGame::new(game, Default::default()) };
        losses::finding(&saved, &Vec::from_iter(&turns))
    };
    assert_eq!(finding(FLYING, None), Some((Phase::Flying, Kind::AllowsMill)));
    assert_eq!(finding(OPENING, Some(Side::Black)).unwrap().0, Phase::Placing);
    assert_eq!(finding("1. d6 d2", Some(Side::White)), None);
}
