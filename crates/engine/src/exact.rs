//! Exact values for the root of a search: the tables', and beyond them the pack's.
//!
//! The search itself asks only the tables, since a row of the pack takes a millisecond to decode.

use std::panic::{RefUnwindSafe, UnwindSafe};

use rules::{Position, Turn, Value};

use crate::data::DataFile;
use crate::evaluator::Net;
use crate::pack::Packs;
use crate::tables::Tables;

/// Where one capture wins, most do, so the files of only this many are asked for at a time.
const CAPTURES_AT_ONCE: usize = 2;

/// Gives values without being supplied, as a folder on the command line does.
pub type Oracle = dyn Fn(&Position) -> Option<Value> + Send + Sync + UnwindSafe + RefUnwindSafe;

#[derive(Clone, Copy, Default)]
pub struct Exact<'a> {
    pub tables: Option<&'a Tables>,
    pub pack: Option<(&'a Packs, &'a Net)>,
    pub oracle: Option<&'a Oracle>,
}

impl<'a> Exact<'a> {
    pub fn of(tables: &'a Tables) -> Self {
        Self { tables: Some(tables), ..Self::default() }
    }

    pub fn value(self, position: &Position) -> Option<Value> {
        let Some(tables) = self.tables else { return position.final_value() };
        let beyond =
            || self.oracle.map_or_else(|| self.packed(position), |oracle| oracle(position));
        tables.probe(position).or_else(beyond)
    }

    /// For its maker.
    pub fn turn_value(self, position: &Position, turn: Turn) -> Option<Value> {
        let after = position.after(turn);
        let value = self.value(&after).map(|value| value.across(position, &after));
        // That spares a lost position the files of its turns.
        let is_lost = || self.pack.is_some() && self.is_lost(position) == Some(true);
        value.or_else(|| is_lost().then_some(Value::Loss(None)))
    }

    pub fn knows_every_turn(self, position: &Position) -> bool {
        position.turns().iter().all(|&turn| self.turn_value(position, turn).is_some())
    }

    pub fn is_lost(self, position: &Position) -> Option<bool> {
        let ended = position.final_value().map(|value| value != Value::Draw);
        let packed = || self.pack.and_then(|(pack, net)| pack.is_lost(position, net));
        ended.or_else(|| self.tables?.is_lost(position)).or_else(packed)
    }

    /// The next files of the pack for a position's value. Ask again after each.
    pub fn lacking(self, position: &Position) -> Vec<DataFile> {
        let Some((pack, _)) = self.pack.filter(|_| self.value(position).is_none()) else {
            return Vec::new();
        };
        let file = |near: &Position| self.is_lost(near).is_none().then(|| pack.lacking(near))?;
        // A loss needs nothing more.
        if let Some(own) = file(position) {
            return vec![own];
        }
        let (captures, quiet): (Vec<Turn>, Vec<Turn>) =
            position.turns().into_iter().partition(|turn| turn.has_capture());
        let after = |&turn: &Turn| file(&position.after(turn));
        let mut files: Vec<DataFile> = Vec::new();
        for file in captures.iter().filter_map(after) {
            if files.len() < CAPTURES_AT_ONCE && !files.contains(&file) {
                files.push(file);
            }
        }
        // The others lead into one row.
        files.extend(quiet.iter().find_map(after));
        files
    }

    /// A win is a turn that leads to a loss.
    fn packed(self, position: &Position) -> Option<Value> {
        self.pack?;
        let is_lost = self.is_lost(position);
        if is_lost == Some(true) {
            return Some(Value::Loss(None));
        }
        let mut is_complete = is_lost.is_some();
        for turn in position.turns() {
            match self.is_lost(&position.after(turn)) {
                Some(true) => return Some(Value::Win(None)),
                Some(false) => {}
                None => is_complete = false,
            }
        }
        is_complete.then_some(Value::Draw)
    }
}
