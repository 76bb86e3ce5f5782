use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rules::*;

use crate::common::{play, position, random_game, rows, rules};

#[test]
fn perft_matches_the_reference_counts() {
    for row in rows(include_str!("../../../../tests/data/perft.tsv")) {
        let leaves = position(row[0], row[1]).perft(row[2].parse().unwrap());
        assert_eq!(leaves.to_string(), row[3], "{row:?}");
    }
}

#[test]
fn reference_games_end_as_recorded() {
    for row in rows(include_str!("../../../../tests/data/games.tsv")) {
        let mut game = Game::new(rules(row[0]));
        play(&mut game, row[1]);
        assert_eq!(game.position().to_string(), row[2]);
        assert_eq!(Outcome::describe(game.outcome()), format!("{} {}", row[3], row[4]));
    }
}

#[test]
fn a_mill_on_either_last_placement_captures_for_its_maker() {
    let white = position("nine", "WW./BB./.../....../.../.../... w 1 1");
    assert_eq!(white.parse_turn("g7"), Err(IllegalTurn::CaptureMissing.into()));
    assert_eq!(white.after(white.parse_turn("g7xb6").unwrap()).stones(Side::Black).len(), 1);
    let black = position("nine", "WW./BB./.../W.W.../.../.../... b 0 1");
    assert_eq!(black.after(black.parse_turn("f6xa7").unwrap()).stones(Side::White).len(), 3);
}

#[test]
fn stones_in_mills_fall_only_when_no_other_stands() {
    let all_in_mills = position("nine", "WW./BBB/.../....../.../.../... w 3 3");
    assert!(all_in_mills.parse_turn("g7xd6").is_ok());
    let one_loose = position("nine", "WW./BBB/B../....../.../.../... w 3 3");
    assert_eq!(one_loose.parse_turn("g7xd6"), Err(IllegalTurn::CaptureProtected.into()));
    let none_on_board = position("nine", "WW./.../.../....../.../.../... w 3 3");
    assert!(none_on_board.parse_turn("g7").is_ok());
}

#[test]
fn being_blocked_as_placing_ends_loses_at_once() {
    let before = position("nine", "WWB/.B./.../WB..../.../.../W.. b 0 1");
    let after = before.after(before.parse_turn("d1").unwrap());
    assert_eq!(Outcome::describe(after.outcome()), "0-1 blocked");
}

#[test]
fn refusals_name_their_cause() {
    use IllegalTurn::*;
    let placing = position("nine", "WW./B../.../....../.../.../... w 7 7");
    let moving = position("nine", "WW./B../B.B/....WW/.../.../..B w 0 0");
    let three = position("three", "WW./BB./... w 1 1");
    for (position, text, cause) in [
        (placing, "a7", Occupied),
        (placing, "a7-a4", MustPlace),
        (placing, "a4xb6", CaptureWithoutMill),
        (placing, "g7xa7", CaptureNotOpponent),
        (moving, "a1", HandEmpty),
        (moving, "a1-a4", NoStone),
        (moving, "b6-d6", OpponentsStone),
        (moving, "a7-a1", NotAdjacent),
        (three, "c3xa2", CaptureNotInVariant),
        (position("three", "WWW/BB./... b 0 1"), "c2", GameOver),
    ] {
        assert_eq!(position.parse_turn(text), Err(cause.into()), "{text}");
    }
    assert_eq!(placing.parse_turn("d4"), Err(MalformedTurn::UnknownPoint.into()));
    assert_eq!(placing.parse_turn("1.1"), Err(MalformedTurn::Shape.into()));
}

