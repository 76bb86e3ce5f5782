//! Relays that fail, refuse, forget and flood.

use super::fake_relay::FakeRelay;
use super::world::{GUEST, HOST, Mood, TICK_MS, World, seeded};
use crate::Action;
use crate::live::message::Message;
use crate::live::relay::BURST;
use crate::live::{Attention, Check, Command, Effect, Reach, Verdict};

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
        .filter(|event| matches!(event.message, Message::State(..)));
    let stamps: Vec<_> = states.map(|event| event.stamp).collect();
    assert!(stamps.len() == 6 && stamps.windows(3).all(|three| three[0] < three[2]), "{stamps:?}");
}

#[test]
fn a_relay_that_floods_is_dropped_and_the_others_carry_on() {
    let mut world = World::seated("", 2);
    let (now, device) = (world.now(HOST), &mut world.pages[HOST].device);
    assert_eq!((0..1000).take_while(|_| device.admits_frame(0, now)).count() as u64, BURST);
    assert!(device.poll(Attention::Looking, now).contains(&Effect::Relay(0, Command::Disconnect)));
    world.play("d6 f4");
    assert_eq!(world.board(HOST), "d6 f4");
}

/// The most that either player sends any relay in a minute, over ten minutes without a turn.
fn most_idle_events(world: &mut World) -> usize {
    let keys = [HOST, GUEST].map(|page| world.seat(page).signer.key);
    let counts = |world: &World| -> Vec<usize> {
        let of = |relay: &FakeRelay, key| {
            relay.log.iter().chain(&relay.refused).filter(|it| it.author == key).count()
        };
        world.relays.iter().flat_map(|relay| keys.map(|key| of(relay, key))).collect()
    };
    let totals = Vec::from_iter((0..600).map(|_| {
        world.wait(1000);
        counts(world)
    }));
    let minutes = totals.iter().zip(&totals[60..]);
    minutes.flat_map(|(from, to)| from.iter().zip(to).map(|(from, to)| to - from)).max().unwrap()
}

#[test]
fn an_idle_player_sends_a_relay_at_most_three_events_a_minute_and_stays_connected() {
    for terms in ["", "clock=3600"] {
        let mut world = World::seated(terms, 5);
        world.relays[4].mood = Mood::RefusesEvents;
        world.play("d6 f4 d2");
        world.wait(60_000);
        let connections = world.connections;
        assert_eq!(most_idle_events(&mut world), 3, "{terms}");
        assert!(world.pages.iter().all(|page| page.device.is_friend_here()));
        assert_eq!(world.connections, connections, "a renewal was taken for a dead line");
    }
}

#[test]
fn under_a_limit_of_eight_a_minute_a_turn_every_five_seconds_arrives_at_once() {
    let mut world = World::new(1, 5);
    world.relays.iter_mut().for_each(|relay| relay.mood = Mood::Limited);
    world.host("clock=600&limit=off");
    world.visit();
    assert!(world.relays[0].log.len() < 8, "two friends at one address have one limit");
    for turn in "a1 a4 a7 d7 g7 g4 g1 d1 b2 b4 b6 d6 f6 f4 f2 d2".split(' ') {
        world.wait(5000);
        world.play(turn);
        assert!(world.both().ends_with(turn));
    }
    assert!(world.relays.iter().all(|relay| relay.refused.is_empty()));
}

#[test]
fn a_refusal_quietens_the_signs_to_that_relay_alone() {
    let mut world = World::seated("", 2);
    world.relays[0].mood = Mood::RefusesEvents;
    world.wait(26_000);
    world.relays[0].mood = Mood::Working;
    let before = [0, 1].map(|relay| world.relays[relay].log.len());
    world.wait(100_000);
    assert_eq!([0, 1].map(|relay| world.relays[relay].log.len() - before[relay]), [0, 8]);
    world.relays[1].mood = Mood::Down;
    world.play("d6");
    assert_eq!(world.board(GUEST), "d6");
}

#[test]
fn the_check_says_what_a_relay_does() {
    let verdicts = [
        (Mood::Working, Verdict::Works(0)),
        (Mood::Limited, Verdict::Works(0)),
        (Mood::Down, Verdict::Unreachable),
        (Mood::Silent, Verdict::Unreachable),
        (Mood::RefusesEvents, Verdict::Refused("blocked".into())),
        (Mood::KeepsNothing, Verdict::KeepsNothing),
        (Mood::DropsSigns, Verdict::DropsSigns),
    ];
    for (mood, verdict) in verdicts {
        let (mut relay, now) = (FakeRelay { mood, ..FakeRelay::default() }, 1_800_000_000_000);
        let (mut check, first) = Check::start(&seeded(1), now);
        let mut orders = vec![first];
        while let Some((socket, command)) = orders.pop() {
            for (socket, incoming) in relay.serve(socket as u32, command, now) {
                orders.extend(check.hear(socket as usize, &incoming, now));
            }
        }
        check.poll(now + 12_000);
        assert_eq!(check.verdict, Some(verdict), "{mood:?}");
        assert!(relay.log.len() < 2 || relay.log[0].author != relay.log[1].author);
    }
}
