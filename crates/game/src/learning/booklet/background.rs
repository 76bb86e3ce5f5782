//! The chapters of common questions and history.

use texts::msg;

use super::{Chapter, Passage};
use crate::learning::{Diagram, Scene, Shows};

pub const QUESTIONS: Chapter = Chapter {
    title: msg!("Common questions"),
    passages: &[
        Passage {
            heading: Some(msg!("I closed two mills at once. Do I take two stones?")),
            paragraphs: &[msg!("No. One turn takes one stone at most.")],
            diagram: Some(Diagram {
                scene: Scene::new("d7 g7 a4 a1", "d6 f4 d2 c3").hands(5, 5),
                shows: Shows::Play("a7xd6"),
                caption: msg!("Two mills meet on a7, and one stone is taken."),
            }),
        },
        Passage {
            heading: Some(msg!("Must I capture?")),
            paragraphs: &[msg!(
                "Yes. The capture is part of the turn that closes the mill, even when that is \
                     the very last placement. It is always a stone on the board, never one in hand."
            )],
            diagram: None,
        },
        Passage {
            heading: Some(msg!("May I close the same mill over and over?")),
            paragraphs: &[msg!("Yes, as often as you can, and it captures every time.")],
            diagram: None,
        },
        Passage {
            heading: Some(msg!("My opponent's stone jumped across the board. Is that allowed?")),
            paragraphs: &[msg!(
                "With three stones left, it is: that is flying. You may do the same when you \
                     have three."
            )],
            diagram: None,
        },
        Passage {
            heading: Some(msg!("How do I play better?")),
            paragraphs: &[
                msg!(
                    "Keep your stones free to move. The four crossings of the middle square have \
                     the most neighbours, and a hasty first mill often leaves your stones shut in."
                ),
                msg!(
                    "Look for a move that threatens two mills at once. Your opponent can block only \
                     one."
                ),
            ],
            diagram: Some(Diagram {
                scene: Scene::new("d7 a4", "d2 f4").hands(7, 7),
                shows: Shows::Play("a7 g7 a1xd2"),
                caption: msg!(
                    "a7 threatens both g7 and a1. Black stops one, and White closes the other."
                ),
            }),
        },
    ],
};

pub const HISTORY: Chapter = Chapter {
    title: msg!("A little history"),
    passages: &[Passage {
        heading: None,
        paragraphs: &[
            msg!(
                "The game is traditionally traced to Egypt around 1400 BC, because of a board \
                     cut into a temple roof at Kurna. Carvings are hard to date, though, and that \
                     one may be much younger than the temple."
            ),
            msg!(
                "It needs only a few lines and a handful of pebbles, so it travelled easily. It \
                     spread with Roman armies, lived on in the villages of Anatolia, where it is \
                     called Dokuz Taş, and became a favourite at the courts of medieval Europe."
            ),
            msg!(
                "In 1993 Ralph Gasser showed by computer that the game is a draw if neither \
                     player makes a mistake. Between people, somebody nearly always does."
            ),
            msg!(
                "Without flying it is a draw too. We worked that out by computer for every \
                     position, and know of nobody else who has checked it."
            ),
        ],
        diagram: None,
    }],
};
