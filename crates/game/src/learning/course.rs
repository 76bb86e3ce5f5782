//! The lessons that follow the tutorial. Stored progress relies on their order.

use rules::{Rules, Side};
use texts::{Text, msg};

use super::Aim::{
    self, BetterThanMill, CloseMill, Crossing, ForceMill, RunningMill, StopFork, StopMill,
    TakeThreat, Win, WinInTwo,
};
use super::{Exercise, Scene};

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    pub title: Text,
    pub teaching: Text,
    /// Each with its right turns.
    exercises: &'static [(Aim, Scene, &'static str)],
}

impl Lesson {
    /// One in which a side flies is no use in a game without flying.
    pub fn applies_to(&self, rules: Rules) -> bool {
        let flies = |scene: &Scene| Side::BOTH.into_iter().any(|side| scene.position().flies(side));
        super::has_flying(rules) || !self.exercises.iter().any(|(_, scene, _)| flies(scene))
    }

    /// The first shows the idea, and the others leave it to the learner.
    pub fn exercises(&self) -> Vec<Exercise> {
        self.exercises
            .iter()
            .map(|&(aim, scene, answers)| Exercise::listed(aim, scene, answers))
            .collect()
    }
}

pub static COURSE: [Lesson; 12] = [
    Lesson {
        title: msg!("lesson", "Closing a mill"),
        teaching: msg!(
            "Look for two of your stones on one line. If the third point is empty and you can reach it, you have a mill."
        ),
        exercises: &[
            (CloseMill, Scene::new("b6 d6", "f4 a1").hands(7, 7), "f6"),
            (CloseMill, Scene::new("a4 c4 c3", "f6 b4 a1").hands(6, 6), "c5"),
            (CloseMill, Scene::new("d5 e5 c4 g4 d2", "d7 d6 e4 f4 d3"), "c4-c5"),
        ],
    },
    Lesson {
        title: msg!("lesson", "Blocking"),
        teaching: msg!(
            "Before every move, look at Black's stones. Where two stand on one line, take the third point first."
        ),
        exercises: &[
            (StopMill, Scene::new("d6 g4", "b2 d2").hands(7, 7), "f2"),
            (StopMill, Scene::new("g7 f6 c3", "e5 d3 e3").hands(6, 6), "e4"),
            (StopMill, Scene::new("a7 c5 e5 e3 f2", "f6 d5 e4 g4 b2"), "f2-f4"),
        ],
    },
    Lesson {
        title: msg!("lesson", "Two threats at once"),
        teaching: msg!(
            "One threat can be blocked. Put a stone where two of your lines meet, and Black can block only one of them."
        ),
        exercises: &[
            (ForceMill, Scene::new("a7 g1", "d6 a4").hands(7, 7), "g7"),
            (ForceMill, Scene::new("b6 e5 f4", "d7 c4 e3").hands(6, 6), "f6"),
            (ForceMill, Scene::new("d7 f6 c5 a1", "a7 e5 f4 d2").hands(5, 5), "d6"),
        ],
    },
    Lesson {
        title: msg!("lesson", "Seeing it coming"),
        teaching: msg!(
            "Black can make two threats too. Find the point where two of Black's lines meet. Take it, spoil one of the lines, or make a threat of your own."
        ),
        exercises: &[
            (StopFork, Scene::new("d7 c3", "a7 g1").hands(7, 7), "d6 c5 d5 a4 c4 d3 e3 a1 d1"),
            (StopFork, Scene::new("f4 a1", "b6 f2").hands(7, 7), "a7 a4 b4 e4 g4 b2 d2 d1 g1"),
        ],
    },
    Lesson {
        title: msg!("lesson", "Crossings"),
        teaching: msg!(
            "Four points have four ways out, and a corner has only two. A stone on a crossing is hard to trap, so take the crossings early."
        ),
        exercises: &[
            (Crossing, Scene::new("d6 b4", "d2 a1").hands(7, 7), "f4"),
            (Crossing, Scene::new("a7 g4", "d5 f2").hands(7, 7), "b4"),
            (Crossing, Scene::new("f6 a4 g1", "c5 b4 e3").hands(6, 6), "d2"),
        ],
    },
    Lesson {
        title: msg!("lesson", "An early mill can be poor"),
        teaching: msg!(
            "An early mill ties up three stones, and Black soon shuts it in. A good crossing is often worth more than the stone that you would take."
        ),
        exercises: &[
            (BetterThanMill, Scene::new("b6 d6", "g7 c5").hands(7, 7), "b4 b2"),
            (BetterThanMill, Scene::new("f4 f2", "a7 g1").hands(7, 7), "d2"),
            (BetterThanMill, Scene::new("a4 d1 g1", "f6 b4 c4").hands(6, 6), "d2"),
        ],
    },
    Lesson {
        title: msg!("lesson", "Opening and closing"),
        teaching: msg!(
            "Slide a stone out of your mill, and back on the next move. Choose a stone whose place Black cannot step into."
        ),
        exercises: &[
            (ForceMill, Scene::new("a7 d7 g7 c3", "d6 e5 b4 a1 g1"), "a7-a4 g7-g4"),
            (ForceMill, Scene::new("d7 b6 d6 f6 g1", "d5 a4 f4 g4 b2"), "b6-b4"),
            (ForceMill, Scene::new("b6 d6 f6 e4 d3", "d5 e5 b4 e3 f2"), "f6-f4"),
        ],
    },
    Lesson {
        title: msg!("lesson", "The running mill"),
        teaching: msg!(
            "When a stone leaves one mill and closes another, it can go back and forth. Every move then takes a stone."
        ),
        exercises: &[
            (CloseMill, Scene::new("a7 d7 g7 b6 f6", "c3 e3 b2 f2 a1"), "d7-d6"),
            (RunningMill, Scene::new("a7 d7 g7 b6 f4", "c3 e3 b2 f2 a1"), "f4-f6"),
            (RunningMill, Scene::new("e5 b4 e4 e3 f2 d1", "a7 g7 c5 a4 g1"), "f2-d2"),
        ],
    },
    Lesson {
        title: msg!("lesson", "Which stone to take"),
        teaching: msg!(
            "Do not take just any stone. First see whether Black is about to close a mill, and take a stone that it needs."
        ),
        exercises: &[
            (TakeThreat, Scene::new("a7 d7 c5", "g4 b2 d2").hands(6, 6), "g7xb2 g7xd2"),
            (TakeThreat, Scene::new("c3 d3 d2 g1", "a7 b6 d6 d1").hands(5, 5), "e3xb6 e3xd6"),
            (TakeThreat, Scene::new("d7 f6 f4 g4 g1", "c4 d3 e3 b2 d1"), "d7-g7xd3"),
        ],
    },
    Lesson {
        title: msg!("lesson", "Trapping"),
        teaching: msg!(
            "You can win without a mill. Find the last point that Black can move to, and take it without opening another."
        ),
        exercises: &[
            (Win, Scene::new("d6 a4 f4 c3 d1", "a7 d7 g7 a1"), "f4-g4"),
            (Win, Scene::new("g7 d6 f4 d2 a1", "f6 g4 f2 g1"), "a1-d1"),
            (Win, Scene::new("d7 e5 f4 g4 c3 d1", "g7 e4 d3 e3"), "d1-d2"),
        ],
    },
    Lesson {
        title: msg!("lesson", "Four against three"),
        teaching: msg!(
            "Three stones fly, so any two of them on one line are a threat. Four stones only slide, but their next mill ends the game."
        ),
        exercises: &[
            (StopMill, Scene::new("a7 d7 d5 b2", "c4 e4 c3"), "d5-c5"),
            (StopMill, Scene::new("a7 e3 b2", "f6 f4 d2 c5"), "a7-f2 e3-f2 b2-f2"),
            (Win, Scene::new("a7 d7 g4 c3", "b4 d2 e5"), "g4-g7"),
        ],
    },
    Lesson {
        title: msg!("lesson", "Flying"),
        teaching: msg!(
            "When both sides fly, the next mill wins. Close one if you can, block if you must, and otherwise look for two threats."
        ),
        exercises: &[
            (Win, Scene::new("c5 d5 a1", "g7 f4 b2"), "a1-e5"),
            (StopMill, Scene::new("a7 e3 b2", "f6 c5 f4"), "a7-f2 e3-f2 b2-f2"),
            (WinInTwo, Scene::new("a7 c3 g1", "d6 e5 a4"), "c3-g7"),
        ],
    },
];
