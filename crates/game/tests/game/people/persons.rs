use std::rc::Rc;

use engine::Level;
use game::history::History;
use game::people::{self, People, Person, PersonId};
use game::storage::Store;
use game::{Action, Company, CurrentGame, Player, Seats, Terms, TimeControl};
use rules::Side;

use super::{device, enter, finish, ladder, solve, solved};
use crate::{Memory, export, restore};

fn names(tab: &CurrentGame) -> [&str; 2] {
    Side::BOTH.map(|side| tab.session().saved().names[side].as_str())
}

#[test]
fn what_was_stored_goes_to_the_first_person_and_another_begins_afresh() {
    let (store, mut tab) = device(1);
    store.set("dokuz-tas:puzzles", r#"{"version":1,"solved":[3],"days":[]}"#).unwrap();
    finish(&mut tab, Level::Two, Side::Black, Action::Tick, 1);
    let first = enter(&mut tab, &store, 0, "Ayşe");
    assert_eq!((ladder(&store).next(), solved(&store, first)), (Some(Level::Three), vec![3]));
    let second = enter(&mut tab, &store, 7, "Ali & <b>");
    assert_eq!((ladder(&store).next(), solved(&store, second)), (Some(Level::One), vec![]));
    finish(&mut tab, Level::Five, Side::Black, Action::Tick, 2);
    assert_eq!((names(&tab), ladder(&store).next()), (["Ali & <b>", ""], Some(Level::Six)));

    solve(&store, second, 5);
    people::remove(&*store, second);
    assert_eq!((people::chosen(&*store), solved(&store, second)), (first, vec![]));
    assert_eq!((History::read(&*store).games.len(), solved(&store, first)), (2, vec![3]));
    assert_eq!(ladder(&store).next(), Some(Level::Three));
}

#[test]
fn terms_keep_their_game_in_any_company() {
    let clock = Some(TimeControl { seconds: 60, increment: 1 });
    let terms = Terms { rules: "morabaraba".parse().unwrap(), clock, ..Terms::default() };
    let computer = terms.with(Company::Computer(Level::Unbeatable));
    assert_eq!(computer.seats[Side::Black], Player::Computer(Level::Max));
    let [live, by_link] = [true, false].map(|can_be_live| terms.with(Company::Far { can_be_live }));
    assert_eq!((live.is_live, live.clock), (true, terms.clock));
    assert_eq!(
        (by_link.is_live, by_link.clock, by_link.seats.facing_friend()),
        (false, None, Some(Side::White))
    );
    let here = live.with(Company::Here(Seats::default()));
    assert_eq!((here.is_live, here.seats.facing_friend(), here.rules), (false, None, terms.rules));
    for terms in [computer, live, by_link, here] {
        assert_eq!(Terms::read(&terms.text()), Some(terms));
    }
}

#[test]
fn a_history_file_carries_everyones_progress_and_mixes_nobody_up() {
    let (there, mut tab) = device(1);
    let ayse = enter(&mut tab, &there, 0, "Ayşe");
    finish(&mut tab, Level::Two, Side::Black, Action::Tick, 1);
    people::change(&*there, ayse, |it| (it.lessons, it.has_done_tutorial) = (5, true)).unwrap();
    let ali = enter(&mut tab, &there, 7, "Ali");
    finish(&mut tab, Level::Four, Side::Black, Action::Tick, 2);
    [(ayse, 1), (ali, 2)].into_iter().for_each(|(id, number)| solve(&there, id, number));
    let file = export(&there);

    let empty = Rc::new(Memory::default());
    restore(&empty, &file).unwrap();
    assert_eq!(export(&empty), file);

    // Here Ali is the first person, and has solved another puzzle. The file has no identities.
    let (here, mut tab) = device(2);
    solve(&here, enter(&mut tab, &here, 0, "Ali"), 3);
    let file = file.replace("&known=77", "").replace("&known=7", "");
    for _ in 0..2 {
        assert!(restore(&here, &file.replace('\n', "\r\n")).unwrap().unreadable.is_empty());
        let found = People::read(&*here).all().to_vec().into_iter().map(|person| {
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
    let (store, mut tab) = device(1);
    let stored = "v=1&player=0&name=Ay%C5%9Fe&friend=7&level=3&tutorial=1&done=5,101,2";
    store.set("dokuz-tas:person:0", stored).unwrap();
    let person = Person::load(&*store, PersonId::FIRST);
    assert_eq!((&*person.name, person.level, person.lessons), ("Ayşe", Some(Level::Three), 5));
    store.set("dokuz-tas:person:0", &stored[..30]).unwrap();
    enter(&mut tab, &store, 0, "Ali");
    assert!(store.values.borrow().values().any(|value| value == &stored[..30]));
}
