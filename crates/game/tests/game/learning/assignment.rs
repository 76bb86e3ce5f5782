use engine::coach::{PuzzleSet, SelectionError};
use game::learning::{Assignment, AssignmentError, Item};
use game::people::Person;
use game::puzzles::Progress;

fn puzzles() -> PuzzleSet {
    PuzzleSet::read(include_str!("../../../../../static/data/puzzles.tsv")).unwrap()
}

#[test]
fn a_set_survives_its_link_and_counts_what_is_done() {
    let set = Assignment::new(["2-3", " 7; 20 – 21"], &puzzles()).unwrap();
    assert_eq!(set.link(), "lesson=2,3&puzzle=7,20,21");
    for link in ["#lesson=2,3&puzzle=7,20,21&lang=tr", "puzzle=7%2C20-21&lesson=2,3."] {
        assert_eq!(Assignment::read(link, &puzzles()).as_ref(), Ok(&set), "{link}");
    }
    let (person, mut progress) =
        (Person { lessons: 0b101, ..Person::default() }, Progress::default());
    progress.record(20, None);
    let mut done = set.items();
    done.retain(|item| item.is_done(&person, &progress));
    assert_eq!(done, [Item::Lesson(3), Item::Puzzle(20)]);
}

#[test]
fn a_number_that_is_none_is_named() {
    let unknown = |part: &str| SelectionError::Unknown(part.into());
    let read = |link| Assignment::read(link, &puzzles());
    assert_eq!(read("lesson=0,1"), Err(AssignmentError::Lessons(unknown("0"))));
    assert_eq!(read("lesson=1,40"), Err(AssignmentError::Lessons(unknown("40"))));
    assert_eq!(read("lesson=1&puzzle=3,x"), Err(AssignmentError::Puzzles(unknown("x"))));
}
