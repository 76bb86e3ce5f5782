//! A learner's way through one step of the tutorial.

mod steps;

use rules::{IllegalTurn, Point, Position, Turn};
use texts::Text;

pub use self::steps::{Goal, Step, Task, steps};
use crate::input::{BoardView, Click, TurnInput};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The learner is to move.
    Trying,
    /// Black is about to answer.
    Waiting,
    Done,
}

/// What came of the learner's last action, unless it was right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    Refused(IllegalTurn),
    /// The turn was legal but not what was asked, and is taken back for this reason.
    Missed(Text),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tutorial {
    pub step: &'static Step,
    pub stage: Stage,
    pub feedback: Option<Feedback>,
    task: usize,
    position: Position,
    last_turn: Option<Turn>,
    input: TurnInput,
    is_helped: bool,
}

impl Tutorial {
    pub fn new(step: &'static Step) -> Self {
        Self {
            step,
            stage: Stage::Trying,
            feedback: None,
            task: 0,
            position: step.scene.position(),
            last_turn: None,
            input: TurnInput::Idle,
            is_helped: false,
        }
    }

    pub fn task(&self) -> &'static Task {
        &self.step.tasks[self.task]
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn is_capturing(&self) -> bool {
        matches!(self.input, TurnInput::Capturing(_))
    }

    pub fn view(&self) -> BoardView {
        match self.stage {
            Stage::Trying => BoardView::playing(&self.position, self.last_turn, self.input),
            Stage::Waiting | Stage::Done => BoardView::still(&self.position, self.last_turn),
        }
    }

    pub fn click(&mut self, point: Point) {
        if self.stage != Stage::Trying {
            return;
        }
        self.feedback = None;
        match self.input.click(&self.position, point) {
            Click::Partial => {}
            Click::Refused(cause) => self.feedback = Some(Feedback::Refused(cause)),
            Click::Complete(turn) if self.task().goal.is_met(&self.position, turn) => {
                self.play(turn);
                self.stage = if self.task().reply.is_some() { Stage::Waiting } else { Stage::Done };
            }
            Click::Complete(turn) => {
                self.feedback = Some(Feedback::Missed(self.task().goal.miss(&self.position, turn)));
                self.is_helped = true;
            }
        }
    }

    /// Plays Black's answer and sets the next task.
    pub fn answer(&mut self) {
        let reply = self.task().reply.filter(|_| self.stage == Stage::Waiting);
        if let Some(turn) = reply.and_then(|text| self.position.parse_turn(text).ok()) {
            self.play(turn);
            self.task += 1;
            self.stage = Stage::Trying;
        }
    }

    pub fn ask_for_help(&mut self) {
        self.feedback = None;
        self.is_helped = true;
    }

    /// After a miss or a request, a right turn: its step, or in mid-turn also its capture.
    pub fn hint(&self) -> Option<Turn> {
        let turns = self.position.turns().into_iter().filter(|_| self.is_helped);
        let mut right = turns.filter(|&turn| self.task().goal.is_met(&self.position, turn));
        match self.input {
            TurnInput::Capturing(step) => right.find(|t| (t.from, t.to) == (step.from, step.to)),
            _ => right.next().map(|turn| turn.step()),
        }
    }

    fn play(&mut self, turn: Turn) {
        self.position = self.position.after(turn);
        self.last_turn = Some(turn);
        self.is_helped = false;
    }
}
