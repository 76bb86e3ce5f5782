use engine::coach::ending::{Ending, Role};
use game::learning::{Next, Plan};
use game::mistakes::{self, Card};
use game::openings::{Drill, OPENINGS};
use game::people::{Person, PersonalStore};
use game::puzzles::Progress;
use rules::{Rules, Variant};

use crate::{Memory, white_to_move};

#[test]
fn the_next_step_leads_through_everything_and_puts_what_is_due_first() {
    let (store, mut person, mut puzzles) =
        (Memory::default(), Person::default(), Progress::default());
    let next = |person: &Person, puzzles: &Progress, day| {
        Plan::new(&store, person, puzzles, Rules::default(), day).next
    };
    assert_eq!(next(&person, &puzzles, 5), Next::Tutorial);
    person.lessons = 0b1011;
    assert_eq!(next(&person, &puzzles, 5), Next::Lesson(2));
    person.lessons = u32::MAX;
    assert_eq!(next(&person, &puzzles, 5), Next::DailyPuzzle);
    puzzles.record(1, Some(5));
    assert_eq!(next(&person, &puzzles, 5), Next::Ending(Ending::ThreeAgainstThree, Role::Win));
    person.endings = 1;
    assert_eq!(next(&person, &puzzles, 5), Next::Opening(0));
    (person.endings, person.openings) = (u32::MAX, u32::MAX);
    assert_eq!(next(&person, &puzzles, 5), Next::Puzzles);

    let own = PersonalStore::new(&store, person.id);
    Drill::new(&OPENINGS[3], 5).note(&own, true, 5).unwrap();
    assert_eq!([5, 6].map(|day| next(&person, &puzzles, day)), [Next::Puzzles, Next::Opening(3)]);
    let position = white_to_move("a7", "d2", 8);
    mistakes::note(&own, Card { position, played: position.turns()[0] }, false, 5).unwrap();
    assert_eq!(next(&person, &puzzles, 6), Next::Mistakes);
}

#[test]
fn a_game_without_flying_passes_over_the_lessons_on_it() {
    let lessons_offered = |variant: Variant| {
        let mut person = Person { has_done_tutorial: true, ..Person::default() };
        let next = |person: &Person| {
            Plan::new(&Memory::default(), person, &Progress::default(), variant.into(), 0).next
        };
        while let Next::Lesson(place) = next(&person) {
            person.lessons |= 1 << place;
        }
        person.lessons.count_ones()
    };
    assert!(lessons_offered(Variant::NineNoFlying) < lessons_offered(Variant::Nine));
}
