//! Taking a seat by a tap, getting it back, and playing by link beside it.

use std::rc::Rc;

use rules::Side;

use super::world::{GUEST, HOST, Mood, TICK_MS, World};
use crate::history::file::{HistoryFile, LiveKeys};
use crate::history::{self, History};
use crate::live::Wish;
use crate::storage::{MemoryStore, Store};
use crate::study::Studies;
use crate::{Action, Terms};

fn studies(world: &World, page: usize) -> Studies {
    Studies::new(world.pages[page].store.clone(), Rc::new(MemoryStore::default()))
}

fn export(world: &World, page: usize) -> HistoryFile {
    let store = &*world.pages[page].store;
    let text = history::file::export(store, &studies(world, page), LiveKeys::Included, 1);
    HistoryFile::read(&text).unwrap()
}

fn restore(world: &mut World, page: usize, file: &HistoryFile) {
    let store = world.pages[page].store.clone();
    file.restore(&*store, &studies(world, page), &file.counterparts(&*store));
    world.pump(page);
}

fn turn(world: &mut World, page: usize, turn: &str) {
    world.act(page, Action::Type(turn.into()));
    world.wait(2 * TICK_MS);
}

#[test]
fn opening_an_invitation_shows_it_and_takes_nothing() {
    let mut world = World::new(1, 1);
    world.host("variant=six&clock=300,5&seat=black");
    world.wish(HOST, Wish::Name("Ayşe".into()));
    let (chat_app, events) = (world.look(), world.relays[0].log.len());
    world.wait(60_000);
    let offer = world.pages[chat_app].device.joining().unwrap().offer().unwrap();
    assert_eq!((offer.host, offer.side, offer.clock.unwrap().increment), ("Ayşe", Side::White, 5));
    assert_eq!(world.relays[0].log.len(), events);
    assert!(world.seat(HOST).is_waiting() && !world.session(chat_app).is_live());
    let browser = world.visit();
    assert!(world.session(browser).awaits_person() && world.session(chat_app).is_watched_live());
}

#[test]
fn either_seat_is_given_back_by_the_other_and_the_old_key_stops_counting() {
    let mut world = World::seated("", 1);
    world.wish(GUEST, Wish::Name("Ali".into()));
    world.play("d6");
    let [guest, host, watcher] = [(); 3].map(|()| world.visit());
    world.pages[GUEST].is_running = false;
    world.move_seat(guest, Side::Black, HOST);
    // The old browser has not heard of it.
    world.act(GUEST, Action::Type("a1".into()));
    world.pages[GUEST].is_running = true;
    world.wait(30_000);
    turn(&mut world, guest, "f4");
    world.move_seat(host, Side::White, guest);
    turn(&mut world, HOST, "g7");
    turn(&mut world, host, "d2");
    // Only the new keys are left to vouch for themselves.
    world.restart_relay(0, Mood::Working);
    world.wait(2000);
    let late = world.visit();
    for page in [HOST, GUEST, guest, host, watcher, late] {
        assert_eq!(world.board(page), "d6 f4 d2", "{page}");
        assert_eq!(world.session(page).saved().names.black, "Ali");
        assert_eq!(world.session(page).is_watched_live(), page != guest && page != host);
    }
    assert!(world.room(HOST).has_lost_seat);
    assert!([host, guest].iter().all(|&page| world.pages[page].device.is_friend_here()));
    world.move_seat(GUEST, Side::Black, host);
    turn(&mut world, GUEST, "b4");
    assert_eq!(world.board(host), "d6 f4 d2 b4");
}

#[test]
fn a_request_waits_for_its_answer_and_can_be_refused_or_cancelled() {
    let mut world = World::seated("", 1);
    world.play("d6");
    let (asker, now) = (world.visit(), world.now(HOST));
    world.pages[HOST].tab.start(Terms::default(), now);
    world.pump(HOST);
    world.ask(asker, Side::Black);
    world.reopen(asker);
    world.wait(60_000);
    assert_eq!(world.calls(HOST), "Seat");
    world.open_invitation(HOST);
    world.wait(TICK_MS);
    let key = world.room(HOST).asker().unwrap();
    assert_eq!(key.code(), world.room(asker).asking().unwrap().code);
    assert_eq!(world.room(GUEST).asker(), None);
    world.wish(GUEST, Wish::AnswerAsker(key, true));
    world.wish(HOST, Wish::AnswerAsker(key, false));
    world.reopen(HOST);
    world.wait(2000);
    assert!(world.room(asker).asking().unwrap().is_refused && world.room(HOST).asker().is_none());
    world.ask(asker, Side::Black);
    assert_eq!(world.room(HOST).asker(), Some(key));
    world.wish(asker, Wish::Cancel);
    world.wait(TICK_MS);
    world.wish(HOST, Wish::AnswerAsker(key, true));
    world.wait(2000);
    assert!(world.session(asker).is_watched_live() && world.session(GUEST).awaits_person());
}

#[test]
fn a_seat_is_granted_to_someone_who_is_away_by_a_guest_whom_the_host_never_heard() {
    let mut world = World::new(1, 1);
    world.host("");
    world.pages[HOST].is_running = false;
    world.visit();
    let phone = world.visit();
    world.ask(phone, Side::White);
    world.pages[phone].is_running = false;
    world.wish(GUEST, Wish::AnswerAsker(world.room(GUEST).asker().unwrap(), true));
    world.wait(1000);
    world.reopen(phone);
    world.wait(1000);
    turn(&mut world, phone, "d6");
    assert_eq!(world.board(GUEST), "d6");
}

