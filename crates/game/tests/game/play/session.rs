use engine::Level;
use game::Seats;
use game::input::TurnInput;
use game::{Action, Notice, Player, Question, Remark, Terms, TimeControl};
use rules::{Side, Variant};

use super::{BEFORE_MILL, Visitor};
use crate::common::rows;

fn between_people(terms: Terms) -> Visitor {
    let mut visitor = Visitor::new("");
    visitor.tab.start(Terms { seats: Seats::default(), ..terms }, visitor.now);
    visitor
}

fn timed() -> Visitor {
    between_people(Terms {
        clock: Some(TimeControl { seconds: 60, increment: 2 }),
        ..Terms::default()
    })
}

fn clocks(visitor: &Visitor) -> [u32; 2] {
    Side::BOTH.map(|side| visitor.session().clock().unwrap().remaining(side, visitor.now))
}

#[test]
fn every_recorded_game_can_be_clicked_then_undone_and_redone() {
    for row in rows(include_str!("../../../../../tests/data/games.tsv")) {
        let mut visitor = Visitor::new(&format!("variant={}", row[0]));
        visitor.click(row[1]);
        let end = (row[2].to_owned(), format!("{} {}", row[3], row[4]));
        assert_eq!((visitor.session().shown_position().to_string(), visitor.result()), end);
        visitor.act(Action::Undo);
        assert!(visitor.session().awaits_person());
        visitor.act(Action::Redo);
        assert_eq!(
            (visitor.reloaded().session().shown_position().to_string(), visitor.result()),
            end
        );
    }
}

#[test]
fn undo_in_mid_capture_takes_back_only_the_half_turn() {
    let mut visitor = Visitor::new(BEFORE_MILL);
    visitor.click("g7");
    let half = visitor.session().input();
    assert!(matches!(half, TurnInput::Capturing(_)));
    visitor.act(Action::Undo);
    assert_eq!(
        (visitor.session().input(), visitor.moves().as_str()),
        (TurnInput::Idle, "a7 b6 d7 d6")
    );
    visitor.act(Action::Redo);
    assert_eq!(visitor.session().input(), half);
    visitor.click("b6");
    assert_eq!(visitor.moves(), "a7 b6 d7 d6 g7xb6");
}

#[test]
fn undo_and_redo_against_the_computer_stop_where_the_person_moves() {
    let mut visitor = Visitor::new("white=3&moves=a7,b6,d7");
    visitor.act(Action::Undo);
    assert_eq!(visitor.moves(), "a7");
    assert!(!visitor.session().can_undo() && visitor.session().saved().aids.undo);
    visitor.act(Action::Redo);
    assert_eq!(visitor.moves(), "a7 b6 d7");
}

#[test]
fn a_stale_answer_is_never_played() {
    let mut visitor = Visitor::new("black=2&moves=a7");
    let stale = Action::ComputerPlays(visitor.session().ticket(), visitor.computer_choice("b6"));
    visitor.act(Action::Undo);
    visitor.click("d7");
    visitor.act(stale.clone());
    assert_eq!(
        (visitor.moves().as_str(), visitor.session().question()),
        ("d7", Some(Question::Turn(Level::Two)))
    );
    visitor.open("black=2&moves=a7");
    visitor.act(stale);
    assert_eq!(visitor.moves(), "a7");
}

#[test]
fn undo_pauses_a_watched_game() {
    let mut visitor = Visitor::new("white=1&black=2&moves=a7,b6");
    visitor.act(Action::Undo);
    assert_eq!((visitor.moves().as_str(), visitor.session().question()), ("a7", None));
    visitor.act(Action::Pause(false));
    assert_eq!(visitor.session().question(), Some(Question::Turn(Level::Two)));
}

#[test]
fn a_resignation_can_be_undone_and_redone() {
    let mut visitor = Visitor::new(BEFORE_MILL);
    visitor.act(Action::Resign(Side::White));
    visitor.act(Action::Undo);
    assert_eq!(
        (visitor.result().as_str(), visitor.moves().as_str()),
        ("* unfinished", "a7 b6 d7 d6")
    );
    visitor.act(Action::Redo);
    assert_eq!(visitor.result(), "0-1 resignation");
}

#[test]
fn a_draw_offer_stands_until_the_other_side_plays_on() {
    let mut visitor = Visitor::new(BEFORE_MILL);
    visitor.act(Action::OfferDraw(Side::White));
    visitor.click("a1");
    assert_eq!(visitor.session().saved().draw_offer, Some(Side::White));
    visitor.click("g1");
    visitor.act(Action::AnswerDraw(true));
    assert_eq!(visitor.result(), "* unfinished");
    visitor.act(Action::OfferDraw(Side::Black));
    visitor.act(Action::AnswerDraw(true));
    assert_eq!(visitor.result(), "1/2-1/2 agreement");
}

#[test]
fn the_computer_answers_an_offer_before_it_moves() {
    let mut visitor = Visitor::new("black=4&moves=a7");
    visitor.act(Action::OfferDraw(Side::White));
    assert_eq!(visitor.session().question(), Some(Question::Draw(Side::Black, Level::Four)));
    visitor.act(Action::ComputerAnswersDraw(visitor.session().ticket(), false));
    assert_eq!(visitor.session().remark(), Some(Remark::DrawDeclined(Side::Black)));
    assert_eq!(visitor.session().question(), Some(Question::Turn(Level::Four)));
}

