//! A set of lessons and puzzles, which a teacher hands out as a link.

use engine::coach::{PuzzleSet, SelectionError, numbers_in};

use super::COURSE;
use crate::fields::{FieldWriter, Fields};
use crate::link::comma_list;
use crate::link::values::token;
use crate::people::Person;
use crate::puzzles::Progress;

/// By its number, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Lesson(u16),
    Puzzle(u16),
}

impl Item {
    pub fn is_done(self, person: &Person, puzzles: &Progress) -> bool {
        match self {
            Self::Lesson(number) => person.lessons >> (number - 1) & 1 == 1,
            Self::Puzzle(number) => puzzles.is_solved(number),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assignment {
    pub lessons: Vec<u16>,
    pub puzzles: Vec<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AssignmentError {
    Lessons(SelectionError),
    Puzzles(SelectionError),
}

impl Assignment {
    /// From two lists such as `3, 7, 20-25`.
    pub fn new([lessons, puzzles]: [&str; 2], all: &PuzzleSet) -> Result<Self, AssignmentError> {
        let is_lesson = |number| (1..=COURSE.len()).contains(&usize::from(number));
        Ok(Self {
            lessons: numbers_in(lessons, is_lesson).map_err(AssignmentError::Lessons)?,
            puzzles: all.select(puzzles).map_err(AssignmentError::Puzzles)?,
        })
    }

    pub fn read(fragment: &str, all: &PuzzleSet) -> Result<Self, AssignmentError> {
        let fields = Fields::new(fragment.trim_start_matches('#'));
        let [lessons, puzzles] =
            ["lesson", "puzzle"].map(|key| token(&fields, key).unwrap_or_default());
        Self::new([&lessons, &puzzles], all)
    }

    /// The fragment that opens it.
    pub fn link(&self) -> String {
        let mut out = FieldWriter::default();
        for (key, numbers) in [("lesson", &self.lessons), ("puzzle", &self.puzzles)] {
            out.put(key, comma_list(numbers.iter().map(u16::to_string)));
        }
        out.0
    }

    /// The lessons come first.
    pub fn items(&self) -> Vec<Item> {
        let puzzles = self.puzzles.iter().copied().map(Item::Puzzle);
        self.lessons.iter().copied().map(Item::Lesson).chain(puzzles).collect()
    }
}
