//! One sitting at a puzzle.

use engine::coach::{Assessment, Judgement, Line, Puzzle};
use rules::{Position, Turn, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Solving,
    /// The last turn was right, and this answer comes after a pause.
    Answering(Turn),
    /// This turn stands on the board until it is taken back.
    Wrong(Turn),
    Solved,
}

/// How much of the next turn has been given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    None,
    Idea,
    Turn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub puzzle: Puzzle,
    /// The right turns so far, and their answers.
    pub played: Vec<Turn>,
    pub stage: Stage,
    pub help: Help,
    /// It is the first, and has had no miss and no hint.
    pub is_unaided: bool,
}

impl Attempt {
    /// `is_first` says that the solver has not missed it, had a hint for it or solved it before.
    pub fn new(puzzle: Puzzle, is_first: bool) -> Self {
        Self {
            puzzle,
            played: Vec::new(),
            stage: Stage::Solving,
            help: Help::None,
            is_unaided: is_first,
        }
    }

    /// The position on the board, and the turn that led to it.
    pub fn shown(&self) -> (Position, Option<Turn>) {
        let position = self.puzzle.position_after(&self.played);
        match self.stage {
            Stage::Wrong(turn) => (position.after(turn), Some(turn)),
            _ => (position, self.played.last().copied()),
        }
    }

    /// The wrong turn that is on the board, and the right one in its place.
    pub fn slip(&self) -> Option<[Line; 2]> {
        let Stage::Wrong(turn) = self.stage else { return None };
        // A slower win would be wrong too, so only a save says what the turn is worth.
        let assessment = if self.puzzle.is_save() {
            Assessment::Exact(Value::Loss(None))
        } else {
            Assessment::Estimate(0)
        };
        Some([
            Line { turn, assessment, continuation: Vec::new() },
            self.puzzle.advice(&self.played)?.line,
        ])
    }

    /// Takes the solver's legal turn.
    pub fn play(&mut self, turn: Turn) {
        if self.stage != Stage::Solving {
            return;
        }
        self.stage = match self.puzzle.judge(&self.played, turn) {
            Judgement::Wrong => Stage::Wrong(turn),
            Judgement::Answered(answer) => Stage::Answering(answer),
            Judgement::Solved => Stage::Solved,
        };
        if self.stage == Stage::Wrong(turn) {
            self.is_unaided = false;
        } else {
            self.played.push(turn);
            self.help = Help::None;
        }
    }

    /// Plays the awaited answer, or takes a wrong turn back.
    pub fn go_on(&mut self) {
        if let Stage::Answering(answer) = self.stage {
            self.played.push(answer);
        }
        if self.stage != Stage::Solved {
            self.stage = Stage::Solving;
        }
    }

    pub fn ask_for_help(&mut self) {
        self.go_on();
        if self.stage == Stage::Solving {
            self.help = if self.help == Help::None { Help::Idea } else { Help::Turn };
            self.is_unaided = false;
        }
    }
}
