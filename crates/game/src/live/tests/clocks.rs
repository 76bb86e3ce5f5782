//! Both players have the same clocks, and an outage wins no game.

use rules::Side;

use super::world::{DAY_MS, GUEST, HOST, Mood, TICK_MS, World};
use crate::Action;
use crate::live::seat::GRACE_MS;
use crate::live::{Attention, Greeting, Wish};

/// White's and Black's, as a page shows them.
fn seconds(world: &World, page: usize) -> [u32; 2] {
    let clock = world.pages[page].device.clock().unwrap();
    Side::BOTH.map(|side| clock.remaining(side, world.now(page)).div_ceil(1000))
}

#[track_caller]
fn assert_clocks(world: &World, pages: &[usize], expected: [u32; 2]) {
    for &page in pages {
        let shown = seconds(world, page);
        assert!((0..2).all(|side| shown[side].abs_diff(expected[side]) <= 1), "{page}: {shown:?}");
    }
}

/// It is Black's turn, and the clocks run.
fn under_way(terms: &str) -> World {
    let mut world = World::seated(terms, 1);
    world.play("d6 f4 d2");
    world
}

/// White presses "Claim the win" all that time.
fn claim_for(world: &mut World, duration: u64) {
    for _ in 0..duration / TICK_MS {
        world.wish(HOST, Wish::ClaimTime);
        world.wait(TICK_MS);
    }
}

#[test]
fn a_turn_made_in_an_outage_arrives_with_its_time_whenever_that_ends() {
    for mood in [Mood::Down, Mood::Silent, Mood::RefusesEvents] {
        for outage in (70..130).step_by(3) {
            let mut world = under_way("clock=60");
            world.restart_relay(0, mood);
            world.wait(3000);
            world.act(GUEST, Action::Type("b4".into()));
            claim_for(&mut world, outage * 1000);
            world.restart_relay(0, Mood::Working);
            while world.board(HOST) == "d6 f4 d2" {
                claim_for(&mut world, TICK_MS);
            }
            world.wait(1000);
            assert_eq!(world.board(HOST), "d6 f4 d2 b4", "{mood:?} for {outage} s");
            assert_clocks(&world, &[HOST, GUEST], [59, 57]);
        }
    }
}

#[test]
fn a_line_that_dies_unnoticed_gives_no_claim() {
    let mut world = under_way("clock=10");
    world.relays[0].mood = Mood::Silent;
    world.act(GUEST, Action::Type("b4".into()));
    claim_for(&mut world, 120_000);
    world.relays[0].mood = Mood::Working;
    while world.board(HOST) == "d6 f4 d2" {
        claim_for(&mut world, TICK_MS);
    }
    assert_eq!(world.board(HOST), "d6 f4 d2 b4");
}

#[test]
fn the_grace_runs_only_while_the_claimant_is_connected() {
    let mut world = under_way("clock=60,2");
    world.pages[GUEST].is_running = false;
    claim_for(&mut world, 60_000 + GRACE_MS - 1000);
    assert_eq!((world.board(HOST).as_str(), seconds(&world, HOST)), ("d6 f4 d2", [62, 0]));
    world.restart_relay(0, Mood::Down);
    claim_for(&mut world, 100_000);
    world.restart_relay(0, Mood::Working);
    claim_for(&mut world, GRACE_MS);
    assert_eq!(world.board(HOST), "d6 f4 d2");
    claim_for(&mut world, GRACE_MS + 15_000);
    world.reopen(GUEST);
    world.wait(1000);
    assert_eq!(world.both(), "d6 f4 d2 1-0 time");
}

#[test]
fn a_player_who_returns_sees_their_true_time() {
    let mut world = World::seated("clock=60", 1);
    world.play("d6 f4");
    world.wait(10_000);
    world.pages[GUEST].is_running = false;
    world.act(HOST, Action::Type("d2".into()));
    world.wait(40_000);
    world.reopen(GUEST);
    world.wait(1000);
    assert_clocks(&world, &[HOST, GUEST], [50, 20]);
    // The other player need not be there to tell it.
    world.pages[GUEST].is_running = false;
    world.wait(15_000);
    world.pages[HOST].attention = Attention::Away;
    world.wait(TICK_MS);
    world.pages[HOST].is_running = false;
    world.wait(600_000);
    world.reopen(GUEST);
    world.wait(1000);
    assert_clocks(&world, &[GUEST], [50, 4]);
}

#[test]
fn clocks_start_only_when_both_are_there() {
    let mut world = World::new(1, 1);
    world.host("clock=60");
    world.act(HOST, Action::Type("d6".into()));
    world.pages[HOST].attention = Attention::Away;
    world.visit();
    world.play("f4");
    claim_for(&mut world, 300_000);
    world.wish(GUEST, Wish::ClaimTime);
    assert!(world.seat(GUEST).awaits_clocks() && world.both() == "d6 f4");
    world.pages[HOST].attention = Attention::Looking;
    world.wait(10_000);
    assert_clocks(&world, &[HOST, GUEST], [50, 60]);
    assert!(world.pages[HOST].device.needs_screen());
}

#[test]
fn a_reload_gains_no_time_and_a_change_of_date_costs_none() {
    let mut world = under_way("clock=60");
    world.wait(20_000);
    for page in [HOST, GUEST] {
        world.pages[page].error_ms = DAY_MS as i64;
        world.reopen(page);
        claim_for(&mut world, 10_000);
    }
    assert_clocks(&world, &[HOST, GUEST], [60, 20]);
    world.pages[HOST].error_ms *= 2;
    claim_for(&mut world, 10_000);
    assert_clocks(&world, &[HOST, GUEST], [60, 10]);
    world.wait(12_000);
    assert_eq!(world.both(), "d6 f4 d2 1-0 time");
}

#[test]
fn a_second_tab_of_either_player_counts_no_time_twice() {
    let mut world = under_way("clock=600");
    let tabs = [HOST, GUEST].map(|page| {
        world.wait(7000);
        world.open(world.pages[page].store.clone(), 0)
    });
    world.wait(286_000);
    assert_clocks(&world, &[HOST, GUEST, tabs[0], tabs[1]], [600, 300]);
}

#[test]
fn a_watcher_has_the_players_clocks() {
    let mut world = under_way("clock=180");
    world.wait(38_000);
    let watcher = world.visit();
    for left in [140, 130, 120, 110] {
        assert_clocks(&world, &[HOST, GUEST, watcher], [180, left]);
        let before = seconds(&world, watcher);
        world.wish(left as usize / 10 % 2, Wish::Greet(Greeting::Hello));
        world.wait(TICK_MS);
        assert!(seconds(&world, watcher) <= before);
        world.wait(10_000 - TICK_MS);
    }
    world.play("b4");
    world.wait(60_000);
    assert_clocks(&world, &[HOST, GUEST, watcher], [120, 100]);
}

#[test]
fn a_seat_that_is_given_back_has_its_time() {
    let mut world = under_way("clock=180");
    world.pages[GUEST].is_running = false;
    world.wait(58_000);
    let phone = world.visit();
    world.move_seat(phone, Side::Black, HOST);
    assert_clocks(&world, &[HOST, phone], [180, 118]);
}
