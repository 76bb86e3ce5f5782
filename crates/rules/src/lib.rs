//! The rules of every variant and house rule: points, boards, positions, turns, outcomes and notation.

#![deny(missing_docs)]

mod board;
mod breach;
mod captures;
mod game;
mod house;
mod layout;
mod legality;
mod memory;
mod notation;
mod outcome;
mod point;
mod position;
mod preset;
mod sequel;
mod setup;
mod side;
mod switch;
mod symmetry;
mod turn;
mod turns;
mod value;
mod variant;

pub use board::{Board, MAX_MILLS};
pub use breach::Breach;
pub use game::move_number_after;
pub use game::{DrawWarning, Game, MAX_GAME_TURNS, MoveLimit};
pub use house::{Rules, RulesError};
pub use layout::Layout;
pub use legality::IllegalTurn;
pub use memory::Memory;
pub use notation::{MalformedPosition, MalformedTurn, PositionError, TurnError};
pub use outcome::{Outcome, Reason};
pub use point::{MAX_POINTS, Point, PointSet, Points};
pub use position::{FEWEST_STONES, Phase, Position};
pub use preset::Preset;
pub use setup::{ImpossiblePosition, Setup};
pub use side::{BySide, Side};
pub use switch::{Switch, Switches};
pub use symmetry::{MAX_SYMMETRIES, Symmetries, Symmetry};
pub use turn::Turn;
pub use turns::{MAX_TURNS, TurnList};
pub use value::{MalformedValue, Value, Verdict};
pub use variant::{MillEffect, UnknownVariant, Variant, VariantRules};
