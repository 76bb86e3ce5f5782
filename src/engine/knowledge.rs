//! The data that the engine has been given.

use std::collections::BTreeSet;

use super::style::Style;
use super::{Course, Lapse, Level, Strategy};
use crate::data::{DataError, DataFile};
use crate::net::Net;
use crate::rules::{Game, Position, Turn, Value, Variant};
use crate::tables::Tables;

/// The engine reads no file itself: this says which it wants, and is given their bytes.
#[derive(Default)]
pub struct Knowledge {
    pub(super) tables: Tables,
    pub(super) strategy: Strategy,
    nets: [Option<Net>; Variant::ALL.len()],
    supplied: BTreeSet<DataFile>,
}

impl Knowledge {
    /// Every file that a level may want in a variant. Some name others, so ask again after supplying.
    pub fn files(&self, variant: Variant, level: Level) -> Vec<DataFile> {
        let net = Net::file(variant).filter(|_| Style::of(level).is_trained);
        let tables = level.is_full_strength().then(|| Tables::files(variant));
        let strategy = follows_strategy(variant, level).then(|| self.strategy.files());
        net.into_iter().chain(tables.into_iter().chain(strategy).flatten()).collect()
    }

    /// The files, not yet supplied, for a level's next turn. Ask again after supplying them.
    pub fn wanted_to_play(&mut self, game: &Game, level: Level) -> Vec<DataFile> {
        if follows_strategy(game.variant(), level) {
            match self.strategy.course_of_policy(game) {
                Ok(Some(Course::Best(turns))) => return self.wanted_to_rate(game, &turns),
                Ok(_) => return Vec::new(),
                Err(Lapse::MissingData) => {
                    for dropped in self.strategy.make_room(game) {
                        self.supplied.remove(&dropped);
                    }
                    return self.strategy.wanted(game);
                }
                Err(_) => {}
            }
        }
        self.wanted(&game.position(), level)
    }

    /// The net, and only those tables that give the values of these turns: a whole ending would
    /// be most of a game's download.
    fn wanted_to_rate(&mut self, game: &Game, turns: &[Turn]) -> Vec<DataFile> {
        let mut near = vec![game.position()];
        for result in turns.iter().map(|&turn| game.position().after(turn)) {
            near.push(result);
            result.for_each_turn(|reply| near.push(result.after(reply)));
        }
        self.lacking_net(game.variant()).into_iter().chain(self.tables.holding(&near)).collect()
    }

    /// The files, not yet supplied, that a level searches with in this position. Analysis uses those of `max`.
    pub fn wanted(&mut self, position: &Position, level: Level) -> Vec<DataFile> {
        let net = self.lacking_net(position.variant()).filter(|_| Style::of(level).is_trained);
        let tables = level.is_full_strength().then(|| self.tables.wanted(position));
        net.into_iter().chain(tables.unwrap_or_default()).collect()
    }

    fn lacking_net(&self, variant: Variant) -> Option<DataFile> {
        Net::file(variant).filter(|_| self.net(variant).is_none())
    }

    /// The files, not yet supplied, that a level uses anywhere in a variant.
    pub fn lacking(&self, variant: Variant, level: Level) -> Vec<DataFile> {
        let mut files = self.files(variant, level);
        files.retain(|file| !self.supplied.contains(file));
        files
    }

    pub fn supply(&mut self, file: &DataFile, bytes: &[u8]) -> Result<(), DataError> {
        match Variant::ALL.into_iter().find(|&variant| Net::file(variant).as_ref() == Some(file)) {
            Some(variant) => self.nets[variant as usize] = Some(Net::read(variant, file, bytes)?),
            None if Strategy::owns(file) => self.strategy.supply(file, bytes)?,
            None => self.tables.supply(file, bytes)?,
        }
        self.supplied.insert(file.clone());
        Ok(())
    }

    pub(super) fn net(&self, variant: Variant) -> Option<&Net> {
        self.nets[variant as usize].as_ref()
    }

    /// The exact value, if the game is over or the files at hand have it.
    pub fn probe(&self, position: &Position) -> Option<Value> {
        self.tables.probe(position)
    }
}

pub(super) fn follows_strategy(variant: Variant, level: Level) -> bool {
    level == Level::Unbeatable && Strategy::plays(variant)
}