#[test]
fn turns_are_typed_whole_or_in_parts_and_in_any_case() {
    let start = "position=WW./BBB/.../B....W/.../.../W.._w_0_0";
    for parts in [
        &["g4-g7xa4"][..],
        &[" G4 – G7 × A4 "],
        &["g4g7xa4"],
        &["g4 g7", "xa4"],
        &["g4", "g7", "a4"],
    ] {
        let mut visitor = Visitor::new(start);
        parts.iter().for_each(|part| visitor.act(Action::Type((*part).to_owned())));
        assert_eq!(visitor.moves(), "g4-g7xa4", "{parts:?}");
    }
    for bad in ["", "ş", "z9", "g4-g7xd6", "a1-g1", "1.1"] {
        let mut visitor = Visitor::new(start);
        visitor.act(Action::Type(bad.to_owned()));
        assert!(matches!(visitor.session().remark(), Some(Remark::Refused(_))), "{bad}");
        assert_eq!((visitor.moves().as_str(), visitor.session().input()), ("", TurnInput::Idle));
    }
}

#[test]
fn stepping_back_shows_an_earlier_turn_and_changes_nothing() {
    let mut visitor = Visitor::new(BEFORE_MILL);
    visitor.act(Action::View(1));
    visitor.click("a1");
    assert_eq!(
        visitor.session().shown_position().to_string(),
        "W../.../.../....../.../.../... b 8 9"
    );
    assert_eq!(visitor.moves(), "a7 b6 d7 d6");
    let original = visitor.session().saved().id;
    visitor.tab.branch(visitor.now);
    visitor.click("a1");
    assert_eq!(visitor.moves(), "a7 a1");
    visitor.tab.resume(original, visitor.now);
    assert_eq!(visitor.moves(), "a7 b6 d7 d6");
}

#[test]
fn a_match_alternates_colours_and_counts_only_wins() {
    let mut visitor = Visitor::new("");
    visitor.tab.start(Terms { wins: Some(2), ..Terms::default() }, visitor.now);
    let standing = |visitor: &Visitor| {
        let (series, outcome) = (visitor.session().series().unwrap(), visitor.session().outcome());
        let person = visitor.session().seats().own_side().unwrap();
        let score = series.score(outcome);
        (person, score[person], score[person.opponent()], series.winner(outcome))
    };
    visitor.act(Action::Resign(Side::White));
    assert_eq!(standing(&visitor), (Side::White, 0, 1, None));
    visitor.tab.next_game(visitor.now);
    let mut visitor = visitor.reloaded();
    visitor.act(Action::OfferDraw(Side::Black));
    visitor.act(Action::ComputerAnswersDraw(visitor.session().ticket(), true));
    assert_eq!(standing(&visitor), (Side::Black, 0, 1, None));
    visitor.tab.next_game(visitor.now);
    visitor.act(Action::Resign(Side::White));
    assert_eq!(standing(&visitor), (Side::White, 0, 2, Some(Side::Black)));
    visitor.act(Action::Undo);
    assert_eq!(standing(&visitor), (Side::White, 0, 1, None));
}

#[test]
fn clocks_count_real_time_with_no_ticks_and_add_the_increment() {
    let mut visitor = timed();
    visitor.now += 500_000;
    visitor.click("a7");
    visitor.now += 10_500;
    visitor.click("b6");
    visitor.now += 61_999;
    visitor.act(Action::Tick);
    assert_eq!((clocks(&visitor), visitor.result().as_str()), ([1, 51_500], "* unfinished"));
    visitor.now += 1;
    visitor.click("d7");
    assert_eq!((visitor.moves().as_str(), visitor.result().as_str()), ("a7 b6", "0-1 time"));
    visitor.act(Action::Undo);
    assert_eq!((clocks(&visitor), visitor.result().as_str()), ([30_000, 51_500], "* unfinished"));
}

#[test]
fn unbeatable_cannot_lose_on_time_unless_its_guarantee_is_off() {
    for (variant, result) in [(Variant::Nine, "* unfinished"), (Variant::Lasker, "1-0 time")] {
        let mut visitor = Visitor::new("");
        let seats = Seats::new(Side::White, Player::Stranger, Player::Computer(Level::Unbeatable));
        let clock = Some(TimeControl { seconds: 60, increment: 0 });
        visitor
            .tab
            .start(Terms { rules: variant.into(), seats, clock, ..Terms::default() }, visitor.now);
        visitor.click("a7");
        visitor.now += 100_000;
        visitor.act(Action::Tick);
        assert_eq!(visitor.result(), result);
    }
}

#[test]
fn clocks_stand_still_while_paused_or_while_the_page_is_closed() {
    let mut visitor = timed();
    visitor.click("a7");
    visitor.now += 5_000;
    visitor.act(Action::Pause(true));
    visitor.now += 100_000;
    visitor.act(Action::Pause(false));
    visitor.now += 1_000;
    visitor.act(Action::Tick);
    let mut visitor = visitor.reloaded();
    visitor.now += 1_000;
    assert_eq!(clocks(&visitor), [62_000, 53_000]);
}

#[test]
fn three_wins_or_losses_in_a_row_suggest_the_next_level() {
    for (loser, next) in [(Side::Black, Level::Four), (Side::White, Level::Two)] {
        let mut visitor = Visitor::new("black=3");
        for expected in [&[][..], &[], &[Notice::TryLevel(next)]] {
            visitor.tab.next_game(visitor.now);
            visitor.now += 1;
            visitor.act(Action::Resign(loser));
            assert_eq!(visitor.tab.notices(), expected);
        }
        visitor.tab.try_level(next, visitor.now);
        assert_eq!(visitor.session().seats()[Side::Black], Player::Computer(next));
    }
}
