use std::collections::BTreeSet;

use proptest::prelude::*;
use rules::*;

use crate::common::{FILLING, game, play, position, rows, rules};
use crate::generators::{any_game, any_rules, cases};

#[test]
fn reference_games_end_as_sanmill_refereed_them() {
    for row in rows(include_str!("../../../../tests/data/house-games.tsv")) {
        let (turns, last) = row[1].rsplit_once(' ').unwrap();
        let mut game = game(row[0], "", turns);
        if row[3] == "refused" {
            let error = game.position().parse_turn(last).unwrap_err();
            let rule = if game.rules().has(Switch::Marked) { "(marked)" } else { "(no-return)" };
            assert!(error.to_string().ends_with(rule), "{row:?}");
            continue;
        }
        play(&mut game, last);
        let reason = match row[4] {
            "ongoing" => "unfinished",
            "lose_fewer_than_three" => "two-stones",
            "lose_no_legal_moves" | "draw_stalemate_condition" => "blocked",
            "lose_full_board" | "draw_full_board" => "full-board",
            "draw_fifty_move" => "fifty-moves",
            "draw_endgame_fifty_move" => "short-ending",
            other => panic!("{other}"),
        };
        assert_eq!(game.position().to_string().split(' ').next(), Some(row[2]));
        assert_eq!(Outcome::describe(game.outcome()), format!("{} {reason}", row[3]));
    }
}

#[test]
fn an_id_is_read_in_any_order_and_written_in_one() {
    for (given, written) in [
        ("nine,open-mills,double-capture", "nine,double-capture,open-mills"),
        ("nine, stones-9, marked, marked,", "nine,marked"),
        ("morabaraba", "twelve,no-return,short-ending"),
        ("dooz", "twelve,open-mills,hand-capture,full-first-takes"),
        ("russian,fly-at-4", "nine,fly-at-4,open-mills,mills-once"),
        ("nerenchi", "twelve,open-mills,black-slides-first,full-white-loses"),
        ("cham-gonu", "twelve-noflying,open-mills,marked,full-white-loses"),
        ("zhi-qi", "twelve-noflying,open-mills,marked,full-both-take"),
        ("cheng-san-qi", "nine-noflying,marked"),
        (
            "da-san-qi",
            "twelve-noflying,double-capture,open-mills,marked,black-slides-first,full-white-loses",
        ),
        ("nine,full-both-take,stones-12", "nine,stones-12,full-both-take"),
    ] {
        assert_eq!(rules(given).to_string(), written);
    }
}

#[test]
fn a_bad_switch_is_refused_by_name() {
    for (id, message) in [
        ("nine,open-mils", "unknown switch \"open-mils\""),
        ("nein,open-mills", "unknown variant \"nein\""),
        ("nine,safe-mills,open-mills", "open-mills and safe-mills contradict"),
        ("nine,stones-9,stones-11", "stones-9 and stones-11 contradict"),
        ("six,blocked-draws,blocked-passes", "blocked-passes and blocked-draws contradict"),
        ("dooz,full-white-loses", "full-white-loses and full-first-takes contradict"),
        ("six,stones-10", "stones-10 means nothing in six"),
        ("three,double-capture", "double-capture means nothing in three"),
        ("nine-noflying,fly-at-4", "fly-at-4 means nothing in nine-noflying"),
        ("twelve,stones-11,full-both-take", "full-both-take means nothing in twelve,stones-11"),
    ] {
        let error = id.parse::<Rules>().unwrap_err().to_string();
        assert!(error.contains(message), "{id}: {error}");
    }
}

const TWO_MILLS: &str = "W.W/.W./.W./B...../.../BBB/... w 3 3";
const FOUR_LOOSE: &str = "W.W/.W./.W./BB..B./.../.B./... w 3 3";

#[test]
fn each_refusal_names_its_rule() {
    let full = game("zhi-qi", "", FILLING).position().to_string();
    let ready = "WW./.../.../.B..B./.../.../... w 7 7";
    for (id, start, turn, cause) in [
        ("nine,double-capture", FOUR_LOOSE, "d7xa4", IllegalTurn::CaptureOwed),
        ("nine,double-capture", ready, "g7xb4xf4", IllegalTurn::CaptureUnearned),
        ("nine,safe-mills", TWO_MILLS, "d7xb2", IllegalTurn::SafeMill),
        ("nine,hand-capture", ready, "g7xb4", IllegalTurn::TakesFromHand),
        ("nine,mills-once", &format!("{ready} Wa7-g7"), "g7xb4", IllegalTurn::SpentMill),
        ("nine,marked", "WWW/.../.../.X..B./.../.../... b 6 7", "b4", IllegalTurn::ClosedPoint),
        ("zhi-qi", &full, "a7-b6", IllegalTurn::MustTake(Switch::FullBothTake)),
    ] {
        assert_eq!(position(id, start).parse_turn(turn), Err(cause.into()));
        assert!(cause.switch().is_some_and(|switch| rules(id).has(switch)), "{id}");
    }
}

