//! What a family keeps on one device.

mod class;
mod own_level;
mod persons;
mod ratings;
mod restoring;
mod seats;

use std::rc::Rc;

use engine::Level;
use game::history::History;
use game::history::ladder::Ladder;
use game::people::{self, PersonId, PersonalStore};
use game::puzzles::Progress;
use game::{Action, Company, CurrentGame, Terms};
use rules::{Rules, Side};

use crate::Memory;

fn device(seed: u64) -> (Rc<Memory>, CurrentGame) {
    let store = Rc::new(Memory::default());
    (store.clone(), CurrentGame::open(store, seed, 0))
}

/// Names the first person, or adds another. Either then plays.
fn enter(tab: &mut CurrentGame, store: &Memory, seed: u32, name: &str) -> PersonId {
    let id = if seed == 0 { PersonId::FIRST } else { people::add(store, seed).unwrap() };
    people::change(store, id, |person| person.name = name.into()).unwrap();
    tab.choose(id, 0);
    tab.follow_storage(0);
    id
}

fn start(tab: &mut CurrentGame, company: Company) {
    tab.start(Terms::remembered(tab.person(), tab.session()).with(company), 0);
}

/// A game against a level that `loser` gives up, after an action of the person's.
fn finish(tab: &mut CurrentGame, level: Level, loser: Side, action: Action, now: u64) {
    start(tab, Company::Computer(level));
    for action in [action, Action::Type("d6".into()), Action::Resign(loser)] {
        tab.apply(action, now);
    }
    assert_eq!(tab.session().outcome().unwrap().winner, Some(loser.opponent()));
}

fn ladder(store: &Memory) -> Ladder {
    Ladder::new(&History::read(store).games, people::chosen(store), Rules::default())
}

fn solve(store: &Rc<Memory>, id: PersonId, number: u16) {
    let mut progress = Progress::default();
    progress.record(number, None);
    progress.save(&PersonalStore::new(&**store, id)).unwrap();
}

fn solved(store: &Rc<Memory>, id: PersonId) -> Vec<u16> {
    let progress = Progress::load(&PersonalStore::new(&**store, id));
    (1..10).filter(|&number| progress.is_solved(number)).collect()
}