#[test]
fn impossible_positions_name_their_cause() {
    for (variant, text, message) in [
        ("nine", ".../.../... w 9 9", "it has 3 ranks, but the board has 7"),
        ("three", ".../..../... w 3 3", "rank 2 has 4 points"),
        ("three", "W../.../... w 3 3", "White has 4 stones"),
        ("three", "WWW/BB./B.. w 0 0", "White is to move and has a mill"),
        ("six", "WW./B../BB../.../... b 0 0", "White has only 2 left"),
        ("six", "W../B../BB../.../... w 0 0", "White has only 1 left"),
        ("three", ".../.ç./... w 3 3", "a point is 'ç'"),
        ("three", ".../.../... w 3 999", "Black's hand"),
    ] {
        let error = Position::parse(rules(variant), text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

/// Slides that neither capture nor repeat, so that only the move limit can end the game.
fn wander(game: &mut Game, turns: u16) {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..turns {
        let position = game.position();
        let mut quiet = position.turns();
        quiet.retain(|turn| !turn.has_capture() && game.occurrences(&position.after(*turn)) == 0);
        game.play(quiet[random.u32(..quiet.len() as u32) as usize]).unwrap();
    }
}

#[test]
fn each_move_limit_draws_on_its_last_turn_and_no_sooner() {
    let start = position("nine", "W.B/.W./B../W..B../..W/.../B.. w 0 0");
    for (limit, turns, result) in [
        (MoveLimit::Twenty, 40, "1/2-1/2 twenty-moves"),
        (MoveLimit::Fifty, 100, "1/2-1/2 fifty-moves"),
        (MoveLimit::Off, 150, "* unfinished"),
    ] {
        let mut game = Game::from_position(start, limit);
        wander(&mut game, turns);
        assert_eq!(Outcome::describe(game.outcome()), result);
        game.undo();
        assert_eq!(game.outcome(), None);
        let warning = limit.turns().map(|_| DrawWarning::MoveLimit { turns_left: 1 });
        assert_eq!(game.draw_warning(), warning);
    }
}

#[test]
fn repetition_is_announced_then_draws_and_a_record_may_play_on() {
    let start = position("nine", "W.B/.W./B../W..B../..W/.../B.. w 0 0");
    let mut game = Game::from_position(start, MoveLimit::Off);
    play(&mut game, "a7-d7 a1-d1 d7-a7 d1-a1 a7-d7 a1-d1");
    assert_eq!(game.draw_warning(), None);
    play(&mut game, "d7-a7");
    assert_eq!(game.draw_warning(), Some(DrawWarning::Repetition));
    play(&mut game, "d1-a1");
    assert_eq!(Outcome::describe(game.outcome()), "1/2-1/2 repetition");
    let next = game.position().parse_turn("d6-f6").unwrap();
    assert_eq!(game.play(next), Err(IllegalTurn::GameOver));
    assert_eq!(game.play_on(next), Ok(()));
    assert_eq!(game.outcome(), None);
}

fn positions() -> impl Strategy<Value = Position> {
    (prop::sample::select(&Variant::ALL), any::<u64>(), 0..120_usize)
        .prop_map(|(variant, seed, turns)| random_game(variant, seed, turns).position())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::with_cases(400)
    })]

    #[test]
    fn notation_round_trips(position in positions()) {
        prop_assert_eq!(Position::parse(position.variant(), &position.to_string()), Ok(position));
        for turn in position.turns() {
            prop_assert_eq!(position.parse_turn(&turn.notation(position.board())), Ok(turn));
        }
    }

    #[test]
    fn the_generator_and_the_checker_agree(position in positions()) {
        let points = position.board().points();
        let optional = || points.iter().map(Some).chain([None]);
        let mut checked: Vec<Turn> = optional()
            .flat_map(|from| points.iter().map(move |to| (from, to)))
            .flat_map(|(from, to)| optional().map(move |capture| capture.into_iter().fold(Turn::new(from, to), Turn::capturing)))
            .filter(|&turn| position.check_turn(turn).is_ok())
            .collect();
        checked.sort();
        prop_assert_eq!(checked.is_empty(), position.outcome().is_some());
        prop_assert_eq!(checked, position.turns().to_vec());
    }

    #[test]
    fn symmetries_keep_the_turns_and_the_canonical_position(position in positions()) {
        let symmetries = Symmetries::of(position.variant());
        for symmetry in symmetries.all() {
            let image = symmetries.position(symmetry, &position);
            let mut turns: Vec<Turn> =
                position.turns().iter().map(|&turn| symmetries.turn(symmetry, turn)).collect();
            turns.sort();
            prop_assert_eq!(turns, image.turns().to_vec());
            prop_assert_eq!(symmetries.position(symmetries.inverse(symmetry), &image), position);
            let (canonical, way) = symmetries.canonical(&image);
            prop_assert_eq!(canonical, symmetries.canonical(&position).0);
            prop_assert_eq!(symmetries.position(way, &image), canonical);
        }
    }

    #[test]
    fn turns_keep_stone_counts(position in positions()) {
        for turn in position.turns() {
            let next = position.after(turn);
            prop_assert_eq!(next.other_total(), position.own_total());
            prop_assert_eq!(next.own_total() + u32::from(turn.has_capture()), position.other_total());
            prop_assert_eq!(next.setup().position(), Ok(next));
        }
    }

    #[test]
    fn undo_restores_the_history(seed: u64, ply in 0..200_usize) {
        let mut game = random_game(Variant::Six, seed, 200);
        let shorter = random_game(Variant::Six, seed, ply);
        game.truncate(ply);
        prop_assert_eq!(game.outcome(), shorter.outcome());
        prop_assert_eq!(game.draw_warning(), shorter.draw_warning());
        prop_assert_eq!(game, shorter);
    }

    #[test]
    fn any_text_is_read_back_or_refused(text in "[WB./]{0,9}(/[WB.ş]{0,4}){0,3} [wbx] [0-9] [0-9]") {
        if let Ok(position) = Position::parse(Variant::Three, &text) {
            prop_assert_eq!(position.to_string(), text);
        }
    }
}
