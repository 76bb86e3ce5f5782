//! What a family keeps on one device, and what it is taught.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/mod.rs"]
mod common;
mod course;
mod people;
mod ratings;

use std::rc::Rc;

use engine::Level;
use game::play::history::Listing;
use game::play::people::{Person, PersonId};
use game::play::{Action, Company, Plan, Tab, people as persons};
use game::study::ladder::Ladder;
use rules::{Rules, Side};

use self::common::Memory;

fn device(seed: u64) -> (Rc<Memory>, Tab) {
    let store = Rc::new(Memory::default());
    (store.clone(), Tab::open(store, seed, 0))
}

/// Names the first person, or adds another. Either then plays.
fn enter(store: &Memory, seed: u32, name: &str) -> PersonId {
    let id = if seed == 0 { PersonId::FIRST } else { persons::add(store, seed).unwrap() };
    persons::change(store, id, |person| person.name = name.into()).unwrap();
    persons::choose(store, id).unwrap();
    id
}

fn start(tab: &mut Tab, company: Company) {
    let plan = Plan::remembered(&tab.person(), tab.session()).with(company);
    tab.start_under(plan.rules, plan.terms, 0);
}

/// A game against a level that `loser` gives up, after an action of the person's.
fn finish(tab: &mut Tab, level: Level, loser: Side, action: Action, now: u64) {
    start(tab, Company::Computer(level));
    for action in [action, Action::Type("d6".into()), Action::Resign(loser)] {
        tab.apply(action, now);
    }
    assert_eq!(tab.session().outcome().unwrap().winner, Some(loser.opponent()));
}

fn ladder(store: &Memory) -> Ladder {
    Ladder::new(&Listing::read(store).of(Person::current(store).id), Rules::default())
}
