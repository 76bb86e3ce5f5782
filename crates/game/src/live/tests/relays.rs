//! Relays that fail, refuse, forget and flood.

use super::world::{GUEST, HOST, Mood, TICK_MS, World};
use crate::Action;
use crate::live::message::Message;
use crate::live::relay::BURST;
use crate::live::{Command, Effect, Reach};

const FAILURES: [Mood; 3] = [Mood::Down, Mood::Silent, Mood::RefusesEvents];

#[test]
fn one_relay_of_several_is_enough() {
    let mut world = World::new(1, 4);
    FAILURES.iter().enumerate().for_each(|(relay, &mood)| world.relays[relay].mood = mood);
    world.host("");
    world.visit();
    world.play("d6 f4 d2");
    world.wait(30_000);
    assert_eq!(
        (world.board(GUEST).as_str(), world.pages[HOST].device.reach()),
        ("d6 f4 d2", Reach::Connected)
    );
}

#[test]
fn with_none_it_says_so_within_five_seconds_and_sends_the_turn_later() {
    for mood in FAILURES {
        let mut world = World::seated("", 2);
        world.relays.iter_mut().for_each(|relay| relay.mood = mood);
        world.act(HOST, Action::Type("d6".into()));
        world.wait(5000);
        assert_eq!(world.pages[HOST].device.reach(), Reach::Unreachable);
        world.reopen(HOST);
        world.wait(5000);
        for _ in 0..400 {
            assert_eq!(world.pages[HOST].device.reach(), Reach::Unreachable);
            world.wait(TICK_MS);
        }
        assert!(world.connections < 60, "it does not back off");
        world.restart_relay(1, Mood::Working);
        world.wait(30_000);
        assert_eq!(
            (world.board(GUEST).as_str(), world.pages[HOST].device.reach()),
            ("d6", Reach::Connected)
        );
    }
}

#[test]
fn a_game_goes_on_by_link_and_then_live_again() {
    let mut world = World::seated("", 1);
    world.restart_relay(0, Mood::Down);
    for (page, turn) in [(HOST, "d6"), (GUEST, "f4"), (HOST, "d2")] {
        world.act(page, Action::Type(turn.into()));
        world.send_link(page, GUEST - page);
    }
    world.restart_relay(0, Mood::Working);
    world.wait(5000);
    world.play("b4");
    assert_eq!(world.board(HOST), "d6 f4 d2 b4");
}

#[test]
fn states_within_one_second_get_rising_times_and_each_turn_is_one_event() {
    let mut world = World::seated("", 1);
    let before = world.relays[0].log.len();
    world.play("d6 f4 d2 b4 a1 g7");
    let states = world.relays[0].log[before..]
        .iter()
        .filter(|event| matches!(event.message, Message::State(_)));
    let stamps: Vec<_> = states.map(|event| event.stamp).collect();
    assert!(stamps.len() == 6 && stamps.windows(3).all(|three| three[0] < three[2]), "{stamps:?}");
}

#[test]
fn a_relay_that_floods_is_dropped_and_the_others_carry_on() {
    let mut world = World::seated("", 2);
    let (now, device) = (world.now(HOST), &mut world.pages[HOST].device);
    assert_eq!((0..1000).take_while(|_| device.admits_frame(0, now)).count() as u64, BURST);
    assert!(device.poll(false, now).contains(&Effect::Relay(0, Command::Disconnect)));
    world.play("d6 f4");
    assert_eq!(world.board(HOST), "d6 f4");
}
