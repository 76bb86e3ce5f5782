//! The main openings of Nine Men's Morris, each with a trap. A test checks them against the book.

use record::{Glyph, NodeId, Study, Tags};
use rules::{Game, Variant};
use texts::{Text, msg};

/// What shows on the board of a turn that loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trap {
    Threat,
    TwoThreats,
    AllowsTwoThreats,
}

impl Trap {
    /// It is given the turn.
    pub fn sentence(self) -> Text {
        match self {
            Self::Threat => msg!("{0} threatens a mill, and yet it loses."),
            Self::TwoThreats => msg!("{0} makes two threats at once, and yet it loses."),
            Self::AllowsTwoThreats => msg!("{0} allows two threats at once, and loses."),
        }
    }
}

pub struct Opening {
    pub name: Text,
    /// Each of its turns keeps the draw.
    pub line: &'static str,
    /// A turn after the line that keeps it too.
    pub safe: &'static str,
    pub trap: Trap,
    /// The turn that loses, and the answer that wins.
    pub sprung: [&'static str; 2],
}

pub const OPENINGS: [Opening; 6] = [
    Opening {
        name: msg!("Opposite crossings"),
        line: "d6 f4 d2 b4",
        safe: "b6",
        trap: Trap::Threat,
        sprung: ["d7", "d5"],
    },
    Opening {
        name: msg!("Neighbouring crossings"),
        line: "d6 d2 f4 b4",
        safe: "f6",
        trap: Trap::Threat,
        sprung: ["b6", "f6"],
    },
    Opening {
        name: msg!("Crossings against corners"),
        line: "d6 a7 b4",
        safe: "b6",
        trap: Trap::Threat,
        sprung: ["g7", "f4"],
    },
    Opening {
        name: msg!("The rush for a mill"),
        line: "a7 d6",
        safe: "b4",
        trap: Trap::Threat,
        sprung: ["d7", "g7"],
    },
    Opening {
        name: msg!("The outer corners"),
        line: "a7 d6 g1 d2",
        safe: "b4",
        trap: Trap::TwoThreats,
        sprung: ["g7", "g4"],
    },
    Opening {
        name: msg!("The middle corners"),
        line: "b6 d6 f2",
        safe: "b2",
        trap: Trap::AllowsTwoThreats,
        sprung: ["f6", "b2"],
    },
];

impl Opening {
    /// The trap is its one variation. `say` words a text about a turn.
    pub fn study(&self, say: impl Fn(Text, &str) -> String) -> Option<Study> {
        let tags = Tags::default().with("Event", &say(self.name, ""));
        let mut study = Study::new(&Game::new(Variant::Nine), &tags, None);
        let mut play = |at: NodeId, turn: &str, note: Option<(Text, Option<Glyph>)>| {
            let id = study.play(at, study[at].position.parse_turn(turn).ok()?).ok()?;
            if let Some((text, glyph)) = note {
                study.annotate(id, |noted| {
                    noted.comment = say(text, turn);
                    noted.glyphs = Vec::from_iter(glyph);
                });
            }
            Some(id)
        };
        let end = self.line.split(' ').try_fold(NodeId::START, |at, turn| play(at, turn, None))?;
        play(end, self.safe, Some((msg!("{0} keeps the draw."), None)))?;
        let [error, answer] = self.sprung;
        let error = play(end, error, Some((self.trap.sentence(), Some(Glyph::BLUNDER))))?;
        play(error, answer, Some((msg!("{0} wins by force. The engine shows how."), None)))?;
        Some(study)
    }
}