#[test]
fn an_older_history_file_brings_a_seat_whose_turns_arrive() {
    for is_forgotten in [false, true] {
        let mut world = World::seated("", 1);
        world.play("d6");
        let file = export(&world, GUEST);
        world.play("f4 d2 b4 a1");
        world.pages[GUEST].is_running = false;
        let phone = world.visit();
        if is_forgotten {
            world.restart_relay(0, Mood::Working);
            world.wait(2000);
        }
        restore(&mut world, phone, &file);
        turn(&mut world, phone, "g7");
        assert_eq!(world.board(HOST), "d6 f4 d2 b4 a1 g7");
    }
}

#[test]
fn a_file_with_a_key_that_was_replaced_gives_no_turn_to_make() {
    let mut world = World::seated("", 1);
    world.play("d6");
    let (file, phone) = (export(&world, GUEST), world.visit());
    world.move_seat(phone, Side::Black, HOST);
    world.restart_relay(0, Mood::Down);
    restore(&mut world, GUEST, &file);
    world.reopen(GUEST);
    world.wait(1000);
    assert!(!world.session(GUEST).awaits_person());
}

#[test]
fn a_seat_comes_back_from_a_history_file_or_from_its_link() {
    let mut world = World::seated("", 1);
    world.play("d6");
    let (store, file) = (world.pages[GUEST].store.clone(), export(&world, GUEST));
    world.play("f4 d2");
    store.remove(&crate::storage::games::game_key(world.session(GUEST).saved().id));
    world.reopen(GUEST);
    world.open_invitation(GUEST);
    world.wait(1000);
    world.play("b4 a1");
    for key in store.keys() {
        store.remove(&key);
    }
    restore(&mut world, GUEST, &file);
    world.reopen(GUEST);
    world.open_invitation(GUEST);
    world.wait(1000);
    world.play("g7");
    assert_eq!(world.both(), "d6 f4 d2 b4 a1 g7");
}

#[test]
fn a_game_that_began_by_link_goes_on_live() {
    for is_host_back in [false, true] {
        let mut world = World::new(1, 1);
        world.host("");
        world.relays[0].mood = Mood::Down;
        world.open(Rc::default(), 0);
        for (page, text) in [(HOST, "d6"), (GUEST, "f4"), (HOST, "d2"), (GUEST, "b4")] {
            turn(&mut world, page, text);
            world.send_link(page, GUEST - page);
        }
        assert!(!world.session(HOST).is_unused_invitation());
        world.relays[0].mood = Mood::Working;
        world.pages[HOST].is_running = is_host_back;
        world.wait(15_000);
        world.open_invitation(GUEST);
        world.wait(1000);
        world.wish(GUEST, Wish::Join);
        assert_eq!(world.board(GUEST), "d6 f4 d2 b4");
        world.pages[HOST].is_running = true;
        world.wait(15_000);
        world.play("a1 g7");
        assert_eq!(world.both(), "d6 f4 d2 b4 a1 g7");
        assert_eq!(History::read(&*world.pages[GUEST].store).games.len(), 1);
    }
}

#[test]
fn a_game_by_link_that_the_room_has_left_behind_is_kept() {
    let mut world = World::seated("", 1);
    world.play("d6");
    let chat_app = world.open(Rc::default(), 0);
    world.send_link(HOST, chat_app);
    turn(&mut world, chat_app, "a1");
    world.play("f4");
    world.open_invitation(chat_app);
    world.wait(2000);
    assert_eq!(world.board(chat_app), "d6 f4");
    assert_eq!(History::read(&*world.pages[chat_app].store).games.len(), 2);
}

#[test]
fn what_was_done_by_link_in_another_storage_needs_one_tap_in_the_real_one() {
    let cases = [
        (Action::Type("f4".into()), None, "d6 f4 d2"),
        (Action::Type("f4".into()), Some("a1"), "d6 f4 d2"),
        (Action::Resign(Side::Black), None, "d6 1-0 resignation"),
    ];
    for (action, own_turn, expected) in cases {
        let mut world = World::seated("", 1);
        world.play("d6");
        let chat_app = world.open(Rc::default(), 0);
        world.send_link(HOST, chat_app);
        world.act(chat_app, action);
        world.send_link(chat_app, HOST);
        if let Some(text) = own_turn {
            world.act(GUEST, Action::Type(text.into()));
        }
        turn(&mut world, HOST, "d2");
        assert!(world.board(GUEST) != expected && world.room(GUEST).played_elsewhere().is_some());
        world.wish(GUEST, Wish::OwnUp);
        world.wait(1000);
        assert_eq!(world.both(), expected);
        assert!(!world.room(HOST).is_disputed && !world.room(GUEST).is_disputed);
    }
}

#[test]
fn a_watcher_who_opens_a_players_link_still_watches() {
    let mut world = World::seated("", 1);
    world.play("d6");
    let watcher = world.visit();
    world.send_link(HOST, watcher);
    turn(&mut world, watcher, "a1");
    world.play("f4");
    assert!(world.board(watcher) == "d6 f4" && world.session(watcher).seats().are_nobodys());
}
