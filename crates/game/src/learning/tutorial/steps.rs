//! The steps of the tutorial. The learner is always White.

use rules::{Position, Rules, Side, Turn, Variant};
use texts::{Text, msg};

use crate::learning::{Aim, Scene, has_flying};

#[derive(Debug, PartialEq, Eq)]
pub struct Step {
    pub title: Text,
    pub scene: Scene,
    pub tasks: &'static [Task],
    pub praise: Text,
}

/// One turn for the learner to find.
#[derive(Debug, PartialEq, Eq)]
pub struct Task {
    pub prompt: Text,
    pub goal: Goal,
    /// Black's answer, if another task follows.
    pub reply: Option<&'static str>,
}

/// Any turn that meets it is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    AnyTurn,
    CloseMill,
    StopMill,
    OpenMill,
    Win,
}

impl Goal {
    pub(crate) fn is_met(self, position: &Position, turn: Turn) -> bool {
        let after = position.after(turn);
        match self {
            Self::AnyTurn => true,
            Self::CloseMill => turn.has_capture(),
            Self::StopMill => after.turns().iter().all(|reply| !reply.has_capture()),
            Self::OpenMill => position.board().stones_in_mills(after.other()).is_empty(),
            Self::Win => after.outcome().is_some_and(|end| end.winner == Some(Side::White)),
        }
    }

    /// Why a turn does not meet it.
    pub(super) fn miss(self, position: &Position, turn: Turn) -> Text {
        match self {
            Self::AnyTurn | Self::CloseMill => Aim::CloseMill.miss(position, turn),
            Self::StopMill => Aim::StopMill.miss(position, turn),
            Self::OpenMill => msg!("That leaves your mill closed."),
            Self::Win => Aim::Win.miss(position, turn),
        }
    }
}

/// The steps for a game with these rules. Nobody is taught to fly who may not.
pub fn steps(rules: Rules) -> Vec<&'static Step> {
    let last = if has_flying(rules) { &FLYING_WIN } else { &SLIDING_WIN };
    FIRST_STEPS.iter().chain([last]).collect()
}

static FIRST_STEPS: [Step; 7] = [
    Step {
        title: msg!("Place a stone"),
        scene: Scene::new("", "").hands(9, 9),
        tasks: &[Task {
            prompt: msg!("You play the pale stones. Tap any point to put one there."),
            goal: Goal::AnyTurn,
            reply: None,
        }],
        praise: msg!("That's it! You have nine stones, and you take turns to place them."),
    },
    Step {
        title: msg!("Make a mill"),
        scene: Scene::new("a7 d7", "b4 f2").hands(7, 7),
        tasks: &[Task {
            prompt: msg!(
                "Three in a row on a line is a mill. Put your third stone in the top row."
            ),
            goal: Goal::CloseMill,
            reply: None,
        }],
        praise: msg!("Well done! Every mill that you make takes a stone."),
    },
    Step {
        title: msg!("Block a mill"),
        scene: Scene::new("d6 g4", "b2 d2").hands(7, 7),
        tasks: &[Task {
            prompt: msg!("Black has two in a row. Put your stone where the third would go."),
            goal: Goal::StopMill,
            reply: None,
        }],
        praise: msg!("Blocked! Always watch for two in a row."),
    },
    Step {
        title: msg!("Mills are safe"),
        scene: Scene::new("b6 d6 g4", "a1 d1 g1 c4").hands(5, 5),
        tasks: &[Task {
            prompt: msg!(
                "Make a mill again. Stones in Black's mill are safe, so take the other one."
            ),
            goal: Goal::CloseMill,
            reply: None,
        }],
        praise: msg!("Right! A stone in a mill can be taken only if there is no other."),
    },
    Step {
        title: msg!("Slide a stone"),
        scene: Scene::new("d6 a1 g4 c3", "b4 e4 d2 g7"),
        tasks: &[Task {
            prompt: msg!(
                "Once all are placed, stones slide. Tap one of yours, then an empty point next \
                     to it."
            ),
            goal: Goal::AnyTurn,
            reply: None,
        }],
        praise: msg!("Good! One step at a time, along a line."),
    },
    Step {
        title: msg!("Open and close"),
        scene: Scene::new("a7 d7 g7 c3", "d2 f2 e5 c4 e3"),
        tasks: &[
            Task {
                prompt: msg!("A mill can be used again. First slide one stone out of your mill."),
                goal: Goal::OpenMill,
                reply: Some("d2-d1"),
            },
            Task {
                prompt: msg!("Now slide it back to close the mill."),
                goal: Goal::CloseMill,
                reply: None,
            },
        ],
        praise: msg!("Great! A mill takes a stone each time that you close it."),
    },
    Step {
        title: msg!("Win by trapping"),
        scene: Scene::new("d7 a4 g4 d2", "a7 g7 a1 g1"),
        tasks: &[Task {
            prompt: msg!("Black has only one empty point to go to. Slide a stone there first."),
            goal: Goal::Win,
            reply: None,
        }],
        praise: msg!("You win! A player who cannot move loses."),
    },
];

const LAST_PRAISE: Text = msg!("You win! Two stones cannot make a mill. Now you know the game.");

static FLYING_WIN: Step = Step {
    title: msg!("Fly and win"),
    scene: Scene::new("c5 d5 a1", "b2 f4 g7"),
    tasks: &[Task {
        prompt: msg!("With only three stones, you may fly to any empty point. Fly to make a mill!"),
        goal: Goal::Win,
        reply: None,
    }],
    praise: LAST_PRAISE,
};

static SLIDING_WIN: Step = Step {
    title: msg!("The last mill"),
    scene: Scene::new("c5 d5 e4 a1", "b2 f2 g7").of(Variant::NineNoFlying),
    tasks: &[Task {
        prompt: msg!("Black has only three stones left. Slide to make a mill!"),
        goal: Goal::Win,
        reply: None,
    }],
    praise: LAST_PRAISE,
};
