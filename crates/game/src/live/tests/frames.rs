//! Nostr's frames, and the bytes inside them.

use engine::protocol::encode;
use serde_json::Value;

use super::world::{HOST, World, seeded};
use crate::live::charter::Charter;
use crate::live::keys::Key;
use crate::live::message::{MOST_TURNS, Message, State};
use crate::live::nostr::LONGEST_FRAME;
use crate::live::{Codec, Command, Incoming, Seat, Wish};
use crate::storage::game_text;

fn publishing(seat: &Seat) -> Command {
    Command::Publish(
        seat.mine.charter.invitation,
        seat.signer,
        1_800_000_000,
        Message::State(Box::new(seat.mine.clone())),
    )
}

fn read(world: &World, frame: &str) -> Incoming {
    let mut codec = Codec::new(seeded(2));
    codec.write(&Command::Subscribe(world.invitation(), Vec::new()));
    codec.read(frame)
}

fn frame(seat: &Seat, tamper: impl FnOnce(&mut Vec<u8>)) -> String {
    Codec::new(seeded(1)).passed_on(&publishing(seat), tamper).unwrap()
}

fn game() -> World {
    let mut world = World::seated("clock=180,2&match=3", 1);
    world.wish(HOST, Wish::Name("Ayşe".into()));
    world.play("a7 b6 d7 d6 g7xb6");
    world
}

#[test]
fn a_state_arrives_as_it_was_sent_and_the_relay_learns_nothing_of_it() {
    let (world, blank) = (game(), World::seated("", 1));
    let (seat, sent) = (world.seat(HOST), frame(world.seat(HOST), |_| ()));
    let state = Message::State(Box::new(seat.mine.clone()));
    assert_eq!(
        read(&world, &sent),
        Incoming::Event(world.invitation(), seat.signer.key, 1_800_000_000, state)
    );
    assert_eq!(sent.len(), frame(blank.seat(HOST), |_| ()).len());
    assert!(!sent.contains(&world.invitation().to_string()));
    assert_eq!(
        read(&blank, &sent.replace(&world.invitation().tag(), &blank.invitation().tag())),
        Incoming::Other
    );
}

#[test]
fn a_frame_with_any_character_changed_is_dropped() {
    let world = game();
    let sent = frame(world.seat(HOST), |_| ());
    for (index, letter) in sent.char_indices() {
        let changed = format!(
            "{}{}{}",
            &sent[..index],
            if letter == '1' { '2' } else { '1' },
            &sent[index + 1..]
        );
        assert_eq!(read(&world, &changed), Incoming::Other, "{changed}");
    }
}

#[test]
fn oversized_illegal_and_later_messages_are_told_apart() {
    let world = game();
    let seat = world.seat(HOST);
    let spaced = frame(seat, |_| ()) + &" ".repeat(LONGEST_FRAME);
    let illegal = frame(seat, |bytes| *bytes.last_mut().unwrap() = 200);
    for dropped in [
        &spaced,
        &illegal,
        "",
        "[]",
        "[\"EVENT\"]",
        "{}",
        "[\"NOTICE\",\"<b>\"]",
        &"[".repeat(4000),
    ] {
        assert_eq!(read(&world, dropped), Incoming::Other);
    }
    assert!(matches!(
        read(&world, &frame(seat, |bytes| bytes[0] = 2)),
        Incoming::Event(.., Message::Newer)
    ));
    let (room, tag) = (world.invitation(), world.invitation().tag());
    assert_eq!(
        read(&world, &format!("[\"CLOSED\",\"{tag}\",\"restricted: no\"]")),
        Incoming::Unsubscribed(room)
    );
    assert_eq!(read(&world, r#"["OK","ab",false,"invalid: too far off"]"#), Incoming::Invalid);
}

#[test]
fn the_longest_game_fits_an_event() {
    let opening = "d6,f4,d2,b4";
    let mut world =
        World::seated(&format!("limit=off&clock=86400,86400&match=9999&moves={opening}"), 1);
    world.wish(HOST, Wish::Name("𓃠".repeat(30)));
    let mut seat = world.seat(HOST).clone();
    let mut deed = seat.mine.charter.deed.clone();
    deed.terms = format!("{:&<512}", deed.terms);
    seat.mine.charter = Charter::read(deed).unwrap().into();
    let mut event = Codec::new(seeded(1))
        .passed_on(&publishing(&seat), |bytes| bytes.extend([1; MOST_TURNS + 60]))
        .unwrap();
    assert!(event.len() <= LONGEST_FRAME);
    event =
        serde_json::from_str::<Value>(&event).unwrap()[2]["content"].as_str().unwrap().to_owned();
    assert!(event.len() <= 4096);
}

#[test]
fn terms_are_checked_and_a_long_opening_becomes_a_position() {
    let draw_up = |terms: &str| Charter::draw_up([0; 16], Key([0; 32]), terms);
    for faulty in [
        "clock=0",
        "clock=soon",
        "clock=60,x",
        "clock=99999999",
        "match=0",
        "seat=red",
        "moves=d6,d6",
    ] {
        assert!(draw_up(faulty).is_err(), "{faulty}");
    }
    let shuffles = ",a1-a2,c2-c3,a2-a1,c3-c2".repeat(30);
    let long = draw_up(&format!("variant=three&moves=a1,b1,b2,c2,c1,b3{shuffles}")).unwrap();
    assert!(long.opening.turns().is_empty() && long.opening.is_set_up());
}

/// Another release must understand these, so they change only with `VERSION` and the record's prefix.
#[test]
fn the_formats_stay_as_they_are() {
    let stored =
        game_text::read(include_str!("../../../../../tests/data/live-game-1.txt").trim(), 0)
            .unwrap();
    let seat = Seat::of_game(&stored).unwrap();
    assert_eq!((seat.friends_name(), seat.mine.game()), ("Ayşe", stored.game()));
    assert_eq!(seat.mine.charter.invitation.game(0), stored.saved().id);
    let mut codec = Codec::new(seeded(2));
    codec.write(&Command::Subscribe(seat.mine.charter.invitation, Vec::new()));
    let Incoming::Event(.., Message::State(state)) =
        codec.read(include_str!("../../../../../tests/data/live-event-1.json"))
    else {
        panic!("the event is not read")
    };
    let bytes = |state: &State| encode(&state.written());
    assert_eq!(bytes(&state), bytes(&seat.theirs));
}
