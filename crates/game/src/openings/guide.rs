//! The main openings of Nine Men's Morris. A test checks every claim against exact values.

use texts::msg;

use super::{Opening, Trap};

/// Stored progress relies on their order.
pub static OPENINGS: [Opening; 12] = [
    Opening {
        name: msg!("Opposite crossings"),
        plan: msg!(
            "Each side takes two crossings that face each other, and so has room to move. Then both take the corners between them, and block every row."
        ),
        named_turns: 4,
        lines: [
            "d6 f4 d2 b4 f6 d5 g4 b6 b2 f2 a4 d3 c4 d1 e4 d7 c5 c3",
            "d6 f4 d2 b4 f6 d1 b6xb4 b4 a4 e5 c5 e4 g4 e3xg4 g4 g1 d7 a1xd2",
        ],
        trap: (Trap::Threat, 4, "d7 d5 c4 b6 g4 b2xd2 d2 d3 a7 g7 c5 a4 e4"),
    },
    Opening {
        name: msg!("Neighbouring crossings"),
        plan: msg!(
            "Each side takes two crossings that share a corner, where two threats can be made at once. White takes b2 before Black does, and keeps f6 for later."
        ),
        named_turns: 4,
        lines: [
            "d6 d2 f4 b4 a4 e4 b2 c3 f6 d3 d1 e3xd1 b6xb4 e5xb2 f2xd2 c5 d7 d5xd7",
            "d6 d2 f4 b4 a4 e4 d3 f6 b2 c3 g7 d7 a1 d1 a7xd7 d7 c4 g4",
        ],
        trap: (Trap::Threat, 4, "d7 d5 g7 a7 g4 e4 g1xe4 e4 f6 d1 c3 d3xc3 e5"),
    },
    Opening {
        name: msg!("Crossings against corners"),
        plan: msg!(
            "Black answers in a corner, and White gathers crossings. Black takes the crossing f4 while it is free, and does not build on the corner."
        ),
        named_turns: 3,
        lines: [
            "d6 a7 b4 f4 d2 d3 a1 c4 e4 b2 g7 g1 e5 e3 c3 f6 f2 d5",
            "d6 a7 b4 f4 c5 c4 e3 d7 g7 d2 e4 e5 b6 b2 f2 f6 d1 d3",
        ],
        trap: (Trap::Threat, 3, "g7 d7 d5 d2 f4 b2 b6 f2xd5 d5 g4 c4 e3 d3"),
    },
    Opening {
        name: msg!("The rush for a mill"),
        plan: msg!(
            "White begins in a corner. A quick row from there is blocked at once, so White turns to the crossings b4 and f4."
        ),
        named_turns: 2,
        lines: [
            "a7 d6 b4 d2 f4 a4 d5 e4 d3 b6 f6 f2 b2 c4 g7 g4 d1 d7",
            "a7 d6 b4 a4 d2 f4 d5 c5 g7 d7 e4 d1 b2 b6 f6 f2 a1 d3",
        ],
        trap: (Trap::Threat, 2, "a4 a1 f6 b2 c5 d1 g1 d2 f2 d3xf2 f2 f4 c4"),
    },
    Opening {
        name: msg!("The outer corners"),
        plan: msg!(
            "White's two far corners promise a mill, but it would leave White no room. White plays inside instead, on d3 and f4."
        ),
        named_turns: 4,
        lines: [
            "a7 d6 g1 d2 d3 b4 f4 g4 c4 c5 d5 b2 b6 f2xb6 b6 e4 a4 a1",
            "a7 d6 g1 d2 d3 f4 b4 a4 b2 b6 f6 d5 d7 e4 g4 g7 e5 c5",
        ],
        trap: (Trap::TwoThreats, 4, "g7 g4 d7xg4 g4 c4 f4 a4 e4xa4 a4 b4 c3 b6 c5xb6"),
    },
    Opening {
        name: msg!("The middle corners"),
        plan: msg!(
            "White's two corners aim at two threats from a third. Black spoils one row from the crossing f4, and not from a corner."
        ),
        named_turns: 3,
        lines: [
            "b6 d6 f2 f4 d7 d2 b4 a4 d3 e5 e4 c5 d5 c3 d1 c4xb4 b4 g4",
            "b6 d6 f2 f4 d1 b4 a4 a7 d5 e4 g4 d2 c3 d7 g7 g1 c5 c4",
        ],
        trap: (Trap::AllowsTwoThreats, 3, "f6 b2 d2 b4xd2 d2 e4 g4 d1 a4 d5 e3 d7 a1"),
    },
    Opening {
        name: msg!("The close guard"),
        plan: msg!(
            "Black stands right next to White's first stone. White takes further crossings, and Black needs one too, such as b4."
        ),
        named_turns: 2,
        lines: [
            "d6 d7 d2 b4 f4 f2 c3 d3 a4 e4 c5 c4 b6 f6 e5 d5 g1 d1",
            "d6 d7 d2 b4 c4 f6 e4 d3 g4 f4 f2 b2 b6 c3 e3 e5 a4 d1",
        ],
        trap: (Trap::Threat, 3, "a7 g7 f4 e4 b4 b6 a4 f6xa4 a4 c4 g1 a1 d3"),
    },
    Opening {
        name: msg!("The side point"),
        plan: msg!(
            "White begins in the middle of a side, and Black takes the crossing next to it. White takes the crossings d2 and b4 before any mill."
        ),
        named_turns: 2,
        lines: [
            "d7 d6 d2 f4 b4 b2 f6 c4 e4 d1 a1 d3 c3 d5 g4 a7 c5 g7",
            "d7 d6 d2 b2 f4 e4 a4 d1 b6 g1 a1 a7 c3 c5 e5 b4 e3 d3",
        ],
        trap: (Trap::Threat, 4, "g7 a7 a4 b4 e4 b6 f6 b2xf6 f6 d3 c5 e3 c3"),
    },
    Opening {
        name: msg!("The mirror"),
        plan: msg!(
            "Both begin in opposite corners of the middle square. White takes f4, next to Black's stone, and Black gathers the other crossings."
        ),
        named_turns: 2,
        lines: [
            "b6 f2 f4 d2 b2 b4 d5 d6 d1 g7 c4 e3 e5 c5 a1 g1 g4 e4",
            "b6 f2 f4 d2 d6 b2xd6 a4 c4 d6 f6 d7 d5 g4 e4 a7 a1 g7xf6 d3",
        ],
        trap: (Trap::Threat, 3, "b2 d2 d6 a4 d3 c4 b4 d7 g4 c5 c3 e3 d5"),
    },
    Opening {
        name: msg!("The corner block"),
        plan: msg!(
            "Black spoils White's row from its corner. White goes on to the crossings b4 and f4, and Black takes d2 in return."
        ),
        named_turns: 2,
        lines: [
            "d6 f6 b4 d2 f4 c4 d3 d7 g7 e4 a4 b2 f2 a1 g1 g4 d5 c5",
            "d6 f6 b4 d2 e3 e4 f4 d7 a1 d3 d1 g1 g7 b2 f2 c4 c5 a4",
        ],
        trap: (Trap::Threat, 3, "f2 f4 d3 d1 d7 a7 c4 e3 e4 c5 b2 d2 a1"),
    },
    Opening {
        name: msg!("The gift of a mill"),
        plan: msg!(
            "Black lets White close a mill, and takes a crossing instead. Black puts a new stone where the lost one stood, and plays for room."
        ),
        named_turns: 4,
        lines: [
            "d6 d2 b6 b4 f6xb4 b4 e4 f4 a4 d5 d1 c4 a1 a7 e5 e3 g1xd5 f2",
            "d6 d2 b6 b4 f6xb4 b4 c4 d7 g4 f4 d3 a7 g7 g1 a1 e3 e4 c5",
        ],
        trap: (
            Trap::Threat,
            6,
            "f2 f4 c4 d7 g4 e5 e3 c5 d3 c3 d5 d1 e3-e4 d1-g1 e4-e3 e5-e4 d5-e5 c5-d5 c4-c5 c3-c4 d3-c3 d2-d3 f2-d2",
        ),
    },
    Opening {
        name: msg!("Three crossings"),
        plan: msg!(
            "White gets three crossings, and can soon make two threats. Black takes the points next to them, such as d7 and d3, to leave White less room."
        ),
        named_turns: 5,
        lines: [
            "d6 f4 d2 d7 b4 d3 a7 b6 e5 a4 g4 f2 f6 g1 e3 e4 c5 d5",
            "d6 f4 d2 d7 b4 c4 g4 b6 e3 d1 g1 g7 a7 d3 c3 f2 f6 d5",
        ],
        trap: (Trap::AllowsTwoThreats, 5, "e5 b2 b6 f2xb6 b6 c4 e4 a4xe4 e4 g4 e3xg4 g4 c5"),
    },
];
