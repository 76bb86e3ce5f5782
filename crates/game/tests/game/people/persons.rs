use std::rc::Rc;

use engine::Level;
use game::history::History;
use game::people::{self, Person, PersonId, PersonalStore};
use game::puzzles::Progress;
use game::storage::Store;
use game::{Action, Company, CurrentGame, Player, Terms, TimeControl};
use rules::Side;

use super::{device, enter, finish, ladder, start};
use crate::{Memory, export, restore};

fn names(tab: &CurrentGame) -> [&str; 2] {
    Side::BOTH.map(|side| tab.session().saved().names[side].as_str())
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

#[test]
fn what_was_stored_goes_to_the_first_person_and_another_begins_afresh() {
    let (store, mut tab) = device(1);
    store.set("dokuz-tas:puzzles", r#"{"version":1,"solved":[3],"days":[]}"#).unwrap();
    finish(&mut tab, Level::Two, Side::Black, Action::Tick, 1);
    let first = enter(&store, 0, "Ayşe");
    assert_eq!((ladder(&store).next(), solved(&store, first)), (Some(Level::Three), vec![3]));
    let second = enter(&store, 7, "Ali & <b>");
    assert_eq!((ladder(&store).next(), solved(&store, second)), (Some(Level::One), vec![]));
    finish(&mut tab, Level::Five, Side::Black, Action::Tick, 2);
    assert_eq!((names(&tab), ladder(&store).next()), (["Ali & <b>", ""], Some(Level::Six)));

    solve(&store, second, 5);
    people::remove(&*store, second);
    assert_eq!((Person::current(&*store).id, solved(&store, second)), (first, vec![]));
    assert_eq!((History::read(&*store).games.len(), solved(&store, first)), (2, vec![3]));
    assert_eq!(ladder(&store).next(), Some(Level::Three));
}

#[test]
fn a_game_follows_a_change_of_person_only_until_its_first_turn() {
    let (store, mut tab) = device(1);
    let ayse = enter(&store, 0, "Ayşe");
    let ali = enter(&store, 7, "Ali");
    tab.catch_up(0);
    tab.apply(Action::Type("d6".into()), 0);
    people::choose(&*store, ayse).unwrap();
    tab.catch_up(0);
    assert_eq!((names(&tab), History::read(&*store).games[0].person), (["Ali", ""], ali));
    tab.next_game(0);
    assert_eq!(names(&tab), ["Ayşe", ""]);
}

#[test]
fn names_change_colours_with_their_people_in_a_match() {
    let (store, mut tab) = device(1);
    let ali = enter(&store, 7, "Ali");
    let ayse = enter(&store, 0, "Ayşe");
    let mut terms = tab.session().terms();
    terms.wins = Some(3);
    people::change(&*store, ayse, |it| (it.friend, it.terms) = (Some(ali), Some(terms))).unwrap();
    start(&mut tab, Company::Here);
    assert_eq!(names(&tab), ["Ayşe", "Ali"]);
    tab.apply(Action::Resign(Side::Black), 0);
    tab.next_game(0);
    assert_eq!(names(&tab), ["Ali", "Ayşe"]);
    assert_eq!(tab.session().series().unwrap().earlier_wins.black, 1);
}

#[test]
fn terms_keep_their_game_in_any_company() {
    let clock = Some(TimeControl { seconds: 60, increment: 1 });
    let terms = Terms { rules: "morabaraba".parse().unwrap(), clock, ..Terms::default() };
    let computer = terms.with(Company::Computer(Level::Unbeatable));
    assert_eq!(computer.players.black, Player::Computer(Level::Max));
    let [live, by_link] = [true, false].map(|can_be_live| terms.with(Company::Far { can_be_live }));
    assert_eq!((live.is_live, live.clock), (true, terms.clock));
    assert_eq!((by_link.is_live, by_link.clock, by_link.seat), (false, None, Some(Side::White)));
    let here = live.with(Company::Here);
    assert_eq!((here.is_live, here.seat, here.rules), (false, None, terms.rules));
    for terms in [computer, live, by_link, here] {
        assert_eq!(Terms::read(&terms.text()), Some(terms));
    }
}

#[test]
fn a_history_file_carries_everyones_progress_and_mixes_nobody_up() {
    let (there, mut tab) = device(1);
    let ayse = enter(&there, 0, "Ayşe");
    finish(&mut tab, Level::Two, Side::Black, Action::Tick, 1);
    people::change(&*there, ayse, |it| (it.lessons, it.has_done_tutorial) = (5, true)).unwrap();
    let ali = enter(&there, 7, "Ali");
    finish(&mut tab, Level::Four, Side::Black, Action::Tick, 2);
    [(ayse, 1), (ali, 2)].into_iter().for_each(|(id, number)| solve(&there, id, number));
    let file = export(&there);

    let empty = Rc::new(Memory::default());
    restore(&empty, &file).unwrap();
    assert_eq!(export(&empty), file);

    // Here Ali is the first person, and has solved another puzzle.
    let here = Rc::new(Memory::default());
    solve(&here, enter(&here, 0, "Ali"), 3);
    for _ in 0..2 {
        assert!(restore(&here, &file.replace('\n', "\r\n")).unwrap().unreadable.is_empty());
        let found = Person::all(&*here).into_iter().map(|person| {
            people::choose(&*here, person.id).unwrap();
            (person.name, person.lessons, solved(&here, person.id), ladder(&here).next().unwrap())
        });
        let expected =
            [("Ali".into(), 0, vec![2, 3], Level::Five), ("Ayşe".into(), 5, vec![1], Level::Three)];
        assert_eq!(Vec::from_iter(found), expected);
    }
    let cut = &file[..file.find("&done=").unwrap()];
    assert_eq!(restore(&here, cut).unwrap().unreadable.len(), 1);
}

#[test]
fn a_stored_person_is_read_and_a_damaged_one_is_set_aside() {
    let store = Memory::default();
    let stored = "v=1&player=0&name=Ay%C5%9Fe&friend=7&level=3&tutorial=1&done=5,101,2";
    store.set("dokuz-tas:person:0", stored).unwrap();
    let person = Person::current(&store);
    assert_eq!((&*person.name, person.level, person.lessons), ("Ayşe", Some(Level::Three), 5));
    store.set("dokuz-tas:person:0", &stored[..30]).unwrap();
    enter(&store, 0, "Ali");
    assert!(store.values.borrow().values().any(|value| value == &stored[..30]));
}
