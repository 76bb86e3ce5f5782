//! The state of the study board, and all that can happen to it.

use std::cell::RefCell;
use std::rc::Rc;

use game::play::{GameId, SavedGame};
use game::study::{Edit, Notebook, Step, packing};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use record::{Colour, NodeId, Study};
use rules::{Point, Turn};
use texts::{Locale, Text};
use yew::prelude::*;

use super::pen::Pen;
use crate::extras::ScreenProps;
use crate::extras::messages::Inner;
use crate::extras::today::now;
use crate::kit::storage;

/// Between the turns of a line that is played out.
const TURN_MS: u32 = 650;
/// Safari refuses to change a history entry more than 100 times in 10 seconds.
const KEEP_MS: u32 = 300;

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Engine,
    Moves,
    Notes,
    Openings,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Engine, Self::Moves, Self::Notes, Self::Openings];
}

#[derive(Clone)]
pub enum Act {
    Edit(Edit),
    Undo,
    Redo,
    Step(Step),
    GoToPlace(usize),
    /// Adds a line, and shows its turns one after another.
    PlayOut(Vec<Turn>),
    PlayOn,
    Show(Tab),
    Pick(Option<Pen>),
    Dye(Colour),
    /// A point is chosen while a pen is held.
    Touch(Point),
    Share,
    /// Another tab has written to storage.
    CatchUp,
}

pub struct State {
    pub notebook: Notebook,
    pub tab: Tab,
    pub pen: Option<Pen>,
    pub colour: Colour,
    /// The end of the line that is being played out.
    pub playing_to: Option<NodeId>,
}

#[derive(Clone)]
pub struct Shared(Rc<RefCell<State>>);

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Shared {
    pub fn borrow(&self) -> std::cell::Ref<'_, State> {
        self.0.borrow()
    }
}

impl State {
    /// As the screen last kept it, if it is being brought back.
    pub fn restore(
        screen: &ScreenProps,
        open: impl FnOnce(Option<GameId>) -> Result<Notebook, Text>,
    ) -> Result<Shared, Text> {
        let mut kept = screen.kept.as_deref().unwrap_or_default().split(' ');
        let mut notebook = open(kept.next().and_then(GameId::parse))?;
        notebook.catch_up(now());
        let mut numbers = kept.filter_map(|number| number.parse::<usize>().ok());
        numbers.next().into_iter().for_each(|place| notebook.go_to_place(place));
        // Someone's notes are read first, and the engine would give their answers away.
        let is_for_reading = screen.inner.is_some() && notebook.study().is_annotated();
        let first = if is_for_reading { Tab::Moves } else { Tab::Engine };
        let tab = numbers.next().and_then(|index| Tab::ALL.get(index).copied()).unwrap_or(first);
        let state = Self { notebook, tab, pen: None, colour: Colour::Green, playing_to: None };
        Ok(Shared(Rc::new(RefCell::new(state))))
    }

    fn kept(&self) -> String {
        format!("{} {} {}", self.notebook.id(), self.notebook.place(), self.tab as usize)
    }

    fn apply(&mut self, act: Act, screen: &ScreenProps) {
        let (notebook, playing_to) = (&mut self.notebook, self.playing_to.take());
        let cursor = notebook.cursor();
        match act {
            Act::Edit(edit) => notebook.edit(edit, now()),
            Act::Undo => notebook.undo(now()),
            Act::Redo => notebook.redo(now()),
            Act::Step(step) => notebook.go(step.from(notebook.study(), cursor)),
            Act::GoToPlace(place) => notebook.go_to_place(place),
            Act::PlayOut(turns) => {
                let ply = notebook.study().line_to(cursor).len();
                notebook.edit(Edit::Play(turns), now());
                self.play_towards(self.notebook.cursor(), ply);
            }
            Act::PlayOn => {
                let ply = notebook.study().line_to(cursor).len();
                playing_to.into_iter().for_each(|end| self.play_towards(end, ply));
            }
            Act::Show(tab) => (self.tab, self.pen) = (tab, None),
            Act::Pick(pen) => self.pen = pen,
            Act::Dye(colour) => self.colour = colour,
            Act::Touch(point) => {
                let drawing = self.pen.as_mut().and_then(|pen| pen.touch(point, self.colour));
                drawing.into_iter().for_each(|it| notebook.edit(Edit::Draw(it), now()));
            }
            Act::Share => open_share(screen, notebook),
            Act::CatchUp => notebook.catch_up(now()),
        }
    }

    /// Shows the turn that follows the first `ply` of a line.
    fn play_towards(&mut self, end: NodeId, ply: usize) {
        let next = self.notebook.study().line_to(end).get(ply).copied().unwrap_or(end);
        self.notebook.go(next);
        self.playing_to = (next != end).then_some(end);
    }
}

/// Opens Share for a study and the position that it shows.
fn open_share(screen: &ScreenProps, notebook: &Notebook) {
    let game = notebook.study().game_to(notebook.cursor());
    let (ply, saved) = (game.turns().len(), SavedGame::new(game, Default::default()));
    if let Ok(packed) = packing::pack(notebook.study()) {
        screen.open_inner_for(Inner::Share(packed), saved, ply);
    }
}

/// The way to act on the state. It also follows other tabs, and plays lines out.
#[hook]
pub fn use_desk(screen: &ScreenProps, state: &Shared) -> Callback<Act> {
    let redraw = use_force_update();
    let dispatch = use_callback((screen.clone(), state.clone()), move |act, (screen, state)| {
        state.0.borrow_mut().apply(act, screen);
        redraw.force_update();
    });
    use_effect_with(dispatch.clone(), |dispatch| {
        let dispatch = dispatch.clone();
        let others = EventListener::new(&window(), "storage", move |_| dispatch.emit(Act::CatchUp));
        move || {
            drop(others);
            // The history underneath lists what has changed.
            Timeout::new(0, storage::announce_change).forget();
        }
    });
    let (state, on_tick, screen) = (state.borrow(), dispatch.clone(), screen.clone());
    use_effect_with(state.playing_to.map(|_| state.notebook.cursor()), |playing| {
        let tick = playing.map(|_| Timeout::new(TURN_MS, move || on_tick.emit(Act::PlayOn)));
        move || drop(tick)
    });
    use_effect_with(state.notebook.can_undo(), |has_changed| {
        _ = has_changed.then(storage::ask_to_persist)
    });
    use_effect_with(state.kept(), |kept| {
        let kept = kept.clone();
        let pause = Timeout::new(KEEP_MS, move || screen.keep(kept));
        move || drop(pause)
    });
    dispatch
}

/// What each part of the screen is drawn from.
pub struct Desk<'a> {
    pub state: &'a State,
    pub language: Locale,
    pub dispatch: Callback<Act>,
}

impl Desk<'_> {
    pub fn study(&self) -> &Study {
        self.state.notebook.study()
    }

    pub fn cursor(&self) -> NodeId {
        self.state.notebook.cursor()
    }

    /// An event handler.
    pub fn on<E>(&self, act: Act) -> Callback<E> {
        let dispatch = self.dispatch.clone();
        Callback::from(move |_| dispatch.emit(act.clone()))
    }
}
