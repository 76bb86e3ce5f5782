//! Playing a standard ending out against the tables.

use engine::coach::Line;
use engine::coach::ending::{Ending, Role, Ruling};
use rules::{Game, Side, Turn, Value};
use texts::{Text, msg};

use super::Scene;

/// A draw counts as held after so many of the learner's turns.
pub const HELD_MOVES: usize = 10;

pub struct Method {
    pub title: Text,
    pub words: Text,
    pub picture: Scene,
}

pub fn method(ending: Ending) -> Method {
    let (title, words, picture) = match ending {
        Ending::ThreeAgainstThree => (
            msg!("Three against three"),
            msg!(
                "Both sides fly, so the next mill wins. Block with the stone that keeps your others on one line. Attack with threats whose block does nothing for the other side, until one stone makes two threats."
            ),
            Scene::new("a7 c3 g1", "d6 e5 a4"),
        ),
        Ending::FourAgainstThree => (
            msg!("lesson", "Four against three"),
            msg!(
                "Here the three stones are the danger, because they fly. With three, make threats that no stone can slide to. With four, stay near the crossings, where each stone can reach many points."
            ),
            Scene::new("a7 d7 d5 b2", "c4 e4 c3"),
        ),
        Ending::FiveAgainstFour => (
            msg!("Five against four"),
            msg!(
                "Taking a stone seldom wins, because the last three fly. With five, drive the four into corners and shut them in. With four, stay on points with many ways out."
            ),
            Scene::new("d6 a4 f4 c3 d1", "a7 d7 g7 b2"),
        ),
        Ending::SixAgainstFour => (
            msg!("Six against four"),
            msg!(
                "With six, do not hurry to take a stone. Get two mills ready first, so that the next one follows at once and a flying stone cannot block both. With four, stand in the gaps of those mills."
            ),
            Scene::new("a7 g7 d6 b2 f2 d3", "a4 c5 e4 g1"),
        ),
        Ending::RunningMill => (
            msg!("Breaking a running mill"),
            msg!(
                "To break it, step into the gap, or take a stone of the open mill. With only three stones you can fly there. To use it, keep the other side away from the gap, and get a second threat ready."
            ),
            Scene::new("d5 a1 f2 c3", "a7 d7 g7 b6 f6 g1"),
        ),
        Ending::Trapping => (
            msg!("lesson", "Trapping"),
            msg!(
                "Count the moves that the other side has, and take them away one by one. Keep a spare move of your own. To get away, head for a crossing while there is still a way out."
            ),
            Scene::new("g7 d6 f4 d2 a1", "f6 g4 f2 g1 c5"),
        ),
    };
    Method { title, words, picture }
}

/// Its bit in a person's progress.
pub fn bit(ending: Ending, role: Role) -> u32 {
    1 << (2 * ending as u32 + role as u32)
}

/// Every ending from each side, in the order in which they are offered.
pub fn all() -> impl Iterator<Item = (Ending, Role)> {
    Ending::ALL.into_iter().flat_map(|ending| Role::BOTH.map(|role| (ending, role)))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// With the value of the learner's last turn, if there was one.
    Trying(Option<Value>),
    /// The tables have yet to rule on the last turn.
    Waiting,
    /// This answer comes after a pause.
    Answering(Value, Turn),
    /// The last turn, and one that would have kept the value.
    Slipped([Line; 2]),
    Done,
}

/// The learner is White. As in the tables, repetition and the move limit end nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub role: Role,
    pub game: Game,
    pub stage: Stage,
}

impl Trial {
    /// Takes a game up where it stands.
    pub fn new(role: Role, game: Game) -> Self {
        let is_own = game.position().side_to_move() == Side::White;
        Self { role, game, stage: if is_own { Stage::Trying(None) } else { Stage::Waiting } }
    }

    pub fn moves(&self) -> usize {
        self.game.turns().len().div_ceil(2)
    }

    pub fn play(&mut self, turn: Turn) {
        if matches!(self.stage, Stage::Trying(_)) && self.game.play_on(turn).is_ok() {
            self.stage = Stage::Waiting;
        }
    }

    pub fn hear(&mut self, ruling: Ruling) {
        let has_held = self.role == Role::Hold && self.moves() >= HELD_MOVES;
        self.stage = match ruling {
            _ if self.stage != Stage::Waiting => return,
            Ruling::Slipped { played, better } => Stage::Slipped([played, better]),
            Ruling::Answered(value, Some(answer)) if !has_held => Stage::Answering(value, answer),
            Ruling::Answered(..) => Stage::Done,
        };
    }

    /// Plays the awaited answer, or takes a slip back.
    pub fn go_on(&mut self) {
        match self.stage {
            Stage::Answering(value, answer) if self.game.play_on(answer).is_ok() => {
                self.stage = Stage::Trying(Some(value));
            }
            Stage::Slipped(_) => {
                self.game.undo();
                self.stage = Stage::Trying(None);
            }
            _ => {}
        }
    }
}
