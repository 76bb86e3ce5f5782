//! The explorer's folding and counts, and every claim of the guide.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use engine::Engine;
use game::history::Results;
use game::mistakes;
use game::openings::{self, Drill, OPENINGS, OwnGames, Remark, Trap, folded_turns, holding_turns};
use rules::{Game, PointSet, Position, Symmetries, Turn, Value, Variant, Verdict};
use texts::Locale;

use crate::helpers::{moves, study};
use crate::{Memory, points, restore, supply};

fn after(turns: &str) -> Position {
    study(turns).game().position()
}

/// The rows of the table that the solution gave: a position, its value, and the turns that keep that.
fn solved() -> HashMap<Position, (Verdict, Vec<Turn>)> {
    let read = |row: Vec<&str>| {
        let position = Position::parse(Variant::Nine, row[0]).unwrap();
        (position, (row[1].parse::<Value>().unwrap().verdict(), holding_turns(&position).unwrap()))
    };
    include_str!("../../src/openings/values.tsv")
        .lines()
        .map(|row| read(row.split('\t').collect()))
        .collect()
}

#[test]
fn the_guides_values_agree_with_the_book_and_with_each_other() {
    let (solved, mut engine, mut in_book) = (solved(), Engine::new(), 0);
    for (position, (verdict, holding)) in &solved {
        let is_early = position.own_hand() >= 6;
        if is_early {
            supply(&mut engine, position);
        }
        for turn in position.turns() {
            let after = position.after(turn);
            let booked = engine.probe(&after).filter(|_| is_early).map(Value::verdict);
            in_book += usize::from(booked.is_some());
            for known in booked.into_iter().chain(solved.get(&after).map(|it| it.0)) {
                assert_eq!(known.reversed() == *verdict, holding.contains(&turn), "{after}");
                assert!(known.reversed() <= *verdict, "{after}");
            }
        }
    }
    assert!(in_book > 1000, "{in_book}");
}

#[test]
fn every_line_holds_the_draw_through_the_placing_and_every_trap_loses_as_it_says() {
    let solved = solved();
    let keeps = |game: &Game, ply: usize, verdict| {
        let (value, holding) = &solved[&game.positions()[ply]];
        *value == verdict && holding.contains(&game.turns()[ply])
    };
    // Those of the side that has just played.
    let threats = |it: Position| it.threats(it.side_to_move().opponent()).len();
    for opening in &OPENINGS {
        let (name, [first, second]) = (opening.name.get(Locale::ENGLISH), opening.lines());
        for line in [&first, &second] {
            assert_eq!(line.position().own_hand() + line.position().other_hand(), 0, "{name}");
            assert!((0..line.turns().len()).all(|ply| keeps(line, ply, Verdict::Draw)), "{name}");
        }
        assert_ne!(first, second);
        assert_eq!(first.turns()[..opening.named_turns], second.turns()[..opening.named_turns]);
        let (sprung, ply) = opening.sprung();
        assert!(!keeps(&sprung, ply, Verdict::Draw), "{name}");
        assert!(
            (ply + 1..sprung.turns().len()).step_by(2).all(|it| keeps(&sprung, it, Verdict::Win)),
            "{name}"
        );
        let [start, erred, answered] = [0, 1, 2].map(|later| sprung.positions()[ply + later]);
        match opening.trap() {
            Trap::Threat => assert_eq!(threats(erred), 1, "{name}"),
            Trap::TwoThreats => assert_eq!(threats(erred), 2, "{name}"),
            Trap::AllowsTwoThreats => assert_eq!(threats(answered), 2, "{name}"),
        }
        assert!(opening.comparison().damage(&start).is_some(), "{name}");
        let error = sprung.turns()[ply].notation(start.board());
        assert!(
            moves(&opening.study(|_, _| String::new()).unwrap()).contains(&format!(" {error}?? ")),
            "{name}"
        );
    }
    let shapes = OPENINGS.iter().map(|it| it.lines()[0].positions()[it.named_turns]);
    assert_eq!(
        HashSet::<_>::from_iter(shapes.map(|it| Symmetries::of(Variant::Nine).canonical(&it).0))
            .len(),
        12
    );
}

#[test]
fn a_plan_names_only_points_that_its_side_takes_in_the_main_line() {
    let advice = [
        ["", ""],
        ["b2 f6", ""],
        ["", "f4"],
        ["b4 f4", ""],
        ["d3 f4", ""],
        ["", "f4"],
        ["", "b4"],
        ["d2 b4", ""],
        ["f4", ""],
        ["b4 f4", "d2"],
        ["", ""],
        ["", "d7 d3"],
    ];
    for (opening, advice) in OPENINGS.iter().zip(advice) {
        let [line, _] = opening.lines();
        for language in Locale::all() {
            let (plan, board) = (opening.plan.get(language), line.rules().board());
            let named: PointSet =
                board.points().iter().filter(|&it| plan.contains(board.name(it))).collect();
            assert_eq!(named, points(&advice.join(" ")), "{plan}");
        }
        for (side, advised) in advice.into_iter().enumerate() {
            let taken: PointSet =
                line.turns().iter().skip(side).step_by(2).map(|turn| turn.to).collect();
            assert!(taken.contains_all(points(advised)), "{advised}");
        }
    }
}

#[test]
fn a_drill_takes_any_turn_that_holds_and_returns_ever_later() {
    let (store, opening) = (Memory::default(), &OPENINGS[0]);
    let mut drill = Drill::new(opening, 0);
    let [loses, holds, own] =
        ["d7", "a7", "f6"].map(|text| drill.position().parse_turn(text).unwrap());
    drill.play(loses);
    assert_eq!((drill.remark, drill.ply), (Some(Remark::Loses(loses)), 4));
    drill.play(holds);
    assert_eq!((drill.remark, drill.ply), (Some(Remark::AlsoHolds(holds, own)), 5));
    let returns_after = |drill: &Drill, is_first, day| {
        drill.note(&store, is_first, day).unwrap();
        (0..100).find(|days| openings::due(&store, day + days) == [0]).unwrap()
    };
    let mut faultless = Drill::new(opening, 1);
    assert_ne!(faultless.line, drill.line);
    while let Some(turn) = faultless.next_turn() {
        faultless.play(turn);
        faultless.answer();
    }
    assert_eq!(returns_after(&faultless, true, 10), 1);
    let second = returns_after(&faultless, false, 11);
    assert!(second > 1 && returns_after(&faultless, false, 11 + second) > second);
    assert_eq!(returns_after(&drill, false, 50), 1);
    assert_eq!(mistakes::due(&store, 99), (Vec::new(), 0));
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