#[test]
fn a_stone_that_may_not_be_picked_up_names_its_rule() {
    let pick =
        |position: Position, name| position.check_pick(position.board().point(name).unwrap());
    let hemmed = position("nine,no-return", "WWW/W.W/.../....../B../B.B/B.B w 0 0 d7-d6");
    assert_eq!(pick(hemmed, "d7"), Err(IllegalTurn::Return));
    assert_eq!(pick(hemmed, "a7"), Ok(()));
    let full = game("dooz", "", FILLING).position();
    assert_eq!(pick(full, "a7"), Err(IllegalTurn::MustTake(Switch::FullFirstTakes)));
}

#[test]
fn each_capture_of_a_turn_is_judged_afresh_until_the_game_is_won() {
    let position = |text| game("nine,double-capture", text, "").position();
    let one_loose = position(TWO_MILLS);
    assert!(one_loose.parse_turn("d7xa4xd2").is_ok());
    assert_eq!(one_loose.parse_turn("d7xd2xa4"), Err(IllegalTurn::CaptureProtected.into()));
    // d2 stands in both mills, so taking it frees all, but taking b2 leaves d2 protected.
    let crossed = position("W.W/.W./.W./....../.B./BBB/.B. w 3 3");
    assert!(crossed.parse_turn("d7xd2xb2").is_ok());
    assert_eq!(crossed.parse_turn("d7xb2xd2"), Err(IllegalTurn::CaptureProtected.into()));
    let last = position("W.W/.W./.W./BB..B./.../.../... w 3 0");
    assert!(last.parse_turn("d7xa4").is_ok() && last.parse_turn("d7xa4xb4").is_err());
    let most = Position::parse(
        rules("twelve,double-capture,open-mills"),
        "WBW/.WW/WW./BWBWBB/BBW/WBB/BBB w 1 0",
    );
    assert!(most.unwrap().turns().len() > 256);
}

#[test]
fn the_mover_comes_from_the_position() {
    let mover = |id, start, turns: &str| game(id, start, turns).position().side_to_move();
    let cornered = "BBB/.W./.../BW...W/.../.../.W. w 0 0";
    assert_eq!(mover("nine,blocked-passes", cornered, "d1-a1"), Side::White);
    assert_eq!(
        mover("nine,blocked-passes", "BBB/.W./.../BW...W/.../.../W.. b 0 0", ""),
        Side::White
    );
    assert_eq!(
        mover("nine,black-slides-first", "W../.W./.../.B..BW/W../.B./... b 0 1", "d5"),
        Side::Black
    );
    assert_eq!(mover("zhi-qi", "", &format!("{FILLING} xb6")), Side::Black);
    assert_eq!(mover("zhi-qi,black-slides-first", "", &format!("{FILLING} xb6 xf4")), Side::White);
    assert_eq!(mover("dooz", "", &format!("{FILLING} xb6")), Side::Black);
    assert_eq!(mover("dooz,black-slides-first", "", FILLING), Side::Black);
}

#[test]
fn what_is_remembered_is_written_and_tells_positions_apart() {
    for (id, start, turns, text) in [
        ("nine,marked", "", "a7 b4 d7 f4 g7xb4", "WWW/.../.../.X..B./.../.../... b 6 7"),
        ("nine,hand-capture", "", "a7 b4 d7 f4 g7", "WWW/.../.../.B..B./.../.../... b 6 6"),
        ("russian", "", "a7 b4 d7 f4 g7xb4", "WWW/.../.../....B./.../.../... b 6 7 Wa7-g7"),
        (
            "nine,no-return",
            "W.W/WWW/.../....../B../B.B/B.B w 0 0",
            "d6-d7xc3",
            "WWW/W.W/.../....../.../B.B/B.B b 0 0 d7-d6",
        ),
        ("zhi-qi", "", &format!("{FILLING} xb6"), "WWB/.WB/BBW/WBWBWW/BWW/WBB/BBW b 0 0 take"),
    ] {
        let position = game(id, start, turns).position();
        assert_eq!(position.to_string(), text);
        let mut forgetful = position.setup();
        forgetful.memory = Memory::EMPTY;
        let is_same = forgetful.position().unwrap().key() == position.key();
        assert_eq!(is_same, id == "nine,hand-capture", "{id}");
    }
    assert!(Position::parse(Variant::Nine, "WWW/.../.../....B./.../.../... b 6 7 Wa7-g7").is_err());
    assert!(
        Position::parse(rules("twelve,marked"), "X../.../.../....../.../.../... w 12 12").is_err()
    );
}

