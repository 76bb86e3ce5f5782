//! Seeded games in which everything goes wrong, after which both sides must have one game.

use std::ops::Range;
use std::rc::Rc;

use rules::{Side, Turn};

use super::world::{GUEST, HOST, Mood, START, TICK_MS, World};
use crate::history::{self, History};
use crate::live::reading::Moment;
use crate::live::{Attention, Greeting, Room, Wish};
use crate::{Action, Millis};

const TERMS: [&str; 8] = [
    "variant=three-diagonals&moves=b2,a2,a1",
    "variant=three",
    "variant=three-diagonals&match=2",
    "variant=three&clock=4,1&seat=black",
    "variant=six&clock=8,0",
    "moves=a7,b6,d7",
    "variant=six,double-capture,black-slides-first,blocked-passes&clock=9,1",
    "variant=three&match=3&clock=600,5",
];
const DAY_MS: i64 = 24 * 60 * 60 * 1000;
/// It takes the longest back-off, and a sign of life after it.
const CALM_MS: Millis = 240_000;

/// A turn that a player has seen on their own board: its round, takebacks and ply.
type Made = (u32, u32, usize, Turn);

#[derive(Default)]
struct Tally {
    endings: [u64; 11],
    takebacks: u64,
    rematches: u64,
    handovers: u64,
}

fn has_seat(world: &World, page: usize) -> bool {
    world.pages[page].is_running
        && world.pages[page].device.room().is_some_and(|room| room.seat.is_some())
}

/// Whether a page is of the host's or the guest's present device.
fn is_player(world: &World, page: usize) -> bool {
    [HOST, GUEST].iter().any(|&own| Rc::ptr_eq(&world.pages[own].store, &world.pages[page].store))
}

fn person_acts(world: &mut World, page: usize, made: &mut Vec<Made>) {
    world.pump(page);
    let (side, game, yes) =
        (world.seat(page).side(), world.session(page).game().clone(), world.rng.bool());
    match world.rng.u32(..100) {
        90..94 => world.wish(page, Wish::Cancel),
        _ if world.seat(page).is_over() => world.wish(page, Wish::Next),
        0..60 if world.seat(page).is_asked_takeback() => {
            world.wish(page, Wish::AnswerTakeback(yes))
        }
        0..30 if world.session(page).saved().draw_offer.is_some() => {
            world.act(page, Action::AnswerDraw(yes))
        }
        0..2 => world.act(page, Action::Resign(side)),
        2..7 => world.act(page, Action::OfferDraw(side)),
        7..17 => world.wish(page, Wish::Takeback),
        17..20 => world.wish(page, Wish::Greet(Greeting::Oops)),
        20..22 => world.wish(page, Wish::Name(format!("{yes}"))),
        _ if world.session(page).awaits_person() => {
            let turn = world.rng.choice(game.position().turns()).unwrap();
            let mine = &world.seat(page).mine;
            // A latecomer to whom a relay shows an old state sits only until it hears better.
            made.extend(is_player(world, page).then_some((
                mine.claims.round,
                mine.replica.counts.rewinds,
                game.turns().len(),
                turn,
            )));
            world.act(page, Action::Type(turn.notation(game.variant().board())));
        }
        _ => world.wish(page, Wish::ClaimTime),
    }
}

fn are_at_one_game(world: &World) -> bool {
    [HOST, GUEST].iter().all(|&page| has_seat(world, page))
        && world.session(HOST).saved().id == world.session(GUEST).saved().id
}

fn mishap(world: &mut World) {
    let (page, relay) =
        (world.rng.usize(..world.pages.len()), world.rng.usize(..world.relays.len()));
    match world.rng.u32(..9) {
        0 => {
            world.reopen(page);
            world.open_invitation(page);
        }
        1 => {
            world.pages[page].is_running ^= true;
            world.pages[page].device.wake();
        }
        2 | 3 => {
            let mood = world.rng.choice([
                Mood::Working,
                Mood::Working,
                Mood::Down,
                Mood::Silent,
                Mood::RefusesEvents,
                Mood::Limited,
                Mood::DropsSigns,
            ]);
            world.restart_relay(relay, mood.unwrap());
        }
        4 => {
            if let Some(old) = world.rng.choice(&world.relays[relay].log).cloned() {
                world.broadcast(relay, &old);
            }
        }
        5 if page <= GUEST && are_at_one_game(world) => world.send_link(page, GUEST - page),
        6 => {
            let pause = world.rng.u64(..12_000);
            world.wait(pause);
        }
        7 => {
            let attention = match world.pages[page].attention {
                Attention::Looking => Attention::Near,
                Attention::Near => Attention::Away,
                Attention::Away => Attention::Looking,
            };
            world.pages[page].attention = attention;
        }
        _ => {}
    }
}

