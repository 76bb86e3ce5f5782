//! The chapters on the rules of Nine Men's Morris.

use rules::Reason;
use texts::msg;

use super::{Chapter, Passage};
use crate::learning::{Diagram, Scene, Shows};

pub const AIM: Chapter = Chapter {
    title: msg!("The aim"),
    passages: &[Passage {
        heading: None,
        paragraphs: &[
            msg!("Two players have nine stones each, and take turns. White starts."),
            msg!(
                "Three of your stones in a row along a line make a mill, and each mill that you \
                     close takes one of your opponent's stones. You win by leaving your opponent \
                     with only two stones, or with no move."
            ),
        ],
        diagram: Some(Diagram {
            scene: Scene::new("", "").hands(9, 9),
            shows: Shows::Board { points: 24, mills: 16 },
            caption: msg!("Stones stand on the 24 points. A mill can be made on 16 lines."),
        }),
    }],
};

pub const PHASES: Chapter = Chapter {
    title: msg!("The three phases"),
    passages: &[
        Passage {
            heading: Some(msg!("1. Placing")),
            paragraphs: &[msg!(
                "The board starts empty. On your turn, put one stone from your hand on any \
                     empty point. Stones on the board stay where they are until your hand is empty."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("", "").hands(9, 9),
                shows: Shows::Play("d6 f4 d2 b4"),
                caption: msg!("The players place one stone at a time."),
            }),
        },
        Passage {
            heading: Some(msg!("2. Moving")),
            paragraphs: &[msg!(
                "When your hand is empty, slide one of your stones along a line to the next \
                     point, which must be empty. A stone never jumps over another, and you may not \
                     pass."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("d6 a1 g4 c3 f2", "b6 e4 d2 a4 g7"),
                shows: Shows::Reach { from: "d6", to: "d7 f6 d5" },
                caption: msg!("The stone on d6 can go to d7, f6 or d5."),
            }),
        },
        Passage {
            heading: Some(msg!("3. Flying")),
            paragraphs: &[
                msg!(
                    "A player who is down to three stones may fly: move a stone to any empty point, \
                     however far. An opponent with more stones still has to slide."
                ),
                msg!("Some people play without flying. Agree on it before the game."),
            ],
            diagram: Some(Diagram {
                scene: Scene::new("a7 d7 c3", "b6 d6 e4 f2 a1"),
                shows: Shows::Play("c3-g7xd6"),
                caption: msg!("White flies from c3 to g7 and closes a mill."),
            }),
        },
    ],
};

pub const MILLS: Chapter = Chapter {
    title: msg!("Mills and captures"),
    passages: &[
        Passage {
            heading: None,
            paragraphs: &[msg!(
                "A mill is three stones of one colour along one straight, drawn line. When you \
                     close one, in any phase, take one of your opponent's stones off the board. It \
                     never comes back."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("a7 d7 g7 c3", "b6 b4 b2 f4").hands(4, 4),
                shows: Shows::Mills("a7 d7 g7 b6 b4 b2"),
                caption: msg!("One mill across for White, and one down for Black."),
            }),
        },
        Passage {
            heading: Some(msg!("What is not a mill")),
            paragraphs: &[msg!(
                "Three stones do not count if no drawn line joins them: not diagonally, \
                     not round a bend, and not across the middle of the board."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("a7 b6 c5", "c4 e4 f4").hands(6, 6),
                shows: Shows::Mills(""),
                caption: msg!("Neither side has a mill here."),
            }),
        },
        Passage {
            heading: Some(msg!("Protected stones")),
            paragraphs: &[msg!(
                "A stone that stands in a mill is safe. You must take one that stands outside a \
                     mill."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("a7 d7 e3 a1", "b2 d2 f2 c5 f4").hands(4, 4),
                shows: Shows::Captures { after: "g7", stones: "c5 f4" },
                caption: msg!("White has closed a mill, and can take only c5 or f4."),
            }),
        },
        Passage {
            heading: Some(msg!("When all are in mills")),
            paragraphs: &[msg!(
                "There is one exception. If every stone that your opponent has on the board \
                     stands in a mill, you may take any of them."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("a7 d7", "b2 d2 f2").hands(6, 6),
                shows: Shows::Captures { after: "g7", stones: "b2 d2 f2" },
                caption: msg!("White can take any of the three."),
            }),
        },
    ],
};

