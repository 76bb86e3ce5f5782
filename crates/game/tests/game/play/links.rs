use game::history::History;
use game::wording::notices::link_error;
use game::{Action, GameId, Notice, SavedGame, Terms, link};
use game::{Player, Seats};
use proptest::prelude::*;
use rules::{MAX_GAME_TURNS, Side, Variant};
use texts::Locale;

use super::{BEFORE_MILL, Visitor};
use crate::common::random_game;
use crate::turkish;

fn read(fragment: &str) -> SavedGame {
    link::read(fragment).game.unwrap().unwrap()
}

fn complaint(fragment: &str) -> String {
    link_error(Locale::ENGLISH, &link::read(fragment).game.unwrap().unwrap_err())
}

#[test]
fn the_link_of_the_specification_opens() {
    let fragment = "#variant=nine&moves=d6,f4,d2&white=human&black=5&lang=tr";
    assert_eq!(link::read(fragment).language, Some(turkish()));
    assert_eq!(link::game(&read(fragment)), "variant=nine&moves=d6,f4,d2&white=human&black=5");
    assert_eq!(read("moves=D6%2Cf4,&later-key=1&black="), read("moves=d6,f4"));
    assert_eq!(link::read("puzzle=12&lang=tr").game, None);
}

#[test]
fn a_link_with_no_key_of_a_game_leaves_the_board_alone() {
    for fragment in ["#lang=de", "screen=rules", "lesson=3", "puzzle=3", "screen=menu&lang=tr&x=1"]
    {
        assert_eq!(link::read(fragment).game, None, "{fragment}");
    }
    assert_eq!(read("screen=review&moves=d6"), read("moves=d6"));
    assert!(complaint("scren=rules").contains("names no game"));
}

#[test]
fn every_game_survives_its_link() {
    for (seed, variant) in (1..).zip(Variant::ALL) {
        let mut saved = SavedGame::new(random_game(variant, seed, 300), Seats::default());
        (saved.id, saved.names.white) = (GameId(seed), "Ayşe & <b>100%+=#".to_owned());
        assert_eq!(read(&link::game(&saved)), saved);
        let position = saved.game.positions()[3];
        assert_eq!(read(&link::position(&position)).game.start(), position);
    }
}

#[test]
fn a_broken_link_names_its_cause() {
    for (fragment, words) in [
        ("moves=d6,f4,d6", "Turn 3, “d6”: That point is taken."),
        ("moves=d6,1.1", "Turn 2, “1.1”: A turn is written like"),
        ("moves=a7,b6,d7,d6,g7", "Turn 5, “g7”: It closes a mill, but names no stone"),
        ("variant=ten", "There is no variant “ten”"),
        (
            "black=9",
            "“black” must be human, a level from 1 to 8, r300 to r2400, max or unbeatable, not “9”",
        ),
        ("limit=7", "“limit” cannot be “7”"),
        ("position=WWW_w_0_0", "The board has 7 ranks, but the position has 1"),
        ("position=WWW/.../.../....../.../.../..._w_9_9", "White has 12 stones"),
        ("%E0%A4%A", "names no game"),
    ] {
        assert!(complaint(fragment).contains(words), "{}", complaint(fragment));
    }
}

#[test]
fn a_link_may_have_as_many_turns_as_a_game_and_no_more() {
    let start = "position=W.W/.../W.W/....../B.B/.../B.B_w_0_0&moves=";
    let longest = format!("{start}{}", "a7-d7,a1-d1,d7-a7,d1-a1,".repeat(MAX_GAME_TURNS / 4));
    assert_eq!(read(&longest).game.turns().len(), MAX_GAME_TURNS);
    assert!(complaint(&(longest + "a7-d7")).contains("10000 turns at most"));
}

proptest! {
    #[test]
    fn any_fragment_opens_a_game_or_leaves_the_board_alone(
        fragment in r"((variant|moves|position|white|end|game|from|white-name|\PC{0,3})=(six|d6|a1|[,x%_/.-]|%ff|W|\PC){0,30}&?){0,4}",
    ) {
        let mut visitor = Visitor::new(BEFORE_MILL);
        visitor.open(&fragment);
        if matches!(visitor.tab.notices(), [Notice::BrokenLink(_)]) {
            prop_assert_eq!(visitor.moves(), "a7 b6 d7 d6");
        }
        prop_assert_eq!(visitor.reloaded().moves(), visitor.moves());
    }
}

