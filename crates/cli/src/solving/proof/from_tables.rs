//! The proof for the variants whose `unbeatable` plays from tables.

use anyhow::{Result, ensure};
use engine::possible_turns;
use engine::tables::Tables;
use engine::tables::index::{Rows, subsets};
use indicatif::ProgressBar;
use rayon::prelude::*;
use rules::{Game, MoveLimit, Position, Value, Variant};

use super::walk::{Player, Seen};
use crate::shipped;

pub struct FromTables(Tables);

impl FromTables {
    pub fn read(variant: Variant) -> Result<Self> {
        let mut tables = Tables::default();
        Tables::files(variant).iter().try_for_each(|file| shipped::supply(&mut tables, file))?;
        Ok(Self(tables))
    }

    /// Checks the value of every position against its successors', and returns how many there are.
    pub fn check_values(&self, variant: Variant, progress: &ProgressBar) -> Result<u64> {
        let (points, stones) = (variant.board().points(), variant.rules().stones);
        let rows = (0..=stones).flat_map(|size| Rows::of(variant, size.into()).sets());
        let rows: Vec<_> = rows.collect();
        progress.set_length(rows.len() as u64);
        progress.set_message("checking the tables");
        let check_row = |&&own: &&_| {
            progress.inc(1);
            let others = (0..=stones).flat_map(|size| subsets(points - own, size.into()));
            let positions = others.flat_map(|other| {
                let hands = (0..=stones).flat_map(|a| (0..=stones).map(move |b| [a, b]));
                hands.flat_map(move |hands| Position::from_mover(variant, [own, other], hands))
            });
            positions.map(|position| self.check_value(&position).map(|()| 1)).sum::<Result<u64>>()
        };
        rows.par_iter().map(check_row).sum()
    }

    fn check_value(&self, position: &Position) -> Result<()> {
        let (mut best, mut are_known) = (position.final_value(), true);
        position.for_each_turn(|turn| {
            let value = self.0.probe(&position.after(turn)).map(Value::before_turn);
            are_known &= value.is_some();
            best = best.into_iter().chain(value).max_by_key(|value| value.preference());
        });
        let is_sound = are_known && best == self.0.probe(position);
        ensure!(is_sound, "the table value of {position} does not follow from its successors");
        Ok(())
    }
}

impl Player for FromTables {
    fn results(
        &self,
        positions: &[Position],
        _: Option<&Seen>,
        results: &mut Vec<Position>,
    ) -> Result<()> {
        for position in positions {
            let turns = possible_turns(&Game::from_position(*position, MoveLimit::Off), &self.0);
            ensure!(!turns.is_empty(), "no turn is chosen in {position}");
            results.extend(turns.into_iter().map(|turn| position.after(turn)));
        }
        Ok(())
    }
}
