//! Which puzzle is chosen, and the player's progress, which other tabs may add to meanwhile.

use std::rc::Rc;

use engine::coach::PuzzleSet;
use game::link;
use game::people::{PersonId, PersonalStore};
use game::puzzles::{Library, Progress};
use rules::Phase;

use crate::browser::time::{lead_ms, today};
use crate::route::Subject;
use crate::screens::ScreenProps;

pub enum Message {
    /// A puzzle's number, or the text that names none.
    Choose(Result<u16, String>),
    ByRating(bool),
    Phase(Option<Phase>),
    Tried {
        number: u16,
        is_solved: bool,
        is_unaided: bool,
    },
    StoreChanged,
}

pub struct State {
    pub library: Library,
    pub chosen: Result<u16, String>,
    /// The rating picks the next puzzle, unless a difficulty was chosen or a link gave a number.
    pub is_by_rating: bool,
    pub is_unsaved: bool,
    /// The day on which the chosen puzzle was opened.
    opened: u32,
    solver: PersonId,
}

impl State {
    pub fn new(screen: &ScreenProps, puzzles: Rc<PuzzleSet>) -> Self {
        let solver = screen.person().id;
        let progress = Progress::of(screen.store(), solver, lead_ms() > 0.0);
        let mut library = Library::new(puzzles, screen.game.game.variant(), progress, today());
        let linked = match screen.subject() {
            Subject::Link(fragment) => link::read(fragment).puzzle,
            _ => None,
        };
        let chosen = match screen.state().or(linked.as_deref()) {
            Some(name) => library.look_up(name),
            None => library.fitting(0).ok_or_else(String::new),
        };
        if let Ok(number) = chosen {
            library.follow(number);
        }
        let is_by_rating = linked.is_none_or(|name| name == "daily");
        Self { library, chosen, is_by_rating, is_unsaved: false, opened: today(), solver }
    }

    pub fn update(&mut self, message: Message, screen: &ScreenProps) {
        let store = PersonalStore::new(screen.store(), self.solver);
        self.library.today = today();
        match message {
            Message::Choose(chosen) if chosen == self.chosen => {}
            Message::Choose(chosen) => {
                if let Ok(number) = chosen {
                    self.library.follow(number);
                }
                self.chosen = chosen;
                self.opened = today();
            }
            Message::ByRating(is_by_rating) => self.is_by_rating = is_by_rating,
            Message::Phase(phase) => self.library.phase = phase,
            Message::Tried { number, is_solved, is_unaided } => {
                self.library.progress.note_try(number, is_unaided);
                if is_solved {
                    self.library.record(number, self.opened);
                }
                self.is_unsaved = self.library.progress.save(&store).is_err();
                let _ = screen.note_practice(|_| ());
                screen.note_stored();
            }
            Message::StoreChanged => self.library.progress.catch_up(&store),
        }
    }
}