#[test]
fn a_link_never_destroys_the_game_in_progress() {
    for full in [false, true] {
        let mut visitor = Visitor::new("");
        visitor.store.full.set(full);
        visitor.click("d6");
        visitor.open("variant=six&moves=a5");
        let Some(Notice::Displaced(left)) = visitor.tab.notices().last() else { panic!() };
        visitor.tab.resume(left.saved().id, visitor.now);
        assert_eq!(visitor.moves(), "d6");
    }
}

fn by_link() -> (Visitor, Visitor) {
    let mut ayse = Visitor::new("");
    let terms = Terms {
        seats: Seats::new(Side::White, Player::Stranger, Player::Friend),
        ..Terms::default()
    };
    ayse.tab.start(terms, ayse.now);
    ayse.click("d6");
    let mut can = Visitor::new(&ayse.tab.address());
    can.click("f4");
    ayse.open_without_counts(&can.tab.address());
    (ayse, can)
}

#[test]
fn play_by_link_continues_one_game_on_each_device() {
    let (mut ayse, mut can) = by_link();
    ayse.click("d2");
    ayse.act(Action::OfferDraw(Side::White));
    can.open_without_counts(&ayse.tab.address());
    assert_eq!(can.session().saved().draw_offer, Some(Side::White));
    can.click("b4");
    ayse.open_without_counts(&can.tab.address());
    assert_eq!(ayse.session().saved().draw_offer, None);
    ayse.act(Action::Resign(Side::White));
    can.open_without_counts(&ayse.tab.address());
    for (visitor, seat) in [(ayse.reloaded(), Side::White), (can.reloaded(), Side::Black)] {
        assert_eq!(
            (visitor.moves().as_str(), visitor.result().as_str()),
            ("d6 f4 d2 b4", "0-1 resignation")
        );
        assert_eq!(visitor.session().seats().own_side(), Some(seat));
        assert_eq!(History::read(&*visitor.store).games.len(), 1);
    }
}

#[test]
fn an_old_link_shows_its_turn_and_a_different_one_opens_apart() {
    let (mut ayse, mut can) = by_link();
    let old = can.tab.address();
    ayse.click("d2");
    ayse.open_without_counts(&old);
    assert_eq!((ayse.session().shown_ply(), ayse.moves().as_str()), (2, "d6 f4 d2"));
    can.act(Action::Undo);
    can.click("a1");
    ayse.open_without_counts(&can.tab.address());
    assert_eq!((ayse.moves().as_str(), ayse.tab.notices()), ("d6 a1", &[Notice::Diverged][..]));
    assert_eq!(History::read(&*ayse.store).games.len(), 2);
}

#[test]
fn the_punctuation_of_a_sentence_is_no_part_of_a_link() {
    let position = "position=W../.../.../....../.../.../..._b_8_9";
    for fragment in
        ["moves=d6,f4", "moves=d6&game=ab&from=white", "black=3&lang=tr", "puzzle=7", position]
    {
        for end in
            [".", ")", "!", ").", "?!", ",", "'", "%22", "%22.", "%E2%80%9D", "»", "%3E", "..."]
        {
            assert_eq!(link::read(&format!("{fragment}{end}")), link::read(fragment), "{end}");
        }
    }
    assert_eq!(read("black=3&white-name=Can%20Jr.").names.white, "Can Jr.");
    assert!(complaint("moves=d6,d7-").contains("Turn 2"));
    assert!(complaint("moves=d6&sync=0,0").contains("“sync” cannot be “0,0”"));
}

#[test]
fn a_plus_stays_a_plus_in_text_and_still_parts_turns() {
    assert_eq!(read("black=3&white-name=C++").names.white, "C++");
    assert_eq!(read("moves=d6+f4"), read("moves=d6,f4"));
    let position = "position=W../.../.../....../.../.../..._b_8_9";
    assert_eq!(read(&position.replace('_', "+")), read(position));
}