/// A player goes on in a third page's storage, if the other player can be reached to grant that.
/// What the old key had not delivered is lost with it.
fn change_device(world: &mut World, player: usize, made: &mut Vec<Made>) {
    let (granter, third) = (GUEST - player, 2);
    let holder = world.seat(player).signer.key;
    world.wish(third, Wish::AskForSeat(holder));
    world.wait(2000);
    let Some(asker) = world.room(granter).asker() else { return };
    let asking = world.pages[third].device.room().and_then(Room::asking);
    let is_theirs = asking.is_some_and(|it| it.code == asker.code());
    world.wish(granter, Wish::AnswerAsker(asker, is_theirs));
    if world.seat(granter).opponent() == Some(asker) {
        let Moment { round, rewinds, turns } = world.seat(granter).mine.moment();
        made.retain(|made| (made.0, made.1, made.2) < (round, rewinds, turns as usize));
        world.pages.swap(player, third);
        world.pages[third].is_running = true;
    }
}

/// Both players have their clocks within two seconds of each other's.
fn clocks_agree(world: &World) -> bool {
    let left = |page: usize, side| {
        world.pages[page].device.clock().map_or(0, |clock| clock.remaining(side, world.now(page)))
    };
    world.seat(HOST).is_over()
        || Side::BOTH.iter().all(|&side| left(HOST, side).abs_diff(left(GUEST, side)) <= 2000)
}

fn agree(world: &World) -> bool {
    let facts = |page| {
        let (session, saved) = (world.session(page), world.session(page).saved());
        (saved.id, &saved.game, saved.ending, saved.draw_offer, &saved.names, session.series())
    };
    let is_settled = |page: usize| {
        world.pages[page].device.room().is_some_and(|room| {
            !room.is_disputed && room.seat.as_ref().is_none_or(|seat| seat.is_sent())
        })
    };
    (0..world.pages.len()).all(|page| is_settled(page) && facts(page) == facts(HOST))
        && [HOST, GUEST].iter().all(|&page| has_seat(world, page))
        && (2..world.pages.len()).all(|page| has_seat(world, page) == is_player(world, page))
        && clocks_agree(world)
}

fn describe(world: &World) -> String {
    let page = |page: usize| {
        let seat = world.pages[page].device.room().and_then(|room| room.seat.as_ref());
        let states = seat.into_iter().flat_map(|seat| [&seat.mine, &seat.theirs]);
        let states =
            states.map(|state| format!("\n  {:?} {:?}", state.replica.counts, state.claims));
        format!(
            "{} {:?}{}",
            world.board(page),
            world.pages[page].device.clock(),
            states.collect::<String>()
        )
    };
    (0..world.pages.len()).map(page).collect::<Vec<_>>().join("\n")
}

