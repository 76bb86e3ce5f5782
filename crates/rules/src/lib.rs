#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod board;
mod captures;
mod game;
mod house;
mod house_turn;
mod legality;
mod memory;
mod movegen;
mod outcome;
mod point;
mod position;
mod position_notation;
mod preset;
mod rings;
mod setup;
mod side;
mod switch;
mod symmetry;
mod turn;
mod turn_notation;
mod value;
mod variant;

pub use board::{Board, MAX_MILLS};
pub use game::move_number_after;
pub use game::{Counters, DrawWarning, Game, MAX_GAME_TURNS, MoveLimit};
pub use house::{Rules, RulesError};
pub use legality::IllegalTurn;
pub use memory::Memory;
pub use movegen::{MAX_TURNS, TurnList};
pub use outcome::{Outcome, Reason};
pub use point::{MAX_POINTS, Point, PointSet, Points};
pub use position::{FEWEST_STONES, Phase, Position};
pub use position_notation::{MalformedPosition, PositionError};
pub use preset::Preset;
pub use rings::Notation;
pub use setup::{ImpossiblePosition, Setup};
pub use side::{BySide, Side};
pub use switch::{Switch, Switches};
pub use symmetry::{MAX_SYMMETRIES, Symmetries, Symmetry};
pub use turn::{PackedTurn, Turn};
pub use turn_notation::{MalformedTurn, TurnError};
pub use value::{MalformedValue, Value, Verdict};
pub use variant::{MillEffect, UnknownVariant, Variant, VariantRules};
