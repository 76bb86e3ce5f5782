//! A seat that says what it may not, and strangers who have the link.

use rules::{Outcome, Reason, Side};

use super::world::{GUEST, HOST, TICK_MS, World, seeded};
use crate::Action;
use crate::live::keys::{Key, Signer};
use crate::live::message::{Message, Report};
use crate::live::state::State;
use crate::live::{Incoming, Wish};

fn play(state: &mut State, turns: &str) {
    for turn in turns.split(' ') {
        let turn = state.game().position().parse_turn(turn).unwrap();
        state.replica.game.play(turn).unwrap();
    }
}

fn declare(state: &mut State, winner: Option<Side>, reason: Reason) {
    state.claims.declared = Some((Outcome { winner, reason }, state.game().turns().len() as u16));
}

/// Whether anything changes for the host, or for someone who watches, when `author` says this.
fn is_believed(world: &mut World, author: Key, lie: impl Fn(&mut State)) -> bool {
    let watcher = world.visit();
    let mut state = world.seat(GUEST).mine.clone();
    state.claims.counter += 1;
    lie(&mut state);
    let seen = |world: &World| {
        [HOST, watcher].map(|page| {
            (
                world.board(page),
                world.session(page).saved().id,
                world.session(page).saved().draw_offer,
            )
        })
    };
    let (before, room) = (seen(world), world.invitation());
    for page in [HOST, watcher] {
        world.hear(
            page,
            0,
            Incoming::Event(
                room,
                author,
                0,
                Message::State(Box::new(state.clone()), Report::default()),
            ),
        );
    }
    seen(world) != before
}

fn guest_is_believed(terms: &str, turns: &str, lie: impl Fn(&mut State)) -> bool {
    let mut world = World::seated(terms, 1);
    world.play(turns);
    let guest = world.seat(GUEST).signer.key;
    is_believed(&mut world, guest, lie)
}

#[test]
fn a_seat_can_add_its_own_turn_and_no_other() {
    assert!(guest_is_believed("", "d6", |state| play(state, "f4")));
    assert!(!guest_is_believed("", "d6", |state| play(state, "f4 d2")));
    assert!(!guest_is_believed("", "d6 f4", |state| play(state, "d2")));
    assert!(!guest_is_believed("", "d6 f4", |state| {
        state.replica.game.undo();
        play(state, "b4");
    }));
    assert!(!guest_is_believed("", "d6 f4", |state| {
        state.replica.game.undo();
        state.replica.counts.rewinds += 1;
    }));
    assert!(!guest_is_believed("", "d6", |state| *state = state.in_round(1, [1, 0, 0])));
}

#[test]
fn a_seat_can_end_the_game_only_against_itself_or_on_time() {
    let (white, black) = (Some(Side::White), Some(Side::Black));
    assert!(guest_is_believed("", "d6", |state| declare(state, white, Reason::Resignation)));
    assert!(guest_is_believed("clock=60", "d6 f4", |state| declare(state, black, Reason::Time)));
    assert!(!guest_is_believed("clock=60", "d6 f4 d2", |state| declare(
        state,
        black,
        Reason::Time
    )));
    assert!(!guest_is_believed("", "d6 f4", |state| declare(state, black, Reason::Time)));
    assert!(!guest_is_believed("", "d6", |state| declare(state, black, Reason::Resignation)));
    assert!(!guest_is_believed("", "d6", |state| declare(state, None, Reason::Agreement)));
    assert!(!guest_is_believed("", "d6", |state| state.replica.ending =
        Some(Outcome::draw(Reason::Agreement))));
    assert!(!guest_is_believed("", "d6", |state| state.replica.counts.offers.white = 1));
}

