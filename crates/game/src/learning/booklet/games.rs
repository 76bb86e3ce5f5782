//! The chapters on the other games, matches and notation.

use rules::{Reason, Variant};
use texts::msg;

use super::{Chapter, Passage};
use crate::learning::{Diagram, Scene, Shows};

pub const VARIANTS: Chapter = Chapter {
    title: msg!("The other games"),
    passages: &[
        Passage {
            heading: Some(msg!("Three Men's Morris")),
            paragraphs: &[msg!(
                "Each player has three stones, on a grid of nine points. Place them, then slide \
                     them. The first mill wins at once: nothing is captured, and nobody flies."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("a3 b3 c2", "a2 b1 c1").of(Variant::Three),
                shows: Shows::Ending("c2-c3", Reason::Mill),
                caption: msg!("White slides to c3 and wins."),
            }),
        },
        Passage {
            heading: Some(msg!("Three Men's Morris with diagonals")),
            paragraphs: &[msg!(
                "If you agree to draw the two diagonals, stones slide along them and make mills \
                     on them too."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("a3 b2", "b3 a2").hands(1, 1).of(Variant::ThreeDiagonals),
                shows: Shows::Ending("c1", Reason::Mill),
                caption: msg!("White wins on a diagonal."),
            }),
        },
        Passage {
            heading: Some(msg!("Six Men's Morris")),
            paragraphs: &[msg!(
                "Two squares, six stones each, and no flying. The short lines between the \
                     squares have only two points: stones slide along them, but mills are made only \
                     on the sides of a square."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("a5 c5 e5", "c2 c1").hands(3, 3).of(Variant::Six),
                shows: Shows::Mills("a5 c5 e5"),
                caption: msg!("White has a mill. Black's line is too short for one."),
            }),
        },
        Passage {
            heading: Some(msg!("Twelve Men's Morris")),
            paragraphs: &[
                msg!(
                    "Twelve stones each, and four diagonals that join the corners. Stones slide \
                     along the diagonals and make mills on them. If the board fills up, the game is \
                     a draw. You can play with flying or without."
                ),
                msg!(
                    "With flying, White can force a win by starting on a corner. Gábor Gévay and Gábor \
                     Danner showed that by computer, and our own solution agrees."
                ),
            ],
            diagram: Some(Diagram {
                scene: Scene::new("a7 b6 c5", "d2 f4").hands(9, 9).of(Variant::Twelve),
                shows: Shows::Mills("a7 b6 c5"),
                caption: msg!("On this board, a diagonal is a mill."),
            }),
        },
        Passage {
            heading: Some(msg!("Lasker Morris")),
            paragraphs: &[msg!(
                "The chess champion Emanuel Lasker proposed this one. The board is the usual \
                     one, with ten stones each. While you have stones in hand, you choose on every \
                     turn whether to place one or to slide one. You may fly once you have three \
                     stones in all, on the board and in hand."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("d6", "f4").hands(9, 9).of(Variant::Lasker),
                shows: Shows::Play("d6-d5 b4 c5"),
                caption: msg!("White slides first, and places on the next turn."),
            }),
        },
    ],
};

pub const MATCHES: Chapter = Chapter {
    title: msg!("Matches and clocks"),
    passages: &[Passage {
        heading: None,
        paragraphs: &[
            msg!(
                "A match goes to whoever first wins an agreed number of games, often three or \
                     five. The players change colours after every game. There are no points, and a \
                     draw counts for nobody."
            ),
            msg!(
                "With clocks, each player has a store of time that runs down on their own \
                     turns. An increment adds a few seconds after every move."
            ),
        ],
        diagram: None,
    }],
};

pub const NOTATION: Chapter = Chapter {
    title: msg!("Writing moves"),
    passages: &[Passage {
        heading: None,
        paragraphs: &[
            msg!(
                "Each point is named by the letter of its column and the number of its row, \
                     counted from the bottom left."
            ),
            msg!(
                "A placement is the name of its point: d6. A slide or a flight has two points \
                     with a dash between them: d6-d5. A capture follows an x: d6-d5xa1."
            ),
        ],
        diagram: Some(Diagram {
            scene: Scene::new("d6 c5 e5 g4", "a1 b4 d2 f4 g7"),
            shows: Shows::Play("d6-d5xa1"),
            caption: msg!("d6-d5xa1: slide from d6 to d5, and take a1."),
        }),
    }],
};
