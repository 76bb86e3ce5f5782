//! The puzzles as one player sees them: which are solved, and which comes next.

use std::rc::Rc;

use engine::coach::{Difficulty, Puzzle, PuzzleSet};
use rules::{Phase, Variant};

use super::{Progress, Rating};

const FIRST_RATING: f64 = 500.0;
/// The next puzzle is this much easier than the solver, who then gets two in three right.
const MARGIN: f64 = 120.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Library {
    pub puzzles: Rc<PuzzleSet>,
    pub progress: Progress,
    /// The game whose puzzles are served.
    pub variant: Variant,
    /// The only phase that is wanted, if any.
    pub phase: Option<Phase>,
    /// The local date, in days from 1 January 1970.
    pub today: u32,
}

impl Library {
    /// For one who plays a game. If that has no puzzles, those of the first on its board are served,
    /// or else those of Nine.
    pub fn new(puzzles: Rc<PuzzleSet>, played: Variant, progress: Progress, today: u32) -> Self {
        let relatives = Variant::ALL.into_iter().filter(|other| other.board() == played.board());
        let served =
            [played].into_iter().chain(relatives).find(|&it| puzzles.of(it).next().is_some());
        Self { variant: served.unwrap_or_default(), puzzles, progress, phase: None, today }
    }

    /// From now on it serves the game of this puzzle.
    pub fn follow(&mut self, number: u16) {
        self.variant = self.puzzles.get(number).map_or(self.variant, |it| it.position.variant());
        self.phase = self.phase.filter(|&phase| self.has_phase(phase));
    }

    pub fn has_phase(&self, phase: Phase) -> bool {
        phase != Phase::Flying || self.variant.rules().flying
    }

    pub fn daily(&self) -> Option<u16> {
        self.puzzles.daily(self.variant, self.today).map(|puzzle| puzzle.number)
    }

    /// Notes a solved puzzle that was opened on the day `opened`. A daily puzzle counts for its day
    /// even if midnight came while it was being solved.
    pub fn record(&mut self, number: u16, opened: u32) {
        let variant = self.puzzles.get(number).map_or(self.variant, |it| it.position.variant());
        let is_its_day =
            |&day: &u32| self.puzzles.daily(variant, day).is_some_and(|p| p.number == number);
        let daily_of = [self.today, opened]
            .into_iter()
            .filter(|&day| self.today <= day.saturating_add(1))
            .find(is_its_day);
        self.progress.record(number, daily_of);
    }

    /// The puzzle that a link names, by its number or as `daily`. Any other text is handed back.
    pub fn look_up(&self, link: &str) -> Result<u16, String> {
        let number = if link == "daily" { self.daily() } else { link.trim().parse().ok() };
        number.filter(|&number| self.puzzles.get(number).is_some()).ok_or_else(|| link.to_owned())
    }

    /// The solved and all of the wanted puzzles of a difficulty.
    pub fn tally(&self, difficulty: Difficulty) -> (usize, usize) {
        let solved = self.wanted(difficulty).filter(|&number| self.progress.is_solved(number));
        (solved.count(), self.wanted(difficulty).count())
    }

    /// Goes on from a number and then around, to an unsolved puzzle if there is one.
    pub fn next(&self, difficulty: Difficulty, after: u16) -> Option<u16> {
        let others = self.wanted(difficulty).filter(|&number| number != after);
        others.min_by_key(|&number| (self.progress.is_solved(number), number < after, number))
    }

    /// One as difficult, until those run out.
    pub fn next_after(&self, puzzle: &Puzzle) -> u16 {
        let difficulties = Difficulty::ALL.into_iter().filter(|&other| other >= puzzle.difficulty);
        let candidates = difficulties.filter_map(|difficulty| self.next(difficulty, puzzle.number));
        candidates.min_by_key(|&number| self.progress.is_solved(number)).unwrap_or(puzzle.number)
    }

    pub fn rating(&self) -> Rating {
        self.progress.scores().fold(Rating::new(FIRST_RATING), |rating, (number, score)| {
            self.puzzles.get(number).map_or(rating, |puzzle| rating.after(puzzle.rating(), score))
        })
    }

    /// The wanted puzzle that suits the rating best, among those that are new if any are left.
    pub fn fitting(&self, after: u16) -> Option<u16> {
        let (aim, progress) = (self.rating().points - MARGIN, &self.progress);
        let others =
            self.puzzles.all().iter().filter(|it| it.number != after && self.is_wanted(it));
        let best = others.min_by_key(|puzzle| {
            let (number, distance) = (puzzle.number, (puzzle.rating() - aim).abs() as u32);
            (progress.is_solved(number), progress.has_tried(number), distance, number < after)
        });
        best.map(|puzzle| puzzle.number)
    }

    fn is_wanted(&self, puzzle: &Puzzle) -> bool {
        puzzle.position.variant() == self.variant
            && self.phase.is_none_or(|phase| phase == Puzzle::phase_of(&puzzle.position))
    }

    fn wanted(&self, difficulty: Difficulty) -> impl Iterator<Item = u16> {
        let is_wanted = move |it: &&Puzzle| it.difficulty == difficulty && self.is_wanted(it);
        self.puzzles.all().iter().filter(is_wanted).map(|puzzle| puzzle.number)
    }
}