#[test]
fn a_short_ending_draws_on_its_tenth_turn_and_no_sooner() {
    let quiet = "a7-d7 b4-a4 d7-g7 a4-a1 g7-g4 a1-d1 g4-a7 d1-a1 a7-d7 a1-a4";
    let mut game = game("nine,short-ending", "W../.W./B../.B..B./.../.B./..W w 0 0", quiet);
    assert_eq!(
        (game.turns().len(), Outcome::describe(game.outcome())),
        (10, "1/2-1/2 short-ending".into())
    );
    game.undo();
    assert_eq!(game.draw_warning(), Some(DrawWarning::MoveLimit { turns_left: 1 }));
}

/// Every turn that the referee lets through, found by trying all that could be written.
fn refereed(position: &Position) -> BTreeSet<(Turn, PointSet)> {
    let points = position.board().points();
    let froms = [None].into_iter().chain(points.iter().map(Some));
    let mut open: Vec<Turn> = froms
        .flat_map(|from| points.iter().map(move |to| Turn::new(from, to)))
        .filter(|step| position.check_step(step.from, step.to).is_ok())
        .chain(points.iter().map(Turn::take))
        .collect();
    let mut legal = BTreeSet::new();
    while let Some(turn) = open.pop() {
        match position.check_turn(turn) {
            Ok(()) => drop(legal.insert((turn.step(), turn.captured()))),
            Err(cause) if cause.lacks_capture() => {
                open.extend(points.iter().map(|it| turn.also_capturing(it)))
            }
            Err(_) => {}
        }
    }
    legal
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn ids_round_trip(rules in any_rules()) {
        prop_assert_eq!(rules.to_string().parse(), Ok(rules));
    }

    #[test]
    fn the_generator_lists_just_what_the_referee_allows(game in any_game()) {
        for position in game.positions() {
            let listed = Vec::from_iter(position.turns().iter().map(|it| (it.step(), it.captured())));
            let legal = refereed(position);
            prop_assert_eq!(listed.len(), legal.len(), "{} {}", game.rules(), position);
            prop_assert_eq!(BTreeSet::from_iter(listed), legal);
            prop_assert_eq!(position.turns().is_empty(), position.outcome().is_some());
            let winner = position.outcome().and_then(|outcome| outcome.winner);
            prop_assert_ne!(winner, Some(position.side_to_move()));
        }
    }

    #[test]
    fn texts_round_trip_and_undo_restores(mut game in any_game()) {
        let json = serde_json::to_string(&game).unwrap();
        prop_assert_eq!(&serde_json::from_str::<Game>(&json).unwrap(), &game);
        let (rules, positions) = (game.rules(), game.positions().to_vec());
        for (ply, position) in positions.iter().enumerate().rev() {
            prop_assert_eq!(game.position(), *position);
            prop_assert_eq!(usize::from(game.occurrences(position)), positions[..=ply].iter().filter(|it| *it == position).count());
            prop_assert_eq!(Position::parse(rules, &position.to_string()), Ok(*position));
            if let Some(turn) = game.undo() {
                prop_assert_eq!(game.position().parse_turn(&turn.notation(rules.board())), Ok(turn));
            }
        }
    }

    #[test]
    fn symmetries_carry_the_memory_along(game in any_game(), index in 0..16_usize) {
        let (symmetries, symmetry) = (Symmetries::of(game.variant()), Symmetry::new(index));
        let mut image = game.start();
        for (&turn, after) in game.turns().iter().zip(&game.positions()[1..]) {
            image = image.play(symmetries.turn(symmetry, turn)).unwrap();
            prop_assert_eq!(image, symmetries.position(symmetry, after));
            prop_assert_eq!(symmetries.canonical(&image).0, symmetries.canonical(after).0);
        }
    }
}
