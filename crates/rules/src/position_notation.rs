//! Positions as text, such as `.../.../.../....../.../.../... w 9 9`.
//!
//! Under house rules `X` is a closed point, and further fields follow for a spent line (`Wa7-g7`),
//! a forbidden return (`d6-d5`) and Black's take on a board that was full (`take`).

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use crate::{
    Board, BySide, ImpossiblePosition, PointSet, Position, Rules, Setup, Side, Switch, Turn,
};

const TAKE: &str = "take";
const LETTERS: BySide<char> = BySide { white: 'W', black: 'B' };

/// Why a text does not follow the notation of positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum MalformedPosition {
    /// It does not have four parts.
    #[error("it needs four parts: the ranks, w or b, White's hand and Black's hand")]
    Parts,
    /// Too many or too few ranks.
    #[error("it has {found} ranks, but the board has {expected}")]
    RankCount {
        /// In the text.
        found: u32,
        /// On the board.
        expected: u8,
    },
    /// A rank with too many or too few points.
    #[error("rank {rank} has {found} points, but the board has {expected} there")]
    RankLength {
        /// Its number in the names of points.
        rank: u8,
        /// In the text.
        found: u32,
        /// On the board.
        expected: u32,
    },
    /// The character that stands for no stone.
    #[error("a point is {0:?}, not W, B or a dot")]
    Stone(char),
    /// The second part is neither `w` nor `b`.
    #[error("the player to move is not w or b")]
    SideToMove,
    /// The side whose hand is not a number.
    #[error("{0}'s hand is not a number of stones")]
    Hand(Side),
}

/// Why a text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum PositionError {
    /// It cannot be read.
    #[error("malformed position: {0}")]
    Malformed(MalformedPosition),
    /// It can be read, and no game could have it.
    #[error("impossible position: {0}")]
    Impossible(ImpossiblePosition),
}

impl Position {
    /// Reads a position such as `.../.../.../....../.../.../... w 9 9`.
    ///
    /// Under house rules `X` is a closed point, and further fields tell what they remember.
    pub fn parse(rules: impl Into<Rules>, text: &str) -> Result<Self, PositionError> {
        let setup = Setup::parse(rules, text).map_err(PositionError::Malformed)?;
        setup.position().map_err(PositionError::Impossible)
    }
}

impl Setup {
    /// Reads the text of a position, without asking whether it is possible.
    pub fn parse(rules: impl Into<Rules>, text: &str) -> Result<Self, MalformedPosition> {
        let rules = rules.into();
        let mut parts = text.split_ascii_whitespace();
        let [Some(ranks), Some(side), Some(white), Some(black)] = [(); 4].map(|()| parts.next())
        else {
            return Err(MalformedPosition::Parts);
        };
        let (stones, closed) = parse_ranks(rules, ranks)?;
        let mut setup = Self::new(rules, stones, BySide::default());
        setup.memory.set_closed(closed);
        parts.try_for_each(|field| setup.recall(field)).ok_or(MalformedPosition::Parts)?;
        setup.side_to_move = match side {
            "w" => Side::White,
            "b" => Side::Black,
            _ => return Err(MalformedPosition::SideToMove),
        };
        setup.hands = BySide {
            white: white.parse().map_err(|_| MalformedPosition::Hand(Side::White))?,
            black: black.parse().map_err(|_| MalformedPosition::Hand(Side::Black))?,
        };
        Ok(setup)
    }

    /// Takes in one further field, if its rules have such a one.
    fn recall(&mut self, field: &str) -> Option<()> {
        let (rules, board) = (self.rules, self.rules.board());
        let ends = |text| {
            let turn = Turn::parse(rules, text).ok().filter(|turn| !turn.has_capture())?;
            Some((turn.from?, turn.to))
        };
        if field == TAKE {
            self.memory.set_owes_take(true);
            rules.has(Switch::FullBothTake).then_some(())
        } else if let Some((from, to)) = ends(field) {
            let side = Side::BOTH.into_iter().find(|&side| self.stones[side].contains(from))?;
            self.memory.forbid(side, Some((from, to)));
            rules.has(Switch::NoReturn).then_some(())
        } else {
            let letter = field.chars().next()?.to_ascii_uppercase();
            let side = Side::BOTH.into_iter().find(|&side| LETTERS[side] == letter)?;
            let (first, last) = ends(&field[1..]).filter(|(first, last)| first != last)?;
            let line = board.mills().iter().find(|it| it.contains_all(first.set() | last.set()))?;
            self.memory.spend(side, board.lines_within(*line));
            rules.has(Switch::MillsOnce).then_some(())
        }
    }
}

fn line_by_its_ends(board: &Board, line: PointSet) -> Option<String> {
    Some(Turn::slide(line.first()?, line.iter().last()?).notation(board))
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rules, stones, hands, side_to_move, memory } = *self;
        let board = rules.board();
        write_ranks(f, board, stones, memory.closed())?;
        let side = if side_to_move == Side::White { 'w' } else { 'b' };
        write!(f, " {side} {} {}", hands.white, hands.black)?;
        for side in Side::BOTH {
            for line in memory.spent(board, side).filter_map(|line| line_by_its_ends(board, line)) {
                write!(f, " {}{line}", LETTERS[side])?;
            }
            if let Some(back) = memory.forbidden(side) {
                write!(f, " {}", back.notation(board))?;
            }
        }
        if memory.owes_take() { write!(f, " {TAKE}") } else { Ok(()) }
    }
}

/// The stones, and the closed points.
fn parse_ranks(
    rules: Rules,
    ranks: &str,
) -> Result<(BySide<PointSet>, PointSet), MalformedPosition> {
    let board = rules.board();
    let found = ranks.split('/').count() as u32;
    if found != u32::from(board.size()) {
        return Err(MalformedPosition::RankCount { found, expected: board.size() });
    }
    let (mut stones, mut closed) = (BySide::<PointSet>::default(), PointSet::EMPTY);
    for (row, text) in (0..).zip(ranks.split('/')) {
        let (points, found) = (board.row(row), text.chars().count() as u32);
        if found != points.len() {
            let rank = board.size() - row;
            return Err(MalformedPosition::RankLength { rank, found, expected: points.len() });
        }
        for (point, stone) in points.iter().zip(text.chars()) {
            match stone {
                'W' => stones.white |= point.set(),
                'B' => stones.black |= point.set(),
                'X' if rules.has(Switch::Marked) => closed |= point.set(),
                '.' => {}
                _ => return Err(MalformedPosition::Stone(stone)),
            }
        }
    }
    Ok((stones, closed))
}

fn write_ranks(
    f: &mut fmt::Formatter<'_>,
    board: &Board,
    stones: BySide<PointSet>,
    closed: PointSet,
) -> fmt::Result {
    let mut row = 0;
    for point in board.points() {
        if board.coordinates(point).1 != row {
            row += 1;
            f.write_char('/')?;
        }
        let marks = [(stones.white, 'W'), (stones.black, 'B'), (closed, 'X')];
        f.write_char(marks.iter().find(|(set, _)| set.contains(point)).map_or('.', |mark| mark.1))?;
    }
    Ok(())
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup().fmt(f)
    }
}
