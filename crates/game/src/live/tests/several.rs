//! Several games at once: those that need their player, invitations, cancelling and deleting.

use rules::Side;

use super::world::{GUEST, HOST, Mood, TICK_MS, World};
use crate::history::{self, History};
use crate::live::{Attention, Greeting, Wish};
use crate::{Action, Terms, storage};

fn leave_board(world: &mut World, page: usize) {
    let now = world.now(page);
    world.pages[page].tab.start(Terms::default(), now);
    world.pump(page);
}

#[test]
fn whatever_needs_a_player_off_the_board_is_listed_until_it_is_seen_to() {
    let mut world = World::seated("", 1);
    world.play("d6");
    leave_board(&mut world, HOST);
    let calls_after = |world: &mut World, act: &dyn Fn(&mut World)| {
        act(world);
        world.wait(1000);
        world.reopen(HOST);
        world.wait(1000);
        world.calls(HOST)
    };
    let wish = |wish: Wish| move |world: &mut World| world.wish(GUEST, wish.clone());
    let act = |action: Action| move |world: &mut World| world.act(GUEST, action.clone());
    assert_eq!(calls_after(&mut world, &|_| ()), "");
    assert_eq!(calls_after(&mut world, &wish(Wish::Greet(Greeting::Hello))), "Greeting");
    assert_eq!(calls_after(&mut world, &act(Action::Type("f4".into()))), "Turn");
    assert_eq!(calls_after(&mut world, &wish(Wish::Takeback)), "Takeback");
    assert_eq!(calls_after(&mut world, &wish(Wish::Cancel)), "Turn");
    assert_eq!(calls_after(&mut world, &act(Action::OfferDraw(Side::Black))), "Draw");
    assert_eq!(calls_after(&mut world, &wish(Wish::Cancel)), "Turn");
    assert_eq!(calls_after(&mut world, &act(Action::Resign(Side::Black))), "Result");
    let look = |world: &mut World| {
        world.open_invitation(HOST);
        world.wait(3000);
        leave_board(world, HOST);
        world.wait(1000);
    };
    assert_eq!(calls_after(&mut world, &look), "");
    assert_eq!(calls_after(&mut world, &wish(Wish::Next)), "Rematch");
    assert_eq!(calls_after(&mut world, &wish(Wish::Cancel)), "");
}

#[test]
fn a_greeting_stays_until_its_reader_has_looked_and_gone_on() {
    let mut world = World::seated("", 1);
    world.pages[HOST].attention = Attention::Away;
    world.wish(GUEST, Wish::Greet(Greeting::GoodLuck));
    world.wait(60_000);
    world.reopen(HOST);
    world.wait(60_000);
    assert_eq!(world.seat(HOST).greeting(), Some(Greeting::GoodLuck));
    world.play("d6");
    world.reopen(HOST);
    world.wait(TICK_MS);
    assert_eq!(world.seat(HOST).greeting(), None);
}

#[test]
fn an_answer_that_crosses_a_cancellation_holds_on_both_sides() {
    let cross = |world: &mut World, answer: &dyn Fn(&mut World)| {
        world.wait(TICK_MS);
        world.wish(HOST, Wish::Cancel);
        answer(world);
        world.wait(1000);
        world.both()
    };
    let mut world = World::seated("", 1);
    world.play("d6 f4 d2");
    world.wish(HOST, Wish::Takeback);
    assert_eq!(cross(&mut world, &|it| it.wish(GUEST, Wish::AnswerTakeback(true))), "d6 f4");
    world.act(HOST, Action::OfferDraw(Side::White));
    let accept = |it: &mut World| it.act(GUEST, Action::AnswerDraw(true));
    assert_eq!(cross(&mut world, &accept), "d6 f4 1/2-1/2 agreement");
    world.wish(HOST, Wish::Next);
    assert_eq!(cross(&mut world, &|it| it.wish(GUEST, Wish::Next)), "");
}

#[test]
fn deleting_a_running_game_resigns_it_even_through_an_outage_and_a_reload() {
    let mut world = World::seated("", 1);
    world.play("d6 f4");
    let (id, store) = (world.session(GUEST).saved().id, world.pages[GUEST].store.clone());
    leave_board(&mut world, GUEST);
    world.restart_relay(0, Mood::Down);
    history::delete(&*store, &[id]);
    world.wait(1000);
    world.reopen(GUEST);
    world.restart_relay(0, Mood::Working);
    world.wait(15_000);
    assert_eq!(world.board(HOST), "d6 f4 1-0 resignation");
    assert!(History::read(&*store).games.is_empty() && world.calls(GUEST).is_empty());
    assert!(!storage::has_left_games(&*store));
}

#[test]
fn an_unused_invitation_records_no_loss_and_can_be_withdrawn() {
    let mut world = World::new(1, 1);
    world.host("");
    world.act(HOST, Action::Type("d6".into()));
    world.act(HOST, Action::Resign(Side::White));
    world.act(HOST, Action::OfferDraw(Side::White));
    assert_eq!((world.board(HOST).as_str(), world.session(HOST).saved().draw_offer), ("d6", None));
    let (early, now) = (world.look(), world.now(HOST));
    world.pages[HOST].device.wish(Wish::Leave, now);
    world.pages[HOST].tab.discard(now);
    world.wish(early, Wish::Join);
    world.pump(HOST);
    world.wait(1000);
    let late = world.look();
    let room = world.pages[late].device.joining().unwrap();
    assert!(room.is_withdrawn() && room.offer().is_none() && world.room(early).is_withdrawn());
    assert!(!world.session(early).awaits_person());
    assert!(History::read(&*world.pages[HOST].store).games.is_empty());
}

#[test]
fn unused_invitations_crowd_no_game_out() {
    let mut world = World::seated("seat=black", 1);
    for _ in 0..20 {
        world.wait(1000);
        let now = world.now(HOST);
        world.pages[HOST].device.host("", now).unwrap();
        world.pump(HOST);
    }
    world.reopen(HOST);
    world.act(GUEST, Action::Type("d6".into()));
    world.wait(1000);
    assert_eq!(world.calls(HOST), "Turn");
}