#[test]
fn what_a_seat_has_answered_or_given_up_stays_so() {
    let answers = [Action::AnswerDraw(false), Action::Resign(Side::Black)];
    for answer in answers {
        let mut world = World::seated("variant=three", 1);
        world.play("a1 b1 a2 b2 c3");
        world.act(HOST, Action::OfferDraw(Side::White));
        world.wait(TICK_MS);
        world.act(GUEST, answer);
        world.wait(TICK_MS);
        let (guest, before) = (world.seat(GUEST).signer.key, world.board(HOST));
        is_believed(&mut world, guest, |state| declare(state, None, Reason::Agreement));
        if world.seat(HOST).is_over() {
            is_believed(&mut world, guest, |state| {
                state.claims.counter += 1;
                play(state, "b3");
            });
        }
        assert_eq!(world.board(HOST), before);
        assert!(world.pages[HOST].device.room().unwrap().is_disputed);
    }
}

#[test]
fn a_stranger_with_the_link_can_speak_for_nobody() {
    let mut world = World::seated("", 1);
    world.play("d6");
    assert!(!is_believed(&mut world, Key([7; 32]), |state| play(state, "f4")));

    let mut other = World::new(2, 1);
    other.host("variant=six");
    let impostor = other.relays[0].kept[0].clone();
    let (page, room) = (world.open(Default::default(), 0), world.invitation());
    world.open_invitation(page);
    world.hear(page, 0, Incoming::Event(room, impostor.author, 0, impostor.message));
    assert!(!world.pages[page].device.joining().unwrap().is_found());
}

#[test]
fn old_messages_change_nothing_in_any_order() {
    let mut world = World::seated("", 1);
    world.play("d6 f4");
    world.wish(GUEST, Wish::Takeback);
    world.wait(TICK_MS);
    world.wish(HOST, Wish::AnswerTakeback(true));
    world.wait(TICK_MS);
    let mut log = world.relays[0].log.clone();
    world.rng.shuffle(&mut log);
    for page in [HOST, GUEST] {
        world.reopen(page);
        for old in log.clone() {
            world.hear(page, 0, old.incoming());
            assert_eq!(world.board(page), "d6");
        }
    }
}

#[test]
fn nobody_gets_a_seat_without_the_other_players_signature() {
    let [thief, friend] = [7, 8].map(|seed| Signer::of_device(&[seed; 32], &[0; 16], None));
    for is_granted in [true, false] {
        let mut world = World::seated("", 1);
        world.play("d6");
        let (room, host) = (world.invitation(), world.seat(HOST).signer);
        // The forgery names the host as its signer, and has another's secret.
        let mut signer = if is_granted { host } else { friend };
        signer.key = host.key;
        let seating = &world.seat(HOST).mine.seating;
        let seating = seating.handed_over(room, (thief.key, ""), signer, &seeded(1)).unwrap();
        let is_seated = is_believed(&mut world, thief.key, |state| {
            state.seating = seating.clone();
            play(state, "f4");
        });
        assert_eq!(is_seated, is_granted);
    }
}

#[test]
fn a_key_that_was_replaced_can_neither_play_nor_give_a_seat_away() {
    let mut world = World::seated("", 1);
    world.play("d6");
    let (old, phone) = (world.seat(GUEST).clone(), world.visit());
    world.move_seat(phone, Side::Black, HOST);
    let (room, thief) = (world.invitation(), (Key([7; 32]), ""));
    let robbed = old.mine.seating.handed_over(room, thief, old.signer, &seeded(1)).unwrap();
    for seating in [old.mine.seating.clone(), world.seat(HOST).mine.seating.clone(), robbed] {
        let mut state = State { seating, ..old.mine.clone() };
        state.claims.counter += 100;
        play(&mut state, "f4");
        for page in [HOST, GUEST, phone] {
            let message = Message::State(Box::new(state.clone()), Report::default());
            world.hear(page, 0, Incoming::Event(room, old.signer.key, 0, message));
            assert_eq!(world.board(page), "d6");
        }
    }
    assert!(world.session(phone).awaits_person() && !world.session(HOST).is_watched_live());
}