pub const REOPENING: Chapter = Chapter {
    title: msg!("Using a mill again"),
    passages: &[
        Passage {
            heading: Some(msg!("Open and close")),
            paragraphs: &[
                msg!(
                    "A mill that only stands there takes nothing. Slide a stone out of it, and on a \
                     later turn slide it back: the mill is closed anew and takes another stone."
                ),
                msg!(
                    "While the mill is open its stones are not protected, and your opponent may \
                     step into the gap."
                ),
            ],
            diagram: Some(Diagram {
                scene: Scene::new("a7 d7 g7 c3", "b4 f2 e4 d1 e5"),
                shows: Shows::Play("d7-d6 d1-a1 d6-d7xb4"),
                caption: msg!("White opens the mill, then closes it and captures."),
            }),
        },
        Passage {
            heading: Some(msg!("The double mill")),
            paragraphs: &[msg!(
                "With five stones you can build two mills that share one stone. As it leaves \
                     one it closes the other, so you capture on every turn. This double, or \
                     running, mill usually decides the game."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("a7 d7 g7 b6 f6", "a1 d2 g1 c3 e4 f2"),
                shows: Shows::Play("d7-d6xe4 c3-c4 d6-d7xc4 a1-a4 d7-d6xa4"),
                caption: msg!("One stone runs between d7 and d6, and captures each time."),
            }),
        },
    ],
};

pub const LOSING: Chapter = Chapter {
    title: msg!("Winning and losing"),
    passages: &[
        Passage {
            heading: Some(msg!("Two stones left")),
            paragraphs: &[msg!(
                "Two stones can never make a mill, so a player who is left with two has lost. \
                     Stones still in hand count too."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("a7 d7 g4 c3", "b4 e3 d1"),
                shows: Shows::Ending("g4-g7xb4", Reason::TwoStones),
                caption: msg!("White takes one of Black's last three stones, and wins."),
            }),
        },
        Passage {
            heading: Some(msg!("No move left")),
            paragraphs: &[
                msg!(
                    "If it is your turn and none of your stones can move, you have lost, however \
                     many you have."
                ),
                msg!(
                    "You also lose if you resign or, in a game with clocks, if your time runs out."
                ),
            ],
            diagram: Some(Diagram {
                scene: Scene::new("d7 a4 g4 d2", "a7 g7 a1 g1"),
                shows: Shows::Ending("d2-d1", Reason::Blocked),
                caption: msg!("After d2-d1, all four black stones are shut in."),
            }),
        },
    ],
};

pub const DRAWS: Chapter = Chapter {
    title: msg!("title of a chapter", "Draws"),
    passages: &[
        Passage {
            heading: Some(msg!("Repetition")),
            paragraphs: &[msg!(
                "The game is drawn when the same position arises for the third time, with the \
                     same player to move. The three times need not come one after another."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("a7 d6 c3 g1", "b4 f4 d2 e5"),
                shows: Shows::Ending(
                    "a7-d7 d2-d1 d7-a7 d1-d2 a7-d7 d2-d1 d7-a7 d1-d2",
                    Reason::Repetition,
                ),
                caption: msg!(
                    "Both sides go to and fro until this position stands for the third time."
                ),
            }),
        },
        Passage {
            heading: Some(msg!("The move limit")),
            paragraphs: &[msg!(
                "It is also a draw when each player has made 50 moves in a row with no stone \
                     placed or captured. Before a game you can lower this to 20 moves each, or turn \
                     it off."
            )],
            diagram: None,
        },
        Passage {
            heading: Some(msg!("Agreement")),
            paragraphs: &[msg!(
                "Either player may offer a draw, and the other accepts or declines. The \
                     computer decides by how it judges the position."
            )],
            diagram: None,
        },
    ],
};