fn simulate(seed: u64, tally: &mut Tally) {
    let mut world = World::new(seed, 1 + seed as usize % 3);
    for _ in [HOST, GUEST] {
        let error_ms = world.rng.choice([0, 0, 3000, -DAY_MS, 400 * DAY_MS]).unwrap();
        world.open(Rc::default(), error_ms);
    }
    let now = world.now(HOST);
    world.pages[HOST].device.host(world.rng.choice(TERMS).unwrap(), now).unwrap();
    world.pump(HOST);
    world.invitation = Some(world.room(HOST).invitation);
    world.open_invitation(GUEST);
    world.faults = world.rng.choice([0, 3, 15]).unwrap();
    let mut made = Vec::new();
    for _ in 0..world.rng.u32(10..80) {
        let page = world.rng.usize(..world.pages.len());
        match world.rng.u32(..100) {
            0..12 => mishap(&mut world),
            // A second tab, or someone who comes to watch.
            12..17
                if world.pages.len() == 2
                    && has_seat(&world, HOST)
                    && !world.seat(HOST).is_waiting() =>
            {
                let (store, error_ms) =
                    (world.pages[page].store.clone(), world.pages[page].error_ms);
                let third = if world.rng.bool() {
                    world.open(store, error_ms)
                } else {
                    world.open(Rc::default(), 0)
                };
                world.open_invitation(third);
            }
            12..22
                if page <= GUEST
                    && world.pages.len() == 3
                    && !is_player(&world, 2)
                    && !has_seat(&world, 2)
                    && are_at_one_game(&world) =>
            {
                change_device(&mut world, page, &mut made);
            }
            _ if has_seat(&world, page) => person_acts(&mut world, page, &mut made),

            _ => {}
        }
        if world.pages[GUEST].is_running && !has_seat(&world, GUEST) {
            world.wish(GUEST, Wish::Join);
        }
        if world.rng.u32(..4) > 0 {
            world.wait(TICK_MS);
        }
    }

    world.faults = 0;
    let relay = world.rng.usize(..world.relays.len());
    world.relays[relay].mood = Mood::Working;
    world
        .pages
        .iter_mut()
        .for_each(|page| (page.is_running, page.attention) = (true, Attention::Looking));
    let deadline = world.time + CALM_MS;
    while !agree(&world) {
        assert!(world.time < deadline, "game {seed} ends in:\n{}", describe(&world));
        world.wish(GUEST, Wish::Join);
        world.wait(4 * TICK_MS);
    }
    if let Some(clock) = world.pages[HOST].device.clock().filter(|_| !world.seat(HOST).is_over()) {
        let used =
            Side::BOTH.map(|side| (clock.control.seconds * 1000).saturating_sub(clock.left[side]));
        assert!(
            Millis::from(used[0] + used[1]) <= world.time - START,
            "game {seed} has a fast clock"
        );
    }
    check_histories(&world, seed, &made, tally);
}

/// Both have each game once, with every turn that was made and not taken back by consent.
fn check_histories(world: &World, seed: u64, made: &[Made], tally: &mut Tally) {
    let rounds = world.seat(HOST).mine.claims.round + 1;
    let handovers = world.seat(HOST).mine.seating.handovers();
    tally.handovers += u64::from(handovers);
    // A new device has only the games from its own on.
    let first = if handovers > 0 { rounds - 1 } else { 0 };
    for round in first..rounds {
        let id = world.invitation().game(round);
        let [hosts, guests] = [HOST, GUEST]
            .map(|page| history::game(&*world.pages[page].store, id).unwrap().unwrap());
        assert_eq!((&hosts.game, hosts.ending), (&guests.game, guests.ending), "game {seed}");
        assert_ne!(hosts.seats.own_side(), guests.seats.own_side(), "game {seed}");
        let stored = crate::storage::load_game(&*world.pages[HOST].store, id, 0).unwrap().unwrap();
        let rewinds = stored.replica().counts.rewinds;
        for &(.., ply, turn) in made.iter().filter(|made| (made.0, made.1) == (round, rewinds)) {
            assert_eq!(hosts.game.turns().get(ply), Some(&turn), "game {seed}");
        }
        if let Some(outcome) = hosts.outcome() {
            tally.endings[outcome.reason as usize] += 1;
        }
        tally.takebacks += u64::from(rewinds);
    }
    for page in [HOST, GUEST] {
        let games = History::read(&*world.pages[page].store).games.len() as u32;
        // It may have watched an old key begin a game of which the other player never heard.
        let most = rounds + handovers.min(1);
        assert!((rounds - first..=most).contains(&games), "game {seed}");
    }
    tally.rematches += u64::from(rounds - 1);
}

fn simulate_all(seeds: Range<u64>) {
    use rules::Reason::{Agreement, Mill, Resignation, Time};
    let mut tally = Tally::default();
    for seed in seeds {
        simulate(seed, &mut tally);
    }
    let endings = [Mill, Agreement, Resignation, Time].map(|reason| tally.endings[reason as usize]);
    let others = [tally.takebacks, tally.rematches, tally.handovers];
    println!("{endings:?} endings, and {others:?} takebacks, rematches and handovers");
    assert!(endings.iter().chain(&others).all(|&count| count >= 20), "the games are too tame");
}

#[test]
fn both_sides_end_with_the_same_games() {
    simulate_all(0..600);
}

#[test]
#[ignore = "long"]
fn both_sides_end_with_the_same_games_in_ten_thousand() {
    simulate_all(0..10_000);
}
