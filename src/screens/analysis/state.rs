//! The state of the study board, and all that can happen to it.

use game::study::{Edit, OpenStudy, Step, packing};
use game::{GameId, SavedGame};
use gloo::timers::callback::Timeout;
use record::{Colour, NodeId, Study};
use rules::{Point, Turn};
use texts::{Locale, Text};
use yew::prelude::*;

use super::pen::Pen;
use crate::browser::time::now;
use crate::route::{Layer, Screen, Subject};
use crate::screens::ScreenProps;
use crate::widgets::hooks::send_after;

/// Between the turns of a line that is played out.
const TURN_MS: u32 = 650;
/// Safari refuses to change a history entry more than 100 times in 10 seconds.
const KEEP_MS: u32 = 300;

/// The state that it is opened in for its explorer.
const EXPLORING: &str = "openings";

pub fn explorer() -> Layer {
    Layer::in_state(Screen::Analysis, EXPLORING.to_owned())
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pane {
    Engine,
    Moves,
    Notes,
    Openings,
}

impl Pane {
    pub const ALL: [Self; 4] = [Self::Engine, Self::Moves, Self::Notes, Self::Openings];
}

#[derive(Clone)]
pub enum Message {
    Edit(Edit),
    Undo,
    Redo,
    Step(Step),
    GoToPlace(usize),
    /// Adds a line, and shows its turns one after another.
    PlayOut(Vec<Turn>),
    PlayOn,
    Show(Pane),
    Pick(Option<Pen>),
    Dye(Colour),
    /// A point is chosen while a pen is held.
    Touch(Point),
    Share,
    /// Another tab or screen has written to storage.
    CatchUp,
}

pub struct State {
    pub opened: OpenStudy,
    /// Storage has no room for it.
    pub is_unsaved: bool,
    pub pane: Pane,
    pub pen: Option<Pen>,
    pub colour: Colour,
    /// The end of the line that is being played out.
    pub playing_to: Option<NodeId>,
}

impl State {
    /// As the screen last kept it, if it is being brought back.
    pub fn restore(
        screen: &ScreenProps,
        open: impl FnOnce(Option<GameId>) -> Result<OpenStudy, Text>,
    ) -> Result<Self, Text> {
        let mut kept = screen.state().unwrap_or_default().split(' ');
        let mut opened = open(kept.next().and_then(GameId::parse))?;
        opened.catch_up(now());
        let mut numbers = kept.filter_map(|number| number.parse::<usize>().ok());
        if let Some(place) = numbers.next() {
            opened.go_to_place(place);
        }
        // Someone's notes are read first, and the engine would give their answers away.
        let is_for_reading = *screen.subject() != Subject::None && opened.study().is_annotated();
        let first = match screen.state() {
            Some(EXPLORING) => Pane::Openings,
            _ if is_for_reading => Pane::Moves,
            _ => Pane::Engine,
        };
        let pane = numbers.next().and_then(|index| Pane::ALL.get(index).copied()).unwrap_or(first);
        Ok(Self {
            is_unsaved: opened.is_unsaved(),
            opened,
            pane,
            pen: None,
            colour: Colour::Green,
            playing_to: None,
        })
    }

    fn kept(&self) -> String {
        format!("{} {} {}", self.opened.id(), self.opened.place(), self.pane as usize)
    }

    pub fn apply(&mut self, message: Message, screen: &ScreenProps) {
        let (opened, playing_to) = (&mut self.opened, self.playing_to.take());
        let cursor = opened.cursor();
        match message {
            Message::Edit(edit) => opened.edit(edit, now()),
            Message::Undo => opened.undo(now()),
            Message::Redo => opened.redo(now()),
            Message::Step(step) => opened.go(step.from(opened.study(), cursor)),
            Message::GoToPlace(place) => opened.go_to_place(place),
            Message::PlayOut(turns) => {
                let ply = opened.study().line_to(cursor).len();
                opened.edit(Edit::Play(turns), now());
                self.play_towards(self.opened.cursor(), ply);
            }
            Message::PlayOn => {
                let ply = opened.study().line_to(cursor).len();
                if let Some(end) = playing_to {
                    self.play_towards(end, ply);
                }
            }
            Message::Show(pane) => {
                self.pane = pane;
                self.pen = None;
            }
            Message::Pick(pen) => self.pen = pen,
            Message::Dye(colour) => self.colour = colour,
            Message::Touch(point) => {
                let drawing = self.pen.as_mut().and_then(|pen| pen.touch(point, self.colour));
                if let Some(drawing) = drawing {
                    opened.edit(Edit::Draw(drawing), now());
                }
            }
            Message::Share => open_share(screen, opened),
            Message::CatchUp => opened.catch_up(now()),
        }
        self.is_unsaved = self.opened.is_unsaved();
    }

    /// Shows the turn that follows the first `ply` of a line.
    fn play_towards(&mut self, end: NodeId, ply: usize) {
        let next = self.opened.study().line_to(end).get(ply).copied().unwrap_or(end);
        self.opened.go(next);
        self.playing_to = (next != end).then_some(end);
    }
}

/// Opens Share for a study and the position that it shows.
fn open_share(screen: &ScreenProps, opened: &OpenStudy) {
    let game = opened.study().game_to(opened.cursor());
    let ply = game.turns().len();
    let saved = SavedGame { id: opened.id(), ..SavedGame::new(game, Default::default()) };
    if let Ok(packed) = packing::pack(opened.study()) {
        screen.open(Layer {
            subject: Subject::PackedStudy(packed),
            ..Layer::of_game(Screen::Share, &saved, ply)
        });
    }
}

/// Follows storage, plays lines out, and keeps the place for a reload.
#[hook]
pub fn use_upkeep(screen: &ScreenProps, state: &State, send: &Callback<Message>) {
    use_effect_with(screen.revision, {
        let send = send.clone();
        move |_| send.emit(Message::CatchUp)
    });
    use_effect_with((), {
        let screen = screen.clone();
        // The history underneath lists what has changed.
        move |()| move || screen.note_stored()
    });
    use_effect_with(state.playing_to.map(|_| state.opened.cursor()), {
        let send = send.clone();
        move |playing| {
            let tick = playing.map(|_| send_after(&send, TURN_MS, Message::PlayOn));
            move || drop(tick)
        }
    });
    let screen = screen.clone();
    use_effect_with((state.kept(), screen.is_on_top), |(kept, _)| {
        let kept = kept.clone();
        let pause = Timeout::new(KEEP_MS, move || screen.keep(kept));
        move || drop(pause)
    });
}

/// What each part of the screen is drawn from.
pub struct AnalysisContext<'a> {
    pub state: &'a State,
    pub language: Locale,
    pub send: Callback<Message>,
}

impl AnalysisContext<'_> {
    pub fn study(&self) -> &Study {
        self.state.opened.study()
    }

    pub fn cursor(&self) -> NodeId {
        self.state.opened.cursor()
    }

    /// An event handler.
    pub fn on<E>(&self, message: Message) -> Callback<E> {
        let send = self.send.clone();
        Callback::from(move |_| send.emit(message.clone()))
    }
}
