//! What a person should do next to get better.

use engine::coach::ending::{Ending, Role};
use rules::Rules;

use super::{COURSE, endings};
use crate::mistakes;
use crate::openings::{self, OPENINGS};
use crate::people::{Person, PersonalStore};
use crate::puzzles::Progress;
use crate::storage::Store;

/// Lessons and openings are named by their places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Tutorial,
    Mistakes,
    Opening(usize),
    Lesson(usize),
    DailyPuzzle,
    Ending(Ending, Role),
    Puzzles,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub next: Next,
    pub due_mistakes: usize,
    pub due_openings: usize,
}

impl Plan {
    /// What is due comes first, then the course, and then the day's puzzle. After that, endings and
    /// openings take turns. `rules` are those on the board.
    pub fn new(
        store: &dyn Store,
        person: &Person,
        puzzles: &Progress,
        rules: Rules,
        today: u32,
    ) -> Self {
        let own = PersonalStore::new(store, person.id);
        let (due_mistakes, due_openings) =
            (mistakes::due(&own, today).0.len(), openings::due(&own, today));
        let is_open = |done: u32, place: &usize| done >> place & 1 == 0;
        let lesson = (0..COURSE.len())
            .find(|it| is_open(person.lessons, it) && COURSE[*it].applies_to(rules));
        let opening =
            (0..OPENINGS.len()).find(|it| is_open(person.openings, it)).map(Next::Opening);
        let ending =
            endings::all().find(|&(ending, role)| person.endings & endings::bit(ending, role) == 0);
        let ending = ending.map(|(ending, role)| Next::Ending(ending, role));
        let is_endings_turn = person.endings.count_ones() <= person.openings.count_ones();
        let steps = [
            (due_mistakes > 0).then_some(Next::Mistakes),
            due_openings.first().copied().map(Next::Opening),
            person.is_new().then_some(Next::Tutorial),
            lesson.map(Next::Lesson),
            (!puzzles.has_solved_on(today)).then_some(Next::DailyPuzzle),
            if is_endings_turn { ending.or(opening) } else { opening.or(ending) },
        ];
        let next = steps.into_iter().flatten().next().unwrap_or(Next::Puzzles);
        Self { next, due_mistakes, due_openings: due_openings.len() }
    }
}
