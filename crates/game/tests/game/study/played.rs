//! A study adds to its game and never replaces it, and whatever is stored of it can be read.

use std::rc::Rc;

use game::study::{Edit, Field, OpenStudy, Step, Warning};
use record::{Mark, NodeId, Study, Tags};
use rules::{Game, Outcome, Reason, Side, Variant};

use super::{ID, NOW, open_study, play};
use crate::helpers::{moves, study};
use crate::studies;

const TAGS: [&str; 10] = [
    "NMoveRule",
    "Result",
    "Termination",
    "Notation",
    "Site",
    "PiecesCount",
    "Event",
    "White",
    "Move_Limit",
    "MayFly",
];
const PIECES: [&str; 18] = [
    "30",
    "rings",
    "1-0",
    "resignation",
    "PlayOK",
    "\n",
    "\n\n",
    "[Event \"x\"]",
    " 2. d2 b4 ",
    "}",
    "{",
    "\\",
    "\" ]",
    "%",
    ";",
    "[%csl Ga1]",
    "(",
    "ş",
];

#[test]
fn whatever_is_played_and_noted_the_main_line_is_the_games_and_no_note_is_lost() {
    for seed in 0..40 {
        let (mut random, kept) = (fastrand::Rng::with_seed(seed), studies(&Rc::default()));
        let (mut game, mut ending, mut notes) = (Game::new(Variant::Nine), None, Vec::new());
        game.play(game.position().turns()[0]).unwrap();
        for step in 0..40 {
            // Few turns to choose from, so that the game often goes where the study has been.
            let (choice, deed) = (random.usize(..2), random.u8(..12));
            match deed {
                0 | 1 if ending.is_none() => game.play(game.position().turns()[choice]).unwrap(),
                2 if ending.take().is_none() && game.turns().len() > 1 => _ = game.undo(),
                3 => {
                    ending = [
                        Outcome::win(Side::Black, Reason::Resignation),
                        Outcome::draw(Reason::Agreement),
                    ]
                    .get(choice)
                    .copied()
                }
                _ => {}
            }
            let line = Study::new(&game, &Tags::default(), ending);
            let mut open = OpenStudy::of_game(kept.clone(), ID, line, usize::MAX);
            if random.bool() {
                open.go_to_place(random.usize(..=open.outline().len()));
            }
            let text = String::from_iter((0..4).map(|_| random.choice(PIECES).unwrap()));
            let tag = Field::Tag(random.choice(TAGS).unwrap().into());
            let edit = match deed {
                4 => Edit::MakeMainLine,
                5 => Edit::Promote,
                6 => Edit::Write(tag, random.choice(PIECES).unwrap().into()),
                7 => Edit::Write(tag, text),
                8 | 9 => {
                    notes.push(format!("note{step}."));
                    Edit::Write(
                        Field::Comment,
                        format!("{} note{step}. {text}", open.text(&Field::Comment)),
                    )
                }
                _ => {
                    let position = open.study()[open.cursor()].position;
                    let turn = position.turns()[choice];
                    Edit::Play(vec![turn, position.after(turn).turns()[0]])
                }
            };
            open.edit(edit, NOW);
            let pgn = open.study().pgn();
            let read = study(&pgn);
            assert_eq!(
                (read.game(), read.ending(), read.pgn()),
                (game.clone(), ending, pgn.clone()),
                "seed {seed}"
            );
            assert!(notes.iter().all(|note| pgn.contains(note)), "seed {seed}: {pgn}");
            assert!(kept.load(ID).is_ok() && open.id() == ID, "seed {seed}");
        }
    }
}

#[test]
fn tried_turns_stay_beside_the_game_until_one_is_played() {
    let kept = studies(&Rc::default());
    let mut open = open_study(&kept, "1. d6 f4");
    let end = open.cursor();
    play(&mut open, "d2");
    open.go(end);
    play(&mut open, "b4");
    assert_eq!(moves(open.study()), "1. d6 f4 (1... f4 2. d2 (2. b4)) *");
    let tried = Step::Forward.from(open.study(), end);
    assert_eq!(open.study().turns_to(tried), study("1. d6 f4 2. d2").game().turns());
    assert_eq!(moves(open_study(&kept, "1. d6 f4 2. b4").study()), "1. d6 f4 2. b4 (2. d2) *");
}

#[test]
fn a_result_stays_on_its_line_in_a_study_without_a_game() {
    let kept = studies(&Rc::default());
    let id = kept.add(&study("1. d6 f4 (1... d2) 0-1"), false, NOW).unwrap();
    let mut open = OpenStudy::open(kept, id).unwrap().unwrap();
    open.go_to_place(
        open.outline().iter().rposition(|it| matches!(it, Mark::Turn(_))).unwrap() + 1,
    );
    assert!(!open.allows(&Edit::MakeMainLine));
    open.edit(Edit::Write(Field::Tag("Result".into()), "*".into()), NOW);
    open.edit(Edit::MakeMainLine, NOW);
    assert_eq!(moves(open.study()), "1. d6 d2 (1... f4) *");
}

#[test]
fn a_game_with_no_turn_exports_its_study_as_a_comment() {
    let game = Study::new(&Game::new(Variant::Nine), &Tags::default(), None);
    let exported = study(&study("1. d6 {mine} f4").quoted_in(game).pgn());
    assert_eq!(exported.game().turns(), []);
    assert_eq!(exported[NodeId::START].annotation.comment, "(1. d6 (mine) 1... f4)");
}

#[test]
fn a_change_to_an_opening_of_the_guide_is_a_copy_and_says_so() {
    let kept = studies(&Rc::default());
    let mut open = OpenStudy::of_guide(kept.clone(), ID, study("1. d6 f4"));
    play(&mut open, "a1");
    assert_eq!(open.warning, Some(Warning::Copied));
    assert_eq!(moves(&kept.load(ID).unwrap().unwrap()), "1. d6 (1. a1) 1... f4 *");
}
