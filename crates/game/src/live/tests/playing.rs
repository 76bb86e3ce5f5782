//! What the players get, on a line that works.

use std::rc::Rc;

use rules::Side;

use super::world::{DAY_MS, GUEST, HOST, TICK_MS, World};
use crate::history::{self, History};
use crate::live::{News, Reach, Wish};
use crate::storage::MemoryStore;
use crate::{Action, people};

fn wish(world: &mut World, page: usize, wish: Wish) {
    world.wish(page, wish);
    world.wait(TICK_MS);
}

fn news(world: &World, page: usize) -> Option<News> {
    world.seat(page).news()
}

#[test]
fn the_first_to_answer_plays_and_the_next_watches() {
    let mut world = World::seated("variant=three&seat=black", 2);
    let watcher = world.visit();
    let seats = [HOST, GUEST, watcher].map(|page| world.session(page).seats().own_side());
    assert_eq!(seats, [Some(Side::Black), Some(Side::White), None]);
    world.play("a1 b1 a2");
    world.act(watcher, Action::Type("a3".into()));
    world.act(watcher, Action::Resign(Side::Black));
    assert_eq!((world.both().as_str(), world.board(watcher).as_str()), ("a1 b1 a2", "a1 b1 a2"));
    assert!(world.session(watcher).allows_help() && !world.session(HOST).allows_help());
    world.play("b2 a3");
    assert_eq!(world.board(watcher), "a1 b1 a2 b2 a3 1-0 mill");
    assert!(world.session(HOST).allows_help());
}

#[test]
fn of_two_who_answer_at_once_one_comes_to_watch() {
    let mut world = World::new(1, 1);
    world.host("seat=black");
    world.pages[HOST].is_running = false;
    let visitors = [(); 2].map(|()| world.look());
    visitors.iter().for_each(|&page| world.wish(page, Wish::Join));
    world.wait(1000);
    assert!(visitors.iter().all(|&page| world.session(page).awaits_person()));
    world.act(visitors[0], Action::Type("a1".into()));
    world.act(visitors[1], Action::Type("g7".into()));
    world.reopen(HOST);
    world.wait(2000);
    assert_eq!(
        visitors
            .map(|page| world.session(page).seats().own_side().is_some())
            .iter()
            .filter(|&&has| has)
            .count(),
        1
    );
    assert!(
        visitors.iter().all(|&page| world.board(page) == world.board(HOST))
            && world.board(HOST).len() == 2
    );
}

#[test]
fn the_players_need_never_be_online_together() {
    let mut world = World::new(1, 1);
    world.host("");
    world.act(HOST, Action::Type("d6".into()));
    world.wait(TICK_MS);
    world.pages[HOST].is_running = false;
    world.visit();
    for (page, turn) in [(GUEST, "f4"), (HOST, "d2"), (GUEST, "b4")] {
        world.time += 3 * DAY_MS;
        world.pages[GUEST - page].is_running = false;
        world.reopen(page);
        world.wait(1000);
        assert!(!world.pages[page].device.is_friend_here());
        world.act(page, Action::Type(turn.into()));
        world.wait(TICK_MS);
    }
    assert_eq!(world.board(GUEST), "d6 f4 d2 b4");
}

#[test]
fn a_takeback_needs_the_other_sides_consent() {
    let mut world = World::seated("", 1);
    world.play("d6 f4 d2");
    world.act(HOST, Action::Undo);
    wish(&mut world, GUEST, Wish::Takeback);
    wish(&mut world, HOST, Wish::AnswerTakeback(false));
    assert_eq!(
        (world.both().as_str(), news(&world, GUEST)),
        ("d6 f4 d2", Some(News::TakebackRefused))
    );
    wish(&mut world, GUEST, Wish::Takeback);
    wish(&mut world, HOST, Wish::AnswerTakeback(true));
    assert_eq!((world.both().as_str(), news(&world, GUEST)), ("d6", Some(News::TakebackGranted)));
    world.play("a1");
    wish(&mut world, GUEST, Wish::Takeback);
    world.play("g7");
    assert!(world.both() == "d6 a1 g7" && !world.seat(GUEST).has_asked_takeback());
}

