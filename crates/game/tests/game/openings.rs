//! The explorer's folding and counts, and every claim of the guide.

use std::rc::Rc;

use engine::Engine;
use game::history::Results;
use game::openings::guide::{OPENINGS, Trap};
use game::openings::{OwnGames, folded_turns};
use rules::{Position, Variant, Verdict};

use crate::helpers::{moves, study};
use crate::{Memory, restore, supply};

fn after(turns: &str) -> Position {
    study(turns).game().position()
}

#[test]
fn every_claim_of_the_guide_is_in_the_book() {
    let mut engine = Engine::new();
    let mut verdict = |position: Position| {
        supply(&mut engine, &position);
        engine.probe(&position).unwrap().verdict()
    };
    // Those of the side that has just played.
    let threats = |position: Position| {
        (position.board().mill_gaps(position.other()) & position.empty()).len()
    };
    for opening in &OPENINGS {
        let (line, [error, answer]) = (opening.line, opening.sprung);
        for &position in study(&format!("{line} {}", opening.safe)).game().positions() {
            assert_eq!(verdict(position), Verdict::Draw, "{line}");
        }
        let (erred, answered) =
            (after(&format!("{line} {error}")), after(&format!("{line} {error} {answer}")));
        assert_eq!([erred, answered].map(&mut verdict), [Verdict::Win, Verdict::Loss], "{line}");
        match opening.trap {
            Trap::Threat => assert_eq!(threats(erred), 1, "{line}"),
            Trap::TwoThreats => assert_eq!(threats(erred), 2, "{line}"),
            Trap::AllowsTwoThreats => assert_eq!(threats(answered), 2, "{line}"),
        }
        let shown = moves(&opening.study(|_, _| String::new()).unwrap());
        assert!(
            shown.contains(&format!(" {error}?? ")) && shown.ends_with(&format!("{answer}) *")),
            "{shown}"
        );
    }
}

#[test]
fn turns_are_folded_by_the_symmetries_that_a_position_has() {
    let sizes = |position| {
        let mut sizes = Vec::from_iter(folded_turns(&position).iter().map(Vec::len));
        sizes.sort_unstable();
        sizes
    };
    assert_eq!(sizes(Position::start(Variant::Nine)), [4, 4, 8, 8]);
    assert_eq!(sizes(after("a7 d6")), [1; 22]);
}

#[test]
fn own_games_count_under_any_image_of_their_turns() {
    let store = Rc::<Memory>::default();
    let line = |id, moves, players, loser, winner| {
        format!(
            "v=1&moves={moves}&{players}&end={loser}-resigned&game={id}&at=1&winner={winner}&reason=resignation&turns=2\n"
        )
    };
    let file = [
        "dokuz-tas history\n".into(),
        line(1, "d6,a1", "white=human&black=3", "black", "white"),
        line(2, "b4,g7", "white=3&black=human", "black", "white"),
        line(3, "d6,a1", "white=3&black=3", "black", "white"),
    ];
    assert_eq!(restore(&store, &file.concat()).unwrap().added, 3);
    let (own, position) =
        (OwnGames::read(&*store, Default::default(), Variant::Nine.into()), after("f4"));
    let results = |turn| own.after(&position, position.parse_turn(turn).unwrap());
    assert_eq!(results("c3"), Some(Results { wins: 1, draws: 0, losses: 1 }));
    assert_eq!(results("g1"), None);
}
