//! Nostr's frames, and the bytes inside them.

use std::rc::Rc;

use engine::protocol::encode;
use serde_json::Value;

use super::fake_relay::Event;
use super::world::{HOST, World, seeded};
use crate::Action;
use crate::live::charter::Charter;
use crate::live::keys::Key;
use crate::live::message::{Message, Report};
use crate::live::nostr::LONGEST_FRAME;
use crate::live::relay::Interest;
use crate::live::state::{MOST_GAME_BYTES, State};
use crate::live::stored::SeatedGame;
use crate::live::{Codec, Command, Incoming, Invitation, Seat, Wish};
use crate::storage::games::game_key;
use crate::storage::{MemoryStore, Store, game_text};

const GAME_1: &str = include_str!("../../../../../tests/data/live-game-1.txt");
const EVENT_1: &str = include_str!("../../../../../tests/data/live-event-1.json");
const GAME_2: &str = include_str!("../../../../../tests/data/live-game-2.txt");
const EVENT_2: &str = include_str!("../../../../../tests/data/live-event-2.json");

fn publishing(seat: &Seat) -> Command {
    Command::Publish(
        seat.mine.charter.invitation,
        seat.signer,
        1_800_000_000,
        Message::State(Box::new(seat.mine.clone()), Report { has: 1, reading: seat.reading() }),
    )
}

const EVERYTHING: Interest = Interest { authors: Vec::new(), has_signs: true, has_version_1: true };

fn read_in(room: Invitation, frame: &str) -> Incoming {
    let mut codec = Codec::new(seeded(2));
    codec.write(&Command::Subscribe(room, EVERYTHING));
    codec.read(frame)
}

fn read(world: &World, frame: &str) -> Incoming {
    read_in(world.invitation(), frame)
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
    let state =
        Message::State(Box::new(seat.mine.clone()), Report { has: 1, reading: seat.reading() });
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
    let report = encode(&Report { has: 1, reading: seat.reading() }).len();
    let illegal = frame(seat, |bytes| *bytes.iter_mut().nth_back(report).unwrap() = 200);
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
        read(&world, &frame(seat, |bytes| bytes[0] = 3)),
        Incoming::Event(.., Message::Newer)
    ));
    let (room, tag) = (world.invitation(), world.invitation().tag());
    assert_eq!(
        read(&world, &format!("[\"CLOSED\",\"{tag}\",\"restricted: no\"]")),
        Incoming::Unsubscribed(room, "restricted: no".into())
    );
    assert_eq!(
        read(&world, r#"["OK","ab",false,"invalid: too far off"]"#),
        Incoming::Refused("invalid: too far off".into())
    );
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
    seat.mine.claims.refusals = vec![u32::MAX; 8];
    // The counts can grow by some bytes each.
    let more = MOST_GAME_BYTES - encode(&seat.mine.seating).len() + 60;
    let mut event = Codec::new(seeded(1))
        .passed_on(&publishing(&seat), |bytes| bytes.extend(vec![1; more]))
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

#[test]
fn only_a_subscription_of_its_own_names_the_kind_that_relays_may_keep_private() {
    let world = game();
    let frames = Codec::new(seeded(1)).write(&Command::Subscribe(world.invitation(), EVERYTHING));
    let [old] = Vec::from_iter(frames.iter().filter(|frame| frame.contains("[30078]")))[..] else {
        panic!("{frames:?}")
    };
    let id = &serde_json::from_str::<Value>(old).unwrap()[1];
    assert_eq!(read(&world, &format!(r#"["CLOSED",{id},"auth-required"]"#)), Incoming::Other);
    assert!(frame(world.seat(HOST), |_| ()).contains(r#""kind":36924"#));
}

/// Another release must understand these, so they change only with `VERSION` and the record's prefix.
#[test]
fn the_formats_stay_as_they_are() {
    for (game, event) in [(GAME_1, EVENT_1), (GAME_2, EVENT_2)] {
        let SeatedGame { session, seat } = SeatedGame::read(game.trim()).unwrap();
        let (seat, room) = seat.map(|it| (it.clone(), it.mine.charter.invitation)).unwrap();
        assert_eq!((seat.friends_name(), seat.mine.game()), ("Ayşe", session.game()));
        assert_eq!(room.game(0), session.saved().id);
        assert_eq!(seat.clock(0).unwrap().left, session.clock().unwrap().left);
        let Incoming::Event(.., Message::State(state, _)) = read_in(room, event) else {
            panic!("the event is not read")
        };
        let bytes = |state: &State| encode(&state.written());
        assert_eq!(bytes(&state), bytes(&seat.theirs));
        assert!(state.seating.is_genuine(room));
    }
}

#[test]
fn a_game_of_version_1_goes_on_from_the_turn_that_lies_on_a_relay() {
    // The stored guest, before it had heard the host's last turn.
    let mut seat = SeatedGame::read(GAME_1.trim()).unwrap().seat.unwrap();
    let (room, whole) = (seat.mine.charter.invitation, seat.mine.game().clone());
    assert!(seat.is_to_move());
    for state in [&mut seat.mine, &mut seat.theirs] {
        state.replica.game.undo();
    }
    seat.theirs.claims.counter -= 1;
    let Incoming::Event(_, author, stamp, message) = read_in(room, EVENT_1) else { panic!() };
    let mut world = World::new(1, 1);
    world.invitation = Some(room);
    world.relays[0].kept.push(Event { room, author, stamp, message });
    let store = Rc::new(MemoryStore::default());
    store.set(&game_key(seat.game_id()), &game_text::write(&seat.session())).unwrap();
    let guest = world.open(store, 0);
    world.open_invitation(guest);
    world.wait(1000);
    assert_eq!(world.session(guest).game(), &whole);
    assert!(world.relays[0].log.iter().any(|event| event.message == Message::Newer));
    // Its host has lost their seat since.
    world.act(guest, Action::Type("a1".into()));
    let host = world.visit();
    world.move_seat(host, seat.side().opponent(), guest);
    world.play("a4");
    assert!(world.both().ends_with(" a1 a4"));
}
