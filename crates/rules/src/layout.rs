//! An arrangement under any rules, and its text.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::notation::{parse_ranks, write_ranks};
use super::{
    Board, BySide, ImpossiblePosition, MalformedPosition, Memory, PointSet, Position,
    PositionError, Rules, Setup, Side, Switch, Switches, Turn,
};

const TAKE: &str = "take";
const LETTERS: BySide<char> = BySide { white: 'W', black: 'B' };

/// A [`Setup`] with its house rules and what they remember. It may be impossible.
///
/// Its text is that of a position, with `X` for a closed point. Further fields follow for a spent
/// line (`Wa7-g7`), a forbidden return (`d6-d5`) and Black's take on a board that was full (`take`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    /// The variant, the stones, the hands and the mover.
    pub setup: Setup,
    /// Those that mean nothing in the variant are passed over.
    pub switches: Switches,
    /// What its switches do not remember is passed over.
    pub memory: Memory,
}

impl Layout {
    /// Its variant and its switches.
    pub fn rules(&self) -> Rules {
        Rules::fitting(self.setup.variant, self.switches)
    }

    /// The position, if a game could have it. A blocked player who may pass has passed in it.
    pub fn position(&self) -> Result<Position, ImpossiblePosition> {
        let (rules, mut position) = (self.rules(), self.setup.unchecked());
        position.switches = rules.switches();
        position.check()?;
        if rules.is_plain() {
            return Ok(position);
        }
        position.memory = self.remembered(&position);
        let (closed, stones) = (position.memory.closed(), position.own | position.other);
        let free = rules.board().points() - stones;
        let in_hand = u32::from(position.own_hand + position.other_hand);
        if !free.contains_all(closed) || closed.len() + in_hand > free.len() {
            return Err(ImpossiblePosition::DoesNotFit);
        }
        Ok(position.settled())
    }

    /// Drops what its switches do not remember, and a return whose stone is gone.
    pub fn forget_what_cannot_hold(&mut self) {
        self.memory =
            self.remembered(&Position { switches: self.switches, ..self.setup.unchecked() });
    }

    fn remembered(&self, position: &Position) -> Memory {
        let (given, mut memory) = (self.memory, Memory::EMPTY);
        if position.has(Switch::Marked) {
            memory.set_closed(given.closed());
        }
        for side in Side::BOTH {
            for line in given.spent(position.board(), side) {
                let is_kept = position.has(Switch::MillsOnce);
                memory.spend(side, if is_kept { position.board().lines_within(line) } else { 0 });
            }
            let back = given.forbidden(side).filter(|_| position.has(Switch::NoReturn));
            let ends = back.and_then(|back| Some((back.from?, back.to)));
            memory.forbid(side, ends.filter(|&(from, _)| position.stones(side).contains(from)));
        }
        let is_due = position.side == Side::Black && position.empty().len() == 1;
        memory.set_owes_take(given.owes_take() && is_due && position.has(Switch::FullBothTake));
        memory
    }

    /// Reads the text of a position, without asking whether it is possible.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, MalformedPosition> {
        let mut parts = text.split_ascii_whitespace();
        let [Some(ranks), Some(side), Some(white), Some(black)] = [(); 4].map(|()| parts.next())
        else {
            return Err(MalformedPosition::Parts);
        };
        let mut layout = rules.start().layout();
        let closed;
        (layout.setup.stones, closed) = parse_ranks(rules, ranks)?;
        layout.memory.set_closed(closed);
        parts.try_for_each(|field| layout.recall(field)).ok_or(MalformedPosition::Parts)?;
        layout.setup.side_to_move = match side {
            "w" => Side::White,
            "b" => Side::Black,
            _ => return Err(MalformedPosition::SideToMove),
        };
        layout.setup.hands = BySide {
            white: white.parse().map_err(|_| MalformedPosition::Hand(Side::White))?,
            black: black.parse().map_err(|_| MalformedPosition::Hand(Side::Black))?,
        };
        Ok(layout)
    }

    /// Takes in one further field, if its rules have such a one.
    fn recall(&mut self, field: &str) -> Option<()> {
        let (board, switches) = (self.setup.variant.board(), self.switches);
        let ends = |text| {
            let turn = Turn::parse(board, text).ok().filter(|turn| turn.capture.is_none())?;
            Some((turn.from?, turn.to))
        };
        if field == TAKE {
            self.memory.set_owes_take(true);
            switches.has(Switch::FullBothTake).then_some(())
        } else if let Some((from, to)) = ends(field) {
            let side =
                Side::BOTH.into_iter().find(|&side| self.setup.stones[side].contains(from))?;
            self.memory.forbid(side, Some((from, to)));
            switches.has(Switch::NoReturn).then_some(())
        } else {
            let letter = field.chars().next()?.to_ascii_uppercase();
            let side = Side::BOTH.into_iter().find(|&side| LETTERS[side] == letter)?;
            let (first, last) = ends(&field[1..]).filter(|(first, last)| first != last)?;
            let line = board.mills().iter().find(|it| it.contains_all(first.set() | last.set()))?;
            self.memory.spend(side, board.lines_within(*line));
            switches.has(Switch::MillsOnce).then_some(())
        }
    }
}

fn line_by_its_ends(board: &Board, line: PointSet) -> Option<String> {
    Some(Turn::slide(line.first()?, line.iter().last()?).notation(board))
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Setup { variant, stones, hands, side_to_move }, memory) = (self.setup, self.memory);
        let board = variant.board();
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

impl From<Setup> for Layout {
    fn from(setup: Setup) -> Self {
        Self { setup, switches: Switches::NONE, memory: Memory::EMPTY }
    }
}

impl Position {
    /// The position in a form that can be edited, with its house rules.
    pub fn layout(&self) -> Layout {
        Layout { setup: self.setup(), switches: self.switches, memory: self.memory }
    }
}

impl Rules {
    /// Reads a position under these rules.
    pub fn parse_position(self, text: &str) -> Result<Position, PositionError> {
        let layout = Layout::parse(self, text).map_err(PositionError::Malformed)?;
        layout.position().map_err(PositionError::Impossible)
    }
}

/// A position as it is serialised. The fields of a [`Setup`] alone give one under the usual rules.
#[derive(Serialize, Deserialize)]
pub(super) struct Serialised {
    variant: super::Variant,
    stones: BySide<PointSet>,
    hands: BySide<u8>,
    side_to_move: Side,
    #[serde(default)]
    house: (Switches, Memory),
}

impl From<Position> for Serialised {
    fn from(position: Position) -> Self {
        let Setup { variant, stones, hands, side_to_move } = position.setup();
        Self { variant, stones, hands, side_to_move, house: (position.switches, position.memory) }
    }
}

impl TryFrom<Serialised> for Position {
    type Error = ImpossiblePosition;

    fn try_from(serialised: Serialised) -> Result<Self, ImpossiblePosition> {
        let Serialised { variant, stones, hands, side_to_move, house } = serialised;
        let setup = Setup { variant, stones, hands, side_to_move };
        Layout { setup, switches: house.0, memory: house.1 }.position()
    }
}
