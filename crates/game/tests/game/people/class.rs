use engine::Level;
use game::Action;
use game::history::History;
use game::people::class::{self, ListError, Standing};
use game::people::{self, People, Person, PersonId};
use rules::{Rules, Side};

use super::{device, enter, finish, solve};
use crate::{export, restore};

#[test]
fn names_are_read_as_a_register_or_a_message_gives_them() {
    for text in [
        "Ayşe Yılmaz\nAli Can",
        "\u{feff}1. Ayşe  Yılmaz\r\n\r\n2) Ali Can \r\n",
        "• Ayşe Yılmaz\n- Ali Can",
        "101\tAyşe\tYılmaz\t5\n102\tAli\tCan\t5\n",
        "\"Ayşe\",\"Yılmaz\"\n\"Ali\";\"Can\"",
        "Ayşe Yılmaz, Ali Can",
        "Ayşe\u{a0}Yılmaz\rAli Can",
    ] {
        assert_eq!(class::names_in(text), ["Ayşe Yılmaz", "Ali Can"], "{text:?}");
    }
}

#[test]
fn a_list_that_is_pasted_again_adds_only_the_new_names() {
    let (store, _) = device(1);
    assert_eq!(class::add_all(&*store, "Ali\nAli\nEce", 1), Ok([3, 0]));
    assert_eq!(class::add_all(&*store, "Ali\nAli\nEce\nNur", 2), Ok([1, 3]));
    assert_eq!(class::add_all(&*store, " 1.\n2.", 3), Err(ListError::NoNames));
    assert_eq!(class::add_all(&*store, &"Ali\n".repeat(101), 3), Err(ListError::TooMany));
    store.full.set(true);
    assert_eq!(class::add_all(&*store, "Can", 3), Err(ListError::Unsaved(0)));
    assert_eq!(People::read(&*store).all().len(), 5);
}

#[test]
fn the_table_gives_each_person_their_own() {
    let (store, mut tab) = device(1);
    let ali = enter(&mut tab, &store, 7, "Ali");
    (1..=3).for_each(|now| finish(&mut tab, Level::Two, Side::Black, Action::Tick, now));
    solve(&store, ali, 4);
    people::change(&*store, ali, |it| (it.lessons, it.practised_at) = (0b101, Some(9))).unwrap();
    let standing = |id| {
        Standing::of(
            &*store,
            &History::read(&*store),
            People::read(&*store).get(id).unwrap(),
            Rules::default(),
        )
    };
    let row = |it: Standing| (it.lessons, it.puzzles, it.rating.is_some(), it.last_active);
    assert_eq!(
        [ali, PersonId::FIRST].map(standing).map(row),
        [(2, 1, true, Some(9)), (0, 0, false, None)]
    );
}

#[test]
fn what_a_person_has_learnt_goes_with_the_history_file() {
    let ((from, mut tab), (to, _)) = (device(1), device(2));
    let ali = enter(&mut tab, &from, 7, "Ali");
    let learn = |it: &mut Person| {
        (it.openings, it.endings, it.practised_at) = (0b110, 1 << 11, Some(1 << 41));
        (it.sees_threats, it.level) = (true, Some(Level::Rated(1350)));
    };
    people::change(&*from, ali, learn).unwrap();
    restore(&to, &export(&from)).unwrap();
    let restored = People::read(&*to).all().iter().find(|it| it.name == "Ali").unwrap().clone();
    let mut expected = restored.clone();
    learn(&mut expected);
    assert_eq!(restored, expected);
}
