//! The pieces that every dialect is made of.

use rules::{Board, MAX_POINTS, Notation, Point, Side, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: Kind<'a>,
    pub line: u32,
    /// Its bytes in the text.
    pub start: usize,
    pub end: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind<'a> {
    /// The value still has its escapes.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    Comment(&'a str),
    /// A comment with no closing mark.
    Note(&'a str),
    /// `(f4)`: a variation of one turn with no number, or else Black's reply.
    BracketedTurn,
    Number(u32),
    Turn(WrittenTurn),
    /// A capture that stands apart from its turn.
    Capture(Name),
    Result(Score),
    Word(Word),
    /// A whole line that is no part of the moves.
    Prose(Gist),
}

impl Kind<'_> {
    /// Whether it stands beside the moves, and takes no place among them.
    pub fn is_aside(self) -> bool {
        matches!(self, Self::Comment(_) | Self::Note(_) | Self::BracketedTurn)
    }
}

/// How much of a remark looks like turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gist {
    Words,
    /// `better was b4`
    OneTurn,
    /// `then 2. b4 d2`
    Line,
    /// `b4 and wins`
    OpensWithTurn,
}

/// A result as a record states it, with no reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// `1-0` or `0-1`.
    Win(Side),
    /// `1/2-1/2`.
    Draw,
    /// `*`.
    Unfinished,
}

impl Score {
    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Win(Side::White) => "1-0",
            Self::Win(Side::Black) => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Unfinished => "*",
        }
    }
}

/// Text that is nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    /// `resigns` and the like, which people write among the moves.
    Remark,
    /// `Moves:` and the like, which may come before them.
    Label,
    /// Probably a mistyped turn.
    Garbled,
    Other,
}

/// A point as a record names it, whatever the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Lettered([u8; 2]),
    /// PlayOK's 1 to 24.
    Numbered(u32),
}

impl Name {
    pub fn is_lettered(self) -> bool {
        matches!(self, Self::Lettered(_))
    }

    /// The lettered name of the point that it names by its ring, if it can be read so.
    pub fn of_ring(self) -> Option<Self> {
        let Self::Lettered([ring, number]) = self else { return None };
        let name = Notation::lettered(ring.into(), number.into())?;
        name.as_bytes().try_into().ok().map(Self::Lettered)
    }

    /// Lettered. What is no point in that notation is then on no board.
    pub fn read_in(self, notation: Notation) -> Self {
        match notation {
            Notation::Letters => self,
            Notation::Rings => self.of_ring().unwrap_or(Self::Lettered(*b"??")),
        }
    }

    pub fn on(self, board: &Board) -> Option<Point> {
        match self {
            Self::Lettered(name) => board.point(str::from_utf8(&name).ok()?),
            Self::Numbered(_) if board.points().len() as usize != MAX_POINTS => None,
            Self::Numbered(number) => board.points().iter().nth(number.checked_sub(1)? as usize),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenTurn {
    pub from: Option<Name>,
    pub to: Name,
    pub capture: Option<Name>,
}

impl WrittenTurn {
    pub fn read_in(self, notation: Notation) -> Self {
        let read = |name: Name| name.read_in(notation);
        Self { from: self.from.map(read), to: read(self.to), capture: self.capture.map(read) }
    }

    /// The turn, if the board has its points.
    pub fn on(self, board: &Board) -> Option<Turn> {
        let optional = |name: Option<Name>| name.map_or(Some(None), |n| n.on(board).map(Some));
        let step = Turn::new(optional(self.from)?, self.to.on(board)?);
        Some(optional(self.capture)?.map_or(step, |stone| step.capturing(stone)))
    }

    /// Its value, if it is one number that might as well be a year, an age or a move number.
    pub fn bare_number(self) -> Option<u32> {
        match self {
            Self { from: None, to: Name::Numbered(number), capture: None } => Some(number),
            _ => None,
        }
    }
}