#[test]
fn house_rules_hold_on_both_devices() {
    let mut world = World::seated("variant=nine,double-capture", 1);
    let turns = "a7 a1 g7 b4 d6 f4 d5 g1 d7xg1xb4 d1";
    world.play(turns);
    assert_eq!(world.both(), turns);

    let mut world =
        World::seated("variant=nerenchi&position=W../.W./.../.B..BW/W../.B./..._b_0_1", 1);
    world.act(GUEST, Action::Type("d5".into()));
    world.play("d2-d1");
    assert_eq!(world.both(), "d5 d2-d1");
    wish(&mut world, GUEST, Wish::Takeback);
    wish(&mut world, HOST, Wish::AnswerTakeback(true));
    assert_eq!(world.both(), "d5");
}

#[test]
fn a_match_goes_on_with_the_colours_swapped_once_both_want_it() {
    let mut world = World::seated("variant=three&match=2", 1);
    wish(&mut world, HOST, Wish::Name("Ayşe".into()));
    world.act(GUEST, Action::OfferDraw(Side::Black));
    world.wait(TICK_MS);
    world.act(HOST, Action::AnswerDraw(false));
    world.wait(TICK_MS);
    assert_eq!(news(&world, GUEST), Some(News::DrawDeclined));
    world.play("a1 b1 a2 b2 a3");
    assert_eq!(news(&world, GUEST), None);
    wish(&mut world, GUEST, Wish::Next);
    assert!(world.seat(HOST).friend_wants_next() && world.seat(GUEST).is_over());
    wish(&mut world, HOST, Wish::Next);
    let (session, series) = (world.session(GUEST), world.session(GUEST).series().unwrap());
    assert_eq!(
        (session.seats().own_side(), session.saved().names.black.as_str()),
        (Some(Side::White), "Ayşe")
    );
    assert_eq!((world.both().as_str(), series.number, series.earlier_wins.black), ("", 2, 1));
    let games = History::read(&*world.pages[GUEST].store).games;
    assert!(games.len() == 2 && games.iter().all(|game| game.is_live));
}

#[test]
fn each_sees_whether_the_other_is_there_and_no_replay_fakes_it() {
    let mut world = World::seated("", 1);
    assert!([HOST, GUEST].iter().all(|&page| world.pages[page].device.is_friend_here()));
    world.pages[GUEST].is_running = false;
    world.wait(56_000);
    for _ in 0..2 {
        for old in world.relays[0].log.clone() {
            world.hear(HOST, 0, old.incoming());
            assert!(!world.pages[HOST].device.is_friend_here());
        }
        world.reopen(HOST);
        world.wait(1000);
    }
}

#[test]
fn a_name_is_one_short_line_and_is_fixed_once_the_game_is_under_way() {
    let mut world = World::seated("", 1);
    wish(&mut world, HOST, Wish::Name(format!(" <b>\n{}", "x".repeat(50))));
    world.play("d6 f4");
    wish(&mut world, HOST, Wish::Name("meet me at noon".into()));
    assert_eq!(world.seat(GUEST).friends_name(), format!("<b>{}", "x".repeat(21)));
}

#[test]
fn no_relay_is_asked_for_a_game_that_is_long_over() {
    let mut world = World::seated("", 1);
    world.act(HOST, Action::Resign(Side::White));
    world.wait(1000);
    world.time += DAY_MS;
    world.pages[GUEST].is_running = false;
    let before = world.connections;
    world.reopen(HOST);
    world.wait(10_000);
    assert_eq!((world.connections, world.pages[HOST].device.reach()), (before, Reach::Idle));
    wish(&mut world, HOST, Wish::Next);
    assert_eq!(world.pages[HOST].device.reach(), Reach::Connected);
}

#[test]
fn a_live_game_stays_theirs_who_sat_down_to_it() {
    let (mut world, store) = (World::new(1, 1), Rc::new(MemoryStore::default()));
    let ali = people::add(&*store, 7).unwrap();
    people::choose(&*store, ali).unwrap();
    world.host("");
    world.open(store.clone(), 0);
    world.open_invitation(GUEST);
    world.wait(1000);
    world.wish(GUEST, Wish::Join);
    world.play("d6 f4");
    let now = world.now(GUEST);
    world.pages[GUEST].tab.choose(people::PersonId::FIRST, now);
    world.reopen(GUEST);
    world.act(HOST, Action::Type("d2".into()));
    world.wait(2000);
    assert_eq!(world.calls(GUEST), "");
    let games = history::History::read(&*store).games;
    assert_eq!(
        (games.len(), games[0].turns, games[0].seats.side_of(ali)),
        (1, 3, Some(Side::Black))
    );
}
